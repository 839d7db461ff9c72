//! Boards and tasks made in forms.

use editor::Action;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::desk::{Desk, assert_says};

fn page(text: &str) -> Desk {
    let mut desk = Desk::with(&[("index.md", text)]);
    desk.select(text.len()..text.len());
    desk
}

/// Each step is a cell, a tool's number, or a key with an option.
fn click(desk: &mut Desk, steps: &str) {
    for step in steps.split(' ') {
        let action = match step {
            _ if step.contains('=') => Action::Choose,
            _ if step.ends_with(['!', '?']) => Action::SignMove,
            _ if step.len() == 1 => Action::PickTool,
            _ => Action::PressCell,
        };
        desk.press(action, step);
    }
}

fn offered(desk: &Desk, key: &str) -> Vec<String> {
    let values = desk.values("dialog", "data-value");
    values.iter().filter_map(|value| Some(value.strip_prefix(&format!("{key}="))?.to_owned())).collect()
}

#[track_caller]
fn assert_builds(desk: &Desk) {
    assert_eq!((desk.region("dialog"), desk.region("problems")), Default::default(), "{}", desk.text);
}

#[test]
fn a_position_is_offered_only_its_true_claims() {
    let mut desk = page("# Урок\n\nТекст.");
    click(desk.press(Action::OpenBlock, "position"), "A1 B2 1 B1 C3");
    assert!(offered(&desk, "claim").is_empty());
    click(&mut desk, "2 A2");
    assert_eq!(offered(&desk, "claim"), ["fork", "winning"]);
    assert_eq!(offered(&desk, "result"), ["", "X"]);
    click(&mut desk, "claim=fork claim=block");
    desk.fill(Action::WriteBlock, &[("caption", "Смотрите")]);
    let block = "```позиция\nX O .\n. X .\n. . O\nочередь: крестики\nход: A2\nутверждение: вилка\nподпись: Смотрите\n```";
    assert_eq!(desk.text, format!("# Урок\n\nТекст.\n\n{block}\n\n"));
    assert_builds(&desk);
}

#[test]
fn a_wrong_move_and_an_impossible_board_are_called_so() {
    let mut desk = page("# Урок\n");
    click(desk.press(Action::OpenBlock, "position"), "A1 B1 1 B2 2 A3 claim=mistake");
    assert_says(&desk.press(Action::WriteBlock, "").text, "ход: A3\n");
    assert_says(&desk.text, "утверждение: ошибка\n");
    click(desk.press(Action::OpenBlock, "position"), "A1 B1 C2");
    assert_says(&desk.press(Action::WriteBlock, "").text, "X X .\n. . X\n. . .\nутверждение: не бывает\n```");
    assert_builds(&desk);
}

#[test]
fn a_form_opens_again_and_keeps_what_it_does_not_know() {
    let before = "# Lesson\n\n> ```position\n> х о .\n> . х .\n> . . о\n> %% ask\n> claim: win %%\n> turn: X\n\
        > move: A2 %% mine %%\n> claim: fork, winning\n> labels: 1 . . / . . . / . . .\n> ```\n\nAfter.\n";
    let mut desk = page(before);
    desk.select(30..30).press(Action::EditBlock, "").press(Action::WriteBlock, "");
    assert_eq!(desk.text, before);
    click(desk.press(Action::OpenBlock, "position"), "2 C1 A3");
    desk.press(Action::WriteBlock, "");
    let after = before.replace("х о .\n> . х .\n> . . о", "X O .\n> . X .\n> . . O").replace("A2", "A3");
    assert_eq!(desk.text, after);
    assert_builds(&desk);
}

#[test]
fn a_replay_is_recorded_by_playing() {
    let mut desk = page("# Урок\n");
    click(desk.press(Action::OpenBlock, "replay"), "B2 B2 B1 A1 A3");
    desk.fill(Action::TakeBack, &[("B1", "Сбоку"), ("A3", "Лишнее")]);
    click(&mut desk, "0? 1? result=O result=X");
    desk.press(Action::WriteBlock, "");
    assert_says(&desk.text, "```партия\nходы: B2 B1? A1\nB1: Сбоку\nитог: крестики\n```");
    assert_builds(&desk);
}

