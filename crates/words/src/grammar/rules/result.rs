//! How the game ended, or will end.

use super::only_if;
use crate::grammar::bag::Bag;
use crate::grammar::class::*;
use crate::grammar::context::Context;
use crate::statement::Statement;

impl Bag {
    pub(super) fn result(&self, context: &Context) -> Option<Statement> {
        const ALLOWED: Classes = SIDE | WAS | STANDS | MAKES | HAS | TAKES | THIS | ON | COMPLETES | MOVE;
        // "A corner loses" and "a quiet move draws" are about one move of several.
        if self.has(PLACE) && !self.has(LINE) || self.has(EPITHET) && self.has(MOVE) {
            return None;
        }
        let is_of_move = self.side.is_none() && self.referent(context).is_some();
        let side = self.side.or(context.side).filter(|_| !is_of_move);
        // "X can win" may be no more than a hope, but not "with best play".
        let with = ALLOWED | only_if(context.is_theory, CAN | MUST);
        // «Ноликам не спастись», but not «проиграли ноликам».
        let sufferer = only_if(self.before_side & LOSES == 0 && self.agent.is_none(), OBJECT);
        let winner = if self.fits(WINS, with | OBJECT | LINE | TWO) {
            Some(side?)
        } else if self.fits(WINS | PERSON, SIDE | HAS) && !self.has(IS | OWNER | FOR)
            || self.tells_of_full_line()
        {
            Some(self.side?)
        } else if self.fits(LOSES, with | TWO | sufferer) {
            Some(side?.other())
        } else if self.fits(DRAW, with & !CAN | OBJECT | RIVAL)
            && !(is_of_move && self.has(MAKES | MOVE | HAS | TAKES))
        {
            let is_stated = self.has(THIS | IS | WAS | MAKES | SIDE) || context.is_terse || context.is_theory;
            is_stated.then_some(None)?
        } else {
            return None;
        };
        // "This move", with no telling which.
        let is_vague = self.has(THIS) && self.has(MAKES | MOVE) && context.named.is_none();
        // "Three in a row wins for X" is a rule of the game.
        let is_general = self.has(THREE) && self.has(WINS);
        let is_as_it_stands = context.is_theory && !context.may_have_moved;
        let if_over =
            context.has_condition || is_general || (context.has_strayed || is_vague) && !is_as_it_stands;
        Some(Statement::Result { winner, line: self.line, after: context.played, if_over })
    }

    /// "X completed a line", «весь верхний ряд занят крестиками», "X has three in a row".
    fn tells_of_full_line(&self) -> bool {
        const ALLOWED: Classes = SIDE | OBJECT | HAS | ON | STANDS | TAKES | MAKES | COMPLETES | STARTS;
        let is_done = self.has(DONE) || !self.has(MAKES | TAKES) && self.has(STANDS | HAS | IS);
        let is_made = self.fits(LINE | MAKES | DONE, SIDE | HAS | ON) && !self.has(EPITHET | MANY);
        let is_full = is_made
            || self.fits(LINE | COMPLETES | DONE, ALLOWED)
            || self.fits(LINE | WHOLE, ALLOWED) && is_done;
        is_full && !self.has(FREE | FOR) && (self.has(THREE) || !self.has(PLACE))
    }
}
