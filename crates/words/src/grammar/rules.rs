//! What a clause states, by the classes of its words. Their order counts only around a threat, so one table serves
//! every language and word order. A clause with any word that its rule does not allow states nothing.

use engine::{Cells, Mark, Outcome};

use super::class::*;
use super::tokens::Token;
use crate::statement::{Move, Statement, Worth};

/// The words that may go with any move.
const MOVING: Classes =
    SIDE | OBJECT | CELL | WAS | ON | MOVE | PLAYS | TURN | TAKES | MAKES | THIS | CAN | MUST | SOLE;

/// The word that gives a move its worth, and the others that may go with that word.
const WORTHS: [(Classes, Worth, Classes); 11] = [
    (FORK, Worth::Fork, WINS | TWO | THREAT | RIGHT),
    (WINS, Worth::Gives(Outcome::Win), AFTER | RIGHT | COMPLETES | LINE | TWO),
    (LOSES, Worth::Gives(Outcome::Loss), AFTER | MISTAKE | TWO),
    (DRAW, Worth::Gives(Outcome::Draw), AFTER | RIGHT | SAVES | COMPLETES),
    (MISTAKE, Worth::Mistake, 0),
    (COMPLETES | LINE, Worth::Completes, TWO),
    (RIGHT, Worth::Right, BLOCK | SAVES),
    (SAVES, Worth::Saves, BLOCK),
    (BLOCK, Worth::Block, LINE | THREAT),
    (MUST, Worth::Saves, 0),
    (SOLE | MOVE, Worth::Only, 0),
];

/// What earlier words have left for a clause to refer to.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// What "this" means.
    pub(super) named: Option<Move>,
    /// The subject of the clause before, for a verb that has none.
    pub(super) side: Option<Mark>,
    pub(super) subject: Option<Move>,
    /// Whether the sentence has had words that were not understood, and that may have led to another board.
    pub(super) has_strayed: bool,
    /// Whether a lone "a draw" states something.
    pub(super) is_terse: bool,
}

/// A clause with its order mostly forgotten.
pub(super) struct Bag {
    pub(super) classes: Classes,
    side: Option<Mark>,
    /// The cells before any word of threat, and after it.
    cells: [Cells; 2],
}

impl Bag {
    /// `None` if the cells are too scattered to be about one thing.
    pub(super) fn of(tokens: &[Token]) -> Option<Bag> {
        let mut bag = Bag { classes: 0, side: None, cells: [Cells::NONE; 2] };
        for (index, token) in tokens.iter().enumerate() {
            if token.is(CELL) {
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
            }
            bag.classes |= token.classes & !(FILLER | PAUSE | ONLY | SUPPOSE);
        }
        Some(bag)
    }

