//! Hosts that change a page's address: every kind of link must still lead to a whole page.

use browser::{Condition, Host, Page, Platform, Tab, wait_for};

use crate::support::{Board, NONE, RESULTS, STRICT_POLICY, Site, install_worker, is_styled, search, visit};

const EXERCISE: &str = "```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n";
const PICTURE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";

fn course() -> Site {
    let site = Site::with(&[
        ("content/site.toml", "search = true\nprogress = true"),
        (
            "content/index.md",
            "# Главная\n\n[Часть](Part/index.md) [Чужой сайт](https://example.org/index.html)",
        ),
        ("content/index.en.md", "# Front"),
        ("content/Part/index.md", &format!("# Часть\n\nПро ёжика. <img src='Pic.svg' alt=''>\n\n{EXERCISE}")),
        ("content/Part/Lesson1.md", &format!("# Первый\n\n![Схема](Pic.svg)\n\n{EXERCISE}")),
        ("content/Part/Pic.svg", PICTURE),
        ("content/Part/Урок2.md", "# Второй"),
        ("content/Part/Урок3.md", &format!("# Длинный\n\n{}", "Очень длинный урок. ".repeat(60_000))),
    ]);
    site.build(&[]);
    site
}

#[track_caller]
fn assert_whole(page: &Page, title: &str) {
    assert_eq!(page.text("h1"), title);
    assert!(is_styled(page), "{}", page.eval("location.href"));
    page.wait_until("[...document.images].every((image) => image.naturalWidth)");
}

fn follow_every_kind_of_link(page: &Page, front: &str) {
    page.visit(front);
    assert_eq!(page.count("a[href='https://example.org/index.html']"), 1);
    for (link, title) in [
        (".languages a", "Front"),
        (".languages a", "Главная"),
        ("main p a", "Часть"),
        ("a.home", "Главная"),
        ("a.resume", "Часть"),
        ("a[rel=next]", "Первый"),
        ("a[rel=prev]", "Часть"),
        ("[data-course] a", "Главная"),
        ("[data-course] a.part", "Часть"),
        ("a[rel=prev]", "Главная"),
    ] {
        page.follow(link);
        assert_whole(page, title);
    }
    search(page, "ежик");
    page.follow(RESULTS);
    assert_whole(page, "Часть");
    page.wait_for_element("main mark");
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn no_link_leads_astray_on_a_host_that_drops_a_folders_slash_or_serves_no_folder() {
    let site = course();
    for (platform, top, front) in [
        (Platform::CleanUrls, "/a/kurs/", "/a/kurs/"),
        (Platform::ObjectStorage, "/a/kurs/", "/a/kurs/index.html"),
        (Platform::ObjectStorage, "/", "/"),
    ] {
        let host = Host::serve(top, &site.dist()).imitating(platform);
        let host = host.with_header("Content-Security-Policy", STRICT_POLICY);
        let page = Page::blank();
        follow_every_kind_of_link(&page, &host.insecure_url(front));
        install_worker(&page, &host.url(front));
        follow_every_kind_of_link(&page, &host.url(front));
    }
}

#[test]
fn at_the_root_a_folders_page_puts_back_the_slash_that_its_raw_html_needs() {
    let site = course();
    let host = Host::serve("/", &site.dist()).imitating(Platform::CleanUrls);
    assert_whole(&Page::open(&host.insecure_url("/Part/index.html")), "Часть");
}

#[test]
fn the_worker_keeps_a_reader_who_is_sent_an_index_within_its_folder() {
    let site = course();
    let (host, page) = (Host::serve("/a/kurs/", &site.dist()).imitating(Platform::CleanUrls), Page::blank());
    install_worker(&page, &host.url("/a/kurs/"));
    for (path, title) in [("index.html", "Главная"), ("en/index.html", "Front"), ("Part", "Часть")]
    {
        page.visit(&host.url(&format!("/a/kurs/{path}?from=chat#x")));
        assert_whole(&page, title);
        assert_eq!(page.eval("location.href.endsWith('/?from=chat#x')"), true);
    }
}

#[test]
fn in_lower_case_pages_are_kept_and_progress_and_the_map_hold() {
    let site = course();
    let host = Host::serve("/", &site.dist()).imitating(Platform::Netlify);
    let (host, page) = (host.with_header("Cache-Control", "no-store"), Page::blank());
    install_worker(&page, &host.url("/"));
    page.visit(&host.url("/Part/Урок3.html"));
    wait_for("the long page to be kept", || {
        page.eval("caches.match('/Part/Урок3.html').then(Boolean)") == true
    });
    visit(&page, &host.url("/Part/Lesson1.html"));
    assert_eq!(page.eval("location.pathname"), "/part/lesson1");
    assert_eq!(Board::at(&page, "[data-exercise]").play("C1").verdict(), "right");

    for condition in [Condition::Working, Condition::Gone] {
        host.set("/", condition);
        for (path, title) in [
            ("/part/урок3", "Длинный"),
            ("/part/", "Часть"),
            ("/part/урок2", "Второй"),
            ("/part/lesson1", "Первый"),
        ] {
            page.visit(&host.url(path));
            assert_whole(&page, title);
            assert_eq!(page.text("[data-course] [aria-current]"), title);
            assert_eq!(page.text("[data-course] [data-done]:not(.part)"), "Первый");
        }
        assert_eq!(page.count("[data-solved]"), 1);
        page.follow("a.home");
        page.follow("a.resume");
        assert_whole(&page, "Второй");
    }
}
