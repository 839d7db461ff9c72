//! Text stays text, wherever it lands.

use crate::helper::{ENGLISH_STRINGS, Site};

const SIGNS: &str = "<q>\"onx='&amp;{{ 7 * 191 }}";

#[track_caller]
fn assert_inert(site: Site) {
    assert_output_is_inert(site.builds());
}

/// Some file must show the signs, and none may let them act.
#[track_caller]
fn assert_output_is_inert(site: Site) {
    let texts: Vec<String> =
        site.files("dist").iter().map(|name| site.read(&format!("dist/{name}"))).collect();
    assert!(texts.iter().any(|text| text.contains("&lt;q&gt;") && text.contains("&amp;amp;{{ 7 * 191 }}")));
    // The marker is a plain list of names.
    for text in texts.iter().filter(|text| !text.starts_with("krestiki output")) {
        assert!(!text.contains("<q>"), "{text}");
        let mut tags = text.split('<').map(|rest| rest.split('>').next().unwrap());
        assert!(!tags.any(|tag| tag.contains("\"onx=")), "{text}");
    }
}

fn site(page: &str) -> Site {
    Site::new(&[("index.md", ""), ("a/index.md", page), ("a/b.md", ""), ("index.en.md", "```game\n```")])
        .settings("base_url = \"https://example.org\"")
}

#[test]
fn titles_and_descriptions() {
    assert_inert(site(&format!(
        "+++\ntitle = {SIGNS:?}\ndescription = {SIGNS:?}\nsingle_file = true\n+++\n"
    )));
    assert_inert(site("").settings(&format!("title = {SIGNS:?}\nbase_url = \"https://example.org\"")));
}

#[test]
fn headings_code_and_the_titles_of_links_and_images() {
    let text = SIGNS.replace('<', "\\<").replace('&', "\\&");
    assert_inert(site(&format!("# {text}\n## {text}\n## `{SIGNS}`\n## {text}")));
    assert_inert(site(&format!("[a](b.md ({text})) ![{text}](b.md ({text}))")));
}

#[test]
fn captions() {
    for kind in ["position", "exercise"] {
        assert_inert(site(&format!("```{kind}\nX..\nXO.\n...\ncaption: {SIGNS}\n```")));
    }
}

#[test]
fn strings() {
    let signs = SIGNS.replace('"', "\\\"");
    let markup = signs.split('{').next().unwrap();
    let strings = ENGLISH_STRINGS
        .replace(" = \"", &format!(" = \"{markup}"))
        .replace(&format!("short_words = \"{markup}"), "short_words = \"")
        .replace("Skip to the text", &signs);
    let blocks = "```position\nX..\nXO.\n...\n```\n```exercise\nX..\nXO.\n...\n```\n```practice\n```\n```analysis\n```";
    assert_inert(site("").write("templates/strings/en.toml", strings).write("content/a.en.md", blocks));
}

#[test]
#[cfg_attr(windows, ignore = "Windows forbids these names")]
fn file_names() {
    assert_output_is_inert(
        site("")
            .write(&format!("content/{SIGNS}.md"), "")
            .write(&format!("content/{SIGNS}/a.md"), "")
            .warns(&[("}}", "Windows forbids"), ("}}.md", "Windows forbids")]),
    );
}

#[test]
fn signs_that_mean_something_in_a_url_are_encoded_in_links_the_sitemap_and_the_worker() {
    let url = "a%26b%20%231%25%27.html";
    Site::new(&[("index.md", ""), ("a&b #1%'.md", "")])
        .settings("base_url = \"https://example.org/c&d\"")
        .builds()
        .has("dist/index.html", &[url])
        .has("dist/sitemap.xml", &[&format!("/c&amp;d/{url}<")])
        .has("dist/sw.js", &[&format!("\"{url}\"")]);
}

#[test]
fn content_is_never_run_as_a_template() {
    let text = "{{ page.title }} {% if %} {# note #}";
    Site::page(text).builds().has("dist/index.html", &[text]);
}

#[test]
fn formulas() {
    let tex = "\\operatorname{<q>a</q>}";
    let page = format!("# ${tex}$\n## ${tex}$\n## b\n$${tex}$$ [${tex}$](b.md)\n\n```math\n{tex}\n```");
    let site = site(&page).builds().has("dist/a/index.html", &[">&lt;q&gt;a&lt;/q&gt;</mo>"]);
    for name in site.files("dist").iter().filter(|name| name.ends_with(".html")) {
        assert!(!site.read(&format!("dist/{name}")).contains("<q>"), "{name}");
    }
}
