//! A theme's positions, dealt at random so that none comes twice until all have come.

use alloc::vec::Vec;

use engine::{Dice, Position, Theme};

#[derive(Default)]
pub(crate) struct Deck(Vec<Position>);

impl Deck {
    /// No theme means mixed. A fresh round never opens with `current`, the position already on the board.
    pub(crate) fn deal(&mut self, theme: Option<Theme>, current: Position, dice: Dice) -> Option<Position> {
        if self.0.is_empty() {
            let themes = if theme.is_some() { theme.as_slice() } else { &Theme::ALL };
            self.0
                .extend(Position::all().filter(|&position| themes.iter().any(|theme| theme.fits(position))));
        }
        // Wins outnumber the rest together, so a mixed deal chooses its theme first.
        let wanted = theme.or_else(|| Theme::ALL.get(dice(Theme::ALL.len())).copied())?;
        let size = self.0.len();
        let start = dice(size);
        let find = |test: &dyn Fn(Position) -> bool| {
            (start..size)
                .chain(0..start)
                .find(|&index| self.0.get(index).is_some_and(|&position| test(position)))
        };
        let index = find(&|position| position != current && wanted.fits(position))
            .or_else(|| find(&|position| position != current))
            .unwrap_or(0);
        (index < size).then(|| self.0.swap_remove(index))
    }
}