#[test]
fn a_block_with_an_error_is_not_written() {
    let mut desk = page("# Урок\n");
    for kind in ["replay", "exercise"] {
        desk.press(Action::OpenBlock, kind);
        if kind == "exercise" {
            click(&mut desk, "A1 B1");
        }
        assert_says(&desk.press(Action::WriteBlock, "").region("dialog"), "form-fault error");
        assert_eq!(desk.press(Action::CloseDialog, "").text, "# Урок\n");
    }
}

#[test]
fn a_false_caption_is_caught_in_the_form() {
    let mut desk = page("# Урок\n");
    click(desk.press(Action::OpenBlock, "position"), "A1 B1 1 B2");
    desk.fill(Action::WriteBlock, &[("caption", "Крестики угрожают на C3.")]);
    assert_says(&desk.region("dialog"), "form-fault error");
    desk.fill(Action::WriteBlock, &[("caption", "Крестики угрожают на C1.")]);
    assert_says(&desk.text, "подпись: Крестики угрожают на C1.");
    assert_builds(&desk);
}

#[test]
fn short_forms_write_names_in_the_language_of_the_page() {
    let mut desk = Desk::with(&[("index.md", "# Lesson\n"), ("site.toml", "language = \"en\"")]);
    desk.select(9..9).press(Action::OpenBlock, "worksheet");
    desk.fill(Action::WriteBlock, &[("count-win", "0"), ("count-prevent", "1"), ("variants", "3")]);
    click(desk.press(Action::OpenBlock, "game"), "level=strong first=O");
    desk.press(Action::WriteBlock, "").press(Action::OpenBlock, "analysis").press(Action::WriteBlock, "");
    let expected = "# Lesson\n\n```worksheet\ntasks: block 2, fork 2, prevent 1\nvariants: 3\n```\n\n\
        ```game\nlevel: strong\nfirst: O\n```\n\n```analysis\n```\n\n";
    assert_eq!(desk.text, expected);
    assert_builds(&desk);
}

#[test]
fn an_exercise_and_questions_have_short_forms() {
    let mut desk = page("# Урок\n");
    click(desk.press(Action::OpenBlock, "exercise"), "A1 B2 1 B1 C3");
    assert_eq!(
        (offered(&desk, "find"), offered(&desk, "goal")),
        (vec!["".into(), "fork".into()], vec!["".into(), "win".into()])
    );
    click(&mut desk, "goal=win find=fork");
    click(desk.press(Action::WriteBlock, "").press(Action::OpenBlock, "question"), "A1 B1");
    assert_eq!(offered(&desk, "ask"), ["", "possible"]);
    click(&mut desk, "1 B2 ask=threats");
    desk.press(Action::WriteBlock, "").press(Action::OpenBlock, "question").press(Action::AddOption, "");
    desk.fill(Action::TickOption, &[("text", "Где: тут?"), ("option-0", "в центре"), ("option-2", "с краю")]);
    desk.press(Action::WriteBlock, "");
    desk.press(Action::OpenBlock, "homework").press(Action::WriteBlock, "");
    assert_says(&desk.preview, "data-homework");
    assert_says(&desk.text, "очередь: крестики\nнайти: вилка\n```");
    assert_says(&desk.text, "```вопрос\nX X .\n. O .\n. . .\nспросить: угрозы\n```");
    assert_says(&desk.text, "```вопрос\nтекст: Где: тут?\n- [x] в центре\n- [ ] с краю\n```");
    assert_builds(&desk);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_pressed_the_page_builds(kind in 0..4_usize, presses in prop::collection::vec(0..1000_usize, 0..30)) {
        let mut desk = page("# Урок\n");
        desk.press(Action::OpenBlock, ["position", "exercise", "replay", "analysis"][kind]);
        for press in presses {
            let buttons = desk.values("dialog", "data-action").into_iter().zip(desk.values("dialog", "data-value"));
            let buttons: Vec<_> = buttons.filter(|(action, _)| action != "close-dialog").collect();
            let (action, value) = &buttons[press % buttons.len()];
            desk.press(Action::named(action).unwrap(), value);
        }
        let is_refused = !desk.press(Action::WriteBlock, "").region("dialog").is_empty();
        prop_assert!(kind != 0 || !is_refused, "{}", desk.region("dialog"));
        prop_assert!(!desk.region("pages").contains("error"), "{}", desk.text);
    }
}
