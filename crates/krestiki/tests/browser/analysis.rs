//! The analysis page.

use browser::{Key, Page, Tab, wait_for};

use crate::support::{Board, EMPTY, NONE, Site, assert_says, is_on_screen, open, stock_host, stock_url};

const ROOT: &str = "[data-analysis]";
const BLOCK: &str = "```position\nO . .\n. X .\n. . .\nturn: X\n```\n";

fn address(fragment: &str) -> String {
    format!("{}#{fragment}", stock_url("analysis.html"))
}

#[test]
fn a_game_is_stepped_through_with_results_threats_and_its_mistake() {
    let page = open("analysis.html");
    let board = Board::at(&page, ROOT);
    board.play("B2");
    let name = |cell: &str| page.collect(&board.cell(cell), "element.ariaLabel").concat();
    assert_says(&name("A1"), "ничья");
    assert_says(&name("B1"), "поражение");
    assert_eq!([board.drawn("badge.draw"), board.drawn("badge.loss")], [4, 4]);

    assert_says(&board.play("B1").status(), "Это ошибка");
    assert_says(&board.play("A1").status(), "угрожают завершить линию на C3");
    assert_eq!([board.drawn("query"), board.drawn("x.trace")], [1, 1]);
    assert_eq!(page.count(&board.part("[data-mistake]")), 1);
    assert_says(&page.text(&board.part("[data-mistake]")), "B1");

    assert_eq!(board.act("back").act("back").marks(), "... .X. ...");
    assert_eq!(board.act("forward").marks(), ".O. .X. ...");
    board.act("back").play("C3").act("forward");
    assert_eq!([board.marks(), board.focused()], ["... .X. ..O", "forward"]);
    assert_eq!(board.act("clear").act("back").marks(), EMPTY);
}

#[test]
fn a_position_is_set_up_and_an_impossible_one_is_explained() {
    let page = open("analysis.html");
    let board = Board::at(&page, ROOT);
    board.choose("set-up").play("A1 B1");
    assert_says(&board.status(), "Такой позиции не бывает: крестиков — 2, ноликов — 0");
    board.play("B1").choose("O");
    assert_eq!([board.marks(), board.state()], ["XO. ... ...", "o-to-move"]);
    assert_eq!(board.choose("play").play("B2").marks(), "XO. .O. ...");
    assert_eq!(board.choose("set-up").play("B2").marks(), "XO. ... ...");
}

#[test]
fn the_address_holds_the_game_for_another_reader() {
    let page = open("analysis.html");
    let history = page.eval("history.length");
    Board::at(&page, ROOT).choose("O").play("B2 B1 A1").act("back");
    assert_eq!(page.eval("location.hash"), "#---------.O.B2B1A1.2");
    assert_eq!(page.eval("history.length"), history, "Back still leaves the page");

    let other = Page::open(page.eval("location.href").as_str().unwrap());
    let board = Board::at(&other, ROOT);
    assert_eq!([board.marks(), board.state()], [".X. .O. ...", "o-to-move"]);
    assert_eq!(board.act("forward").marks(), "OX. .O. ...");
}

