//! The computer's three levels.

use crate::{Cell, Cells, Dice, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any free cell.
    Easy,
    /// Wins if it can, else blocks, else any free cell.
    Normal,
    /// Searches to the end.
    Strong,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Strong];

    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Strong => "strong",
        }
    }

    /// Every move that this level might make.
    pub fn candidates(self, position: Position) -> Cells {
        match self {
            Level::Easy => position.moves(),
            Level::Normal => position.wins().or(position.blocks()).or(position.moves()),
            Level::Strong => position.best_moves(),
        }
    }

    /// One of the candidates at random; `None` once the game is over.
    pub fn choose(self, position: Position, dice: Dice) -> Option<Cell> {
        let candidates = self.candidates(position);
        candidates.iter().nth(dice(candidates.len().max(1)))
    }
}
