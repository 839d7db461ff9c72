//! An `exercise` block: one move to find, or a game to play out.

use engine::{Outcome, Position};
use problem::Fault;
use problem::kinds::{self, Goal, Need};

use crate::figure;
use crate::kind::Kind;
use crate::names::{CAPTION, DRAW, GOAL, HINT, WIN};
use crate::notation::Notation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub(crate) position: Position,
    pub(crate) question: Option<String>,
    pub(crate) hint: Option<String>,
    /// The goal itself is the position's value.
    pub(crate) has_goal: bool,
}

impl Exercise {
    pub(crate) fn check(notation: &mut Notation) -> Option<Exercise> {
        let goal = notation.choice(GOAL, &[(WIN, Outcome::Win), (DRAW, Outcome::Draw)]);
        let (board, situation) = figure::settle(notation)?;
        let position =
            figure::require_position(notation, board.value, situation, board.line, Need::Exercise)?;
        if let Some(goal) = goal.filter(|goal| goal.value != position.outcome()) {
            refute(notation, position, goal.line);
            return None;
        }
        let has_goal = notation.has(GOAL);
        if !(if has_goal { can_go_wrong(position) } else { has_wrong_move(position) }) {
            let position = notation.spelled(Kind::Position.name());
            notation.faults.push(Fault::warning(board.line, kinds::Block::NothingToFind { position }));
        }
        Some(Exercise { position, question: notation.text(CAPTION), hint: notation.text(HINT), has_goal })
    }
}

fn refute(notation: &mut Notation, position: Position, goal_line: usize) {
    let side = position.turn();
    let untrue = match position.outcome() {
        Outcome::Win => Goal::Wins { side, line: GOAL.set_to(WIN, notation.lang) },
        Outcome::Draw => Goal::OnlyDraws { side, line: GOAL.set_to(DRAW, notation.lang) },
        Outcome::Loss => Goal::Lost { side, key: notation.spelled(GOAL) },
    };
    notation.error(goal_line, untrue);
}

fn has_wrong_move(position: Position) -> bool {
    position.right_moves() != position.moves()
}

/// Whether some game against the best defence gives the reader a wrong move to avoid.
fn can_go_wrong(position: Position) -> bool {
    let replies = |after: Position| after.best_moves().iter().filter_map(move |reply| after.play(reply));
    has_wrong_move(position)
        || position.moves().iter().filter_map(|cell| position.play(cell)).flat_map(replies).any(can_go_wrong)
}
