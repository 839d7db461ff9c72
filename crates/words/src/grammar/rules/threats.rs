//! Threats, and a fork that is told without its move.

use engine::Cells;

use super::{MOVING, only_if};
use crate::grammar::bag::Bag;
use crate::grammar::class::*;
use crate::grammar::context::Context;
use crate::statement::Statement;

impl Bag {
    pub(super) fn threats(&self, context: &Context) -> Option<Statement> {
        const ALLOWED: Classes =
            MOVING & !(MUST | WAS) | AFTER | WINS | TWO | COMPLETES | LINE | STANDS | RIVAL;
        let nears = only_if(self.has(WINS | COMPLETES), NEARS);
        let will = only_if(self.has(MAKES) && !self.cells[0].is_empty(), WAS);
        if !self.fits(THREAT, ALLOWED | nears | will) {
            return None;
        }
        // "X answers the threat" does not make it.
        let is_met =
            self.has(NOUN) && self.agent.is_some() && !self.has(HAS | IS | MAKES) && self.cells[0].is_empty();
        let side = self.side.filter(|_| !self.has(OBJECT | FOR) && !is_met);
        // "Two crosses threaten" and "two in a row" count marks.
        let counts_marks = self.has(LINE) && !self.has(MANY)
            || self.before_side & TWO != 0 && self.agent.is_some()
            || self.before_threat & (TWO | PLACE) == TWO | PLACE;
        let at_least = if self.has(TWO) && !counts_marks { 2 } else { 1 };
        let (by, at) = match self.cells {
            [Cells::NONE, by] if by.len() == 1 && self.names_maker_last(at_least) => (by.only(), Cells::NONE),
            // "A double threat at A3" and "X threatens with A3" may be made there, or aim there.
            [Cells::NONE, _] if self.has(WITH) && !self.has(WINS | COMPLETES) => return None,
            [Cells::NONE, at] if at.len() == 1 && at_least > 1 && !self.has(LINE) => return None,
            [Cells::NONE, at] => {
                // "After B1, X has two threats".
                let played = context.played.filter(|_| self.has(HAS) && !self.has(MAKES) && at.is_empty());
                (self.referent(context).map(|named| named.cell).or(played), at)
            }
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
        let at = if at.is_empty() { self.line } else { at };
        // "O threatens to win" may look further ahead than one move.
        let is_about_something =
            !at.is_empty() || (by.is_some() || side.is_some() || context.is_terse) && !self.has(WINS);
        let is_in_doubt = context.has_strayed && by.is_none() && at.is_empty()
            || self.has(CAN | PLACE) && at.is_empty() && by.is_none();
        let is_in_doubt = is_in_doubt || self.has(AFTER) && self.cells[0].is_empty() && by.is_none();
        let is_made = self.has(DONE) && !context.may_have_moved;
        let may_follow = by.is_none() && (self.before_threat & MAKES != 0 && !is_made || at.is_empty());
        (is_about_something && !is_in_doubt).then_some(Statement::Threats {
            side,
            by,
            at,
            at_least,
            may_follow,
            may_be_taken: self.has(DONE),
        })
    }

    /// «Угрозу создаёт ход A3», "X makes two threats with A3".
    fn names_maker_last(&self, at_least: usize) -> bool {
        let is_means = self.has(WITH | BY) || self.has(MOVE) && self.before_threat & MOVE == 0;
        is_means && (self.has(MAKES) || at_least > 1) && !self.has(WINS | COMPLETES)
    }

    /// "X has a fork", «вилка: A2 и B3».
    pub(super) fn fork(&self, context: &Context) -> Option<Statement> {
        let (side, cells) = (self.side.filter(|_| !self.has(OBJECT)), self.all_cells());
        let is_told =
            cells.len() == 2 || cells.is_empty() && side.is_some() && self.has(HAS | IS) && !self.has(ON);
        let fits = self.fits(FORK, SIDE | OBJECT | CELL | ON | HAS | THREAT | TWO | THIS) && !self.has(DONE);
        let is_of_this_board = !context.has_strayed && !context.has_condition && !context.follows_any_move;
        (fits && is_told && is_of_this_board).then_some(Statement::Fork { side, cells })
    }
}