#[test]
fn a_damaged_address_gets_a_message_and_an_empty_board() {
    let page = Page::open(&address("X---O---"));
    let board = Board::at(&page, ROOT);
    assert_says(&board.status(), "Ссылка повреждена");
    for damaged in ["%E0%A4%A", "---------.X.A1A1", "<b>X</b>", "---------.X.A1.9"] {
        page.visit(&address("X---O----.X"));
        wait_for("the whole position", || board.marks() == "X.. .O. ...");
        page.visit(&address(damaged));
        wait_for(damaged, || board.status().contains("Ссылка повреждена"));
        assert_eq!(board.marks(), EMPTY);
    }
    assert_eq!(board.play("B2").marks(), "... .X. ...");
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn a_link_to_a_heading_is_not_taken_for_a_position() {
    let page = Page::open(&address("как-задать-позицию"));
    let board = Board::at(&page, ROOT);
    assert!(!board.status().contains("повреждена"));
    let status = board.play("B2").status();
    page.eval("void addEventListener('hashchange', () => (window.hasJumped = true))");
    page.click("h2 .anchor");
    page.wait_until("window.hasJumped");
    assert_eq!([board.marks(), board.status()], ["... .X. ...", &status]);
}

#[test]
fn the_position_is_copied_as_a_block() {
    let host = stock_host();
    let page = Page::open(&host.url("/analysis.html"));
    page.allow_clipboard(true);
    let board = Board::at(&page, ROOT);
    board.play("B2 A1").act("copy");
    wait_for("the copy", || board.status().contains("скопирована"));
    assert_eq!(page.eval("navigator.clipboard.readText().then((text) => text.replace(/\\r/g, ''))"), BLOCK);
    assert_eq!(page.count_visible("textarea"), 0);
}

#[test]
fn with_the_clipboard_absent_or_refused_the_block_is_shown_selected() {
    let host = stock_host();
    for url in [host.insecure_url("/analysis.html"), host.url("/analysis.html")] {
        let page = Page::open(&url);
        page.allow_clipboard(false);
        let board = Board::at(&page, ROOT);
        board.play("B2 A1").act("copy");
        page.wait_for_element("textarea:focus");
        let selected = "element.value.slice(element.selectionStart, element.selectionEnd)";
        assert_eq!(page.ask("textarea", selected), BLOCK, "{url}");
        assert_says(&board.status(), "скопируйте его сами");
        assert_eq!(page.complaints(), NONE);
    }
}

#[test]
fn a_link_to_a_position_brings_the_board_into_view() {
    let site = Site::of(&format!("# Урок\n\n{}```analysis\n```\n", "Абзац.\n\n".repeat(60)));
    let page = Page::open(&format!("{}#X---O----.X", site.url()));
    wait_for("the board to be shown", || is_on_screen(&page, "[data-cell=B2][data-mark=O]"));
}

#[test]
fn the_address_keeps_the_position_after_a_jump_to_a_heading() {
    let page = open("analysis.html");
    Board::at(&page, ROOT).play("B2");
    page.click(".toc li:last-child a");
    wait_for("the position", || page.eval("location.hash") == "#---------.X.B2");
    assert!(is_on_screen(&page, "#как-поделиться"));
}

#[test]
fn back_after_a_jump_to_a_heading_keeps_the_game_and_after_a_link_to_a_position_restores_it() {
    let page = open("analysis.html");
    let board = Board::at(&page, ROOT);
    let await_address = |hash: &str| wait_for(hash, || page.eval("location.hash") == hash);
    board.play("B2");
    page.click(".toc li:last-child a");
    await_address("#---------.X.B2");
    board.play("A1");
    page.eval("void addEventListener('hashchange', () => (window.hasJumped = true)), history.back()");
    page.wait_until("window.hasJumped");
    await_address("#---------.X.B2A1");
    assert_eq!(board.marks(), "O.. .X. ...");

    page.eval("location.hash = 'X--------.O.'");
    wait_for("the linked position", || board.marks() == "X.. ... ...");
    page.eval("history.back()");
    wait_for("the game", || board.marks() == "O.. .X. ...");
}

#[test]
fn a_listed_move_is_pressed_and_an_erased_game_comes_back() {
    let page = open("analysis.html");
    let board = Board::at(&page, ROOT);
    board.play("B2 A1 C3");
    page.click("[data-step='1']");
    assert_eq!(board.marks(), "... .X. ...");
    page.press(Key::Tab);
    page.press(Key::Enter);
    assert_eq!((board.marks().as_str(), page.count("[data-step='2']:focus")), ("O.. .X. ...", 1));
    assert_eq!(browser::axe::violations(&page), NONE);
    assert_eq!(board.act("clear").act("restore").act("forward").marks(), "O.. .X. ..X");
}

#[test]
fn the_language_switch_keeps_the_game() {
    let page = open("analysis.html");
    Board::at(&page, ROOT).play("B2 A1");
    page.follow("a[hreflang=en]");
    assert_eq!(Board::at(&page, ROOT).marks(), "O.. .X. ...");
}

#[test]
fn without_scripts_a_diagram_stands_in() {
    let page = open("analysis.html");
    let diagrams = || page.count_visible("[data-analysis] svg[role=img]");
    assert_eq!(diagrams(), 0);
    page.disable_scripts();
    page.reload();
    assert_eq!(diagrams(), 1);
}
