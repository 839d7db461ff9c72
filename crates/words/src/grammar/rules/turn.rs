//! Whose turn it is, and who began.

use super::*;

pub(super) fn read(clause: &Clause, context: &Context) -> Reading {
    // «Заполнять её будут нолики».
    let is_next_act = clause.has_word(TAKES | MAKES, INFINITIVE)
        && clause.has_all(THIS | FUTURE)
        && !clause.has(PLACE | UNKNOWN | NOT)
        && !context.has_moved;
    if let Some(side) = context.actor(clause).filter(|_| is_next_act && clause.precedes(FUTURE, SIDE)) {
        return says(Statement::Turn(side));
    }
    unless(
        clause.has(PLACE | NEAR | THERE | VERDICT | THREAT | WANTS | ENDS | THROUGH)
            || clause.has(NUMBER) && (!clause.has_pair(NUMBER, TURN) || clause.has(MAKES)),
    )?;
    unless(
        clause.has_all(NAMED_SIDE)
            || clause.has(CAN) && (!clause.is_denied() || clause.has(ANSWERS))
            || clause.has(NOBODY),
    )?;
    let named = context.side(clause, NAMED_SIDE).or(context.side(clause, SIDE))?;
    let counts_moves = clause.has(MOVING | MOVE | TURN)
        || (context.before | context.so_far) & MOVE != 0 && !clause.has(SINGLE);
    if let Some(ordinal) = clause.find(ORDINAL).filter(|_| counts_moves) {
        return by_order(clause, named, ordinal.number.into());
    }
    if clause.has(STARTS) {
        unless(clause.is_denied() || clause.has(SINGLE) || clause.has_pair(STARTS, UNKNOWN))?;
        let opened = Statement::MakesMove { number: 1, side: named };
        return if clause.has(PAST) { says(opened) } else { says_either(Statement::Turn(named), &[opened]) };
    }
    unless(
        clause.has(LONG_AGO | FREE)
            || clause.has(UNDER) && !clause.has_pair(SIDE, TURN)
            || clause.has_pair(TURN, DEED) && clause.precedes(SIDE, TURN),
    )?;
    unless(
        !tells_turn(clause, context)
            || clause.has(PAST)
                && (!clause.has_word(TURN, NOUN)
                    || clause.precedes(TURN, DEED)
                    || clause.has(HAS) && clause.has_word(HAS, IS)),
    )?;
    unless(clause.has_word(NOT, YES) || clause.is_denied() && clause.has(UNKNOWN))?;
    let side = if clause.is_denied() { named.other() } else { named };
    // "O moves now. X moves next".
    let is_later = clause.has(THEN)
        && !clause.has(NOW)
        && (context.has_moved
            || clause.has(FUTURE | DEED | MAKES | THIS | THEY)
            || clause.precedes(THEN, TURN) && clause.has_word(TURN, NOUN))
        || clause.has(FUTURE) && context.has_moved;
    unless(is_later || context.turn == Some(side.other()))?;
    says(Statement::Turn(side))
}

/// «Первыми ходили нолики», "X makes the fifth move", "O moved last". The last move has the number 0.
fn by_order(clause: &Clause, side: Mark, number: usize) -> Reading {
    unless(
        clause.is_denied()
            || clause.has(DEED | ADJECTIVE)
            || clause.has_pair(SIDE, UNKNOWN)
            || clause.has_pair(MOVE, OWNER),
    )?;
    unless(!clause.has(MOVING | MAKES | HAS | IS | TURN) && !clause.has_pair(STANDS, RECEIVER))?;
    // «Крестики делают свой четвёртый ход» counts only theirs.
    let is_own = clause.subject().is_some() && clause.precedes(SIDE, ORDINAL);
    match number {
        0 if clause.has(PAST) => says(Statement::HasMoved(side)),
        0 => None,
        _ if is_own && clause.has_all(MAKES | PAST) => None,
        2.. if is_own => says(Statement::Turn(side)).filter(|_| clause.has(NOW)),
        // In a puzzle, the first move is the next one.
        _ if !clause.has(PAST | HAS) => {
            says_either(Statement::Turn(side), &[Statement::MakesMove { number, side }])
        }
        2 if clause.has(HAS) => None,
        _ => says(Statement::MakesMove { number, side }),
    }
}

fn tells_turn(clause: &Clause, context: &Context) -> bool {
    // «Крестики ходят хорошо», «ход крестиков впереди».
    let ends_in_unknown = clause.tokens.last().is_some_and(|last| last.is(UNKNOWN | AFFIRMS | CARE | WANTS))
        && !clause.has(NOW | HERE)
        && !clause.has_pair(ON | THIS, UNKNOWN);
    let is_their_deed =
        clause.has(DEED) && clause.subject().is_some_and(|side| side.is(NAMED_SIDE) && !side.is(SINGLE));
    if clause.has(TURN) {
        return !(ends_in_unknown && !clause.has_word(TURN, IS)
            || is_their_deed && clause.has_word(TURN, NOUN) && !clause.has_word(TURN, IS));
    }
    if clause.has(OWN_MOVE) {
        // «Сильный ход крестиков» and "X has a move" are about something else.
        let is_described = clause.has_pair(ADJECTIVE | THIS, MOVE) && !clause.has(IS)
            || clause.has_word(HAS, IS)
            || clause.has_pair(UNKNOWN, OWNER);
        let is_made = clause.has(MAKES) && clause.subject().is_some();
        let is_theirs = clause.has_word(SIDE, OWNER | HAS)
            || clause.has_word(SIDE, RECEIVER) && clause.has(MAKES | STANDS);
        return (is_theirs || is_made) && !(is_described || ends_in_unknown || clause.has(DEED));
    }
    // «Играют крестики», «отвечать ноликам».
    let is_bare = !clause.has(UNKNOWN | PERSON | SINGLE | WE | MOVE | IF | SUPPOSE | OTHER | ALL)
        && clause.has(NAMED_SIDE);
    clause.has(PLAYS | ANSWERS | TAKES)
        && is_bare
        && !clause.has(BEST_PLAY | HERE | IS)
        && !context.has_moved
        && context.so_far & CELL == 0
        && !(clause.has(ANSWERS) && context.has_named_move)
        && (clause.has(NOW) || clause.precedes(MOVING, SIDE) || clause.has(MUST) && !context.has_named_move)
}
