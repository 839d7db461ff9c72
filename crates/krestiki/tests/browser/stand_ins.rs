//! What a reader gets when scripts or wasm cannot run.

use browser::{Condition, Page, Tab, axe};

use crate::support::{NONE, assert_says, stock_host, stock_url};

/// The text, the diagrams and the folded answer work, and a note stands in for the game.
pub(crate) fn assert_readable_without_scripts(page: &Page) {
    assert_eq!(page.count_visible("[data-game] .notice"), 1);
    assert_says(&page.text("[data-game] .notice"), "JavaScript");
    assert_eq!(page.count_visible("button, main input, [data-game] [role=status]"), 0);
    assert!(page.count_visible("h2") >= 10);
    assert!(page.count_visible("figure.position svg[role=img]") >= 10);
    assert_answer_unfolds(page);
}

fn assert_answer_unfolds(page: &Page) {
    assert_eq!(page.count_visible("[data-exercise] details p"), 0);
    page.click("[data-exercise] summary");
    assert!(page.count_visible("[data-exercise] details p") > 0);
    assert_says(&page.text("[data-exercise] details"), "C1");
}

fn assert_reader_is_told(page: &Page, cause: &str) {
    let status = "[data-game] [role=status]";
    page.wait_for_element("[data-game].failed");
    assert_says(&page.text(status), cause);
    assert_eq!(
        [page.count_visible(status), page.count_visible("button:not([data-action=present]), main input")],
        [1, 0]
    );
    assert_answer_unfolds(page);
}

#[test]
fn with_scripts_off_the_article_still_teaches() {
    let page = Page::blank();
    page.disable_scripts();
    page.visit(&stock_url("index.html"));
    assert_readable_without_scripts(&page);
    for path in ["practice.html", "analysis.html"] {
        page.visit(&stock_url(path));
        assert_eq!(
            [page.count_visible(".notice"), page.count_visible("button, main input")],
            [1, 0],
            "{path}"
        );
    }
}

#[test]
fn if_the_widget_does_not_arrive_the_page_reads_as_with_scripts_off() {
    let host = stock_host();
    host.set("/assets/play.", Condition::Missing);
    let page = Page::open(&host.insecure_url("/"));
    assert_readable_without_scripts(&page);
    assert_eq!(axe::violations(&page), NONE);
}

#[test]
fn a_browser_with_no_wasm_is_named_as_the_cause() {
    let page = Page::blank();
    page.preload("delete window.WebAssembly");
    page.visit(&stock_url("index.html"));
    assert_reader_is_told(&page, "в браузере нет WebAssembly");
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn a_policy_that_refuses_wasm_is_named_as_the_cause() {
    let host = stock_host().with_header("Content-Security-Policy", "default-src 'self'; img-src data:");
    assert_reader_is_told(&Page::open(&host.insecure_url("/")), "запрещают настройки сайта");
}
