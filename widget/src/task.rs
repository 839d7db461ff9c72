//! What practice needs to know of a task, whether that is one move or a game.

use crate::exercise::Step;
use crate::{Exercise, PlayOut, Tool};

pub(crate) trait Task: Tool {
    /// How the first move stands. `None` once the game has gone on from there.
    fn opening(&self) -> Option<Step>;

    /// Whether it is solved or failed. `None` while it is neither.
    fn is_solved(&self) -> Option<bool>;
}

impl Task for Exercise {
    fn opening(&self) -> Option<Step> {
        Some(self.step)
    }

    fn is_solved(&self) -> Option<bool> {
        self.is_right()
    }
}

impl Task for PlayOut {
    fn opening(&self) -> Option<Step> {
        (self.position == self.start).then_some(self.turn.step)
    }

    fn is_solved(&self) -> Option<bool> {
        if self.is_over() { Some(true) } else { self.turn.is_right().filter(|&is_right| !is_right) }
    }
}
