//! A theme that was copied from the stock files of format 2 still builds and plays.

use std::fs;

use browser::{Condition, Host, Page, Tab, file_url};
use walkdir::WalkDir;

use crate::stored;
use crate::support::{Board, NONE, Site, await_pointing, install_worker, search, visit};

const LESSON: &str = "/club/основы/Линии.html";

fn published() -> (Site, Host) {
    let site = Site::with(&[]);
    for folder in ["content", "templates"] {
        stored::copy(&format!("format-2/{folder}"), &site.path(folder));
    }
    // A file that still equals today's stock one would not be treated as the author's own.
    for file in WalkDir::new(site.path("templates")).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            fs::write(file.path(), fs::read_to_string(file.path()).unwrap() + "\n").unwrap();
        }
    }
    let host = Host::serve("/club/", &site.dist()).with_header("Cache-Control", "no-store");
    site.build(&["--strict", "--base-url", &host.url("/club/")]);
    (site, host)
}

#[test]
fn its_boards_play_and_its_scripts_work() {
    let (site, host) = published();
    let page = Page::blank();
    for path in ["index.offline.html", "index.html"] {
        visit(&page, &file_url(&site.dist().join(path)));
        assert_eq!(Board::game(&page).play("A1 A2 B1 B2 C1").state(), "x-won");
    }
    assert_eq!(search(&page, "угроза").first().unwrap().split('#').next(), Some("две угрозы.html"));
    assert_eq!(page.complaints(), NONE);

    visit(&page, &host.insecure_url(LESSON));
    await_pointing(&page);
    let accent = page.ask("html", "getComputedStyle(element).getPropertyValue('--accent').trim()");
    assert_eq!(accent, "#197c58", "the school's green, darkened to be read");
    assert_eq!(Board::at(&page, "[data-exercise^='XX-']").play("C1").verdict(), "right");
    visit(&page, &host.insecure_url(LESSON));
    assert_eq!(page.count("[data-solved]"), 1);

    page.visit(&host.url("/club/en/no/such.html"));
    page.wait_until("document.documentElement?.lang === 'en'");
}

#[test]
fn its_worker_keeps_the_site() {
    let (_site, host) = published();
    let page = Page::blank();
    install_worker(&page, &host.url("/club/"));
    host.set("/", Condition::Gone);
    visit(&page, &host.url(LESSON));
    assert_eq!(Board::at(&page, "[data-exercise^='XX-']").play("C1").verdict(), "right");
}
