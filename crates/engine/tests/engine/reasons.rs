use std::collections::HashSet;

use engine::{Cell, Cells, Ending, Line, Mark, Outcome, Position, Reason};

use crate::{successors, unfinished};

fn completes(position: Position, mark: Mark, cell: Cell, line: Line) -> bool {
    position.moves().contains(cell) && line.cells() & !position.board().marks(mark) == cell.into()
}

/// By the rules alone: the move threatens these cells, and whatever the reply, one of them wins.
fn is_fork(position: Position, cell: Cell, threats: Cells) -> bool {
    let next = position.play(cell).unwrap();
    threats.len() >= 2
        && threats == next.board().threats(position.turn())
        && successors(next).all(|(_, after)| !(after.wins() & threats).is_empty())
}

fn played_out(position: Position) -> (Option<Ending>, usize) {
    let end = position.best_play().fold(position, |position, cell| position.play(cell).unwrap());
    (end.ending(), position.best_play().count())
}

#[test]
fn every_reason_is_true_and_every_kind_occurs() {
    let mut kinds = HashSet::new();
    for position in unfinished() {
        let (mover, opponent) = (position.turn(), position.turn().other());
        for (played, next) in successors(position) {
            let reason = position.explain(played).unwrap();
            let (before, after) = (position.outcome(), position.outcome_of(played).unwrap());
            let (ending, length) = played_out(next);
            let (right, holds) = match reason {
                Reason::Wins { line } => (true, completes(position, mover, played, line)),
                Reason::Forks { threats } => (true, is_fork(position, played, threats)),
                Reason::Blocks { line, outcome } => (
                    true,
                    completes(position, opponent, played, line) && outcome == after && next.wins().is_empty(),
                ),
                Reason::ForcesWin => (true, ending == Some(Ending::Won(mover)) && length > 2),
                Reason::PreventsFork { forks } => {
                    let could_fork =
                        |cell| position.board().with(cell, Some(opponent)).threats(opponent).len() > 1;
                    let real = !forks.is_empty() && forks.iter().all(could_fork);
                    (true, real && next.forks().is_empty() && after == Outcome::Draw)
                }
                Reason::FillsBoard => (true, next.ending() == Some(Ending::Draw)),
                Reason::HoldsDraw => {
                    (true, before == Outcome::Draw && ending == Some(Ending::Draw) && length > 0)
                }
                Reason::CannotBlockAll { threats } => {
                    (true, threats.len() > 1 && threats == position.board().threats(opponent))
                }
                Reason::LostAnyway => (true, before == Outcome::Loss && length > 1),
                Reason::WinsLater { cell, line } => {
                    (false, completes(position, mover, cell, line) && after == Outcome::Win)
                }
                Reason::MissesWin { cell, line, outcome } => (
                    false,
                    completes(position, mover, cell, line) && outcome == after && after < Outcome::Win,
                ),
                Reason::AllowsWin { cell, line } => (false, completes(next, opponent, cell, line)),
                Reason::AllowsFork { cell, threats } => (false, is_fork(next, cell, threats)),
                Reason::AllowsForcedWin => (false, ending == Some(Ending::Won(opponent)) && length > 3),
                Reason::MissesFork { cell, threats } => {
                    (false, is_fork(position, cell, threats) && after == Outcome::Draw)
                }
                Reason::MissesForcedWin => {
                    let (ending, length) = played_out(position);
                    (false, ending == Some(Ending::Won(mover)) && length > 3 && after == Outcome::Draw)
                }
            };
            assert!(holds, "{reason:?} for {played:?} in {position:?}");
            assert_eq!(right, position.right_moves().contains(played), "{reason:?} in {position:?}");
            kinds.insert(std::mem::discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 16);
}
