//! A move, and what it is worth.

use engine::{Cells, Mark, Outcome};

use super::MOVING;
use crate::grammar::bag::Bag;
use crate::grammar::class::*;
use crate::grammar::context::Context;
use crate::statement::{Move, Statement, Tense, Worth};

/// The word that gives a move its worth, and the others that may go with that word.
const WORTHS: [(Classes, Worth, Classes); 11] = [
    (FORK, Worth::Fork, AFTER | WINS | TWO | THREAT | RIGHT | RIVAL),
    (WINS, Worth::Gives(Outcome::Win), AFTER | RIGHT | COMPLETES | LINE | TWO),
    (LOSES, Worth::Gives(Outcome::Loss), AFTER | MISTAKE | TWO | COMPLETES),
    (DRAW, Worth::Gives(Outcome::Draw), AFTER | RIGHT | SAVES | COMPLETES | BLOCK | TWO),
    (MISTAKE, Worth::Mistake, 0),
    (COMPLETES | LINE, Worth::Completes, TWO),
    (RIGHT, Worth::Right, BLOCK | SAVES),
    (SAVES, Worth::Forced, BLOCK),
    (BLOCK, Worth::Block, LINE | THREAT | RIVAL),
    (MUST, Worth::Forced, 0),
    (SOLE | MOVE, Worth::Only, 0),
];

impl Bag {
    pub(super) fn worth(&self, context: &Context) -> Option<Statement> {
        let &(_, worth, _) =
            WORTHS.iter().find(|&&(needed, _, allowed)| self.fits(needed, MOVING | allowed))?;
        if context.follows_any_move || self.has(PERSON) && self.has(SIDE) && self.has(LOSES) {
            return None;
        }
        let side = match worth {
            Worth::Block => self.agent.filter(|_| !self.has(IS | MAKES)),
            Worth::Gives(Outcome::Draw) => None,
            Worth::Gives(Outcome::Loss) | Worth::Fork if self.has(OBJECT) => None,
            _ => self.side.filter(|_| !self.has(RIVAL)),
        };
        let (side, cells) = match self.all_cells() {
            Cells::NONE => {
                let named = self.referent(context).or_else(|| self.fresh_move(worth, side, context))?;
                (side.or(named.side), named.cell.into())
            }
            cells => (side, cells),
        };
        let is_of_mover = !matches!(worth, Worth::Gives(Outcome::Draw) | Worth::Fork) && self.side.is_none();
        // Several cells may be a fork's prongs ("two winning cells"), a line, or moves in a row.
        let is_of_each =
            self.has(CAN) || self.side.is_none() && !self.has(LINE | SOLE | FORK | BLOCK | MUST | AFTER);
        let are_threats = self.has(PLACE) && self.has(WINS);
        // "C3 threatens a fork" is not one.
        let is_ahead = self.has(FORK) && self.has(THREAT) && !self.has(TWO) && self.cells[1].is_empty();
        if is_ahead || self.has(AFTER) && is_of_mover || cells.len() > 1 && (are_threats || !is_of_each) {
            return None;
        }
        let is_sole = self.has(SOLE) && cells.len() == 1;
        let worth = match worth {
            Worth::Right | Worth::Forced | Worth::Block if is_sole && !self.has(LINE) => Worth::Only,
            Worth::Gives(outcome) if is_sole && outcome != Outcome::Loss => Worth::AloneGives(outcome),
            Worth::Forced if self.has(SAVES) && self.has(SCENE) => Worth::SavesGame,
            Worth::Fork if self.has(AFTER | RIVAL | OBJECT) => Worth::BringsFork,
            Worth::Gives(Outcome::Win) if self.is_own_move() => Worth::WinsBy,
            worth => worth,
        };
        Some(Statement::Worth { side, cells, worth, may_be_rivals: false })
    }

    /// "O blocks" under a diagram that shows a move, or "now they have a fork" right after one is told.
    fn fresh_move(&self, worth: Worth, side: Option<Mark>, context: &Context) -> Option<Move> {
        let is_deed = matches!(worth, Worth::Block | Worth::Mistake | Worth::Fork) && side.is_some();
        let is_now = !self.has(CAN | MUST | WAS | AFTER | OBJECT | PLACE | DONE)
            && (!self.has(MOVE) || self.has(MISTAKE));
        let is_meant = |fresh: &Move| match fresh.side {
            Some(_) => fresh.side == side && self.has(THEY) && worth == Worth::Fork,
            None => context.is_terse && !self.has(HAS | IS),
        };
        context.fresh.filter(|fresh| is_deed && is_now && is_meant(fresh))
    }

    /// "X can win at C3", as against "C3 wins for X", which may be the other side's move.
    fn is_own_move(&self) -> bool {
        self.agent.is_some()
            && self.before_side & (CELL | MAKES) == 0
            && self.has(CELL)
            && !self.has(AFTER | FOR)
    }

    pub(super) fn plays(&self, context: &Context) -> Option<Statement> {
        let cell = self.all_cells().only().filter(|_| self.fits(CELL, MOVING | AFTER | SHUNS))?;
        // "The empty square C2".
        if self.has(FREE) && !self.has(ACTION) {
            return None;
        }
        let side = self.side.or(context.side.filter(|_| self.has(PLAYS)));
        let is_fact =
            self.side.is_some() && self.has(PLAYS) && !self.has(OBJECT | OWNER | CAN | MUST | AFTER | SHUNS);
        Some(Statement::Plays(Move { side, cell }, if is_fact { self.tense(context) } else { Tense::Open }))
    }

    /// The side that makes a move with no cell, in a clause that may not be understood otherwise.
    pub(in crate::grammar) fn mover(&self) -> Option<Mark> {
        let is_told = match self.has(CUT) {
            // "O does not block" is some other move.
            true => self.has(BLOCK | PLAYS | TAKES) && !self.has(TURN),
            false => self.has(PLAYS | TAKES | BLOCK | MISTAKE) && !self.has(CELL),
        };
        let (is_turn, is_opening) =
            (self.fits(TURN, SIDE | PLAYS | THIS), self.has(STARTS) && self.has(DONE));
        self.side.filter(|_| is_told && !is_turn && !is_opening && !self.has(MUST | CAN | OBJECT))
    }
}
