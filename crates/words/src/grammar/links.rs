//! How a statement stands to the last move that was named.

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use crate::statement::{Link, Rating, Statement, Worth};

/// `is_second` if the clause has said something before it, as "X blocks at C1" names a move and then rates it.
pub(super) fn link(statement: Statement, clause: &Clause, context: &Context, is_second: bool) -> Link {
    let onward = match clause.has(INSTEAD) {
        _ if clause.has(THEN) => Link::Follows,
        true => Link::Branches,
        false if (context.has_moved || context.so_far & THEN != 0) && !clause.has(BUT) => Link::Follows,
        false => Link::Loose,
    };
    match statement {
        // «Два хода, A1 и A3, дают ничью».
        Statement::Worth(Rating { cells, .. }) if is_second && !cells.is_empty() => Link::Loose,
        _ if is_second && !matches!(statement, Statement::Mentions(_)) => Link::Follows,
        // «На A2 крестики ответят B3».
        Statement::Plays { .. } if clause.second_cells().is_some() && clause.has(ANSWERS) => Link::Branches,
        Statement::Plays { side, .. } => of_move(side.is_some() && side != context.subject, clause, context),
        // "…and X wins at C1" is the next move, and "C1 wins" any.
        // "X wins at C1, and O at C2", «…, ведь там выигрывают крестики».
        Statement::Worth(_) if clause.has(THERE) || context.previous & WIN != 0 && clause.has(WIN) => {
            Link::Loose
        }
        Statement::Worth(Rating {
            side: Some(_),
            worth: Worth::WinsBy | Worth::WinsAt | Worth::Completes(_) | Worth::Fork,
            ..
        }) if !clause.has(PAST) || context.has_moved => onward,
        Statement::Worth(_) if clause.has(TOO | INSTEAD) || clause.has(CONTRAST) && !clause.has(SIDE) => {
            Link::Branches
        }
        Statement::Marks { may_be_move: true, .. } if clause.has(INSTEAD) => Link::Branches,
        Statement::Worth(_) | Statement::Free(_) | Statement::HasThreatened { .. } => Link::Loose,
        Statement::Turn(_) if !clause.has(THEN) => Link::Loose,
        Statement::Mentions(_)
            if clause.is_denied() || clause.has(WANTS | NEEDS | THREAT | FREE | THROUGH | HAS | REPORT) =>
        {
            Link::Branches
        }
        Statement::Result { .. } if looks_back(clause, context) => Link::Branches,
        _ => onward,
    }
}

fn of_move(is_other_side: bool, clause: &Clause, context: &Context) -> Link {
    let is_reply = context.has_moved && is_other_side && context.subject.is_some();
    // «Тогда сама займу A3» and "now try a nought on B2" may start from the first board again.
    let is_next = clause.has(ANSWERS)
        || clause.has(THEN) && (context.has_moved || clause.has(NAMED_SIDE) && !clause.has(NOW | SINGLE));
    // "X takes B2, and if O covers B3…", «если нолики пойдут на A3, то после C1…».
    let goes_on_under_condition = clause.has(IF) && is_reply && context.so_far & IF == 0
        || clause.has(AFTER) && !clause.has(AND) && context.has_moved && context.previous & IF != 0;
    let is_another_way = clause.has(INSTEAD) && !clause.has(SINGLE)
        || clause.has(OTHER) && !clause.has_pair(OTHER, SINGLE)
        || clause.has(CAN)
        || clause.has_pair(GOOD, ANSWERS) && !context.has_moved && !clause.has(SIDE)
        || clause.has_all(CONTRAST | OWN_MOVE) && !clause.has(SIDE)
        || context.before & context.sentence & SUPPOSE != 0 && !context.has_moved
        || clause.has_all(CONTRAST | BY) && !clause.has(SIDE)
        || clause.has_all(MUST | IS | PAST)
        || clause.has(IF) && (!clause.has(THEN) || clause.has(AND))
        || clause.has(ANSWERS)
            && clause.has_word(ANSWERS, NOUN)
            && !context.has_moved
            && context.before & ANSWERS != 0
        || !is_next && (clause.has(SUPPOSE) || clause.has(BUT) && !clause.has(SIDE));
    match is_next || context.has_moved || clause.has(SIDE) && clause.has_all(YET | ORDINAL) {
        _ if goes_on_under_condition => Link::Follows,
        _ if is_another_way => Link::Branches,
        // With no side it may be another try: «ход C1 проигрывает, поэтому надо закрывать центр».
        _ if !is_next && !clause.has(NAMED_SIDE | AFTER) => Link::Loose,
        // "After C3" may go on, or go back.
        true if !clause.has(AFTER) || clause.has(AND) && !clause.has(CONTRAST) => Link::Follows,
        _ => Link::Loose,
    }
}

/// «A3 проигрывает, а при правильной игре ничья», «а ведь была ничья».
fn looks_back(clause: &Clause, context: &Context) -> bool {
    let is_contrast =
        context.previous & (OUTCOME | MISTAKE) != 0 || context.so_far == 0 || clause.has(AND | BUT);
    clause.has(BEST_PLAY) && is_contrast && !clause.has(THEN | THIS | PRONOUN) || clause.has_word(IS, PAST)
}
