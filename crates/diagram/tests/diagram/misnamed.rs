use diagram::misnamed_block;
use problem::{Lang, Severity};

/// `#` stands for a grid.
#[track_caller]
fn check(info: &str, text: &str, expected: Option<(Severity, &str)>) {
    let fault = misnamed_block(info, &text.replace('#', "X . O/. O ./. . X").replace('/', "\n"));
    assert_eq!(
        fault.as_ref().map(|fault| fault.severity),
        expected.map(|(severity, _)| severity),
        "{info}: {text}"
    );
    if let (Some(fault), Some((_, name))) = (fault, expected) {
        let (cause, mend) = fault.kind.cause_and_mend(Lang::English);
        assert!((cause + &mend).contains(&format!("`{name}`")), "{info}: {text}: {mend}");
    }
}

#[test]
fn a_block_that_is_plainly_meant_is_an_error() {
    for (info, text, name) in [
        ("позицыя", "#/ход: A3/утверждение: вилка", "позиция"),
        ("пoзицыя", "#", "позиция"),
        ("позиuия", "X . O/. O .", "позиция"),
        ("positon", "#/claim fork", "position"),
        ("{position}", "#/claim: fork", "position"),
        ("{ .exercise }", "#", "exercise"),
        ("Задача:", "#", "задача"),
        ("gaem", "", "game"),
        ("game_tree", "depth: 2", "game-tree"),
        ("листк", "задчи вилка 2", "листок"),
        ("worksheets", "tasks: fork 2/variants: 3", "worksheet"),
        ("gaem", "#/turn: X/move: A3/claim: fork/caption: a", "position"),
        ("", "#/claim: fork", "position"),
        ("", "  A B C/1 X . O/2 . O ./3 . . X/утверждние: вилка", "позиция"),
        ("", "задача/#/цель: победа", "задача"),
        ("", "#/caption: X wins", "position"),
        ("", "листок/задачи: вилка 2", "листок"),
        ("", "moves: B2 A1?", "replay"),
        ("код", "ходы: B2 A1/итог: X", "партия"),
        ("board", "#/result: O", "position"),
        ("Доска", "#/утверждение: вилка", "позиция"),
        ("tic-tac-toe", "#/goal: win", "exercise"),
    ] {
        check(info, text, Some((Severity::Error, name)));
    }
}

#[test]
fn a_name_or_a_grid_alone_is_a_warning() {
    for (info, text, name) in [
        ("gams", "Set i;/Variable x;/Solve m using lp;", "game"),
        ("задачи", "У Маши три яблока.", "задача"),
        ("Диаграмма", "#", "позиция"),
        ("", "#", "position"),
    ] {
        check(info, text, Some((Severity::Warning, name)));
    }
}

#[test]
fn code_and_a_block_that_is_shown_are_left_alone() {
    for (info, text) in [
        ("markdown", "```position/#/claim: fork/```"),
        ("md", "#/claim: fork"),
        ("", "```position/#/claim: fork/```"),
        ("text", "Write:/~~~задача/#/цель: победа/~~~"),
        ("text", "#/turn: X/move: A3/claim: fork"),
        ("text", "#/turn: X"),
        ("text", "ходы: B2 A1"),
        ("yaml", "mode: friend/level: easy"),
        ("", "move: 1/result: ok"),
        ("", ""),
        ("python", "board = \"\"\"/#/\"\"\"/result: int = 0"),
        ("make", "all: game"),
    ] {
        check(info, text, None);
    }
}
