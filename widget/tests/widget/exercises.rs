use std::collections::HashSet;

use engine::{Cell, Mark, Position, Topic};
use view::{Action, Bundle, Drill, Hook, Record, Setting};
use widget::{Effect, Event, Exercise};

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
    for drill in Drill::ALL {
        let all: HashSet<_> = Position::all().filter(|&position| drill.deals(position)).collect();
        let mut practice = Table::open(Hook::Practice, "");
        if drill != Drill::Mixed {
            practice.send(Event::Setting(Setting::Topic(drill)));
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

#[test]
fn only_a_second_wrong_answer_shows_the_right_cell() {
    let mut exercise = Table::open(Hook::Exercise, "XX--O----.O");
    exercise.press("A3");
    assert_eq!(exercise.scene().status, "verdict.wrong slip.allows_win A3");
    assert_eq!(exercise.content(".signs"), "key.mistake");
    exercise.send(Event::Action(Action::Retry));
    assert_eq!(exercise.content(".signs"), "");
    exercise.press("C3");
    assert_eq!(exercise.scene().status, "verdict.wrong reason.allows_win C3 C1 line.top_row");
    assert_eq!(exercise.content(".signs"), "key.mistake key.order describe.threat_key");
}

#[test]
fn the_authors_hint_replaces_the_solvers() {
    let position = Record::parse_position("XX--O----.O").unwrap();
    let tool = Box::new(Exercise::new(position, Some("Look up, {side}.".to_owned())));
    let mut exercise = Table { tool, ..Table::open(Hook::Game, "") };
    exercise.send(Event::Action(Action::Hint));
    assert_eq!(exercise.scene().status, "Look up, {side}.");
}

#[test]
fn a_run_that_is_recalled_goes_on_with_its_score_and_repeats_nothing() {
    let drill = Drill::Topic(Topic::PreventFork);
    let mut practice = Table::open(Hook::Practice, "");
    practice.send(Event::Setting(Setting::Topic(drill)));
    let mut dealt = HashSet::new();
    for count in 1..=324 {
        let position = task(&practice);
        assert!(drill.deals(position) && dealt.insert(position));
        let answer = Event::Press(position.right_moves().first().unwrap());
        practice.send(answer);
        if count % 100 == 1 {
            let memory = practice.tool.memory().unwrap();
            practice = Table::open(Hook::Practice, "");
            assert_eq!(practice.send(Event::Recall(&memory[..memory.len() - 1])), Effect::Ignore);
            practice.send(Event::Recall(&memory));
            assert_eq!(task(&practice), position);
            practice.send(answer);
        }
        assert_eq!(practice.content(".score"), format!("practice.score {count} {count}"));
        practice.send(Event::Action(Action::Next));
    }
}

#[test]
fn a_game_played_out_counts_once_when_it_is_won_or_first_goes_wrong() {
    let mut practice = Table::open(Hook::Practice, "");
    practice.send(Event::Setting(Setting::Topic(Drill::PlayOut)));
    for (slips, score) in [(false, "1 1"), (true, "1 2")] {
        if slips {
            let position = task(&practice);
            practice.send(Event::Press((position.moves() & !position.right_moves()).first().unwrap()));
            practice.send(Event::Action(Action::Retry));
        }
        while practice.scene().verdict.is_none() {
            practice.send(Event::Press(task(&practice).right_moves().first().unwrap()));
            practice.send(Event::Waited);
        }
        assert_eq!(practice.content(".score"), format!("practice.score {score}"));
        practice.send(Event::Action(Action::Next));
    }
}
