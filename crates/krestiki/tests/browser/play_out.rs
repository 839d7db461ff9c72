//! Exercises with a goal, on a page of their own and in practice.

use browser::{Key, Page, Tab, axe, file_url, wait_for};

use crate::support::{Board, Clock, NONE, Site, assert_says, is_on_screen, stock_url};

const ROOT: &str = "[data-exercise]";
const LESSON: &str =
    "---\nsingle_file: true\n---\n# Урок\n\n```exercise\nX . O\n. . .\n. . .\nturn: X\ngoal: win\n```\n";

#[test]
fn a_game_is_won_by_keys_with_a_move_taken_back_also_in_a_single_file() {
    let site = Site::of(LESSON);
    let page = Page::blank();
    let clock = Clock::install(&page);
    let press = |keys: &[Key]| {
        keys.iter().for_each(|&key| page.press(key));
        clock.fire();
    };
    for file in ["index.html", "index.offline.html"] {
        page.visit(&file_url(&site.dist().join(file)));
        let game = Board::at(&page, ROOT);
        game.play("A1");
        press(&[Key::ArrowDown, Key::ArrowDown, Key::Enter]);
        assert_eq!([game.status(), game.verdict()], ["Компьютер поставил нолик на A2. Ваш ход.", ""]);
        press(&[Key::ArrowRight, Key::Space]);
        assert_eq!([game.marks(), game.verdict()], ["X.O O.. XX.", "wrong"]);
        press(&[Key::Tab, Key::Enter]);
        assert_eq!([game.marks(), game.verdict(), game.focused()], ["X.O O.. X..", "", "B3"]);
        press(&[Key::End, Key::Enter]);
        press(&[Key::ArrowLeft, Key::Enter]);
        assert_eq!([game.state(), game.verdict(), game.focused()], ["x-won", "right", "B3"]);
        assert_says(&game.status(), "Победа крестиков! Они собрали нижнюю строку. Задача решена!");
        assert_eq!(page.complaints(), NONE);
    }
}

#[test]
fn it_is_played_by_touch_on_one_screen_of_a_phone() {
    let site = Site::of(LESSON);
    let page = Page::blank();
    page.become_phone();
    page.visit(&site.url());
    let game = Board::at(&page, ROOT);
    page.tap(&game.cell("A3"), 2);
    // A tap becomes a click a moment later, so it may still be the reader's turn.
    wait_for("the reply", || game.count('O') == 2);
    assert_eq!(game.marks(), "X.O O.. X..");
    assert!(is_on_screen(&page, &game.part("[role=status]")) && is_on_screen(&page, &game.button("hint")));
    assert_eq!(game.play("B1").verdict(), "wrong");
    assert_eq!(axe::violations(&page), NONE);
}

#[test]
fn the_answer_is_about_the_board_that_is_shown() {
    let site = Site::of(LESSON);
    let page = Page::blank();
    let clock = Clock::install(&page);
    page.visit(&site.url());
    let game = Board::at(&page, ROOT);
    let answer = || page.text("details b");
    let first = answer();
    assert_says(&first, "A2, A3 или");
    game.play("C3");
    assert_eq!(answer(), "");
    clock.fire();
    assert_eq!([game.marks(), answer()], ["X.O .O. ..X", "Верный ход: A3."]);
    game.play("A3");
    clock.fire();
    game.play(if game.free_cells().contains(&"A2".to_owned()) { "A2" } else { "B3" });
    assert_eq!(page.count_visible("details"), 0);
    game.act("retry");
    assert_eq!((answer(), page.count_visible("details")), (first, 1));
}

#[test]
fn without_scripts_the_goal_is_stated_and_the_answer_is_a_whole_game() {
    let site = Site::of(LESSON);
    let page = Page::blank();
    page.disable_scripts();
    page.visit(&site.url());
    assert_eq!(page.text("figcaption"), "Доиграйте до победы.");
    page.click("summary");
    assert_says(&page.text("details"), "Вся партия может пойти так: крестик на");
}

#[test]
fn practice_deals_games_to_play_out() {
    let page = Page::blank();
    let clock = Clock::install(&page);
    page.visit(&stock_url("practice.html"));
    let practice = Board::at(&page, "[data-practice]");
    assert_says(&practice.choose("play-out").status(), "Доиграйте до");
    while practice.verdict() != "right" {
        let is_accepted = |cell: &String| {
            let is_wrong = practice.play(cell).verdict() == "wrong";
            if is_wrong {
                practice.act("retry");
            }
            !is_wrong
        };
        assert!(practice.free_cells().iter().any(is_accepted), "{}", practice.marks());
        clock.fire();
    }
    assert_says(&practice.status(), "Задача решена!");
    assert_says(&page.text(".score"), "из 1");
}
