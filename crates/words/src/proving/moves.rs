//! Whether a move is worth what the words say.

use engine::{Cell, Cells, Ending, Line, Mark, Outcome, Position};
use problem::kinds::{NoFork, Refutation, Truth};
use problem::{AllOf, AnyOf, Explained};

use super::verdict::{Verdict, is_open, lines_in};
use crate::statement::Rating;
use crate::statement::Worth::{self, *};

/// `None` is doubt.
type Proof = Option<Result<(), Refutation>>;

pub(super) fn ended(ending: Ending) -> Refutation {
    match ending {
        Ending::Won(side) => Refutation::Won { side },
        Ending::Draw => Refutation::Result { truth: Truth::Drawn },
    }
}

pub(super) fn prove(position: Position, cell: Cell, rating: Rating, is_likeliest: bool) -> Verdict {
    let Rating { side, worth, is_denied, .. } = rating;
    if is_denied {
        return denied(position, side, cell, worth);
    }
    // Only a win, a fork or a result can be told of the side that is waiting.
    let is_of_mover = matches!(worth, Only | Right | Forced | SavesGame | Mistake | Spoils | Block(_));
    if is_of_mover && side == Some(position.turn().other()) && position.moves().contains(cell) {
        return Verdict::Unrelated;
    }
    match stated(position, side, cell, worth, is_likeliest) {
        Some(proof) => proof.map_or_else(Verdict::False, |()| Verdict::True),
        None => Verdict::Doubt,
    }
}

/// "C1 does not save O".
fn denied(position: Position, side: Option<Mark>, cell: Cell, worth: Worth) -> Verdict {
    let outcome = position.outcome_of(cell).filter(|_| side.is_none_or(|side| side == position.turn()));
    let Some(outcome) = outcome else { return Verdict::Unrelated };
    let (right, why) = (position.right_moves(), Explained(position, cell));
    let gives = gives(position, cell, outcome);
    match worth {
        Gives(Outcome::Win) | WinsBy | WinsAt => Verdict::of(outcome != Outcome::Win, gives),
        Gives(stated) => Verdict::of(outcome != stated, gives),
        SavesGame => Verdict::of(outcome == Outcome::Loss, gives),
        Completes(_) => Verdict::of(!position.wins().contains(cell), gives),
        Fork => Verdict::of(!position.forks().contains(cell), is_fork(position, cell)),
        Block(line) if line.contains(cell) => {
            Verdict::of(!position.blocks().contains(cell), Refutation::Blocks { cell })
        }
        Block(Cells::NONE) => {
            Verdict::of(position.blocks().only() != Some(cell), Refutation::Blocks { cell })
                .doubted_if(outcome == Outcome::Loss)
        }
        Mistake | Spoils => {
            Verdict::of(outcome == position.outcome(), Refutation::NotRight { why, right: AnyOf(right) })
        }
        Right => Verdict::of(!right.contains(cell), Refutation::NoMistake { why })
            .doubted_if(right.len() > 1 || outcome == Outcome::Loss),
        _ => Verdict::Doubt,
    }
}

pub(super) fn is_fork(position: Position, cell: Cell) -> Refutation {
    let side = position.turn();
    Refutation::IsFork { cell, cells: AllOf(position.board().with(cell, Some(side)).threats(side)) }
}

fn stated(position: Position, side: Option<Mark>, cell: Cell, worth: Worth, is_likeliest: bool) -> Proof {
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
        Some(before) => stated(before, side, cell, worth, is_likeliest)?,
        None => Err(Refutation::Taken { cell }),
    };
    let may_be_earlier = match worth {
        Gives(Outcome::Win) | AloneGives(Outcome::Win) | WinsBy | WinsAt | Completes(_) => {
            position.ending() == Some(Ending::Won(owner)) && side != Some(owner.other())
        }
        Mistake | Spoils | Gives(Outcome::Loss) => true,
        _ => before.is_none() && side != Some(owner.other()),
    };
    (proof.is_ok() || !(may_be_earlier && is_likeliest)).then_some(proof)
}

