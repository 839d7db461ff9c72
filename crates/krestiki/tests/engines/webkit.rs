//! The game and the layout in Safari's engine. It is slow to start, so each test does much.

use browser::{Host, Key, Size, Tab, WebKit, wait_for};
use view::Hook;

use crate::support::{
    Board, EMPTY, NONE, PAGES, STRICT_POLICY, misfits, small_targets, stock, stock_url, visit,
};

#[test]
fn webkit_plays_from_disk() {
    let webkit = WebKit::blank();
    webkit.visit(&stock_url("index.html"));
    Board::game(&webkit).assert_plays();
    let game = Board::with_friend(&webkit);
    game.play("A1 A2 B1 B2");
    [Key::ArrowUp, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| webkit.press(key));
    assert_eq!([game.state(), game.winning(), game.focused()], ["x-won", "A1 B1 C1", "C1"]);
    assert_eq!([game.drawn("x"), game.drawn("o")], [3, 2]);

    webkit.reload();
    assert_eq!([Board::game(&webkit).marks(), game.settings()], [EMPTY, "computer normal X"]);
    let exercise = Board::at(&webkit, "[data-exercise]");
    assert_eq!(exercise.play("C3").verdict(), "wrong");
    assert_eq!(exercise.act("retry").play("C1").verdict(), "right");
    assert_eq!(webkit.complaints(), NONE);

    webkit.visit(&stock_url("index.offline.html"));
    Board::game(&webkit).assert_plays();
    assert_eq!(webkit.complaints(), NONE);
}

#[test]
fn webkit_plays_from_a_strict_host() {
    let host = Host::serve("/lessons/", stock()).with_header("Content-Security-Policy", STRICT_POLICY);
    let webkit = WebKit::blank();
    webkit.visit(&host.url("/lessons/"));
    let game = Board::game(&webkit);
    game.choose("strong");
    while game.state() == "x-to-move" {
        game.play(&game.free_cells()[0]).await_reply();
    }
    assert_eq!(game.state(), "o-won");
    assert_eq!(webkit.complaints(), NONE);

    webkit.visit(&host.url("/lessons/analysis.html#X---O----.X"));
    assert_eq!(Board::at(&webkit, "[data-analysis]").play("C3").marks(), "X.. .O. ..X");
    assert_eq!(webkit.complaints(), NONE);
    webkit.visit(&host.url("/lessons/practice.html"));
    let practice = Board::at(&webkit, "[data-practice]");
    assert_ne!(practice.play(&practice.free_cells()[0]).verdict(), "");
    assert_eq!(webkit.complaints(), NONE);

    // The policy is in force, and a breach of it during play would have been seen.
    webkit.eval("document.body.setAttribute('style', 'color: red')");
    wait_for("the breach", || webkit.complaints().concat().contains("style-src"));
}

#[test]
fn every_page_fits_its_screen_in_webkit() {
    let off_its_square = "(({ x, y, width, height }, board) => {
        const [column, row] = [element.dataset.cell.charCodeAt(0) - 65, element.dataset.cell[1] - 1];
        const unit = board.width / 11;
        const errors = [x - board.x - unit * (1 + 3 * column), y - board.y - unit * (1 + 3 * row), width - 3 * unit, height - 3 * unit];
        return errors.some((error) => Math.abs(error) > 1.5) && `${element.dataset.cell} is off its square by ${errors}`;
    })(element.getBoundingClientRect(), element.closest('.board').querySelector('svg').getBoundingClientRect())";
    let webkit = WebKit::blank();
    let mut faults = Vec::new();
    for path in PAGES.iter() {
        visit(&webkit, &stock_url(path));
        webkit.enter_frame();
        for size in [Size::SMALL_PHONE, Size::SIDEWAYS[0], Size::TABLET, Size::LAPTOP] {
            webkit.resize_frame(size);
            let sideways = "element.scrollWidth > element.clientWidth && 'scrolls sideways'";
            let found = [
                webkit.collect("html", sideways),
                small_targets(&webkit),
                webkit.collect(".cells button", off_its_square),
            ];
            faults.extend(found.iter().filter_map(|all| Some(format!("{path}, {size:?}: {}", all.first()?))));
        }
    }
    assert_eq!(faults, NONE);
}

#[test]
fn every_tool_fits_a_phone_in_webkit_whatever_it_says() {
    let webkit = WebKit::blank();
    let mut faults = Vec::new();
    for (path, hook) in
        [("index.html", Hook::Game), ("practice.html", Hook::Practice), ("analysis.html", Hook::Analysis)]
    {
        visit(&webkit, &stock_url(path));
        webkit.enter_frame();
        webkit.wait_for_element(".tool[data-state]");
        let found = misfits(&webkit, hook, |size| webkit.resize_frame(size));
        faults.extend(found.iter().map(|fault| format!("{path}, {fault}")));
    }
    assert_eq!(faults, NONE);
}
