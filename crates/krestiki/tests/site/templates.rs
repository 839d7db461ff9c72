//! A theme of the author's own, and the site's settings.

use crate::helper::{GAME, Site};

#[test]
fn a_template_of_only_a_title_and_content_still_has_a_live_board() {
    Site::page(format!("# A & B\n{GAME}"))
        .template("<title>{{ page.title }}</title>{{ page.content }}")
        .warns(&[("page.html:1", "{{ page.assets }}")])
        .has("dist/index.html", &["<title>A &amp; B</title><h1", "data-game", "src=\"assets/play."]);
}

#[test]
fn one_part_can_be_overridden_and_parts_can_be_added() {
    Site::page("Текст")
        .settings("title = \"Школа\"")
        .write("templates/footer.html", "{% include \"parts/own.html\" %}")
        .write("templates/parts/own.html", "© {{ site.title }}")
        .builds()
        .has("dist/index.html", &["<p>Текст</p>", "© Школа"]);
}

#[test]
fn a_file_that_a_theme_cannot_use_gets_a_warning() {
    Site::page("").write("templates/logo.png", "").warns(&[("logo.png", "not used")]);
}

#[test]
fn a_templates_mistake_is_reported_once_at_its_line() {
    for (template, words) in [
        ("\n{{ page.title }", ""),
        ("\n{% if page.title %}", ""),
        ("\n{{ page.titel }}", "titel"),
        ("\n{{ page.title | nothing }}", "nothing"),
        ("\n{% include \"nowhere.html\" %}", "nowhere.html"),
        ("\n{% include \"page.html\" %}", "page.html"),
        ("\n{% extends \"nowhere.html\" %}", "nowhere.html"),
        ("\n{% extends \"page.html\" %}", "page.html"),
        ("\n{{ 1 / 0 }}", ""),
    ] {
        Site::new(&[("a.md", ""), ("b.md", "")])
            .template(template)
            .fails(&[("templates/page.html:2", words)]);
    }
    Site::page("").write("templates/footer.html", "\n\n{{ nothing }}").fails(&[("footer.html:3", "nothing")]);
}

#[test]
fn a_mistake_in_the_settings_is_reported_at_its_line() {
    for (setting, words) in [
        ("base-url = \"https://example.org\"", "did you mean `base_url`?"),
        ("theme = \"dark\"", "unknown key `theme`"),
        ("broken_links = \"wran\"", "did you mean `warn`?"),
        ("language = \"de\"", "`en`, `ru`"),
        ("title = 1", "must be text"),
        ("title = “Школа”", "straight quotes"),
        ("title: Школа", "not valid TOML"),
    ] {
        Site::page("").settings(&format!("# Настройки\n{setting}\n")).fails(&[("site.toml:2", words)]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems' disks cannot hold both files")]
fn a_second_file_of_settings_is_not_ignored_in_silence() {
    Site::page("")
        .settings("")
        .write("content/Site.toml", "")
        .warns(&[("site.toml:1", "read from `Site.toml`")]);
}

#[test]
fn the_stock_page_is_the_same_from_a_template_that_is_given_every_variable() {
    let site = Site::page("# A\n\n## В <b>\n\n### C\n\n## D").builds();
    let main = |site: &Site| site.read("dist/index.html").split_once("<body").unwrap().1.to_owned();
    let stock = main(&site);
    let site = site.write("templates/unused.html", "").builds();
    assert!(stock.contains("<li class=\"sub\"><a href=\"#c\">C</a></li>") && main(&site) == stock, "{stock}");
    site.template("{{ page.toc | length }} {{ page.outline }}")
        .builds()
        .has("dist/index.html", &["3 <ol>", "#d"]);
}

#[test]
fn only_a_page_that_really_gets_the_assets_counts_as_having_them() {
    for template in ["{# page.assets #}", "{% if page.description %}{{ page.assets }}{% endif %}"] {
        Site::page(GAME)
            .template(&format!("{template}{{{{ page.content }}}}"))
            .warns(&[("page.html:1", "stylesheet")]);
    }
}

#[test]
fn an_authors_styles_and_scripts_are_published_as_they_are() {
    let styles = "/* old\np{}\n/* end */\n  a { color: red }\n";
    let script = "const poem = `\n\n  // one\n/* two */\n`;\nif (1 </a/.exec(poem).length) {}\n";
    let site = Site::page("---\nsingle_file: true\n---\n")
        .write("templates/own.css", styles)
        .write("templates/page.js", script)
        .write("templates/sw.js", script)
        .builds();
    let assets: String =
        site.files("dist/assets").iter().map(|name| site.read(&format!("dist/assets/{name}"))).collect();
    assert!(assets.contains(styles) && assets.contains(script), "{assets}");
    site.has("dist/sw.js", &[script]).has("dist/index.offline.html", &[styles, script]);
}
