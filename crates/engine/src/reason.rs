//! Why a move is right or wrong.

use crate::{Cell, Cells, Line, Outcome, Position};

/// The plainest true account of a move. Where no line or fork tells the story,
/// [`Position::best_play`] gives the moves that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Right: it completes `line`.
    Wins { line: Line },
    /// Right: it threatens two or more cells at once.
    Forks { threats: Cells },
    /// Right: it closes the opponent's `line`, and this is the result from there.
    Blocks { line: Line, outcome: Outcome },
    /// Right: it wins against any defence, though not by a fork yet.
    ForcesWin,
    /// Right: the opponent could have forked at `forks` and now cannot; the game is drawn.
    PreventsFork { forks: Cells },
    /// Right: it fills the last cell, for a draw.
    FillsBoard,
    /// Right: there is no win, and it keeps the draw.
    HoldsDraw,
    /// Right, as any move is: the opponent threatens all of `threats`.
    CannotBlockAll { threats: Cells },
    /// Right, as the game is lost anyway and it does not lose at once.
    LostAnyway,

    /// Wrong: it still wins, but `cell` completes `line` now.
    WinsLater { cell: Cell, line: Line },
    /// Wrong: `cell` completes `line` now, and the move gets only `outcome`.
    MissesWin { cell: Cell, line: Line, outcome: Outcome },
    /// Wrong: the opponent completes `line` at `cell`.
    AllowsWin { cell: Cell, line: Line },
    /// Wrong: the opponent forks at `cell`.
    AllowsFork { cell: Cell, threats: Cells },
    /// Wrong: it loses to a longer forcing line.
    AllowsForcedWin,
    /// Wrong: it draws, where `cell` is a fork.
    MissesFork { cell: Cell, threats: Cells },
    /// Wrong: it draws, where a longer forcing line wins.
    MissesForcedWin,
}

impl Position {
    /// `None` if the move is not legal.
    pub fn explain(self, cell: Cell) -> Option<Reason> {
        let outcome = self.outcome_of(cell)?;
        Some(if self.right_moves().contains(cell) {
            self.praise(cell, outcome)
        } else {
            self.refute(cell, outcome)
        })
    }

    fn praise(self, cell: Cell, outcome: Outcome) -> Reason {
        let (board, next) = (self.board(), self.after(cell));
        if let Some(line) = board.line_completed_at(cell, self.turn()) {
            return Reason::Wins { line };
        }
        if next.ending().is_some() {
            return Reason::FillsBoard;
        }
        if self.forks().contains(cell) {
            return Reason::Forks { threats: next.blocks() };
        }
        if !next.wins().is_empty() {
            return Reason::CannotBlockAll { threats: self.blocks() };
        }
        if let Some(line) = board.line_completed_at(cell, next.turn()) {
            return Reason::Blocks { line, outcome };
        }
        let forks = self.opposing_forks();
        match outcome {
            Outcome::Win => Reason::ForcesWin,
            Outcome::Draw if forks.is_empty() => Reason::HoldsDraw,
            Outcome::Draw => Reason::PreventsFork { forks },
            Outcome::Loss => Reason::LostAnyway,
        }
    }

    fn refute(self, played: Cell, outcome: Outcome) -> Reason {
        let next = self.after(played);
        match (self.first_win(), outcome) {
            (Some((cell, line)), Outcome::Win) => Reason::WinsLater { cell, line },
            (Some((cell, line)), _) => Reason::MissesWin { cell, line, outcome },
            (None, Outcome::Loss) => match (next.first_win(), next.first_fork()) {
                (Some((cell, line)), _) => Reason::AllowsWin { cell, line },
                (None, Some((cell, threats))) => Reason::AllowsFork { cell, threats },
                (None, None) => Reason::AllowsForcedWin,
            },
            (None, _) => match self.first_fork() {
                Some((cell, threats)) => Reason::MissesFork { cell, threats },
                None => Reason::MissesForcedWin,
            },
        }
    }

    fn first_win(self) -> Option<(Cell, Line)> {
        let cell = self.wins().first()?;
        Some((cell, self.board().line_completed_at(cell, self.turn())?))
    }

    fn first_fork(self) -> Option<(Cell, Cells)> {
        self.forks().first().map(|cell| (cell, self.after(cell).blocks()))
    }
}
