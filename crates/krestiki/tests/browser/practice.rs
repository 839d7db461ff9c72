//! The practice page.

use std::collections::HashSet;

use browser::{Page, Tab};

use crate::support::{Board, Clock, assert_says, open, stock_host, stock_url};

const ROOT: &str = "[data-practice]";

/// Tries the free cells until one gets this verdict. Every position dealt has a right move and a wrong one.
fn reach_verdict(practice: &Board, verdict: &str) -> String {
    let found = practice.free_cells().into_iter().find(|cell| {
        let is_found = practice.play(cell).verdict() == verdict;
        if !is_found {
            practice.act("retry");
        }
        is_found
    });
    found.unwrap_or_else(|| panic!("no move is {verdict} in {}", practice.marks()))
}

#[test]
fn each_theme_sets_its_own_task() {
    let page = open("practice.html");
    let practice = Board::at(&page, ROOT);
    assert_eq!(practice.settings(), "mixed");
    let themes = page.collect(&practice.part("[name=theme]"), "element.value");
    let tasks = ["Выиграйте", "Закройте угрозу", "Поставьте вилку", "Не дайте поставить вилку", "Найдите"];
    assert_eq!(themes[tasks.len()..], ["play-out"]);
    for (theme, task) in themes.iter().zip(tasks) {
        assert_says(&practice.choose(theme).status(), task);
        reach_verdict(&practice, "right");
        assert!(theme != "win" || practice.state().ends_with("won"), "{}", practice.marks());
    }
}

#[test]
fn next_deals_a_new_position_and_keeps_the_focus() {
    let page = open("practice.html");
    let practice = Board::at(&page, ROOT);
    practice.choose("fork");
    let dealt: HashSet<_> = (0..15).map(|_| (practice.act("next").marks(), practice.state())).collect();
    assert_eq!(dealt.len(), 15);
    assert_eq!(practice.focused(), "next");
}

#[test]
fn the_score_counts_unaided_first_tries_and_is_not_stored() {
    let page = open("practice.html");
    // With fixed dice every load deals the same position, so the test can learn its answers.
    Clock::install(&page);
    let fresh = || {
        page.reload();
        Board::at(&page, ROOT)
    };
    let score = || page.text(".score");
    let [right, wrong] = ["right", "wrong"].map(|verdict| reach_verdict(&fresh(), verdict));

    fresh().play(&right).act("retry").play(&right);
    assert_says(&score(), "1 из 1");
    fresh().play(&wrong).act("retry").play(&right);
    assert_says(&score(), "0 из 1");
    let practice = fresh();
    practice.act("hint").play(&right);
    assert_says(&score(), "0 из 1");
    practice.act("next").play(&practice.free_cells()[0]);
    assert_says(&score(), "из 2");

    fresh();
    assert_says(&score(), "0 из 0");
    assert_eq!(page.eval("localStorage.length + sessionStorage.length"), 0);
}

#[test]
fn the_run_is_still_there_after_back() {
    let host = stock_host();
    // From disk the page is loaded anew; from a host the browser may have kept it whole.
    for url in [stock_url("practice.html"), host.insecure_url("/practice.html")] {
        let page = Page::blank();
        // A busy browser may leave the page before it gets round to this event.
        page.preload("addEventListener('hashchange', event => event.stopImmediatePropagation())");
        page.visit(&url);
        let practice = Board::at(&page, ROOT);
        reach_verdict(practice.choose("fork"), "right");
        let run = || [practice.settings(), practice.marks(), page.text(".score")];
        practice.act("next");
        let before = run();
        page.click("h2 .anchor");
        page.follow("main p a");
        page.go_back();
        Board::at(&page, ROOT);
        assert_eq!(run(), before, "{url}");
    }
}