    pub(super) fn has(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    fn fits(&self, needed: Classes, allowed: Classes) -> bool {
        self.classes & needed == needed && !self.has(!(needed | allowed | IS))
    }

    fn all_cells(&self) -> Cells {
        self.cells[0] | self.cells[1]
    }

    /// The cells, if there is nothing else.
    pub(super) fn bare_cells(&self) -> Option<Cells> {
        self.fits(CELL, ON | CAN).then(|| self.all_cells())
    }

    pub(super) fn statement(&self, context: &Context) -> Option<Statement> {
        if self.classes & SIDE == SIDE && !self.has(BLOCK) {
            return None;
        }
        (self.marks().or_else(|| self.turn()).or_else(|| self.threats(context)))
            .or_else(|| self.result(context))
            .or_else(|| self.worth(context))
            .or_else(|| self.plays(context))
    }

    fn marks(&self) -> Option<Statement> {
        let (side, cells) = (self.side?, self.all_cells());
        let is_firm = self.has(STANDS) || self.has(IS) && self.has(ON) && !self.has(TAKES) || cells.len() > 1;
        let fits = self.fits(CELL, SIDE | ON | STANDS | TAKES | TWO | THIS)
            || self.has(STANDS) && self.fits(CELL, SIDE | OBJECT | ON | STANDS | TWO | SOLE | LINE)
            || self.has(TAKES) && cells.len() > 1 && self.fits(CELL, SIDE | ON | TAKES | PLAYS);
        fits.then_some(Statement::Marks { side, cells, may_be_move: !is_firm })
    }

    fn turn(&self) -> Option<Statement> {
        let fits = self.fits(TURN, SIDE | OBJECT | PLAYS | MOVE | THIS | ON | MUST | STANDS)
            || self.fits(MOVE, SIDE | THIS | ON | TAKES)
            || self.fits(MOVE | MAKES, SIDE | OBJECT | MUST)
            || self.fits(MOVE | STANDS, SIDE | OBJECT);
        self.side.filter(|_| fits).map(Statement::Turn)
    }

    /// The move that a clause with no cell of its own is about.
    fn referent(&self, context: &Context) -> Option<Move> {
        if self.has(THIS) { context.named } else { context.subject.filter(|_| !self.has(SIDE | CAN | MUST)) }
    }

    fn threats(&self, context: &Context) -> Option<Statement> {
        if !self.fits(THREAT, MOVING & !(MUST | WAS) | AFTER | WINS | TWO | COMPLETES | LINE) {
            return None;
        }
        let side = self.side.filter(|_| !self.has(OBJECT));
        let at_least = if self.has(TWO) && !self.has(LINE) { 2 } else { 1 };
        let (by, at) = match self.cells {
            [Cells::NONE, at] => (self.referent(context).map(|named| named.cell), at),
            [by, Cells::NONE] if self.has(MAKES | MOVE | AFTER | TWO) && by.len() == 1 => {
                (by.only(), Cells::NONE)
            }
            [at, Cells::NONE] if self.has(OBJECT) || at.len() > 1 && side.is_none() => (None, at),
            [_, Cells::NONE] => return None,
            [marks, _] if marks.len() > 1 && side.is_none() => return None,
            [by, at] => (by.only(), at),
        };
        // "O threatens to win" may look further ahead than one move.
        let is_about_something =
            !at.is_empty() || (by.is_some() || side.is_some() || context.is_terse) && !self.has(WINS);
        let is_in_doubt = context.has_strayed && by.is_none() && at.is_empty()
            || self.has(CAN) && at.is_empty() && by.is_none();
        let is_in_doubt = is_in_doubt || self.has(AFTER) && self.cells[0].is_empty() && by.is_none();
        let may_follow = by.is_none() && (self.has(MAKES) || at.is_empty());
        (is_about_something && !is_in_doubt).then_some(Statement::Threats {
            side,
            by,
            at,
            at_least,
            may_follow,
        })
    }

    fn result(&self, context: &Context) -> Option<Statement> {
        const WITH: Classes = SIDE | WAS | STANDS | MAKES | TAKES | THIS | ON | COMPLETES | MOVE;
        let is_of_move = self.side.is_none() && self.referent(context).is_some();
        let side = self.side.or(context.side).filter(|_| !is_of_move);
        let winner = if self.fits(WINS, WITH | OBJECT | LINE | TWO) {
            Some(side?)
        } else if self.fits(LOSES, WITH | TWO) {
            Some(side?.other())
        } else if self.fits(DRAW, WITH | OBJECT) && !(is_of_move && self.has(MAKES | MOVE | TAKES)) {
            let is_stated = self.has(THIS | IS | WAS | MAKES | SIDE) || context.is_terse;
            is_stated.then_some(None)?
        } else {
            return None;
        };
        // "This move", with no telling which.
        let is_vague = self.has(THIS) && self.has(MAKES | MOVE) && context.named.is_none();
        Some(Statement::Result { winner, if_over: context.has_strayed || is_vague })
    }

    fn worth(&self, context: &Context) -> Option<Statement> {
        let &(_, worth, _) =
            WORTHS.iter().find(|&&(needed, _, allowed)| self.fits(needed, MOVING | allowed))?;
        let side = match worth {
            Worth::Block | Worth::Gives(Outcome::Draw) => None,
            Worth::Gives(Outcome::Loss) if self.has(OBJECT) => None,
            _ => self.side,
        };
        let (side, cells) = match self.all_cells() {
            Cells::NONE => self.referent(context).map(|named| (side.or(named.side), named.cell.into()))?,
            cells => (side, cells),
        };
        let is_of_mover = worth != Worth::Gives(Outcome::Draw) && self.side.is_none();
        // Several cells may be a fork's prongs, a line, or moves in a row.
        let is_of_each =
            self.has(CAN) || self.side.is_none() && !self.has(LINE | SOLE | FORK | BLOCK | MUST | AFTER);
        if self.has(AFTER) && is_of_mover || cells.len() > 1 && !is_of_each {
            return None;
        }
        let is_sole =
            self.has(SOLE) && cells.len() == 1 && matches!(worth, Worth::Right | Worth::Saves | Worth::Block);
        Some(Statement::Worth { side, cells, worth: if is_sole { Worth::Only } else { worth } })
    }

    fn plays(&self, context: &Context) -> Option<Statement> {
        let cell = self.all_cells().only().filter(|_| self.fits(CELL, MOVING | AFTER))?;
        let side = self.side.or(context.side.filter(|_| self.has(PLAYS)));
        Some(Statement::Plays(Move { side, cell }))
    }
}
