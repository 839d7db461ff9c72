//! A board and a turn that some game reaches.

use crate::{Board, Cell, Cells, Ending, Mark};

/// Reachable by construction. In a finished game the turn is that of the side which did not move last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    board: Board,
    turn: Mark,
}

impl Position {
    pub fn start(first: Mark) -> Position {
        Position { board: Board::EMPTY, turn: first }
    }

    /// `None` if no game reaches this board with this turn; [`Board::stage`] tells why.
    pub fn new(board: Board, turn: Mark) -> Option<Position> {
        let in_turn = board.marks(turn).len() <= board.marks(turn.other()).len();
        let has_won = board.ending() == Some(Ending::Won(turn));
        (in_turn && !has_won && board.stage().is_ok()).then_some(Position { board, turn })
    }

    /// Every position, with either starter.
    pub fn all() -> impl Iterator<Item = Position> {
        Board::all()
            .flat_map(|board| Mark::BOTH.into_iter().filter_map(move |turn| Position::new(board, turn)))
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn turn(self) -> Mark {
        self.turn
    }

    pub fn ending(self) -> Option<Ending> {
        self.board.ending()
    }

    /// The legal moves: none once the game is over.
    pub fn moves(self) -> Cells {
        if self.ending().is_some() { Cells::NONE } else { self.board.free() }
    }

    /// `None` if the cell is taken or the game is over.
    pub fn play(self, cell: Cell) -> Option<Position> {
        self.moves().contains(cell).then(|| self.after(cell))
    }

    /// [`Position::play`] for a move known to be legal.
    pub(crate) fn after(self, cell: Cell) -> Position {
        Position { board: self.board.with(cell, Some(self.turn)), turn: self.turn.other() }
    }
}
