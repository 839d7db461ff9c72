//! What a clause states, by the classes of its words. Their order counts only around a threat, so one table serves
//! every language and word order. A clause with any word that its rule does not allow states nothing.

use engine::{Cells, Mark, Outcome};

use super::bag::Bag;
use super::class::*;
use super::context::Context;
use super::scope::ACTION;
use crate::statement::{Move, Statement, Tense, Worth};

/// The words that may go with any move.
const MOVING: Classes =
    SIDE | OBJECT | CELL | WAS | ON | MOVE | PLAYS | TURN | HAS | TAKES | MAKES | THIS | CAN | MUST | SOLE;

/// The word that gives a move its worth, and the others that may go with that word.
const WORTHS: [(Classes, Worth, Classes); 11] = [
    (FORK, Worth::Fork, WINS | TWO | THREAT | RIGHT | BLOCK),
    (WINS, Worth::Gives(Outcome::Win), AFTER | RIGHT | COMPLETES | LINE | TWO),
    (LOSES, Worth::Gives(Outcome::Loss), AFTER | MISTAKE | TWO | COMPLETES),
    (DRAW, Worth::Gives(Outcome::Draw), AFTER | RIGHT | SAVES | COMPLETES | BLOCK | TWO),
    (MISTAKE, Worth::Mistake, 0),
    (COMPLETES | LINE, Worth::Completes, TWO),
    (RIGHT, Worth::Right, BLOCK | SAVES),
    (SAVES, Worth::Saves, BLOCK),
    (BLOCK, Worth::Block, LINE | THREAT | RIVAL),
    (MUST, Worth::Saves, 0),
    (SOLE | MOVE, Worth::Only, 0),
];

impl Bag {
    pub(super) fn statement(&self, context: &Context) -> Option<Statement> {
        if self.classes & SIDE == SIDE && !self.has(BLOCK) {
            return None;
        }
        (self.marks(context).or_else(|| self.turn(context)).or_else(|| self.threats(context)))
            .or_else(|| self.result(context))
            .or_else(|| self.worth(context))
            .or_else(|| self.plays(context))
    }

    fn marks(&self, context: &Context) -> Option<Statement> {
        let is_aside = self.side.is_none() && self.has(PLACE) && self.has(ON);
        let (side, cells) = (self.side.or(context.topic.filter(|_| is_aside))?, self.all_cells());
        // "The squares for X are…" and «опасные клетки крестиков» are yet to be taken.
        let is_wish =
            self.has(FOR) || self.has(EPITHET) && !self.has(TAKES) && (self.has(HAS) || !self.has(ON));
        let is_there = self.has(ON) && !self.has(TAKES) && (is_aside || self.has(IS | HAS));
        let is_firm = self.has(STANDS) || is_there || cells.len() > 1;
        let fits = !is_wish && self.fits(CELL, SIDE | ON | STANDS | HAS | TAKES | TWO | THIS)
            || self.fits(CELL | STANDS, SIDE | OBJECT | ON | HAS | TWO | SOLE | LINE | THIS)
            || cells.len() > 1 && self.fits(CELL | TAKES, SIDE | ON | HAS | PLAYS);
        let tense = match self.has(DONE) && !context.may_have_moved {
            true if self.has(HAS) || context.is_terse => Tense::Perfect,
            true => Tense::Past,
            false => Tense::Open,
        };
        fits.then_some(Statement::Marks { side, cells, may_be_move: !is_firm, tense })
    }

    fn turn(&self, context: &Context) -> Option<Statement> {
        // "A fine move by X" and "X goes in the corner" may have been played already.
        if self.has(EPITHET | PLACE | DONE) {
            return None;
        }
        if context.is_terse && self.classes & !SIDE == STARTS {
            return self.side.map(Statement::Starts);
        }
        let fits = self.fits(TURN, SIDE | OBJECT | PLAYS | MOVE | THIS | ON | MUST | STANDS | HAS | MAKES)
            || self.fits(MOVE, SIDE | THIS | ON | HAS | TAKES)
            || self.fits(MOVE | MUST, SIDE)
            || self.fits(MOVE | MAKES, SIDE | OBJECT | MUST | ON | THIS)
            || self.fits(MOVE | STANDS, SIDE | OBJECT | ON);
        let side = self.side.or(context.topic.filter(|_| self.has(TURN)))?;
        (fits && context.turn != Some(side.other())).then_some(Statement::Turn(side))
    }

