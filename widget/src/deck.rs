//! A drill's positions, dealt at random so that none comes twice until all have come.

use alloc::vec::Vec;

use engine::{Dice, Position, Topic};
use view::Drill;

#[derive(Default)]
pub(crate) struct Deck {
    /// Worked out when it is first needed.
    left: Vec<Position>,
    /// In this round.
    pub(crate) dealt: Vec<Position>,
}

impl Deck {
    /// A fresh round never opens with `current`, the position already on the board.
    pub(crate) fn deal(&mut self, drill: Drill, current: Position, dice: Dice) -> Option<Position> {
        if self.left.is_empty() {
            self.left.extend(Position::all().filter(|&position| drill.deals(position)));
            if self.dealt.len() >= self.left.len() {
                self.dealt.clear();
            }
            self.left.retain(|position| !self.dealt.contains(position));
        }
        // Wins outnumber the rest together, so a mixed deal chooses its topic first.
        let wanted = match drill {
            Drill::Mixed => Drill::Topic(*Topic::ALL.get(dice(Topic::ALL.len()))?),
            drill => drill,
        };
        let size = self.left.len();
        let start = dice(size);
        let find = |test: &dyn Fn(Position) -> bool| {
            (start..size)
                .chain(0..start)
                .find(|&index| self.left.get(index).is_some_and(|&position| test(position)))
        };
        let index = find(&|position| position != current && wanted.deals(position))
            .or_else(|| find(&|position| position != current))
            .unwrap_or(0);
        (index < size).then(|| self.left.swap_remove(index)).inspect(|&position| self.dealt.push(position))
    }
}
