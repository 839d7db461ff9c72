//! A move that is a fork, and a fork that is on the board.

use super::*;

pub(super) fn read(clause: &Clause, context: &Context) -> Reading {
    let (is_denied, cells, is_in_mind) =
        (clause.is_denied(), cells_of(clause, context), context.has_move_for(clause));
    // «Эта вилка опоздала».
    unless(
        !clause.has(FORK)
            || clause.has(STANDS) && is_denied
            || clause.has_pair(FORK, UNKNOWN) && clause.has_pair(THIS, FORK),
    )?;
    // «От этой вилки нет защиты» calls the move one, whatever else it says.
    if clause.has_pair(THIS, FORK)
        && is_in_mind
        && !clause.has(CELL)
        && !clause.precedes(NOT | CAN | WANTS, FORK)
        && !clause.has_pair(FORK, NOT)
    {
        return says(Statement::Worth(Rating { side: None, cells, worth: Worth::Fork, is_denied: false }));
    }
    unless(
        clause.has_pair(FORK, RECEIVER) && !clause.has_pair(FORK, SIDE)
            || clause.has_pair(ON, FORK)
            || clause.has(HAS) && clause.has(UNKNOWN) && clause.has(DASH),
    )?;
    unless(clause.has(
        BLOCK | SAVES | MISSES | LOSS | MISTAKE | THREAT | WANTS | NEEDS | ORDER | NEAR | AGAINST | RIVAL,
    ))?;
    // «Нолики получают вилку» may be either end of it.
    let is_theirs =
        clause.has(MAKES | HAS | MOVING) && !clause.has_word(MAKES, RECEIVER) || clause.has_verb(FORK);
    let receiver = context.side(clause, RECEIVER).filter(|_| clause.has(CAN) || clause.has_all(MAKES | CELL));
    let side = context.side(clause, HAS | OWNER).or(context.actor(clause).filter(|_| is_theirs)).or(receiver);
    // "A3 forks them", «вилка, которая не работает».
    let side = side.filter(|_| !(clause.has_verb(FORK) && clause.has_pair(FORK, SIDE)));
    // A lone «вилка» must be what a move comes to: «…, и вилка», «… — вилка».
    let is_outcome = clause.has(DASH) || context.has_moved && context.previous & CELL != 0 && clause.has(AND);
    let is_qualified = context.sentence & (GENERAL | PROVIDED) != 0
        || context.sentence & !context.so_far & (NOT | DASH) & !clause.classes != 0;
    unless(clause.tokens.len() == 1 && (is_qualified || !is_outcome && !context.is_caption))?;
    let is_made = clause.has(MOVE | MAKES | MOVING) || clause.has_verb(FORK);
    if clause.precedes(CELL, FORK) || is_made && clause.has(CELL) && cells.len() == 1 {
        unless(clause.second_cells().is_some())?;
        return says(rating(clause, side, cells, Worth::Fork));
    }
    let is_plain =
        !clause.has(DEED) && (clause.has(THIS | MAKES | IS | PLAYS) || clause.tokens.last()?.is(FORK));
    let is_of_move = clause.has_all(THIS | MOVE)
        || is_plain
            && !clause.has_pair(ON, BOARD)
            && (!clause.has(SIDE)
                || is_theirs
                    && !(is_denied && clause.has(HAS))
                    && (context.has_moved || clause.has(THEN | AND)));
    if is_in_mind && is_of_move && !clause.has(CELL | CAN | ALL) && (!clause.has(FUTURE) || clause.has(THIS))
    {
        let is_either_way = !is_denied
            && side.is_none()
            && (context.has_moved || context.so_far & NOT != 0)
            && !clause.has(THIS);
        return says(rating(
            clause,
            side,
            Cells::NONE,
            if is_either_way { Worth::BringsFork } else { Worth::Fork },
        ));
    }
    let is_placed = !clause.has(DEED) && (side.is_some() || clause.has(CELL) || context.is_caption);
    unless(!(is_placed || side.is_some() && clause.has(MAKES | CAN) || clause.has(HERE) && is_plain))?;
    unless(
        (is_denied || cells.len() > 1) && !clause.has(CAN | HAS | HERE) || is_denied && clause.has(SO_FAR),
    )?;
    says(Statement::Fork { side, cells, is_denied })
}
