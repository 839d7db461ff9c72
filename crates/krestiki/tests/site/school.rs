//! A school's logo, footer and accent, and what a link's preview shows.

use crate::helper::Site;

const PNG: &[u8] = include_bytes!("../stored/format-1/content/board.png");
const BASE: &str = "base_url = \"https://example.org/\"\n";

#[test]
fn the_logo_and_the_footer_are_on_every_page_as_text() {
    Site::new(&[("index.md", ""), ("a/b.md", "---\nsingle_file: true\n---\n")])
        .write("content/знак/1.png", PNG)
        .settings("logo = 'знак\\1.png'\nfooter = \"© <Школа>\"")
        .builds()
        .has(
            "dist/a/b.html",
            &["src=\"../%D0%B7%D0%BD%D0%B0%D0%BA/1.png\" alt=\"\" width=\"23\"", "© &lt;Школа&gt;"],
        )
        .has("dist/a/b.offline.html", &["class=\"logo\" src=\"data:image/png"]);
}

#[test]
fn a_wrong_setting_is_reported_at_its_line() {
    for (setting, words) in [
        ("logo = \"none.png\"", "not among the site's pictures"),
        ("logo = \"index.md\"", "not among the site's pictures"),
        ("logo = \"../logo.png\"", "not among the site's pictures"),
        ("accent = \"red\"", "not a colour"),
        ("accent = \"#12345\"", "not a colour"),
        ("accent = \"#ааа000\"", "not a colour"),
        ("footer = 5", "must be text"),
        ("progress = \"often\"", "true"),
    ] {
        Site::page("")
            .write("logo.png", PNG)
            .settings(&format!("\n{setting}"))
            .fails(&[("site.toml:2", words)]);
    }
}

#[test]
fn a_preview_has_the_locale_and_the_pages_picture_or_else_the_logo() {
    let site = Site::new(&[("index.md", ""), ("a/b.en.md", "![Board](../board.png)")])
        .write("content/board.png", PNG)
        .write("content/logo.png", PNG)
        .settings(BASE)
        .builds();
    site.has("dist/index.html", &["og:locale\" content=\"ru_RU\""])
        .lacks("dist/index.html", &["og:image"])
        .settings(&format!("{BASE}logo = \"logo.png\""))
        .builds()
        .has("dist/index.html", &["og:image\" content=\"https://example.org/logo.png\""])
        .has("dist/en/a/b.html", &["\"en_GB\"", "og:image\" content=\"https://example.org/board.png\""]);
}
