//! A clause with its order mostly forgotten.

use engine::{Cells, Mark};

use super::class::*;
use super::tokens::Token;

/// These have done their work before a rule sees the clause.
const SPENT: Classes = FILLER
    | ARTICLE
    | RELATIVE
    | HERE
    | FOR
    | OF
    | WITH
    | DIRECTION
    | ROW
    | COLUMN
    | CENTRE
    | PAUSE
    | COLON
    | ONLY
    | SUPPOSE
    | EXAMPLE
    | ORDER
    | ASKS
    | SKETCHES
    | GETS;
/// These fit any rule that does not ask about them.
const HARMLESS: Classes = IDLE | FOR | DONE | OWNER | THEY | BY | WITH | MANY | NOUN;
/// A clause of these alone says nothing, and leads nowhere.
const IDLE: Classes = IS | EPITHET | PLACE | SCENE | PERFECT | REGARDLESS | FREE | WHOLE | THREE;

#[derive(Clone, Copy, Default)]
pub(super) struct Bag {
    /// `FOR` is here only if it goes with a side, `WITH` only if with a cell, and `SOLE` also for "only" before a cell.
    pub(super) classes: Classes,
    /// The classes that come before the first cell, side or word of threat.
    pub(super) before_cell: Classes,
    pub(super) before_side: Classes,
    pub(super) before_threat: Classes,
    pub(super) side: Option<Mark>,
    /// The side, if it comes first and so is the one that acts.
    pub(super) agent: Option<Mark>,
    /// The row or column that is named.
    pub(super) line: Cells,
    /// The cells before any word of threat, and after it.
    pub(super) cells: [Cells; 2],
    /// "On C3…", before any side is named.
    pub(super) opens_with_place: bool,
}

impl Bag {
    /// `None` if the cells are too scattered to be about one thing.
    pub(super) fn of(tokens: &[Token]) -> Option<Bag> {
        Bag::default().with(tokens)
    }

    pub(super) fn with(self, tokens: &[Token]) -> Option<Bag> {
        let mut bag = self;
        for (index, token) in tokens.iter().enumerate() {
            if token.is(CELL) {
                bag.classes |= tokens[..index].last().map_or(0, |last| last.classes) & WITH;
                if !bag.has(CELL) {
                    bag.before_cell = bag.classes;
                }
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
                bag.before_side = bag.classes;
                bag.agent = bag.side.filter(|_| !token.is(OWNER | OBJECT) && !bag.has(VERDICT | LINE));
                bag.classes |= (token.classes | tokens[..index].last().map_or(0, |last| last.classes)) & FOR;
            } else if token.is(LINE) && !token.cells.is_empty() {
                bag.line = token.cells;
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

    pub(super) fn is_idle(&self) -> bool {
        !self.has(!(IDLE | ON | MANY))
    }

    pub(super) fn all_cells(&self) -> Cells {
        self.cells[0] | self.cells[1]
    }

    /// The cells, if there is nothing else.
    pub(super) fn bare_cells(&self) -> Option<Cells> {
        self.fits(CELL, ON | CAN).then(|| self.all_cells())
    }

    pub(super) fn bare_side(&self) -> Option<Mark> {
        self.side.filter(|_| matches!(self.classes & !OWNER, CROSSES | NOUGHTS))
    }
}
