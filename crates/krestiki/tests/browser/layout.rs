//! Everything fits, can be hit with a finger, and stays where it is.

use browser::{Condition, Page, Size, Tab};

use crate::support::{
    ALL_PAGES, Board, NONE, PAGES, is_on_screen, small_targets, stock_host, stock_url, visit,
};

const STICKS_OUT: &str =
    "element.getBoundingClientRect().right > innerWidth && element.cloneNode().outerHTML";

#[test]
fn no_page_scrolls_sideways_on_a_narrow_screen_or_with_large_text() {
    let page = Page::blank();
    let mut faults = Vec::new();
    for path in ALL_PAGES.iter() {
        visit(&page, &stock_url(path));
        for (size, font) in [
            (Size::SMALL_PHONE, 16),
            (Size::TABLET, 16),
            (Size::PHONE, 32),
            (Size::TABLET, 32),
            (Size::LAPTOP, 32),
        ] {
            page.set_font_size(font);
            page.resize(size);
            page.wait_until(&format!("innerWidth === {}", size.width));
            let excess = page.ask("html", "element.scrollWidth - element.clientWidth");
            if excess != 0 {
                let culprits = page.collect("body *", STICKS_OUT).join(" ");
                faults.push(format!("{path} at {size:?}, {font} px text: by {excess} px, {culprits:.200}"));
            }
        }
        let text_size = page.ask("main p", "parseFloat(getComputedStyle(element).fontSize)");
        assert!(text_size.as_f64() >= Some(24.0), "{path} ignores the reader's text size");
    }
    assert_eq!(faults, NONE);
}

#[test]
fn every_target_is_44_pixels_each_way() {
    let page = Page::blank();
    let mut faults = Vec::new();
    for path in PAGES.iter() {
        visit(&page, &stock_url(path));
        for size in [Size::SMALL_PHONE, Size::TABLET, Size::LAPTOP] {
            page.resize(size);
            let found = small_targets(&page);
            faults.extend(found.first().map(|first| format!("{path} at {} px, {first}", size.width)));
        }
    }
    assert_eq!(faults, NONE);
}

#[test]
fn the_first_screen_holds_the_title_and_the_whole_game() {
    let page = Page::blank();
    for path in ["index.html", "en/index.html"] {
        visit(&page, &stock_url(path));
        let game = Board::game(&page);
        let parts = ["h1".into(), game.part("form"), game.part(".board"), game.part("[role=status]")];
        for size in [Size::PHONE, Size::LAPTOP] {
            page.resize(size);
            for part in &parts {
                assert!(is_on_screen(&page, part), "{part} of {path} at {size:?}");
            }
            assert!(edge(&page, &parts[1], "bottom") <= edge(&page, &parts[2], "top"), "settings come first");
        }
    }
}

#[test]
fn a_diagram_stands_beside_its_paragraph_only_on_a_wide_screen() {
    let page = Page::open(&stock_url("index.html"));
    assert!(edge(&page, ".pair > p", "right") <= edge(&page, ".pair > figure", "left"));
    page.resize(Size::PHONE);
    assert!(edge(&page, ".pair > p", "bottom") <= edge(&page, ".pair > figure", "top"));
}

#[test]
fn nothing_shifts_when_the_widget_starts() {
    let host = stock_host();
    let mut faults = Vec::new();
    for size in [Size::PHONE, Size::LAPTOP] {
        for (path, script) in [("/", "/play."), ("/practice.html", "/study."), ("/analysis.html", "/study.")]
        {
            let page = Page::blank();
            page.resize(size);
            // So that the page is drawn first, as on a slow line.
            host.set(script, Condition::Stalled);
            page.begin_visit(&host.insecure_url(path)).unwrap();
            page.wait_until(
                "document.readyState === 'interactive' && performance.getEntriesByType('paint').length",
            );
            page.eval(NEXT_FRAME);
            page.eval(WATCH_SHIFTS);
            let height = page.eval("document.body.offsetHeight");

            host.set(script, Condition::Working);
            page.wait_for_element("[data-state]");
            page.eval(NEXT_FRAME);
            let shifts = page.eval("shifts.concat(watcher.takeRecords()).length");
            let new_height = page.eval("document.body.offsetHeight");
            if shifts != 0 || new_height != height {
                faults.push(format!(
                    "{path} at {size:?}: {shifts} shifts, {height} px tall, then {new_height}"
                ));
            }
        }
    }
    assert_eq!(faults, NONE);
}

const NEXT_FRAME: &str = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";
const WATCH_SHIFTS: &str = "
    window.shifts = [];
    window.watcher = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    watcher.observe({ type: 'layout-shift' })";

fn edge(page: &Page, selector: &str, side: &str) -> f64 {
    page.ask(selector, &format!("element.getBoundingClientRect().{side}")).as_f64().unwrap()
}