/// The side named is not the one to move: it gains by the other's move, or is only threatening to play there.
fn out_of_turn(position: Position, cell: Cell, worth: Worth) -> Proof {
    let (after, waiting) = (position.play(cell)?, position.turn().other());
    let is_fair = match worth {
        WinsBy | WinsAt => {
            let mut defences = position.right_moves().iter().filter_map(|defence| position.play(defence));
            position.board().threats(waiting).contains(cell)
                || position.opposing_forks().contains(cell)
                || defences.any(|next| next.outcome_of(cell) == Some(Outcome::Win))
        }
        AloneGives(outcome) => return out_of_turn(position, cell, Gives(outcome)),
        Gives(outcome) if after.outcome() == outcome => return Some(Ok(())),
        Gives(Outcome::Win) | Completes(_) => position.board().threats(waiting).contains(cell),
        Fork => position.opposing_forks().contains(cell) || !after.forks().is_empty(),
        Gives(_) => false,
        _ => true,
    };
    (!is_fair).then_some(Err(Refutation::Turn { side: position.turn() }))
}

fn legal(position: Position, cell: Cell, worth: Worth) -> Proof {
    let (outcome, right, blocks) = (position.outcome_of(cell)?, position.right_moves(), position.blocks());
    let (is_right, why) = (right.contains(cell), Explained(position, cell));
    let board = position.board();
    let is_blocked = |line: Line| {
        line.cells().contains(cell) && is_open(board, board.marks(position.turn().other()), line)
    };
    let not_right = Refutation::NotRight { why, right: AnyOf(right) };
    let not_alone = Refutation::NotAlone { others: AnyOf(right.without(cell)) };
    let (holds, refutation) = match worth {
        Gives(stated) => (outcome == stated, gives(position, cell, outcome)),
        // The only move that wins at once, or draws where others win, is alone in its way.
        AloneGives(stated)
            if outcome != stated
                || !is_right
                || position.wins().contains(cell) && position.wins().len() == 1 =>
        {
            return legal(position, cell, Gives(stated));
        }
        WinsAt if outcome == Outcome::Win && !position.wins().is_empty() => {
            return legal(position, cell, Completes(Cells::NONE));
        }
        WinsBy | WinsAt => return legal(position, cell, Gives(Outcome::Win)),
        AloneGives(_) => (right.len() == 1, not_alone),
        Completes(line) | Block(line) if !line.is_empty() && !line.contains(cell) => {
            (false, Refutation::OffLine { cell })
        }
        Completes(line) if position.wins().contains(cell) && !line.is_empty() => {
            let board = position.play(cell)?.board();
            let is_made = |line: Line| board.lines(position.turn()).any(|made| made == line);
            (lines_in(line).any(is_made), Refutation::WonElsewhere { cells: AllOf(board.winning_cells()) })
        }
        // "C2 completes the right column" may be said of the other side's threat.
        Completes(line) if lines_in(line).any(is_blocked) => return None,
        Completes(_) => (position.wins().contains(cell), Refutation::CompletesNothing { cell }),
        WinsForEither => (outcome == Outcome::Win || blocks.contains(cell), gives(position, cell, outcome)),
        BringsFork if !position.play(cell)?.forks().is_empty() => return None,
        Fork | BringsFork => (
            position.forks().contains(cell),
            Refutation::NoFork { cell, why: NoFork::after(position.play(cell)?) },
        ),
        // Closing a line that is no threat yet is called a block too.
        Block(_) if blocks.is_empty() => {
            return None;
        }
        Block(_) => (blocks.contains(cell), Refutation::BlocksNothing { cell, threats: AllOf(blocks) }),
        Mistake => (!is_right, Refutation::NoMistake { why }),
        Spoils => (outcome != position.outcome(), gives(position, cell, outcome)),
        // A slower win is called good too.
        Right if !is_right && outcome == Outcome::Win => return None,
        Right => (is_right, not_right),
        SavesGame if outcome == Outcome::Loss => (false, gives(position, cell, outcome)),
        Forced | SavesGame if !is_right && (outcome != Outcome::Loss || blocks.contains(cell)) => {
            return None;
        }
        Forced if blocks.contains(cell) => return None,
        Forced | SavesGame => (is_right, not_right),
        Only if right.only() != Some(cell) && blocks.only() == Some(cell) => return None,
        Only if is_right => (right.len() == 1, not_alone),
        Only => (false, not_right),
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
