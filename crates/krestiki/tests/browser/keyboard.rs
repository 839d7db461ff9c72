//! Playing with no pointer.

use browser::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Home, Space};
use browser::{Page, Tab};

use crate::support::{Board, EMPTY, article, is_on_screen, open};

fn press(page: &Page, keys: &[Key]) {
    keys.iter().for_each(|&key| page.press(key));
}

fn tab_to(page: &Page, selector: &str) {
    let is_reached = (0..60).any(|_| {
        page.press(Key::Tab);
        page.count(&format!("{selector}:focus")) == 1
    });
    assert!(is_reached, "Tab does not lead to {selector}");
}

#[test]
fn every_board_is_one_tab_stop_that_remembers_its_cell() {
    for (path, root) in [
        ("index.html", "[data-game]"),
        ("index.html", "[data-exercise]"),
        ("practice.html", "[data-practice]"),
        ("analysis.html", "[data-analysis]"),
    ] {
        let page = open(path);
        let board = Board::at(&page, root);
        tab_to(&page, &board.part("[data-cell]"));
        assert_eq!(board.focused(), "A1");
        press(&page, &[ArrowRight, ArrowDown, Key::Tab]);
        assert_eq!(page.count(&board.part("[data-cell]:focus")), 0, "{root}");
        page.press_with_shift(Key::Tab);
        assert_eq!(board.focused(), "B2", "{root}");
    }
}

#[test]
fn arrows_move_within_the_board_and_do_not_scroll() {
    let page = article();
    let game = Board::game(&page);
    tab_to(&page, &game.cell("A1"));
    page.eval("void addEventListener('keydown', (event) => (window.mayScroll ||= !event.defaultPrevented))");
    let keys =
        [ArrowLeft, ArrowUp, ArrowRight, ArrowDown, End, ArrowRight, ArrowDown, ArrowDown, Home, ArrowUp];
    let route = keys.map(|key| {
        page.press(key);
        game.focused()
    });
    assert_eq!(route.join(" "), "A1 A1 B1 B2 C2 C2 C3 C3 A3 A2");
    assert_eq!(page.eval("mayScroll"), false);
    assert_eq!(game.marks(), EMPTY);
}

#[test]
fn a_whole_game_is_played_by_keys_and_the_focus_is_never_lost() {
    let page = article();
    let game = Board::game(&page);
    tab_to(&page, &game.part("[name=mode]"));
    press(&page, &[ArrowRight, Enter]);
    assert_eq!(game.settings(), "friend normal X", "Enter on a setting does not reload the page");

    tab_to(&page, &game.cell("A1"));
    press(&page, &[Enter, Enter, ArrowDown, Space, ArrowRight, Enter, ArrowUp, Space]);
    assert_eq!([game.marks(), game.focused()], ["XO. OX. ...", "B1"]);
    press(&page, &[End, ArrowDown, ArrowDown, Enter]);
    assert_eq!([game.state(), game.focused()], ["x-won", "C3"]);
    press(&page, &[ArrowUp, Space]);
    assert_eq!([game.marks(), game.focused()], ["XO. OX. ..X", "C2"]);

    page.press_with_shift(Key::Tab);
    page.press(Enter);
    assert_eq!([game.marks(), game.focused()], [EMPTY, "new-game"]);
}

#[test]
fn the_focus_stays_while_the_computer_replies() {
    let page = article();
    let game = Board::game(&page);
    tab_to(&page, &game.cell("A1"));
    page.press(Enter);
    game.await_reply();
    assert_eq!((game.count('O'), game.focused().as_str()), (1, "A1"));
}

#[test]
fn every_tab_stop_shows_its_focus() {
    let page = open("analysis.html");
    let outline = "(style => style.outlineStyle !== 'none' && parseFloat(style.outlineWidth) >= 2 \
                   && style.opacity > 0)(getComputedStyle(element))";
    let mut stops = 0;
    while page.count("footer a:last-of-type:focus") == 0 {
        page.press(Key::Tab);
        assert_eq!(page.ask(":focus", outline), true, "{}", page.ask(":focus", "element.outerHTML"));
        stops += 1;
    }
    assert!(stops > 10, "only {stops} stops");
}

#[test]
fn the_first_tab_stop_skips_to_the_text() {
    let page = article();
    page.press(Key::Tab);
    assert!(is_on_screen(&page, ".skip:focus"));
    press(&page, &[Enter, Key::Tab]);
    assert_eq!(page.count("main :focus"), 1);
}
