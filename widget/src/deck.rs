//! A topic's positions, dealt at random so that none comes twice until all have come.

use alloc::vec::Vec;

use engine::{Dice, Position, Topic};

#[derive(Default)]
pub(crate) struct Deck(Vec<Position>);

impl Deck {
    /// No topic means mixed. A fresh round never opens with `current`, the position already on the board.
    pub(crate) fn deal(&mut self, topic: Option<Topic>, current: Position, dice: Dice) -> Option<Position> {
        if self.0.is_empty() {
            let topics = if topic.is_some() { topic.as_slice() } else { &Topic::ALL };
            self.0
                .extend(Position::all().filter(|&position| topics.iter().any(|topic| topic.deals(position))));
        }
        // Wins outnumber the rest together, so a mixed deal chooses its topic first.
        let wanted = topic.or_else(|| Topic::ALL.get(dice(Topic::ALL.len())).copied())?;
        let size = self.0.len();
        let start = dice(size);
        let find = |test: &dyn Fn(Position) -> bool| {
            (start..size)
                .chain(0..start)
                .find(|&index| self.0.get(index).is_some_and(|&position| test(position)))
        };
        let index = find(&|position| position != current && wanted.deals(position))
            .or_else(|| find(&|position| position != current))
            .unwrap_or(0);
        (index < size).then(|| self.0.swap_remove(index))
    }
}
