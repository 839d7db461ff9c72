//! An exercise's `find` and `answer`.

use diagram::Kind;
use problem::Lang;

use crate::{accepted, html, parse, refused, values};

/// A2 and B2 fork. A3 and B3 win too, but by no fork yet.
const FORKS: &str = "XOO/..X/.../turn: X";
/// A2 and A3 fork, and no other move wins.
const ONLY_FORKS: &str = "XO./.X./..O/turn: X";

fn name(text: &str) -> String {
    accepted(Kind::Exercise, text).task().unwrap()
}

#[test]
fn find_renames_a_task_only_if_it_refuses_a_right_move() {
    assert_eq!(name(ONLY_FORKS), "XO--X---O.X");
    assert_eq!(name(&format!("{ONLY_FORKS}/найти: вилка")), "XO--X---O.X");
    assert_eq!(name(&format!("{FORKS}/find: fork")), name(FORKS) + "-fork");
    let played_out = html(Kind::Exercise, &format!("{ONLY_FORKS}/goal: win"));
    assert_eq!(values(&played_out, "data-task-name"), ["XO--X---O.X+"]);
}

#[test]
fn find_needs_a_right_move_of_its_kind() {
    let cause = "5: `find: block` fits no right move: here one should play C1";
    refused(Kind::Exercise, "XX./OO./.../turn: X/find: block", &[cause]);
    let cause = "5: `find: fork` asks for one move, and `goal` for a whole game";
    refused(Kind::Exercise, &format!("{ONLY_FORKS}/find: fork/goal: win"), &[cause]);
}

#[test]
fn an_answer_is_checked_against_the_solver() {
    for answer in ["answer: A2, A3", "ответ: а3 или а2.", "answer: a2 and a3"] {
        accepted(Kind::Exercise, &format!("{ONLY_FORKS}/{answer}"));
    }
    let cause = "5: the answer is false: it must not have C1";
    refused(Kind::Exercise, &format!("{ONLY_FORKS}/answer: A2 C1"), &[cause]);
    let (block, faults) = parse(Kind::Exercise, &format!("{ONLY_FORKS}/answer: A2"));
    assert!(block.is_some());
    assert_eq!(faults[0].kind.cause(Lang::English), "the answer is incomplete: it lacks A3");
}
