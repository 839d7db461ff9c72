//! A school's colours by day and by night, and its name on paper.

use browser::{Page, Tab};

use crate::support::{NONE, Site, visit};

const LESSON: &str = "# Урок\n\nТекст и [ссылка](index.md).\n\n```game\n```\n";
const LOGO: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><circle r='9'/></svg>";

fn built(files: &[(&str, &str)]) -> Site {
    let site = Site::with(files);
    site.write("content/index.md", LESSON);
    site.build(&[]);
    site
}

/// The colour that a part has by day and by night, in both of which the page must be readable.
fn colours(page: &Page, site: &Site, selector: &str, property: &str) -> [String; 2] {
    visit(page, &site.url());
    ["light", "dark"].map(|scheme| {
        page.prefer("prefers-color-scheme", scheme);
        assert_eq!(browser::axe::violations(page), NONE, "{scheme}");
        page.collect(selector, &format!("getComputedStyle(element).{property}")).remove(0)
    })
}

#[test]
fn any_accent_is_readable_in_both_schemes() {
    let page = Page::blank();
    for (accent, kept, scheme) in [("#ffff00", "rgb(255, 255, 0)", 1), ("#000080", "rgb(0, 0, 128)", 0)] {
        let site = built(&[("content/site.toml", &format!("accent = \"{accent}\""))]);
        assert_eq!(colours(&page, &site, "main p a", "color")[scheme], kept);
    }
}

#[test]
fn a_site_that_stays_light_keeps_its_marks_apart_unless_colours_are_forced() {
    let page = Page::blank();
    let site = built(&[("templates/styles/own.css", "body { color: #111 }")]);
    assert_eq!(colours(&page, &site, ".home .o", "stroke"), ["rgb(194, 48, 28)"; 2]);
    page.prefer_all(&[("forced-colors", "active"), ("prefers-color-scheme", "dark")]);
    let stroke = |mark: &str| page.ask(mark, "getComputedStyle(element).stroke");
    assert_eq!(stroke(".home .o"), stroke(".home .x"));
}

#[test]
fn a_colour_in_a_new_stylesheet_never_spoils_the_dark_scheme() {
    const WHITE: &str = "rgb(255, 255, 255)";
    let page = Page::blank();
    for (css, at_night) in [
        (":root { --page: #fff; --accent: #004 }", "rgb(20, 28, 26)"),
        ("body { --page: white } h1 { color: var(--o) }", "rgb(20, 28, 26)"),
        ("body { background: white }", WHITE),
        (
            ":root { --page: #fff } @media (prefers-color-scheme: dark) { :root { --page: #000 } }",
            "rgb(0, 0, 0)",
        ),
    ] {
        let site = built(&[("templates/styles/own.css", css), ("content/site.toml", "accent = \"#0aa\"")]);
        assert_eq!(colours(&page, &site, "body", "backgroundColor"), [WHITE, at_night], "{css}");
    }
}

#[test]
fn the_name_and_the_logo_show_once_on_screen_and_on_paper() {
    let site =
        built(&[("content/site.toml", "title = \"Школа 5\"\nlogo = \"l.svg\""), ("content/l.svg", LOGO)]);
    let page = Page::open(&site.url());
    let shown =
        || (page.count_visible("img"), page.eval("document.body.innerText.split('Школа 5').length - 1"));
    assert_eq!(shown(), (1, 1.into()));
    page.use_print_styles();
    assert_eq!((shown(), page.count_visible("header")), ((1, 1.into()), 0));
}

#[test]
fn each_sheet_of_a_worksheet_has_the_name_and_the_logo() {
    let site = Site::with(&[
        ("content/site.toml", "title = \"Кружок «Крестики-нолики» школы № 5\"\nlogo = \"l.svg\""),
        ("content/l.svg", LOGO),
        ("content/index.md", "# Дома\n```worksheet\ntasks: mixed 20\nvariants: 3\nanswers: none\n```\n"),
    ]);
    site.build(&[]);
    let page = Page::open(&site.url());
    assert_eq!((page.count_visible(".imprint"), page.printed_sheets()), (0, 3));
    page.use_print_styles();
    assert_eq!(page.count_visible(".imprint img"), 3);

    for before in ["Раз.\n\n---\n\nДва.", "## Задание"] {
        site.write("content/index.md", &format!("# Урок\n\n{before}\n\n```worksheet\ntasks: win 9\n```\n"));
        site.build(&[]);
        page.visit(&site.url());
        assert_eq!(page.count("[data-variant] .imprint"), 1, "{before}");
    }
}
