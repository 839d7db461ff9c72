//! Boards that differ only by a turn or a mirror.

use crate::{Board, Cell};

impl Board {
    /// This board under each of the square's eight symmetries. A symmetrical board comes more than once.
    pub fn twins(self) -> [Board; 8] {
        let mut board = self;
        // Two mirrors at 45°, taken in turn, pass through all eight.
        core::array::from_fn(|step| {
            board = board.moved(|column, row| if step % 2 == 0 { (2 - column, row) } else { (row, column) });
            board
        })
    }

    /// The one board that stands for this one and all its twins.
    pub fn canonical(self) -> Board {
        self.twins().into_iter().fold(self, Board::min)
    }

    fn moved(self, place: impl Fn(usize, usize) -> (usize, usize)) -> Board {
        Cell::ALL.into_iter().fold(Board::EMPTY, |board, cell| {
            let (column, row) = place(cell.column(), cell.row());
            board.with(cell, Cell::at(column, row).and_then(|source| self.at(source)))
        })
    }
}
