//! The map on every page, the links under it, and a course that is partly translated.

use std::fs;

use crate::helper::{Site, values};

fn ordered(order: usize, title: &str) -> String {
    format!("---\norder: {order}\n---\n# {title}\n")
}

/// Its order runs against its names.
fn course() -> Site {
    Site::page("# Курс")
        .write("content/z/index.md", ordered(1, "Начало"))
        .write("content/z/y.md", ordered(1, "Один"))
        .write("content/z/x.md", ordered(2, "Два"))
        .write("content/b/index.md", ordered(2, "Середина"))
        .write("content/b/w.md", "# Три <&>")
        .write("content/a/index.md", ordered(3, "Конец"))
        .write("content/a/v.md", "# Четыре")
}

fn map(site: &Site, page: &str) -> String {
    let html = site.read(&format!("dist/{page}"));
    let (_, rest) = html.split_once(" data-course").unwrap_or_else(|| panic!("{page} has no map"));
    rest.split_once("</nav>").unwrap().0.to_owned()
}

/// The map's titles, with `*` after the current one.
fn titles(site: &Site, page: &str) -> String {
    let title = |link: &str| {
        let (attributes, rest) = link.split_once('>').unwrap();
        rest.split_once('<').unwrap().0.to_owned()
            + if attributes.contains("aria-current") { "*" } else { "" }
    };
    map(site, page).split("<a ").skip(1).map(title).collect::<Vec<String>>().join(", ")
}

#[test]
fn every_page_shows_the_parts_the_lessons_of_its_own_and_itself() {
    let site = course().builds();
    for (page, expected) in [
        ("index.html", "Курс*, Начало, Середина, Конец"),
        ("z/x.html", "Курс, Начало, Один, Два*, Середина, Конец"),
        ("a/index.html", "Курс, Начало, Середина, Конец*, Четыре"),
        ("b/w.html", "Курс, Начало, Середина, Три &lt;&amp;&gt;*, Конец"),
    ] {
        assert_eq!(titles(&site, page), expected);
        for url in values(&map(&site, page), "href") {
            assert!(site.path(&format!("dist/{page}")).with_file_name(url).is_file(), "{url} from {page}");
        }
    }
}

#[test]
fn the_map_is_bounded_however_many_parts_or_lessons_there_are() {
    for name in ["part/#.md", "#/index.md"] {
        let add = |site: Site, number: usize| {
            site.write(&format!("content/{}", name.replace('#', &number.to_string())), format!("# {number}"))
        };
        let site = (0..200).fold(Site::page("").write("content/part/index.md", ""), add).builds();
        for (number, gaps) in [(0, 1), (100, 2), (199, 1)] {
            let titles = titles(&site, &name.replace('#', &number.to_string()).replace(".md", ".html"));
            assert!(titles.split(", ").count() <= 28 && titles.contains(&format!(" {number}*")), "{titles}");
            assert_eq!(titles.matches('…').count(), gaps, "{titles}");
        }
    }
}

#[test]
fn a_site_of_two_pages_has_no_map_in_any_language() {
    Site::new(&["index.md", "a.md", "index.en.md", "a.en.md"].map(|name| (name, "")))
        .builds()
        .has("dist/index.html", &["class=\"menu\""])
        .lacks("dist/index.html", &["data-course", "mapped", "rel=\"next\""]);
}

#[test]
fn next_leads_through_the_whole_course_and_its_index_pages() {
    let site = course().builds();
    let next = |page: &std::path::PathBuf| {
        let html = fs::read_to_string(page).unwrap();
        let url = html.split_once("\" rel=\"next\"")?.0.rsplit('"').next()?;
        page.with_file_name(url).canonicalize().ok()
    };
    assert_eq!(std::iter::successors(Some(site.path("dist/index.html")), next).count(), 8);
}

#[test]
fn a_partly_translated_course_keeps_the_default_order_and_trail() {
    let site = course()
        .write("content/index.en.md", "# Course")
        .write("content/z/y.en.md", "# One")
        .write("content/z/x.en.md", "# Two")
        .write("content/b/w.en.md", "# Three")
        .write("content/a/index.en.md", ordered(3, "End"))
        .builds();
    assert_eq!(titles(&site, "en/z/x.html"), "Course, Начало, One, Two*, Середина, End");
    site.has("dist/en/b/w.html", &["<a href=\"index.html\" lang=\"ru\">Середина</a></nav>"]);
}

#[test]
fn the_switch_says_when_this_page_has_no_translation() {
    course()
        .write("content/index.en.md", "")
        .write("content/z/y.en.md", "")
        .builds()
        .has("dist/z/x.html", &["English <small>not translated</small>"])
        .lacks("dist/z/y.html", &["not translated"]);
}

#[test]
fn the_links_under_a_page_come_once_whatever_the_theme_replaces() {
    let with_links = || format!("<footer>{}</footer>", include_str!("../../../../templates/onward.html"));
    for files in [
        vec![],
        vec![("footer.html", "<p>© Школа</p>".to_owned())],
        vec![("footer.html", "<footer>© Школа</footer>".to_owned())],
        vec![("footer.html", with_links())],
        vec![("footer.html", "{% include 'links.html' %}".to_owned()), ("links.html", with_links())],
        vec![("page.html", "{% include 'course-map.html' %}{% include 'footer.html' %}".to_owned())],
        vec![("header.html", "<p>Школа</p>".to_owned())],
    ] {
        let add = |site: Site, (name, text): &(&str, String)| site.write(&format!("templates/{name}"), text);
        let site = files.iter().fold(course(), add).builds();
        let count = |page: &str, part: &str| site.read(page).matches(part).count();
        let ways = count("dist/z/y.html", " data-course") + count("dist/z/y.html", "class=\"menu\"");
        let links = [count("dist/z/y.html", "rel=\"next\""), count("dist/z/index.html", "Страницы раздела")];
        assert_eq!((ways, links, count("dist/z/y.html", "<footer")), (1, [1, 1], 1), "{files:?}");
    }
}

#[test]
fn each_language_has_a_404_page_and_the_roots_names_them_all() {
    course()
        .settings("base_url = \"https://example.org/\"")
        .write("content/index.en.md", "# Course")
        .builds()
        .has(
            "dist/404.html",
            &["Страница не найдена", "Page not found. <a href=\"https://example.org/en/\">Course"],
        )
        .has(
            "dist/en/404.html",
            &["<html lang=\"en\"", "<h1>Page not found", "https://example.org/assets/style."],
        )
        .lacks("dist/404.html", &["not translated"]);
}
