use crate::helper::{GAME, Site, values};

const ASKS: &str = "---\nsingle_file: true\n---\n";
const FILE: &str = "dist/a/b.offline.html";

fn site() -> Site {
    let page = format!("{ASKS}## Part\n{GAME}![a](dot.png) [b](../index.md) [c](b.md#part) [d](dot.png)");
    Site::new(&[("index.md", ""), ("a/b.md", &page), ("a/dot.png", "dot")])
}

#[test]
fn only_a_page_that_asks_gets_one_and_links_to_it() {
    site()
        .builds()
        .holds(&["a/index.html", "index.html", "a/b.html", "a/b.offline.html", "a/dot.png"])
        .has("dist/a/b.html", &["href=\"b.offline.html\"", "Скачать одним файлом"])
        .lacks("dist/index.html", &["offline.html"]);
}

#[test]
fn it_holds_all_that_it_needs_and_no_dead_link() {
    let site = site().builds().has(FILE, &["<style>", "WebAssembly", "src=\"data:image/png;base64,ZG90\""]);
    let html = site.read(FILE);
    for url in [values(&html, "href"), values(&html, "src")].concat() {
        let is_here = url.strip_prefix('#').is_some_and(|id| values(&html, "id").contains(&id));
        assert!(is_here || url.starts_with("data:"), "{url}");
    }
}

#[test]
fn with_a_base_url_its_links_lead_to_the_published_site() {
    site().settings("base_url = \"https://example.org\"").builds().has(
        FILE,
        &["href=\"https://example.org/\">b", "href=\"#part\">c", "href=\"https://example.org/a/dot.png\">d"],
    );
}

#[test]
fn a_script_or_style_cannot_end_its_own_element() {
    let site = site().write("templates/own.css", "a::after { content: '</style>' }").builds();
    assert_eq!(["<style>", "</style>"].map(|tag| site.read(FILE).matches(tag).count()), [3, 3]);
}

#[test]
fn all_that_it_embeds_counts_towards_one_limit() {
    Site::page(ASKS.to_owned() + &"![a](a.png)".repeat(3))
        .write("content/a.png", vec![0; 9 << 20])
        .fails(&[("a.png", "costs each reader"), ("index.md:1", "limit of 16 MB")]);
}

#[test]
fn pictures_named_in_styles_and_srcset_go_inside() {
    let html = "<img srcset='a.png 1x, a.png 2x'><p style='background: url(a.png)'>\
                <style>b { background: url('a.png') }</style>";
    let site = Site::page(ASKS.to_owned() + html)
        .write("content/a.png", "dot")
        .write("templates/own.css", "i { background: url(../a.png) }")
        .builds()
        .lacks("dist/index.offline.html", &["a.png"]);
    assert_eq!(site.read("dist/index.offline.html").matches("data:image/png;base64,ZG90").count(), 5);
}

#[test]
fn what_cannot_go_inside_is_warned_of() {
    Site::page(ASKS.to_owned() + "![a](https://example.org/a.png) [b](https://example.org/b.png)")
        .run("build")
        .succeeds(&[("index.md:1", "cannot hold https://example.org/a.png")]);
}
