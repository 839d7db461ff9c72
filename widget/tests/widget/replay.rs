use engine::{Cell, Position};
use view::{Action, Hook, Narration, Record};
use widget::{Change, Effect, Event};

use crate::Table;

const BACK: Event = Event::Action(Action::Back);
const FORWARD: Event = Event::Action(Action::Forward);

#[test]
fn best_play_from_every_position_steps_to_its_end_and_back() {
    for start in Position::all().filter(|position| position.ending().is_none()) {
        let (mut record, mut boards) = (Record::new(start.board(), start.turn()), vec![start.board()]);
        for cell in start.best_play() {
            record.play(cell);
            boards.push(record.board());
        }
        record.show(0);
        let remarks = (0..boards.len()).map(|step| step.to_string()).collect();
        let mut replay =
            Table::open(Hook::Replay, &Narration { record, strong: start.moves(), remarks }.text());
        assert_eq!(replay.send(BACK), Effect::Ignore);
        for (step, &board) in boards.iter().enumerate() {
            let scene = replay.scene();
            assert_eq!((scene.board, scene.status), (board, step.to_string()));
            assert_eq!(scene.picture.matches(">!<").count(), step);
            assert_eq!(replay.send(FORWARD) == Effect::Ignore, step + 1 == boards.len());
        }
        for &board in boards.iter().rev().skip(1) {
            replay.send(BACK);
            assert_eq!(replay.scene().board, board);
        }
    }
}

#[test]
fn a_listed_move_or_a_mark_leads_to_its_step_and_an_empty_cell_nowhere() {
    let mut replay = Table::open(Hook::Replay, "---------.X.A1B2C3C1.0\n\n0\n1\n2\n3\n4");
    assert_eq!(replay.press("A1"), Effect::Ignore);
    replay.send(Event::Step(Cell::ALL.len()));
    assert_eq!((replay.board().as_str(), replay.scene().picture.matches(">?<").count()), ("X-O-O---X", 1));
    replay.press("B2");
    let current = ("li:nth-child(2)", Change::Attribute("aria-current", Some("step")));
    assert!(replay.board() == "X---O----" && replay.scene().changes.contains(&current));
}

#[test]
fn a_cell_that_both_sides_want_is_dotted_for_the_side_to_move() {
    let replay = Table::open(Hook::Replay, "---------.X.A1C2B1C3A2.5\n\n0\n1\n2\n3\n4\n5");
    let picture = replay.scene().picture;
    // X also threatens A3.
    assert_eq!(
        ["\"x threat\"", "\"o threat\""].map(|class| picture.matches(class).count()),
        [1, 1],
        "{picture}"
    );
}
