//! The same game in a second engine. Firefox is slow to start, so each test does much.

use browser::{Condition, Firefox, Host, Key, Tab};

use crate::game::assert_fresh;
use crate::support::{Board, NONE, STRICT_POLICY, stock, stock_url};

#[test]
fn firefox_plays_from_disk() {
    let firefox = Firefox::open(&stock_url("index.html"));
    Board::game(&firefox).assert_plays();
    let game = Board::with_friend(&firefox);
    game.play("A1 A2 B1 B2");
    [Key::ArrowUp, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| firefox.press(key));
    assert_eq!([game.state(), game.winning(), game.focused()], ["x-won", "A1 B1 C1", "C1"]);

    // Firefox restores both the state and the availability of controls.
    firefox.reload();
    assert_fresh(&firefox);
    assert_eq!(game.choose("computer").choose("strong").settings(), "computer strong X");
    assert_eq!(Board::at(&firefox, "[data-exercise]").play("C1").verdict(), "right");

    firefox.visit(&stock_url("index.offline.html"));
    Board::game(&firefox).assert_plays();
    assert_eq!(firefox.complaints(), NONE);
}

#[test]
fn firefox_plays_from_a_strict_host_and_then_without_it() {
    let host = Host::serve("/lessons/", stock())
        .with_header("Content-Security-Policy", STRICT_POLICY)
        .with_header("Cache-Control", "no-store");
    let firefox = Firefox::open(&host.url("/lessons/"));
    let game = Board::game(&firefox);
    game.choose("strong");
    while game.state() == "x-to-move" {
        game.play(&game.free_cells()[0]).await_reply();
    }
    assert_eq!(game.state(), "o-won");

    firefox.wait_until("navigator.serviceWorker.controller");
    host.set("/", Condition::Gone);
    firefox.visit(&host.url("/lessons/analysis.html#X---O----.X"));
    assert_eq!(Board::at(&firefox, "[data-analysis]").play("C3").marks(), "X.. .O. ..X");
    assert_eq!(firefox.complaints(), NONE);
}
