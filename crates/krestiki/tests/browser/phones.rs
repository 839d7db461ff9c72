//! A real phone's short screen, and a finger on it.

use browser::{Condition, Page, Size, Tab, fonts, wait_for};
use view::Hook;

use crate::support::{
    Board, NONE, Site, await_pointing, is_on_screen, misfits, open, stock_host, stock_url, visit,
};

fn assert_fits(name: &str, hook: Hook) {
    let mut faults = Vec::new();
    for path in [name.to_owned(), format!("en/{name}")] {
        let page = open(&path);
        faults.extend(
            misfits(&page, hook, |size| page.resize(size)).iter().map(|fault| format!("{path}, {fault}")),
        );
    }
    assert_eq!(faults, NONE);
}

#[test]
fn the_game_fits_one_screen_whatever_it_says() {
    assert_fits("index.html", Hook::Game);
}

#[test]
fn practice_fits_one_screen_whatever_it_says() {
    assert_fits("practice.html", Hook::Practice);
}

#[test]
fn analysis_fits_one_screen_whatever_it_says() {
    assert_fits("analysis.html", Hook::Analysis);
}

fn phone(url: &str) -> Page {
    let page = Page::blank();
    page.become_phone();
    page.visit(url);
    page.resize(Size::UPRIGHT[0]);
    page
}

#[test]
fn a_double_tap_on_retry_only_retries() {
    for (path, root) in [("index.html", "[data-exercise]"), ("practice.html", "[data-practice]")] {
        let page = phone(&stock_url(path));
        let board = Board::at(&page, root);
        let retry = board.button("retry");
        let offset =
            || page.ask(&retry, "element.getBoundingClientRect().top + scrollY").as_f64().unwrap().round();
        let (task, place) = (board.marks(), offset());
        let cell = board.free_cells().pop().unwrap();
        let after_one_tap = board.play(&cell).act("retry").status();
        board.play(&cell);
        assert_eq!(offset(), place, "{path}: the verdict moved the button");

        // With the board off screen, giving it the focus would scroll.
        page.ask(&retry, "element.scrollIntoView()");
        let scroll = page.eval("scrollY");
        page.tap(&retry, 2);
        wait_for("the task", || board.verdict().is_empty());
        assert_eq!([board.marks(), board.status()], [task, after_one_tap], "{path}");
        assert_eq!((page.eval("scrollY"), page.count("details[open]")), (scroll, 0), "{path}");
    }
}

#[test]
fn a_tap_before_the_widget_starts_is_played_when_it_does() {
    let (host, page) = (stock_host(), Page::blank());
    host.set("/play.", Condition::Stalled);
    page.begin_visit(&host.insecure_url("/")).unwrap();
    page.wait_until("document.readyState === 'interactive' && performance.getEntriesByType('paint').length");
    assert_eq!(page.count_visible("[data-game] [role=status]"), 0);
    page.click("[data-game] [data-cell=A1]");
    page.click("[data-game] [data-cell=B2]");
    host.set("/play.", Condition::Working);
    let game = Board::game(&page);
    page.wait_for_element(&game.part("[data-cell=B2][data-mark=X]"));
    assert_eq!((game.count('X'), page.count("[data-early]")), (1, 0));
}

#[test]
fn every_coordinate_lights_a_cell_that_can_be_seen() {
    let page = phone(&stock_url("index.html"));
    let unseen = "['start', 'end'].some((block) => {
        element.scrollIntoView({ block });
        element.click();
        const light = [...document.querySelectorAll('.pointed')].pop();
        const { top, bottom } = light.getBoundingClientRect();
        return top < 0 || bottom > innerHeight || light.parentNode.querySelector('.pointed ~ .move');
    }) && element.parentNode.textContent";
    await_pointing(&page);
    assert!(page.count(".coordinate") > 10);
    assert_eq!(page.collect(".coordinate", unseen), NONE);
}

#[test]
fn the_contents_break_no_word() {
    let site = Site::of(
        "# Урок\n\n## Правила\n\n## Задачи для самостоятельного решения\n\n### Для самостоятельного разбора\n",
    );
    let page = Page::open(&site.url());
    assert_eq!(page.count(".toc a"), 3);
    fonts::use_android_fonts(&page);
    let broken = "[...element.textContent.matchAll(/[\\p{L}]+/gu)].find(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(element.firstChild, index);
        range.setEnd(element.firstChild, index + word.length);
        return range.getClientRects().length > 1;
    })?.[0] ?? false";
    for size in Size::UPRIGHT.into_iter().chain([Size::SMALL_PHONE, Size::TABLET, Size::LAPTOP]) {
        page.resize(size);
        assert_eq!(page.collect(".toc a", broken), NONE, "{size:?}");
    }
}

#[test]
fn tables_code_drawings_and_footnotes_suit_a_phone() {
    let row = "| несколько слов в одной клетке ".repeat(6);
    let site = Site::of(&format!(
        "# Урок\n\nСлово[^1].\n\n{row}|\n{}|\n{row}|\n\n```text\n{row}\n```\n\n\
         <img alt=drawing src=\"data:,\">\n\n[^1]: Сноска.\n",
        "|-".repeat(6)
    ));
    let page = Page::blank();
    page.resize(Size::UPRIGHT[0]);
    visit(&page, &site.url());
    let scrolls = "element.scrollWidth > element.clientWidth && element.tabIndex === 0";
    assert_eq!([page.ask(".table", scrolls), page.ask("pre", scrolls)], [true, true]);
    assert_eq!(page.ask("td", "element.offsetHeight < 80"), true);
    assert!(is_on_screen(&page, ".table") && is_on_screen(&page, "pre"));
    assert_eq!(page.ask("sup a", "Math.min(element.offsetWidth, element.offsetHeight)"), 44);
    page.prefer("prefers-color-scheme", "dark");
    assert_eq!(page.ask("img", "getComputedStyle(element).backgroundColor"), "rgb(255, 254, 250)");
}
