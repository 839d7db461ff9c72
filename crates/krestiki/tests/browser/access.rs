//! WCAG 2.2 AA by axe-core, and the game by ear.

use browser::{Page, Size, Tab, axe};

use crate::support::{Board, Clock, NONE, PAGES, article, assert_says, open, stock_url, visit};

#[track_caller]
pub(crate) fn assert_accessible(page: &Page, moment: &str) {
    for scheme in ["light", "dark"] {
        page.prefer("prefers-color-scheme", scheme);
        assert_eq!(axe::violations(page), NONE, "{moment}, {scheme}");
    }
}

#[test]
fn axe_finds_nothing_on_any_page() {
    let page = Page::blank();
    for path in PAGES.iter() {
        visit(&page, &stock_url(path));
        assert_accessible(&page, path);
    }
}

#[test]
fn axe_finds_nothing_during_or_after_a_game_or_an_exercise() {
    let page = article();
    page.resize(Size::PHONE);
    let (game, exercise) = (Board::with_friend(&page), Board::at(&page, "[data-exercise]"));
    game.play("A1 A2 B1");
    exercise.play("C3");
    assert_accessible(&page, "mid-game, with a wrong answer");
    game.play("B2 C1");
    exercise.act("retry").play("C1");
    page.click(&exercise.part("summary"));
    assert_accessible(&page, "after a win, with a right answer");
}

#[test]
fn axe_finds_nothing_in_practice_or_analysis_under_way() {
    let page = open("practice.html");
    let practice = Board::at(&page, "[data-practice]");
    practice.play(&practice.free_cells()[0]);
    assert_accessible(&page, "after a verdict");

    visit(&page, &stock_url("analysis.html"));
    page.allow_clipboard(false);
    Board::at(&page, "[data-analysis]").play("B2 B1 A1").act("copy");
    page.wait_for_element("textarea:not([hidden])");
    assert_accessible(&page, "after a mistake");
}

#[test]
fn axe_does_report_a_fault() {
    let page = open("practice.html");
    page.ask("[data-action=next]", "element.textContent = ''");
    assert!(axe::violations(&page).concat().contains("button-name"));
}

#[test]
fn a_screen_reader_meets_named_settings_and_cells() {
    let page = article();
    Board::with_friend(&page).play("A1 B2");
    let expected = "
        group Игра
        form
        group Соперник | radio компьютер | radio друг (checked)
        group Начинают | radio крестики (checked) | radio нолики
        group Уровень
        radio лёгкий (disabled) | radio обычный (disabled) (checked) | radio сильный (disabled)
        button Новая игра
        grid Поле
        row | gridcell A1, крестик | button A1, крестик (disabled) | gridcell B1, пусто | button B1, пусто | gridcell C1, пусто | button C1, пусто
        row | gridcell A2, пусто | button A2, пусто | gridcell B2, нолик | button B2, нолик (disabled) | gridcell C2, пусто | button C2, пусто
        row | gridcell A3, пусто | button A3, пусто | gridcell B3, пусто | button B3, пусто | gridcell C3, пусто | button C3, пусто
        status | paragraph";
    let expected: Vec<&str> = expected.trim().split(['\n', '|']).map(str::trim).collect();
    assert_eq!(page.accessibility_tree("[data-game]"), expected);
}

#[test]
fn each_move_and_the_result_are_announced_once() {
    let page = Page::blank();
    let clock = Clock::install(&page);
    // From before the widget starts, which must say nothing.
    page.preload(
        "window.heard = [];
        const listen = (status) => new MutationObserver(() => heard.push(status.textContent.replace(/\\s+/g, ' ').trim()))
            .observe(status, { subtree: true, childList: true, characterData: true });
        const parsed = () => document.querySelectorAll('[role=status]').forEach(listen);
        document.addEventListener('readystatechange', parsed, { once: true });",
    );
    page.visit(&stock_url("index.html"));
    let game = Board::game(&page);
    for presses in ["A3 A3 B1", "A3 B3", "C1", "B1"] {
        game.play(presses);
        clock.fire();
    }
    game.act("new-game").act("new-game");
    let expected = [
        "Крестик на A3. Ход компьютера.",
        "Компьютер поставил нолик на A1. Ваш ход.",
        "Крестик на B3. Ход компьютера.",
        "Компьютер поставил нолик на C3. Ваш ход.",
        "Крестик на C1. Ход компьютера.",
        "Компьютер поставил нолик на B2. Победа ноликов! Они собрали диагональ от A1 до C3.",
        "Новая партия. Ваш ход: поставьте крестик.",
        "Новая партия. Ваш ход: поставьте крестик.",
    ];
    assert_eq!(page.eval("heard"), serde_json::json!(expected));
}

#[test]
fn a_diagram_is_one_image_that_tells_the_marks_the_turn_and_the_move() {
    let page = article();
    let tree = page.accessibility_tree("figure.position:has(.won)");
    let images: Vec<&String> = tree.iter().filter(|node| node.starts_with("image")).collect();
    assert_eq!(images.len(), 1, "{tree:?}");
    for words in ["Крестики: A1 и B2", "Нолики: C1 и B3", "Ход крестиков", "крестик на C3"]
    {
        assert_says(images[0], words);
    }
}
