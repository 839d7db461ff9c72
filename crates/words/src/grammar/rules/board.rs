//! Where the marks are, and whose turn it is.

use super::only_if;
use crate::grammar::bag::Bag;
use crate::grammar::class::*;
use crate::grammar::context::Context;
use crate::statement::{Statement, Tense};

impl Bag {
    pub(super) fn marks(&self, context: &Context) -> Option<Statement> {
        let (side, cells) = (self.side?, self.all_cells());
        // "The squares for X are…" and «опасные клетки крестиков» are yet to be taken.
        let is_wish =
            self.has(FOR) || self.has(EPITHET) && !self.has(TAKES) && (self.has(HAS) || !self.has(ON));
        let is_there = self.has(ON) && !self.has(TAKES) && self.has(IS | HAS);
        let is_firm = self.has(STANDS) || is_there || cells.len() > 1;
        // "Sam took only A1 with his first move".
        let in_past = only_if(self.has(DONE), PERSON | STARTS | SOLE | only_if(self.has(TAKES), MOVE));
        let fits = !is_wish && self.fits(CELL, SIDE | ON | STANDS | HAS | TAKES | TWO | THIS | in_past)
            || self.fits(CELL | STANDS, SIDE | OBJECT | ON | HAS | TWO | SOLE | LINE | THIS | PERSON)
            || cells.len() > 1 && self.fits(CELL | TAKES, SIDE | ON | HAS | PLAYS)
            || cells.len() == 3 && self.fits(CELL | COMPLETES | DONE, SIDE | ON | HAS | LINE);
        let tense = match self.tense(context) {
            Tense::Past if context.is_terse => Tense::Perfect,
            tense => tense,
        };
        // «На одной линии с B3».
        let is_elsewhere = self.has(WITH) || self.may_echo(context);
        (fits && !is_elsewhere).then_some(Statement::Marks { side, cells, may_be_move: !is_firm, tense })
    }

    /// Whether the cells may be threats or moves that earlier words spoke of: "Both sides threaten. X has C1",
    /// «X грозит на C1, O — на A2 и A3», "they are on A1 and B2".
    fn may_echo(&self, context: &Context) -> bool {
        let is_owned = self.has(HAS | OWNER) && !self.has(PLACE);
        let has_topic = (context.verdicts | context.earlier_verdicts) & (THREAT | FORK) != 0;
        let lacks_verb =
            !self.has(IS | HAS | PLACE) && context.verdicts & (THREAT | FORK | WINS | LOSES) != 0;
        self.has(THEY) && !self.has(TAKES)
            || !self.has(STANDS | TAKES | DONE) && (is_owned && has_topic || lacks_verb)
    }

    pub(super) fn free(&self) -> Option<Statement> {
        // "A free centre" is only a topic.
        let is_stated = self.before_cell & FREE == 0 || self.has(IS) || self.all_cells().len() > 1;
        // "B2: the other squares are empty".
        let is_of_others = self.has(MANY) && self.before_cell & MANY == 0;
        (is_stated && !is_of_others && self.fits(CELL | FREE, ON | TWO | SOLE | THIS))
            .then(|| Statement::Free(self.all_cells()))
    }

    pub(super) fn turn(&self, context: &Context) -> Option<Statement> {
        // "A fine move by X" and "X goes in the corner" may have been played already.
        if self.has(EPITHET | PLACE | DONE | PERFECT | MANY) {
            return None;
        }
        if context.is_terse && self.classes & !SIDE == STARTS {
            return self.side.map(Statement::Starts);
        }
        let fits = self.fits(TURN, SIDE | OBJECT | PLAYS | MOVE | THIS | ON | MUST | STANDS | HAS | MAKES)
            || self.fits(MOVE, SIDE | THIS | ON | HAS | TAKES)
            || self.fits(MOVE | MUST, SIDE)
            || self.has(MOVE | TURN) && self.fits(PERSON, SIDE | MOVE | TURN | THIS) && !self.has(OWNER)
            || self.fits(MOVE | MAKES, SIDE | OBJECT | MUST | ON | THIS)
            || self.fits(MOVE | STANDS | HAS, SIDE | OBJECT | ON);
        let side = self.side.or(context.topic.filter(|_| self.has(TURN)))?;
        (fits && context.turn != Some(side.other())).then_some(Statement::Turn(side))
    }
}
