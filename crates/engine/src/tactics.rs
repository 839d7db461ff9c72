//! What can be seen without searching: wins, blocks and forks.

use crate::{Cell, Cells, Mark, Position};

impl Position {
    /// The moves that complete a line.
    pub fn wins(self) -> Cells {
        self.board().threats(self.turn()) & self.moves()
    }

    /// The moves into a cell where the opponent would complete a line.
    pub fn blocks(self) -> Cells {
        self.board().threats(self.turn().other()) & self.moves()
    }

    /// The moves after which the mover can complete a line in two cells, and the opponent in none.
    pub fn forks(self) -> Cells {
        self.forks_of(self.turn())
    }

    /// The forks that the opponent would have if it were their turn.
    pub fn opposing_forks(self) -> Cells {
        self.forks_of(self.turn().other())
    }

    /// The moves that leave the opponent no fork.
    pub(crate) fn fork_preventions(self) -> Cells {
        self.moves().such_that(|cell| self.after(cell).forks().is_empty())
    }

    fn forks_of(self, mark: Mark) -> Cells {
        self.moves().such_that(|cell: Cell| {
            let board = self.board().with(cell, Some(mark));
            board.threats(mark).len() >= 2
                && board.threats(mark.other()).is_empty()
                && board.ending().is_none()
        })
    }
}
