//! Whether there are as many of something as the words say.

use engine::{Cells, Line, Mark, Outcome, Position};
use problem::AllOf;
use problem::kinds::Refutation;

use super::verdict::{Verdict, is_open, lines_in, threats_of};
use crate::boards::Scene;
use crate::statement::{Things, Worth};

pub(super) fn prove(scene: Scene, things: Things, number: usize, may_be_more: bool) -> Verdict {
    let board = scene.board;
    let fits = |count: usize| count == number || may_be_more && count > number;
    match things {
        Things::Threats(_) if number == 0 && !board.winning_cells().is_empty() => Verdict::Unrelated,
        Things::NewThreats => match scene.position {
            Some(position) => {
                prove(scene, Things::Threats(Some(position.turn().other())), number, may_be_more)
            }
            None => Verdict::Doubt,
        },
        Things::Threats(side) => {
            let sides = Mark::BOTH.into_iter().filter(|&mark| side.is_none_or(|side| side == mark));
            let counts = sides.map(|side| board.threats(side).len());
            // Two lines that lack the same cell may be counted as two threats.
            let open =
                |side| lines_in(Cells::ALL).filter(|&line| is_open(board, board.marks(side), line)).count();
            let holds = counts.clone().any(fits) || fits(counts.sum()) || side.map(open).is_some_and(fits);
            Verdict::of(holds, threats_of(board, side))
        }
        Things::FreeCells(area) => {
            let free = board.free() & area;
            let why = match free.len() {
                0 => Refutation::Full,
                count => Refutation::FreeCells { count, cells: AllOf(free) },
            };
            Verdict::of(fits(free.len()), why)
        }
        Things::Marks(side, area) => {
            let [crosses, noughts] = Mark::BOTH.map(|side| (board.marks(side) & area).len());
            let count = side.map_or(crosses + noughts, |side| (board.marks(side) & area).len());
            Verdict::of(fits(count), Refutation::MarkCounts { crosses, noughts })
        }
        Things::LinesThrough(cell) => {
            let count = Line::through(cell).count();
            Verdict::of(fits(count), Refutation::LinesThrough { cell, count })
        }
        Things::Moves(side, worth) => match scene.position.filter(|position| position.ending().is_none()) {
            Some(position) => moves(position, side, worth, fits),
            None => Verdict::Unrelated,
        },
    }
}

fn moves(position: Position, side: Option<Mark>, worth: Worth, fits: impl Fn(usize) -> bool) -> Verdict {
    let giving = |test: &dyn Fn(Outcome) -> bool| {
        position.moves().such_that(|cell| position.outcome_of(cell).is_some_and(test))
    };
    let waiting = position.turn().other();
    // Winning moves may be those that win at once, and right ones those that only keep the result.
    let (cells, others): (Cells, Cells) = match worth {
        Worth::Gives(Outcome::Win) | Worth::Completes(_)
            if side == Some(waiting) && !position.blocks().is_empty() =>
        {
            (position.blocks(), position.blocks())
        }
        _ if side == Some(waiting) => return Verdict::Unrelated,
        Worth::Gives(Outcome::Win) if !position.wins().is_empty() => {
            (position.wins(), giving(&|outcome| outcome == Outcome::Win))
        }
        Worth::Gives(Outcome::Win) | Worth::Completes(_) if side.is_none() && position.blocks().len() > 1 => {
            (position.blocks(), Cells::NONE)
        }
        Worth::Gives(stated) => (giving(&|outcome| outcome == stated), giving(&|outcome| outcome == stated)),
        Worth::SavesGame => (giving(&|outcome| outcome != Outcome::Loss), position.right_moves()),
        Worth::Completes(_) => (position.wins(), position.wins()),
        Worth::Mistake => {
            (position.moves() & !position.right_moves(), giving(&|outcome| outcome != position.outcome()))
        }
        Worth::Fork => (position.forks(), position.forks()),
        _ => (
            position.right_moves(),
            giving(&|outcome| outcome == position.outcome() && outcome != Outcome::Loss),
        ),
    };
    let why = match cells.len() {
        0 => Refutation::NoSuchMove,
        count => Refutation::SuchMoves { count, cells: AllOf(cells) },
    };
    Verdict::of(fits(cells.len()) || fits(others.len()), why)
}
