//! Whether a move is worth what the words say. `None` is doubt.

use engine::{Cell, Cells, Ending, Mark, Outcome, Position};
use problem::kinds::{NoFork, Refutation, Truth};
use problem::{AllOf, AnyOf, Explained};

use crate::statement::Worth;

type Proof = Option<Result<(), Refutation>>;

pub(super) fn ended(ending: Ending) -> Refutation {
    match ending {
        Ending::Won(side) => Refutation::Won { side },
        Ending::Draw => Refutation::Result { truth: Truth::Drawn },
    }
}

pub(super) fn prove(
    position: Position,
    side: Option<Mark>,
    cell: Cell,
    worth: Worth,
    is_likeliest: bool,
) -> Proof {
    match (position.board().at(cell), position.ending()) {
        (Some(owner), _) => played(position, side, cell, owner, worth, is_likeliest),
        (None, Some(ending)) => Some(Err(ended(ending))),
        (None, None) if side == Some(position.turn().other()) => out_of_turn(position, cell, worth),
        (None, None) => legal(position, cell, worth),
    }
}

/// The mark is on the board already: it was the last move, or some earlier one of which little can be told.
fn played(
    position: Position,
    side: Option<Mark>,
    cell: Cell,
    owner: Mark,
    worth: Worth,
    is_likeliest: bool,
) -> Proof {
    let before = Position::new(position.board().with(cell, None), owner)
        .filter(|before| before.play(cell) == Some(position));
    let proof = match before {
        Some(before) => prove(before, side, cell, worth, is_likeliest)?,
        None => Err(Refutation::Taken { cell }),
    };
    let may_be_earlier = match worth {
        Worth::Gives(Outcome::Win) | Worth::AloneGives(Outcome::Win) | Worth::WinsBy | Worth::Completes => {
            position.ending() == Some(Ending::Won(owner)) && side != Some(owner.other())
        }
        Worth::Mistake | Worth::Gives(Outcome::Loss) => true,
        _ => before.is_none() && side != Some(owner.other()),
    };
    (proof.is_ok() || !(may_be_earlier && is_likeliest)).then_some(proof)
}

/// The side named is not the one to move: it gains by the other's move, or is only threatening to play there.
fn out_of_turn(position: Position, cell: Cell, worth: Worth) -> Proof {
    let (after, waiting) = (position.play(cell)?, position.turn().other());
    let is_fair = match worth {
        Worth::WinsBy => {
            let mut defences = position.right_moves().iter().filter_map(|defence| position.play(defence));
            position.board().threats(waiting).contains(cell)
                || position.opposing_forks().contains(cell)
                || defences.any(|next| next.outcome_of(cell) == Some(Outcome::Win))
        }
        Worth::AloneGives(outcome) => return out_of_turn(position, cell, Worth::Gives(outcome)),
        Worth::Gives(outcome) if after.outcome() == outcome => return Some(Ok(())),
        Worth::Gives(Outcome::Win) | Worth::Completes => position.board().threats(waiting).contains(cell),
        Worth::Fork => position.opposing_forks().contains(cell) || !after.forks().is_empty(),
        Worth::Gives(_) => false,
        _ => true,
    };
    (!is_fair).then_some(Err(Refutation::Turn { side: position.turn() }))
}

/// Where the side that is not to move would fork or win, if it were.
pub(super) fn of_waiting_side(position: Position, worth: Worth) -> Cells {
    match worth {
        Worth::Fork => position.opposing_forks(),
        Worth::Gives(Outcome::Win) | Worth::Completes => position.board().threats(position.turn().other()),
        _ => Cells::NONE,
    }
}

fn legal(position: Position, cell: Cell, worth: Worth) -> Proof {
    let (outcome, right, blocks) = (position.outcome_of(cell)?, position.right_moves(), position.blocks());
    let (is_right, why) = (right.contains(cell), Explained(position, cell));
    let not_right = Refutation::NotRight { why, right: AnyOf(right) };
    let not_alone = Refutation::NotAlone { others: AnyOf(right.without(cell)) };
    let (holds, refutation) = match worth {
        Worth::Gives(stated) => (outcome == stated, gives(position, cell, outcome)),
        // The only move that wins at once, or draws where others win, is alone in its way.
        Worth::AloneGives(stated)
            if outcome != stated
                || !is_right
                || position.wins().contains(cell) && position.wins().len() == 1 =>
        {
            return legal(position, cell, Worth::Gives(stated));
        }
        Worth::WinsBy => return legal(position, cell, Worth::Gives(Outcome::Win)),
        Worth::AloneGives(_) => (right.len() == 1, not_alone),
        Worth::BringsFork if !position.play(cell)?.forks().is_empty() => return Some(Ok(())),
        Worth::Completes => (position.wins().contains(cell), Refutation::CompletesNothing { cell }),
        Worth::Fork | Worth::BringsFork => (
            position.forks().contains(cell),
            Refutation::NoFork { cell, why: NoFork::after(position.play(cell)?) },
        ),
        // Closing a line that is no threat yet is called a block too.
        Worth::Block
            if blocks.is_empty() || is_right && outcome != Outcome::Loss && !blocks.contains(cell) =>
        {
            return None;
        }
        Worth::Block => (blocks.contains(cell), Refutation::BlocksNothing { cell, threats: AllOf(blocks) }),
        Worth::Mistake => (!is_right, Refutation::NoMistake { why }),
        Worth::Right => (is_right, not_right),
        Worth::SavesGame if outcome == Outcome::Loss => (false, gives(position, cell, outcome)),
        Worth::Forced | Worth::SavesGame
            if !is_right && (outcome != Outcome::Loss || blocks.contains(cell)) =>
        {
            return None;
        }
        Worth::Forced | Worth::SavesGame => (is_right, not_right),
        Worth::Only if right.only() != Some(cell) && blocks.only() == Some(cell) => return None,
        Worth::Only if is_right => (right.len() == 1, not_alone),
        Worth::Only => (false, not_right),
    };
    Some(if holds { Ok(()) } else { Err(refutation) })
}

fn gives(position: Position, cell: Cell, outcome: Outcome) -> Refutation {
    let (side, why) = (position.turn(), Explained(position, cell));
    match outcome {
        Outcome::Win => Refutation::MoveWins { cell, side, why },
        Outcome::Draw => Refutation::MoveDraws { cell, why },
        Outcome::Loss => Refutation::MoveLoses { cell, side, why },
    }
}
