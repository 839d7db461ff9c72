//! Which positions make an exercise on which idea.

use crate::{Cells, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Win,
    Block,
    Fork,
    PreventFork,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Win, Theme::Block, Theme::Fork, Theme::PreventFork];

    pub fn name(self) -> &'static str {
        match self {
            Theme::Win => "win",
            Theme::Block => "block",
            Theme::Fork => "fork",
            Theme::PreventFork => "prevent",
        }
    }

    /// Whether the position has a wrong move and its right moves are exactly this theme's moves.
    /// A block that also forks fits both themes.
    pub fn fits(self, position: Position) -> bool {
        let moves = self.moves(position);
        !moves.is_empty() && moves != position.moves() && moves == position.right_moves()
    }

    fn moves(self, position: Position) -> Cells {
        let (wins, blocks) = (position.wins(), position.blocks());
        match self {
            Theme::Win => wins,
            Theme::Block if wins.is_empty() && blocks.len() == 1 => blocks,
            Theme::Fork if wins.is_empty() => position.forks(),
            Theme::PreventFork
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
