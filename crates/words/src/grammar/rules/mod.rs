//! What a clause states, by the classes of its words. Their order seldom counts, so one set of rules serves every
//! language and word order. A clause with any word that its rule does not allow states nothing.

mod board;
mod moves;
mod result;
mod threats;

use super::bag::Bag;
use super::class::*;
use super::context::Context;
use crate::statement::{Move, Statement, Tense};

/// The words that may go with any move.
const MOVING: Classes = SIDE
    | OBJECT
    | CELL
    | WAS
    | ON
    | MOVE
    | PLAYS
    | TURN
    | HAS
    | TAKES
    | MAKES
    | THIS
    | CAN
    | MUST
    | SOLE
    | PERSON
    | STARTS;

impl Bag {
    pub(super) fn statement(&self, context: &Context) -> Option<Statement> {
        // "X forks O".
        let has_object =
            self.has(BLOCK) || self.has(FORK) && !self.has(MAKES | HAS | OBJECT | FOR | OWNER | AFTER);
        if self.classes & SIDE == SIDE && !has_object {
            return None;
        }
        (self.marks(context).or_else(|| self.free()).or_else(|| self.turn(context)))
            .or_else(|| self.threats(context))
            .or_else(|| self.result(context))
            .or_else(|| self.worth(context))
            .or_else(|| self.fork(context))
            .or_else(|| self.plays(context))
    }

    /// The move that a clause with no cell of its own is about.
    fn referent(&self, context: &Context) -> Option<Move> {
        let is_blocked_side = self.has(BLOCK) && self.agent.is_none();
        let has_own_subject = self.has(SIDE) && !self.has(THEY) && !is_blocked_side
            || self.has(CAN | MUST)
            || self.has(PERSON) && !context.is_command
            || self.has(MOVE | PLACE) && !self.has(THREAT | RIGHT | THREE);
        if self.has(THIS) { context.named } else { context.subject.filter(|_| !has_own_subject) }
    }

    fn tense(&self, context: &Context) -> Tense {
        match self.has(DONE) && !context.may_have_moved {
            true if self.has(HAS) => Tense::Perfect,
            true => Tense::Past,
            false => Tense::Open,
        }
    }
}

fn only_if(condition: bool, classes: Classes) -> Classes {
    if condition { classes } else { 0 }
}
