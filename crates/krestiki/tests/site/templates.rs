//! A theme of the author's own, its strings, and the site's settings.

use crate::helper::{ENGLISH_STRINGS, GAME, Site};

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
fn a_mistake_in_the_strings_is_reported_by_name_at_its_line() {
    let line = ENGLISH_STRINGS.lines().position(|line| line.starts_with("skip = ")).unwrap() + 1;
    let with = |replacement| ENGLISH_STRINGS.replace("skip = \"Skip to the text\"", replacement);
    for (strings, words) in [
        (with("skip = \"\""), "`page.skip` is missing"),
        (with("other = \"a\""), "`page.skip` is missing"),
        (with("skip = 1"), "`page.skip` must be text"),
        (with("skip = Skip"), "not valid TOML"),
    ] {
        Site::page("")
            .write("templates/strings/de.toml", strings)
            .fails(&[(&format!("de.toml:{line}"), words)]);
    }
}

#[test]
fn a_placeholder_must_be_known() {
    let line = ENGLISH_STRINGS.lines().position(|line| line.contains("{cell}")).unwrap() + 1;
    Site::page("")
        .write("templates/strings/en.toml", ENGLISH_STRINGS.replacen("{cell}", "{cel}", 1))
        .fails(&[(&format!("en.toml:{line}"), "did you mean `cell`?")]);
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
fn missing_strings_come_a_table_at_a_time_and_a_label_takes_no_placeholder() {
    let strings = ENGLISH_STRINGS
        .replace("skip =", "a =")
        .replace("\nmenu =", "\nb =")
        .replace("First move", "{Side} first");
    Site::page("a").write("templates/strings/ru.toml", &strings).fails(&[
        ("ru.toml:8", "`page.skip`, `page.menu` are missing"),
        (
            &format!(
                "ru.toml:{}",
                strings.lines().take_while(|line| !line.contains("{Side} first")).count() + 1
            ),
            "is a label",
        ),
    ]);
}
