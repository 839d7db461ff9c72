//! An annotated game: by button, key and press, by ear, without scripts and in print.

use std::fs;

use browser::{Key, Page, Size, Tab, file_url};

use crate::access::assert_accessible;
use crate::support::{Board, EMPTY, NONE, Site, assert_says, is_on_screen};

const LESSON: &str = "---\nsingle_file: true\n---\n# Партия\n\n```replay\nmoves: A1 B2 C3 C1 A3! A2 B3\n\
                      A3: Защита и <вилка>.\ncaption: Ловушка\n```\n";
const END: &str = "X.O OO. XXX";

#[test]
fn a_single_file_steps_by_button_key_and_press() {
    let site = Site::of(LESSON);
    fs::rename(site.dist().join("index.offline.html"), site.path("alone.html")).unwrap();
    fs::remove_dir_all(site.dist()).unwrap();
    let page = Page::open(&file_url(&site.path("alone.html")));
    let replay = Board::at(&page, "[data-replay]");
    assert_eq!([replay.marks(), replay.state()], [EMPTY, "x-to-move"]);
    assert_eq!(page.count_visible("[data-replay] svg"), 1);
    assert_eq!(replay.act("forward").act("forward").act("back").marks(), "X.. ... ...");

    for (key, marks) in [
        (Key::ArrowRight, "X.. .O. ..."),
        (Key::End, END),
        (Key::ArrowLeft, "X.O OO. X.X"),
        (Key::Home, EMPTY),
    ] {
        page.press(key);
        assert_eq!([replay.marks(), replay.focused()], [marks, "back"], "{key:?}");
    }
    page.click("[data-step='7']");
    assert_eq!([replay.state(), replay.winning()], ["x-won", "A3 B3 C3"]);
    assert_says(&replay.status(), "Победа крестиков");

    assert_says(
        &replay.play("A3").status(),
        "Крестик на A3. Сильный ход. Защита и <вилка>. Крестики угрожают",
    );
    assert_says(&replay.play("C1").status(), "Это ошибка. После хода C1 крестики ставят вилку на A3");
    assert_says(&page.text("[data-replay] [aria-current] button"), "4. O C1?");
    page.press(Key::ArrowLeft);
    assert_eq!([replay.marks(), replay.focused()], ["X.O .O. ..X", "B1"]);
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn on_a_small_phone_the_board_the_buttons_and_the_comment_show_together() {
    let site = Site::of(LESSON);
    let page = Page::open(&site.url());
    let replay = Board::at(&page, "[data-replay]");
    assert_accessible(&page, "at the start");
    page.resize(Size::SMALL_PHONE);
    replay.act("forward").act("forward").act("forward").act("forward");
    page.ask("[data-replay]", "element.scrollIntoView({ behavior: 'instant' })");
    for part in [".board", "[data-action=forward]", "ol", "[role=status]"] {
        assert!(is_on_screen(&page, &replay.part(part)), "{part}");
    }
    let is_small = "Math.min(element.offsetWidth, element.offsetHeight) < 44 && element.outerHTML";
    assert_eq!(page.collect(&replay.part("button:not([data-ahead] *)"), is_small), NONE);
    assert_accessible(&page, "after a mistake");
}

#[test]
fn moves_and_comments_come_as_they_are_reached_or_all_on_request() {
    let site = Site::of(LESSON);
    let page = Page::open(&site.url());
    let replay = Board::at(&page, "[data-replay]");
    let shown = || ["li", "li > span", ".result"].map(|part| page.count_visible(&replay.part(part)));
    page.resize(Size::LAPTOP);
    assert_eq!(shown(), [0, 0, 0]);
    replay.act("forward").act("forward").act("forward");
    assert_eq!(shown(), [3, 0, 0]);
    replay.act("forward").act("back");
    assert_eq!(shown(), [4, 1, 0]);
    for size in [Size::LAPTOP, Size::SMALL_PHONE] {
        page.resize(size);
        assert_eq!(replay.act("whole").marks(), "X.. .O. ..X");
        assert_eq!(shown(), [7, 2, 1]);
        assert_accessible(&page, "with all moves");
        replay.act("whole");
        assert_eq!(shown()[0], 4);
    }
}

#[test]
fn labels_stay_on_a_live_board_for_the_eye_and_the_ear() {
    let labels = "labels: 2 7 6 / 9 5 <b> / 4 3 .";
    let site = Site::of(&format!(
        "```replay\nmoves: A1 B2\n{labels}\n```\n\n```exercise\nX X .\nO O .\n. . .\nturn: X\n{labels}\n```\n"
    ));
    let page = Page::open(&site.url());
    let (replay, exercise) = (Board::at(&page, "[data-replay]"), Board::at(&page, "[data-exercise]"));
    replay.act("forward");
    exercise.play("C1");
    for board in [replay, exercise] {
        assert_eq!(page.collect(&board.part(".board .label"), "element.textContent").concat(), "27695<b>43");
        let names = ["A1", "C2", "C3"].map(|cell| page.ask(&board.cell(cell), "element.ariaLabel"));
        assert_eq!(names, ["A1, крестик, 2", "C2, пусто, <b>", "C3, пусто"]);
    }
    assert_eq!(page.count("svg[aria-label*='C1 — 6']"), 2);
}

#[test]
fn in_print_and_without_scripts_it_is_one_diagram_and_its_comments() {
    let site = Site::of(LESSON);
    let (printed, scriptless) = (Page::open(&site.url()), Page::blank());
    Board::at(&printed, "[data-replay]").act("forward");
    printed.use_print_styles();
    scriptless.disable_scripts();
    scriptless.resize(Size::SMALL_PHONE);
    scriptless.visit(&site.url());
    for page in [printed, scriptless] {
        let visible = ["svg", "figure .note", "button", "[role=status]", "li > b", "li > span", ".result"]
            .map(|part| page.count_visible(&format!("[data-replay] {part}")));
        assert_eq!(visible, [1, 7, 0, 0, 7, 2, 1]);
    }
}