    /// The side that makes a move with no cell, in a clause that may not be understood otherwise.
    pub(super) fn mover(&self) -> Option<Mark> {
        let is_told =
            self.has(PLAYS | TAKES | BLOCK | MISTAKE) && !self.has(CELL | MUST | CAN | OBJECT | CUT);
        self.side.filter(|_| is_told)
    }

    /// The move that a clause with no cell of its own is about.
    fn referent(&self, context: &Context) -> Option<Move> {
        let has_own_subject =
            self.has(SIDE | CAN | MUST) || self.has(MOVE | PLACE) && !self.has(THREAT | RIGHT);
        if self.has(THIS) { context.named } else { context.subject.filter(|_| !has_own_subject) }
    }

    fn threats(&self, context: &Context) -> Option<Statement> {
        if !self.fits(THREAT, MOVING & !(MUST | WAS) | AFTER | WINS | TWO | COMPLETES | LINE | STANDS | RIVAL)
        {
            return None;
        }
        let side = self.side.filter(|_| !self.has(OBJECT | FOR));
        let at_least = if self.has(TWO) && !self.has(LINE) { 2 } else { 1 };
        let (by, at) = match self.cells {
            [Cells::NONE, at] => (self.referent(context).map(|named| named.cell), at),
            // «На C3 крестики грозят собрать ряд».
            [at, Cells::NONE]
                if self.opens_with_place && self.before_threat & (MAKES | ACTION | STANDS | TWO) == 0 =>
            {
                (None, at)
            }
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
        let is_made = self.has(DONE) && !context.may_have_moved;
        let may_follow = by.is_none() && (self.before_threat & MAKES != 0 && !is_made || at.is_empty());
        (is_about_something && !is_in_doubt).then_some(Statement::Threats {
            side,
            by,
            at,
            at_least,
            may_follow,
            is_past: self.has(DONE),
        })
    }

    fn result(&self, context: &Context) -> Option<Statement> {
        const WITH: Classes = SIDE | WAS | STANDS | MAKES | HAS | TAKES | THIS | ON | COMPLETES | MOVE;
        // "A corner loses" and "a quiet move draws" are about one move of several.
        if self.has(PLACE) && !self.has(LINE) || self.has(EPITHET) && self.has(MOVE) {
            return None;
        }
        let is_of_move = self.side.is_none() && self.referent(context).is_some();
        let side = self.side.or(context.side).filter(|_| !is_of_move);
        let winner = if self.fits(WINS, WITH | OBJECT | LINE | TWO) {
            Some(side?)
        } else if self.fits(COMPLETES | LINE | DONE, SIDE | HAS | ON) && !self.has(PLACE) {
            Some(self.side?)
        } else if self.fits(LOSES, WITH | TWO) {
            Some(side?.other())
        } else if self.fits(DRAW, WITH | OBJECT | RIVAL)
            && !(is_of_move && self.has(MAKES | MOVE | HAS | TAKES))
        {
            let is_stated = self.has(THIS | IS | WAS | MAKES | SIDE) || context.is_terse;
            is_stated.then_some(None)?
        } else {
            return None;
        };
        // "This move", with no telling which.
        let is_vague = self.has(THIS) && self.has(MAKES | MOVE) && context.named.is_none();
        let if_over = context.has_strayed || context.has_condition || is_vague;
        Some(Statement::Result { winner, after: context.played, if_over })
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
        // Several cells may be a fork's prongs ("two winning cells"), a line, or moves in a row.
        let is_of_each =
            self.has(CAN) || self.side.is_none() && !self.has(LINE | SOLE | FORK | BLOCK | MUST | AFTER);
        let are_threats = self.has(PLACE) && self.has(WINS);
        if self.has(AFTER) && is_of_mover || cells.len() > 1 && (are_threats || !is_of_each) {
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
