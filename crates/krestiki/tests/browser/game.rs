//! The rules and the settings, with two on one device.

use browser::{Page, Tab};

use crate::support::{Board, EMPTY, Site, article, assert_says, stock_host, stock_url};

#[test]
fn the_game_opens_empty_against_the_normal_computer() {
    let page = article();
    let game = Board::game(&page);
    assert_eq!(game.settings(), "computer normal X");
    assert_eq!([game.marks(), game.state()], [EMPTY, "x-to-move"]);
    assert_says(&game.status(), "Ваш ход");
}

#[test]
fn friends_take_turns_and_a_taken_cell_does_nothing() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("B2 B2");
    assert_eq!([game.marks(), game.state()], ["... .X. ...", "o-to-move"]);
    assert_says(&game.status(), "Ход ноликов");
    game.play("A1 B2 A1");
    assert_eq!([game.marks(), game.state()], ["O.. .X. ...", "x-to-move"]);
    assert_eq!([game.drawn("x"), game.drawn("o")], [1, 1]);
}

#[test]
fn a_line_ends_the_game_and_stays_lit_until_a_new_one() {
    let page = article();
    let game = Board::with_friend(&page);
    game.choose("O").play("A1 A2 B1 B2 C1");
    let result = game.status();
    assert_says(&result, "Победа ноликов");

    game.play("C2 A1");
    assert_eq!([game.marks(), game.state(), game.winning()], ["OOO XX. ...", "o-won", "A1 B1 C1"]);
    assert_eq!((game.status(), game.drawn("won")), (result, 1));

    game.act("new-game");
    assert_eq!([game.marks(), game.state(), game.winning()], [EMPTY, "o-to-move", ""]);
    assert_eq!(game.drawn("won"), 0);
}

#[test]
fn a_double_line_on_the_ninth_move_is_one_win_with_both_lit() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("A1 A2 B1 B2 C2 A3 C3 B3 C1");
    assert_eq!([game.state(), game.winning()], ["x-won", "A1 B1 C1 C2 C3"]);
    assert_eq!(game.drawn("won"), 2);
    assert_eq!(game.status().matches("Победа").count(), 1);
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("A1 B1 C1 B2 A2 C2 B3 A3 C3");
    assert_eq!([game.state(), game.winning()], ["draw", ""]);
    assert_says(&game.status(), "Ничья");
}

#[test]
fn the_level_is_inactive_with_a_friend() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("A1").choose("strong");
    assert_eq!([game.settings(), game.marks()], ["friend normal X", "X.. ... ..."]);
    game.choose("computer").choose("strong");
    assert_eq!(game.settings(), "computer strong X");
}

#[test]
fn a_radio_or_button_that_is_not_the_games_does_nothing() {
    let page = article();
    let game = Board::with_friend(&page);
    game.play("A1");
    let strangers = "<p id=strangers><input type=radio name=colour value=red>\
                     <input type=radio name=side value=O><input type=radio name=turn value=O>\
                     <button type=button data-action=undo>1</button>\
                     <button type=button data-action=clear>2</button></p>";
    page.ask(&game.part("form"), &format!("element.insertAdjacentHTML('beforeend', '{strangers}')"));
    for place in 1..=5 {
        page.click(&format!("#strangers > :nth-child({place})"));
        assert_eq!([game.marks(), game.state()], ["X.. ... ...", "o-to-move"], "control {place}");
    }
    assert_eq!(page.count("#strangers :checked"), 3);

    // A page shown again by Back reads every chosen radio anew.
    page.eval("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))");
    assert_eq!(game.play("B2 C3").marks(), "... .X. ..O");
}

#[test]
fn the_game_has_no_undo_and_saves_nothing() {
    let page = article();
    let history = page.eval("history.length");
    let game = Board::with_friend(&page);
    game.play("A1 B2");
    assert_eq!(page.collect(&game.part("button:not([data-cell])"), "element.dataset.action"), ["new-game"]);
    assert_eq!(page.eval("localStorage.length + sessionStorage.length + location.hash.length"), 0);
    assert_eq!(page.eval("history.length"), history);
}

#[test]
fn two_games_on_a_page_are_independent() {
    let site = Site::of(
        "<div id=one>\n\n```game\n```\n\n</div>\n<div id=two>\n\n```game\nmode: friend\nfirst: O\n```\n\n</div>\n",
    );
    let page = Page::open(&site.url());
    let [one, two] = ["#one [data-game]", "#two [data-game]"].map(|root| Board::at(&page, root));
    assert_eq!([one.settings(), two.settings()], ["computer normal X", "friend normal O"]);

    one.choose("strong").play("A1");
    two.act("new-game").play("C3");
    one.await_reply();
    assert_eq!([one.marks(), two.marks()], ["X.. .O. ...", "... ... ..O"]);
    assert_eq!([one.settings(), two.settings()], ["computer strong X", "friend normal O"]);
}

#[test]
fn reload_and_back_give_an_empty_board_that_agrees_with_the_controls() {
    // From a host the browser keeps the whole page for Back; from disk it loads it again.
    let host = stock_host();
    let leave_and_return = |page: &Page| {
        page.follow("[data-course] a[href*=practice]");
        page.go_back();
    };
    for url in [stock_url("index.html"), host.insecure_url("/")] {
        let page = Page::open(&url);
        for come_back in [Page::reload, leave_and_return] {
            Board::with_friend(&page).play("A1 B2");
            come_back(&page);
            assert_fresh(&page);
        }
    }
}

/// Browsers differ in whether they restore the controls; either way the game must follow them.
pub(crate) fn assert_fresh(tab: &dyn Tab) {
    let game = Board::game(tab);
    tab.wait_until(&format!("!document.querySelector('{}')", game.part("[data-mark]")));
    assert_eq!(game.state(), "x-to-move");
    if game.settings().contains("friend") {
        game.play("A1 B1");
        assert_eq!(game.marks(), "XO. ... ...");
    } else {
        game.assert_plays();
    }
    game.act("new-game");
}
