//! Which positions make an exercise on which idea.

use crate::{Cells, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Win,
    Block,
    Fork,
    PreventFork,
}

impl Topic {
    pub const ALL: [Topic; 4] = [Topic::Win, Topic::Block, Topic::Fork, Topic::PreventFork];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Win => "win",
            Topic::Block => "block",
            Topic::Fork => "fork",
            Topic::PreventFork => "prevent",
        }
    }

    /// Whether the position has a wrong move and its right moves are exactly this topic's moves.
    /// A block that also forks fits both topics.
    pub fn fits(self, position: Position) -> bool {
        let moves = self.moves(position);
        !moves.is_empty() && moves != position.moves() && moves == position.right_moves()
    }

    /// Whether the position is dealt as a task: it fits, and the right move does not lose all the same.
    pub fn deals(self, position: Position) -> bool {
        self.fits(position) && position.outcome() != Outcome::Loss
    }

    fn moves(self, position: Position) -> Cells {
        let (wins, blocks) = (position.wins(), position.blocks());
        match self {
            Topic::Win => wins,
            Topic::Block if wins.is_empty() && blocks.len() == 1 => blocks,
            Topic::Fork if wins.is_empty() => position.forks(),
            Topic::PreventFork
                if (wins | blocks).is_empty()
                    && position.forks().is_empty()
                    && !position.opposing_forks().is_empty() =>
            {
                position.fork_preventions()
            }
            _ => Cells::NONE,
        }
    }
}
