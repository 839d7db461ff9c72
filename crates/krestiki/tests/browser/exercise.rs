//! The `exercise` block.

use browser::{Key, Page, Tab};

use crate::support::{Board, Site, article, assert_says};

const ROOT: &str = "[data-exercise]";
/// The article's task, with noughts to move.
const TASK: &str = "XX. .O. ...";

#[test]
fn a_right_move_is_praised_with_its_reason() {
    let page = article();
    let exercise = Board::at(&page, ROOT);
    assert_eq!([exercise.marks(), exercise.state(), exercise.verdict()], [TASK, "o-to-move", ""]);
    assert_eq!(exercise.play("A1").verdict(), "", "a taken cell is no answer");
    assert_eq!(exercise.play("C1").verdict(), "right");
    assert_says(&exercise.status(), "закрывает верхнюю строку");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_retried() {
    let page = article();
    let exercise = Board::at(&page, ROOT);
    assert_eq!(page.count_visible(&exercise.button("retry")), 0);
    exercise.play("C3 C1");
    assert_eq!([exercise.marks(), exercise.verdict()], ["XX. .O. ..O", "wrong"]);
    assert_eq!(exercise.status(), "Неверно. После хода C3 крестики выигрывают следующим ходом.");
    assert_eq!(exercise.drawn("x"), 2, "the answer is kept back");
    assert_eq!(page.text(&exercise.part(".signs")), "«?» — ошибка.");
    assert_eq!(page.ask(&exercise.part(".key b"), "getComputedStyle(element).visibility"), "hidden");

    exercise.act("retry").play("C3 C1");
    assert_says(&exercise.status(), "ходят на C1 и завершают верхнюю строку");
    assert_eq!(exercise.drawn("x:not(.trace)"), 3, "the winning reply is drawn");

    exercise.act("retry");
    assert_eq!([exercise.marks(), exercise.verdict(), exercise.focused()], [TASK, "", "C1"]);
    page.press(Key::Enter);
    assert_eq!(exercise.verdict(), "right");
    assert_eq!(exercise.act("retry").marks(), TASK);
}

#[test]
fn neither_the_hint_nor_the_description_gives_the_answer_away() {
    let page = article();
    let exercise = Board::at(&page, ROOT);
    assert_eq!(exercise.status(), "");
    let hint = exercise.act("hint").status();
    assert_says(&hint, "могут завершить линию");
    let description = page.collect(&exercise.part("[role=img]"), "element.ariaLabel").concat();
    assert_says(&description, "Ход ноликов");
    assert!(!(hint + &description).contains("C1"));
    assert_eq!(exercise.play("C1").verdict(), "right");
}

#[test]
fn every_right_move_is_accepted_and_no_other() {
    let site = Site::of("```exercise\n. . .\n. X .\n. . .\n```\n");
    let page = Page::open(&site.url());
    let exercise = Board::at(&page, ROOT);
    let mut accepted = exercise.free_cells();
    accepted.retain(|cell| {
        let verdict = exercise.play(cell).verdict();
        exercise.act("retry");
        verdict == "right"
    });
    assert_eq!(accepted, ["A1", "C1", "A3", "C3"]);
}

#[test]
fn the_authors_hint_is_given_on_request_with_scripts_or_without() {
    let site = Site::of("```exercise\nX X .\n. O .\n. . .\nhint: Смотрите <выше>.\n```\n");
    let page = Page::open(&site.url());
    assert_eq!(Board::at(&page, ROOT).act("hint").status(), "Смотрите <выше>.");
    assert_eq!([page.count_visible("summary"), page.count("script[src*='/play.']")], [1, 1]);
    page.disable_scripts();
    page.reload();
    page.click(".still summary");
    assert_eq!(page.count_visible(".own-hint"), 1);
}
