//! A clause with its order mostly forgotten.

use engine::{Cells, Mark};

use super::class::*;
use super::tokens::Token;

/// These have done their work before a rule sees the clause.
const SPENT: Classes = FILLER | ARTICLE | RELATIVE | FOR | PAUSE | COLON | ONLY | SUPPOSE | ASKS | CENTRE;
/// These fit any rule that does not ask about them.
const HARMLESS: Classes = IS | EPITHET | PLACE | FOR | DONE;

#[derive(Default)]
pub(super) struct Bag {
    /// `FOR` is here only if it goes with a side, and `SOLE` also for "only" before a cell.
    pub(super) classes: Classes,
    pub(super) before_threat: Classes,
    pub(super) side: Option<Mark>,
    /// The cells before any word of threat, and after it.
    pub(super) cells: [Cells; 2],
    /// "On C3…", before any side is named.
    pub(super) opens_with_place: bool,
}

impl Bag {
    /// `None` if the cells are too scattered to be about one thing.
    pub(super) fn of(tokens: &[Token]) -> Option<Bag> {
        let mut bag = Bag::default();
        for (index, token) in tokens.iter().enumerate() {
            if token.is(CELL) {
                bag.opens_with_place |= bag.fits(ON, 0);
                let place = &mut bag.cells[usize::from(bag.classes & THREAT != 0)];
                if !place.is_empty() && *place != token.cells {
                    return None;
                }
                *place = token.cells;
            } else if token.is(ONLY) {
                let next = tokens[index + 1..].iter().find(|next| !next.is(FILLER | ON | MOVE | PAUSE));
                bag.classes |= if next.is_some_and(|next| next.is(CELL)) { SOLE } else { 0 };
            } else if token.is(SIDE) && bag.side.is_none() {
                bag.side = Some(if token.is(CROSSES) { Mark::X } else { Mark::O });
                bag.classes |= (token.classes | tokens[..index].last().map_or(0, |last| last.classes)) & FOR;
            } else if token.is(THREAT) && !bag.has(THREAT) {
                bag.before_threat = bag.classes;
            }
            bag.classes |= token.classes & !SPENT;
        }
        Some(bag)
    }

    pub(super) fn has(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    pub(super) fn fits(&self, needed: Classes, allowed: Classes) -> bool {
        self.classes & needed == needed && !self.has(!(needed | allowed | HARMLESS))
    }

    pub(super) fn all_cells(&self) -> Cells {
        self.cells[0] | self.cells[1]
    }

    /// The cells, if there is nothing else.
    pub(super) fn bare_cells(&self) -> Option<Cells> {
        self.fits(CELL, ON | CAN).then(|| self.all_cells())
    }

    pub(super) fn bare_side(&self) -> Option<Mark> {
        self.side.filter(|_| matches!(self.classes, CROSSES | NOUGHTS))
    }
}
