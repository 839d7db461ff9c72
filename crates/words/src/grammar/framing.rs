//! What a sentence makes of those after it: somebody's guess, or a task.

use super::class::*;
use super::tokens::{Token, leads_on};

#[derive(Default)]
pub(super) struct Framing {
    /// Whether the last sentence passed the word to somebody else, or set a task.
    is_reporting: bool,
}

impl Framing {
    /// Takes in the next sentence, and tells whether it is somebody else's.
    pub(super) fn is_reported(&mut self, tokens: &[Token], classes: Classes) -> bool {
        let has = |some: Classes| classes & some != 0;
        let is_reported = self.is_reporting && !has(REFUTES | BUT | HERE);
        let sets_task = has(CHOOSE) && !has(ANCHOR & !NUMBER);
        let passes_word = has(REPORT) && !has(ANCHOR | THAT) && (has(THIS) || leads_on(tokens));
        self.is_reporting = (sets_task || passes_word) && !has(QUOTED | REFUTES | GENERAL);
        is_reported
    }
}
