//! Which readings are too doubtful to be refuted. Each sign was kept because, in model-written lessons, it came with
//! many more misreadings than slips.

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use crate::statement::{Rating, Statement, Things, Worth};

/// The kinds of thing that a clause may say. A plain one says one.
const FAMILIES: [Classes; 7] = [
    MOVING & !ANSWERS,
    OUTCOME | SAVES | GOOD | MISTAKE | COMPLETES,
    FORK,
    BLOCK,
    THREAT,
    FREE | FULL,
    NEEDS | WANTS,
];

pub(super) fn is_sure(statement: Statement, clause: &Clause, context: &Context) -> bool {
    !is_strange(clause) && !may_be_misread(statement, clause, context)
}

/// Unknown nouns and adverbs seldom change what the known words say, but an unknown verb often does: «ждут победы».
fn is_strange(clause: &Clause) -> bool {
    let unknown = clause.count(UNKNOWN);
    let is_crowded = FAMILIES.iter().filter(|&&family| clause.has(family)).count() > 1;
    // «…лишь тогда, когда…».
    let is_cut_short = clause.tokens.last().is_some_and(|last| last.is(ONLY) && !last.is(ADJECTIVE));
    clause.has(LONG_AGO)
        || clause.find(DEED).is_some()
        || unknown > 2
        || unknown > 0 && is_crowded && clause.has(CELL)
        || is_cut_short
}

fn may_be_misread(statement: Statement, clause: &Clause, context: &Context) -> bool {
    // "Answers the centre with an edge".
    let has_other_place = clause.has(CELL) && clause.has(CORNER | EDGE) || clause.second_cells().is_some();
    match statement {
        Statement::Plays { .. } => {
            clause.has(PAST | THERE) && !context.has_moved
                || clause.has(THERE | MUST) && clause.has(PAST | THERE)
                || has_other_place
        }
        // «Годится и A2, и B3» tells of the next move but one.
        Statement::Worth(Rating { cells, .. }) if cells.len() > 1 => {
            !clause.has(NUMBER)
                && (context.has_move_for(clause) || clause.has(THEN | RECEIVER | UNKNOWN | FUTURE))
        }
        Statement::Worth(Rating { worth: Worth::Block(_), .. }) => {
            clause.has(MAKES | THERE | PAST) && clause.has(CELL | THERE)
        }
        Statement::Worth(Rating { worth: Worth::Completes(_), .. }) => {
            clause.has(HEDGE) || clause.has_word(COMPLETES, PAST) && !clause.has(MOVE) && !context.has_moved
        }
        Statement::Worth(_) => clause.has(NOBODY) && clause.has(PERSON) || has_other_place,
        Statement::Threats { .. } => {
            clause.has(MAKES)
                && clause.has(CELL | MOVE)
                && !context.has_move_for(clause)
                && clause.second_cells().is_none()
        }
        Statement::Count { things: Things::Threats(_), .. }
            if clause.has(PAST) && !clause.has(MAKES | YET) =>
        {
            true
        }
        Statement::Count { .. } => {
            clause.has_pair(NUMBER, UNKNOWN)
                || clause.has_pair(SO_FAR, NUMBER)
                || clause.has_all(UNKNOWN | LINE) && !clause.has(THROUGH | STANDS)
        }
        // «Пара B3 и C3 ничего не стоит», "a nought in the middle" of a column.
        Statement::Marks { .. } | Statement::Free(_) => {
            clause.has(LINE) && !clause.has(COORDINATE) && clause.has(CELL)
                || clause.has_all(NOBODY | UNKNOWN)
        }
        _ => false,
    }
}
