//! Words that lack their cell or side, which the next words give: "There is one defence. It is B2", "Who won? X".

use super::bag::Bag;
use super::class::*;
use super::context::Context;
use super::tokens::Token;
use crate::statement::Statement;

#[derive(Clone, Copy)]
pub(super) struct Gap {
    words: Bag,
    /// Whether a bare "B2" fills it, with no "it is".
    is_near: bool,
    takes_side: bool,
}

impl Gap {
    /// One that any cell or side fills.
    pub(super) fn any() -> Gap {
        Gap { words: Bag { classes: WINS, ..Bag::default() }, is_near: true, takes_side: true }
    }

    /// "That is a mistake. It is B2 that you want" has none.
    pub(super) fn in_clause(clause: &[Token]) -> Option<Gap> {
        let is_task = clause.first()?.is(ASKS) && !clause[0].is(CUT);
        let mut words = Bag::of(&clause[usize::from(is_task)..]).filter(|words| !words.has(CELL))?;
        let lacks_move = words.has(VERDICT | SOLE) && !words.has(THIS | LOSES | MISTAKE | DONE);
        // "Two crosses are in the top row, on A1 and B1", "there is one nought, on B2".
        let lacks_marks = words.before_side & TWO != 0 && words.fits(TWO, SIDE | ON | LINE | STANDS)
            || words.agent.is_some() && words.fits(IS, SIDE) && !words.has(FOR | THEY);
        // "Your move, crosses".
        let takes_side = words.has(PERSON) && words.has(MOVE | TURN) && !words.has(SIDE | VERDICT);
        if lacks_marks {
            words.classes &= !(LINE | EPITHET);
        }
        (lacks_move || lacks_marks || takes_side).then_some(Gap { words, is_near: true, takes_side })
    }

    /// A sentence of one clause, from "who" or "where" to the question mark.
    pub(super) fn in_question(sentence: &[Token]) -> Option<Gap> {
        let [first, rest @ .., last] = sentence else { return None };
        let mut words =
            Bag::of(rest).filter(|words| first.is(ASKS) && last.is(QUESTION) && !words.has(CELL))?;
        words.classes &= !THIS;
        Some(Gap { words, is_near: true, takes_side: !words.has(SIDE) })
    }

    pub(super) fn in_next_sentence(self) -> Gap {
        Gap { is_near: false, ..self }
    }

    pub(super) fn filled(self, answer: Bag, tokens: &[Token], context: &Context) -> Option<Statement> {
        let is_cell = answer.fits(CELL | THIS, ON | MOVE | CAN | STANDS | MAKES)
            || answer.fits(CELL | THIS | BY, SIDE | ON | PLAYS | TAKES | TURN | MOVE | MUST | MAKES)
            || self.is_near && answer.fits(CELL, ON | CAN | MOVE);
        let is_side = self.is_near && self.takes_side && answer.bare_side().is_some();
        let mut statement = self.words.with(tokens).filter(|_| is_cell || is_side)?.statement(context)?;
        if let Statement::Worth { side: None, may_be_rivals, .. } = &mut statement {
            *may_be_rivals = true;
        }
        let is_filled = match statement {
            Statement::Worth { .. } | Statement::Threats { .. } => is_cell,
            Statement::Marks { cells, .. } => {
                self.is_near && answer.has(ON) && cells.len() == 1 + usize::from(self.words.has(TWO))
            }
            Statement::Turn(_) | Statement::Result { .. } => is_side,
            _ => false,
        };
        is_filled.then_some(statement)
    }
}

/// A threat told with the verb of the `last` one: «крестики грозят на C1, нолики — на C2», "two threats, one on A2 and
/// the other on B3". A cell that is taken may tell of a mark instead.
pub(super) fn echo(last: Statement, words: Bag) -> Option<Statement> {
    let Statement::Threats { side, by: None, at: told, at_least, .. } = last else { return None };
    let (side, at) = match words.side {
        None if at_least > told.len() && words.fits(CELL | ON, LINE | IDIOM) => (side, words.all_cells()),
        other if other.is_some() && other != side && words.fits(CELL, SIDE | OBJECT | ON) => {
            let is_elided = words.has(OWNER) || !words.has(IS);
            (other.filter(|_| !words.has(OBJECT | FOR)), is_elided.then(|| words.all_cells())?)
        }
        _ => return None,
    };
    let threats =
        Statement::Threats { side, by: None, at, at_least: 1, may_follow: false, may_be_taken: true };
    (!told.is_empty() && at != told).then_some(threats)
}
