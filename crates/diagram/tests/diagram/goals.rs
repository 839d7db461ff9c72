use diagram::{Block, Kind};
use engine::{Outcome, Position};

use crate::{accepted, parse, printed, refused};

#[test]
fn a_goal_holds_exactly_where_it_is_the_positions_value() {
    for position in Position::all().filter(|position| position.ending().is_none()) {
        for (goal, value) in [("win", Outcome::Win), ("draw", Outcome::Draw)] {
            let text = format!("{}goal: {goal}", printed(position.board(), position.turn()));
            assert_eq!(
                Block::parse(Kind::Exercise, &text).0.is_some(),
                position.outcome() == value,
                "{text}"
            );
        }
    }
}

#[test]
fn a_false_goal_is_refuted_at_its_line() {
    for (text, fault) in [
        ("XX./.O./.../goal: win", "4: O cannot win here: against the best defence it is a draw"),
        ("X.O/.../.../turn: X/goal: draw", "5: X can win here, so playing for a draw would be a mistake"),
        ("X.O/.O./X.X/goal: draw", "4: O loses here against best play, so no goal can be reached"),
    ] {
        refused(Kind::Exercise, text, &[fault]);
    }
}

#[test]
fn there_is_something_to_find_if_any_later_move_can_be_wrong() {
    accepted(Kind::Exercise, ".../.../.../turn: X/goal: draw");
    let (block, warnings) = parse(Kind::Exercise, "XOX/XOO/OX./turn: X/goal: draw");
    assert!(block.is_some() && warnings.len() == 1, "{warnings:?}");
}
