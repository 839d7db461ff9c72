use std::collections::HashSet;

use engine::{Cell, Mark, Position, Topic};
use view::{Action, Bundle, Hook, Record, Setting};
use widget::{Effect, Event};

use crate::Table;

#[test]
fn an_exercise_accepts_every_right_move_and_no_other() {
    let start = "X-O------.X";
    let position = Record::parse_position(start).unwrap();
    let mut exercise = Table::open(Hook::Exercise, start);
    assert_eq!(exercise.press("A1"), Effect::Ignore);
    for cell in position.moves().iter().map(Cell::name) {
        exercise.press(cell);
        assert_eq!(
            exercise.scene().verdict,
            Some(if ["A2", "A3", "C3"].contains(&cell) { "right" } else { "wrong" })
        );
        assert_eq!(exercise.press("B3"), Effect::Ignore);
        assert_eq!(exercise.send(Event::Action(Action::Retry)), Effect::FocusBoard);
        assert_eq!((exercise.scene().verdict, exercise.scene().board), (None, position.board()));
    }
}

fn task(practice: &Table) -> Position {
    let scene = practice.scene();
    Position::new(scene.board, if scene.state == "x-to-move" { Mark::X } else { Mark::O }).unwrap()
}

#[test]
fn no_position_repeats_until_its_topic_is_used_up() {
    for topics in Topic::ALL.chunks(1).chain([&Topic::ALL[..]]) {
        let all: HashSet<_> =
            Position::all().filter(|&position| topics.iter().any(|topic| topic.deals(position))).collect();
        let mut practice = Table::open(Hook::Practice, "");
        if let [topic] = topics {
            practice.send(Event::Setting(Setting::Topic(Some(*topic))));
        }
        let mut dealt = Vec::new();
        for _ in 0..=all.len() {
            dealt.push(task(&practice));
            practice.send(Event::Action(Action::Next));
        }
        let first_of_next_round = dealt.pop();
        assert_ne!(first_of_next_round, dealt.last().copied());
        assert_eq!(dealt.into_iter().collect::<HashSet<_>>(), all);
    }
}

#[test]
fn the_score_counts_each_task_once_and_only_unaided_first_tries() {
    let mut practice = Table::open(Hook::Practice, "");
    for (steps, score) in [
        ("right retry right", "1 1"),
        ("wrong retry right", "1 2"),
        ("hint right", "1 3"),
        ("hint", "1 3"),
        ("right", "2 4"),
    ] {
        let position = task(&practice);
        for step in steps.split(' ') {
            practice.send(match step {
                "right" => Event::Press(position.right_moves().first().unwrap()),
                "wrong" => Event::Press((position.moves() & !position.right_moves()).first().unwrap()),
                action => Event::Action(Action::named(action, Bundle::Study).unwrap()),
            });
        }
        assert_eq!(practice.content(".score"), format!("practice.score {score}"));
        practice.send(Event::Action(Action::Next));
    }
}
