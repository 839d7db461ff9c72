//! The course map on a laptop and a phone, and the 404 page of a translated course.

use browser::{Condition, Host, Page, Size, Tab, file_url};

use crate::support::{NONE, Site, is_on_screen, is_styled};

const LINKS: &str = "nav[data-course] a";
const CURRENT: &str = "nav[data-course] [aria-current=page]";

/// Three parts of twenty lessons, with long titles.
fn course() -> Site {
    let site = Site::with(&[("content/index.md", "# Курс"), ("content/index.en.md", "# Course")]);
    for part in 1..=3 {
        let title =
            format!("# Часть {part}. Как не проиграть ни одной партии даже сильному сопернику\n\nТекст.");
        site.write(&format!("content/{part}/index.md"), &title);
        for lesson in 1..=20 {
            let text = format!("# Урок {lesson}. Двойная угроза и защита от неё\n\n## А\n\n## Б\n\n## В\n");
            site.write(&format!("content/{part}/{lesson}.md"), &text);
        }
    }
    site
}

fn edge(page: &Page, selector: &str, side: &str) -> f64 {
    page.ask(selector, &format!("element.getBoundingClientRect().{side}")).as_f64().unwrap()
}

#[test]
fn the_map_stands_beside_the_text_or_behind_one_button_with_scripts_off() {
    let site = course();
    site.build(&[]);
    let page = Page::blank();
    page.disable_scripts();
    page.visit(&file_url(&site.dist().join("3/2.html")));
    assert_eq!((page.count_visible(LINKS), page.count_visible("[data-course] summary")), (24, 0));
    assert!(edge(&page, CURRENT, "right") <= edge(&page, "h1", "left"));
    assert!(edge(&page, "h1", "right") <= edge(&page, ".toc", "left"));

    page.resize(Size::UPRIGHT[0]);
    assert_eq!(page.count_visible(LINKS), 0);
    assert!(edge(&page, "h1", "top") <= 100.0 && edge(&page, "[data-course] summary", "bottom") <= 44.0);
    page.click("[data-course] summary");
    assert_eq!(page.count_visible(LINKS), 24);
    assert!(is_on_screen(&page, CURRENT));
    assert_eq!(page.ask("html", "element.scrollWidth - element.clientWidth"), 0);

    page.use_print_styles();
    assert_eq!(page.count_visible(LINKS), 0);
}

#[test]
fn a_long_map_opens_at_this_page_and_an_index_lists_its_pages_at_once() {
    let site = course();
    site.build(&[]);
    let page = Page::open(&file_url(&site.dist().join("3/20.html")));
    assert!(is_on_screen(&page, CURRENT) && is_on_screen(&page, "h1"));
    assert_eq!(browser::axe::violations(&page), NONE);
    page.follow("[data-course] .part");
    assert!(edge(&page, ".cards", "top") - edge(&page, "main p", "bottom") < 32.0);
}

#[test]
fn a_long_map_opens_at_this_page_when_the_stylesheet_comes_after_the_script() {
    let site = course();
    site.build(&[]);
    let host = Host::serve("/", &site.dist());
    host.set("/assets/style.", Condition::Stalled);
    let page = Page::blank();
    page.begin_visit(&host.url("/3/20.html")).unwrap();
    page.wait_until("performance.getEntriesByType('resource').some(({ name }) => name.includes('/page.'))");
    assert!(host.log().iter().all(|exchange| !exchange.path.ends_with(".css")));
    host.set("/", Condition::Working);
    page.wait_until("document.readyState === 'complete'");
    assert!(is_on_screen(&page, CURRENT));
    assert!(is_on_screen(&page, "h1"));
}

#[test]
fn the_404_page_speaks_the_language_of_its_path() {
    let site = course();
    let host = Host::serve("/club/", &site.dist());
    site.build(&["--base-url", &host.url("/club/")]);
    let page = Page::open(&host.url("/club/en/no/such.html"));
    page.wait_until("document.documentElement?.lang === 'en' && document.readyState === 'complete'");
    assert_eq!([page.text("h1"), page.text("a.home")], ["Page not found", "Course"]);
    assert!(is_styled(&page) && page.eval("location.pathname") == "/club/en/no/such.html");
    page.visit(&host.url("/club/enigma.html"));
    assert_eq!(page.text("h1"), "Страница не найдена");
}
