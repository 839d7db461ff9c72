//! The computer as an opponent: its pause, its levels, and what cancels its reply.

use browser::{Page, Tab, wait_for};

use crate::support::{Board, Clock, EMPTY, NONE, assert_says, stock_url};

fn game_with_clock(page: &Page) -> (Board<'_>, Clock<'_>) {
    let clock = Clock::install(page);
    page.visit(&stock_url("index.html"));
    (Board::game(page), clock)
}

#[test]
fn the_computer_replies_after_a_pause_in_which_presses_do_nothing() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    game.play("B2 B2 C3");
    assert_eq!([game.marks(), game.state()], ["... .X. ...", "o-to-move"]);
    assert!(matches!(clock.pending()[..], [300..=600]), "{:?}", clock.pending());

    clock.fire();
    assert_eq!([game.marks(), game.state()], ["O.. .X. ...", "x-to-move"]);
    assert_says(&game.status(), "нолик на A1");
    assert_eq!([game.drawn("move"), game.drawn("o.new")], [1, 1], "the reply stands out");
    assert_eq!(clock.pending().len(), 0);
}

#[test]
fn the_computer_opens_when_noughts_start() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    game.choose("O").play("B2");
    assert_eq!([game.marks(), game.state()], [EMPTY, "o-to-move"]);
    clock.fire();
    game.play("B2");
    assert_eq!(game.marks(), "O.. .X. ...");
}

#[test]
fn a_new_game_or_any_setting_clears_the_board_and_cancels_the_reply() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    for control in ["[data-action=new-game]", "[value=strong]", "[value=friend]", "[value=computer]"] {
        game.play("B2");
        page.click(&game.part(control));
        assert_eq!(clock.pending().len(), 0, "after {control}");
        assert_eq!([game.marks(), game.state()], [EMPTY, "x-to-move"], "after {control}");
    }
    game.play("B2").choose("O");
    assert_eq!((game.marks().as_str(), clock.pending().len()), (EMPTY, 1));
    game.choose("X");
    assert_eq!(clock.pending().len(), 0);
}

#[test]
fn many_quick_restarts_give_one_opening_move() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    game.choose("O");
    for _ in 0..5 {
        game.act("new-game").choose("easy").choose("strong");
    }
    assert_eq!(clock.pending().len(), 1);
    clock.fire();
    assert_eq!([game.count('O'), clock.pending().len()], [1, 0]);
}

#[test]
fn each_level_plays_as_the_article_says() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    for (level, moves, marks, state) in [
        ("easy", "A3 B3 C3", "OO. ... XXX", "x-won"),
        ("normal", "A3 B3 C1", "O.X .O. XXO", "o-won"),
        ("normal", "C3 A3 C1 C2", "O.X .OX XOX", "x-won"),
        ("strong", "A3 B3 A1", "X.. OO. XXO", "x-to-move"),
    ] {
        game.choose(level).act("new-game");
        for cell in moves.split(' ') {
            game.play(cell);
            clock.fire();
        }
        assert_eq!([game.marks(), game.state()], [marks, state], "{level}: {moves}");
    }
}

#[test]
fn the_strong_level_varies_its_games() {
    let page = Page::blank();
    let (game, clock) = game_with_clock(&page);
    game.choose("strong").choose("O");
    let openings = [0.0, 0.5, 0.999].map(|roll| {
        page.eval(&format!("void (Math.random = () => {roll})"));
        game.act("new-game");
        clock.fire();
        game.marks()
    });
    assert_eq!(openings, ["O.. ... ...", "... .O. ...", "... ... ..O"]);
}

#[test]
fn a_double_tap_is_one_move_and_does_not_zoom() {
    let page = Page::blank();
    page.become_phone();
    let (game, clock) = game_with_clock(&page);
    page.eval("void addEventListener('click', () => (window.clicks = (window.clicks || 0) + 1))");
    page.tap(&game.cell("B2"), 2);
    wait_for("both taps", || page.eval("window.clicks") == 2);
    assert_eq!((game.marks().as_str(), clock.pending().len()), ("... .X. ...", 1));
    assert_eq!(page.eval("visualViewport.scale"), 1);

    // Chromium never zooms a page that fits its screen; Safari needs to be told.
    let zooming = "(function zooms(at) { return !at || (getComputedStyle(at).touchAction === 'auto' \
                   && zooms(at.parentElement)) })(element) && element.outerHTML";
    assert_eq!(page.collect(&game.part(":is(button, input)"), zooming), NONE);
}
