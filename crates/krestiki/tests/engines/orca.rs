//! Playing by ear. Orca's own words are English, and the page's are Russian.

use browser::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Home, Space};
use browser::{Orca, Tab, wait_for};

use crate::support::{Board, Clock, Site, assert_says, stock_url};

/// Presses a key, and returns what is said up to these words.
#[track_caller]
fn hear(orca: &Orca, key: Key, words: &str) -> String {
    orca.press(key);
    orca.listen_until(words)
}

/// Each key is answered with these words and no others.
#[track_caller]
fn assert_dialogue(orca: &Orca, steps: &[(Key, &str)]) {
    for &(key, words) in steps {
        assert_eq!(hear(orca, key, words), words);
    }
}

#[track_caller]
fn tab_to(orca: &Orca, selector: &str) {
    let focused = || orca.page().eval("[...document.all].indexOf(document.activeElement)");
    let is_reached = (0..60).any(|_| {
        let before = focused();
        orca.press(Key::Tab);
        wait_for("the focus to move", || focused() != before);
        orca.page().count(&format!("{selector}:focus")) == 1
    });
    assert!(is_reached, "Tab does not lead to {selector}");
}

#[test]
fn a_whole_game_is_heard() {
    let orca = Orca::start();
    // The computer replies only when Orca has said the reader's move.
    let clock = Clock::install(orca.page());
    let assert_replies = |words: &str| {
        clock.fire();
        assert_eq!(orca.listen_until(words), words);
    };
    orca.visit(&stock_url("index.html"));
    tab_to(&orca, &Board::game(orca.page()).button("new-game"));
    orca.listen_until("Новая игра push button.");

    assert_says(
        &hear(&orca, Key::Tab, "A1, пусто push button. Focus mode"),
        "Поле. table with 3 rows 3 columns",
    );
    assert_dialogue(
        &orca,
        &[
            (ArrowDown, "row 2. A2, пусто push button."),
            (ArrowDown, "row 3. A3, пусто push button."),
            (Enter, "Крестик на A3. Ход компьютера."),
        ],
    );
    assert_replies("Компьютер поставил нолик на A1. Ваш ход.");
    assert_dialogue(
        &orca,
        &[(ArrowRight, "column 2 B3, пусто push button."), (Space, "Крестик на B3. Ход компьютера.")],
    );
    assert_replies("Компьютер поставил нолик на C3. Ваш ход.");
    assert_dialogue(
        &orca,
        &[
            (End, "column 3 C3, нолик push button grayed."),
            (ArrowUp, "row 2. C2, пусто push button."),
            (ArrowUp, "row 1. C1, пусто push button."),
            (Enter, "Крестик на C1. Ход компьютера."),
        ],
    );
    assert_replies("Компьютер поставил нолик на B2. Победа ноликов! Они собрали диагональ от A1 до C3.");
    assert_dialogue(&orca, &[(Home, "column 1 A1, нолик push button grayed.")]);
}

#[test]
fn an_exercise_is_heard() {
    let site = Site::of("# Урок\n\n```exercise\nX X .\n. O .\n. . .\ncaption: Спасите партию.\n```\n");
    let orca = Orca::start();
    orca.visit(&site.url());
    let exercise = Board::at(orca.page(), "[data-exercise]");
    tab_to(&orca, &exercise.cell("A1"));
    assert_says(
        &orca.listen_until("A1, крестик push button grayed. Focus mode"),
        "Спасите партию. Ход ноликов.",
    );
    assert_dialogue(
        &orca,
        &[
            (ArrowDown, "row 2. A2, пусто push button."),
            (Enter, "Неверно. После хода A2 крестики выигрывают следующим ходом."),
        ],
    );
    hear(&orca, Key::Tab, "Ещё раз push button. Browse mode");
    hear(&orca, Enter, "A2, пусто push button. Focus mode");
    hear(&orca, ArrowUp, "A1, крестик push button grayed.");
    hear(&orca, End, "C1, пусто push button.");
    assert_says(&hear(&orca, Space, "закрывает верхнюю строку"), "Верно");
    hear(&orca, ArrowLeft, "B1, крестик");
}

#[test]
fn a_board_and_its_status_are_read_line_by_line() {
    let site = Site::of("# Урок\n\n```game\n```\n");
    let orca = Orca::start();
    orca.visit(&site.url());
    tab_to(&orca, &Board::game(orca.page()).button("new-game"));
    orca.listen_until("Новая игра push button.");
    hear(&orca, ArrowDown, "C1, пусто.");
    assert_dialogue(
        &orca,
        &[(ArrowDown, "A2, пусто. B2, пусто. C2, пусто."), (ArrowDown, "A3, пусто. B3, пусто. C3, пусто.")],
    );
    hear(&orca, ArrowDown, "Ваш ход: поставьте крестик.");
}

#[test]
fn a_replay_and_an_exercise_with_a_goal_are_heard() {
    let site = Site::of(
        "# Урок\n\n```replay\nmoves: A1 B2\nB2: Центр.\n```\n\n```exercise\nX . O\n. . .\n. . .\nturn: X\ngoal: win\n```\n",
    );
    let orca = Orca::start();
    let clock = Clock::install(orca.page());
    orca.visit(&site.url());
    tab_to(&orca, &Board::at(orca.page(), "[data-replay]").button("forward"));
    orca.listen_until("Вперёд push button.");
    hear(&orca, Enter, "Крестик на A1. Ход ноликов.");
    assert_dialogue(&orca, &[(Enter, "Нолик на B2. Центр. Ход крестиков.")]);

    tab_to(&orca, &Board::at(orca.page(), "[data-exercise]").cell("A1"));
    assert_says(&orca.listen_until("A1, крестик push button grayed. Focus mode"), "Доиграйте до победы.");
    hear(&orca, ArrowDown, "A2, пусто");
    hear(&orca, ArrowDown, "A3, пусто");
    hear(&orca, Enter, "Крестик на A3.");
    clock.fire();
    orca.listen_until("Компьютер поставил нолик на A2. Ваш ход.");
}
