//! Sites to open, and the means to play on them.

mod board;
mod clock;
mod fit;
pub(crate) mod homework;
mod search;
mod site;
mod statuses;
mod worker;

use browser::{Page, Tab};

pub(crate) use board::{Board, EMPTY};
pub(crate) use clock::Clock;
pub(crate) use fit::{misfits, small_targets};
pub(crate) use search::{FIELD, RESULTS, search, searchable};
pub(crate) use site::{ALL_PAGES, PAGES, Site, stock, stock_host, stock_url};
pub(crate) use worker::{install_worker, update_worker};

/// For comparing with a list of faults, so that a failure prints them.
pub(crate) const NONE: [&str; 0] = [];

pub(crate) const STRICT_POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

pub(crate) fn article() -> Page {
    open("index.html")
}

/// Opens a page of the project's own site from disk.
pub(crate) fn open(path: &str) -> Page {
    let page = Page::blank();
    visit(&page, &stock_url(path));
    page
}

/// Goes to a page and waits for all its boards to come alive.
#[track_caller]
pub(crate) fn visit(page: &dyn Tab, url: &str) {
    page.visit(url);
    page.wait_until(
        "!document.querySelector(':is([data-game],[data-exercise],[data-question],[data-practice],[data-analysis],[data-replay]):not([data-state])')",
    );
}

/// Scrolls a little, as a page that opens with a game fetches the script for its diagrams only then.
pub(crate) fn await_pointing(page: &Page) {
    page.eval("scrollBy(0, 10) ?? true");
    page.wait_for_element(".coordinate");
}

/// Whether the stock stylesheet is in force.
pub(crate) fn is_styled(page: &Page) -> bool {
    page.ask(".skip", "getComputedStyle(element).position") == "absolute"
}

/// Whether all of an element is in the window.
pub(crate) fn is_on_screen(page: &Page, selector: &str) -> bool {
    let is_inside = "(box => box.height > 0 && box.top > -1 && box.left > -1 \
                     && box.bottom < innerHeight + 1 && box.right < innerWidth + 1)";
    page.ask(selector, &format!("{is_inside}(element.getBoundingClientRect())")) == true
}

#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}
