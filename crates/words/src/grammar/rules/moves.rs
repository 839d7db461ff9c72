//! Moves that are played.

use super::*;

pub(super) fn read(clause: &Clause, context: &Context) -> Reading {
    let cell = cells_of(clause, context).only()?;
    unless(
        clause.is_denied()
            || clause.has(WANTS) && !clause.has_verb(MOVING)
            || clause.has(NEEDS | STANDS | FULL | OUTCOME | FORK | MISSES),
    )?;
    unless(clause.has_verb(THREAT) || clause.precedes(THREAT, CELL))?;
    // «Начнём с крестика на C1» sets up a position.
    unless(context.sets_up && clause.has_pair(UNDER, OWNER))?;
    // «Принуждая крестиков к ответу C2».
    let side = if clause.has_word(SIDE, OWNER) && clause.subject().is_none() {
        context.side(clause, OWNER)
    } else {
        context.mover(clause)
    };
    // «На A3 крестики ответят C1».
    if let Some(second) = clause.second_cells() {
        unless(!clause.precedes(CELL, ANSWERS))?;
        let answerer = context.actor(clause).or(side.map(Mark::other));
        let first = Claim { is_sure: false, ..plays(clause, answerer.map(Mark::other), cell) };
        return Some(vec![first, plays(clause, answerer, second.only()?)]);
    }
    // «Если пойти на C1, … Если на B3, …».
    let is_next_case = clause.has(IF) && !clause.has(UNKNOWN | PREDICATE | MARK) && context.before & IF != 0;
    let is_named =
        is_next_case || clause.has(MOVE) && (!clause.has(DEED) || clause.has(ORDINAL | IF | SUPPOSE | OWNER));
    unless(!clause.has(MOVING | AFTER) && !is_named || clause.has_all(NAMED_SIDE))?;
    // «Нолики заняли центр» tells where a mark is.
    let is_in_sequence = clause.has(THEN | IF | SUPPOSE | ORDINAL);
    unless(
        clause.has(TAKES)
            && clause.has(PAST | SINGLE)
            && side.is_some()
            && !clause.has(PERSON)
            && !is_in_sequence,
    )?;
    // So does «поставьте крестик на A1, а нолик на B2».
    unless(clause.has_all(ORDER | SINGLE) && context.sentence & NAMED_SIDE == NAMED_SIDE && !is_in_sequence)?;

    let mut claims: Vec<Claim> = Vec::new();
    // "X plays A3 and then C3" leaves out the reply.
    let is_named_again = clause.subject().is_some_and(|word| clause.span.contains(&word.span.start));
    if context.has_moved
        && side.is_some()
        && side == context.subject
        && !is_named_again
        && !clause.has(RECEIVER | PERSON)
    {
        claims.push(Statement::MovesSomewhere { side: side.map(Mark::other), blocks: false }.into());
    }
    claims.push(plays(clause, side, cell));
    if clause.has(MUST) && !clause.has(IF) && (!clause.has(AFTER) || clause.subject().is_none()) {
        let worth = if clause.has(ONLY) { Worth::Only } else { Worth::Forced };
        claims.push(rating(clause, side, Cells::NONE, worth).into());
    }
    Some(claims)
}

pub(super) fn plays(clause: &Clause, side: Option<Mark>, cell: Cell) -> Claim {
    let is_past = clause.has(PAST) && !clause.has(IF | SUPPOSE | MUST);
    Statement::Plays {
        side,
        cell,
        is_past,
        opens_game: clause.has(STARTS | FIRST),
        is_reply: clause.has(ANSWERS) || clause.has_pair(AFTER, MUST),
    }
    .into()
}

/// What a clause that no rule fits may have done to the board.
pub(super) fn unread(clause: &Clause, context: &Context) -> Vec<Claim> {
    let cells = clause.cells(CELL) | clause.second_cells().unwrap_or(Cells::NONE);
    // «…, а между ними нолик на B2», «начнём с крестика на C1».
    if let Some(side) =
        context.side(clause, NAMED_SIDE).filter(|_| context.sets_up && !clause.has_all(NAMED_SIDE))
        && clause.has_pair(ON, COORDINATE)
        && clause.precedes(NAMED_SIDE, CELL)
        && !clause.has(PREDICATE & !(STANDS | STARTS) | NOT | MOVE)
        && clause.second_cells().is_none()
    {
        return vec![Statement::Marks { side: Some(side), cells, may_be_move: false }.into()];
    }
    let is_player = clause.subject().is_some_and(|word| word.is(NAMED_SIDE | THEY) && !word.is(SINGLE));
    let has_unknown_verb = is_player && !clause.has(PREDICATE | NOT);
    // "X pounces on A3" is likely a move, but not surely enough to be refuted.
    if let Some(cell) = cells.only().filter(|_| has_unknown_verb && !clause.has(WANTS | CAN)) {
        return vec![Claim { is_sure: false, ..plays(clause, context.actor(clause), cell) }];
    }
    // «Центр хвалят все учебники» and «вместо C1» play nothing.
    let may_place =
        COORDINATE | NAMED_SIDE | MARK | MOVING | MOVE | BLOCK | IF | SUPPOSE | CAN | WANTS | REPORT;
    let is_idle = !clause.has(may_place) && clause.has(UNKNOWN | NOBODY)
        || clause.has_word(INSTEAD, NEAR) && clause.tokens.len() == 2;
    let is_mark = is_player
        || clause.has(SINGLE | MARK)
        || clause.has(AND | ORDINAL) && !clause.has(DEED | PREDICATE & !PLAYS);
    let is_vague_mark = is_mark && clause.has(CORNER | EDGE | NEAR) && !clause.has(FREE | NOT);
    let mut claims: Vec<Claim> = Vec::new();
    if !cells.is_empty() && !is_idle || is_vague_mark {
        claims.push(Statement::Mentions(cells).into());
    }
    // «Напротив, на C3, стоит второй» places a mark of who knows which side.
    if cells.len() == 1 && clause.has(STANDS) && clause.has(ORDINAL | OTHER) {
        claims.insert(0, Statement::Mentions(Cells::NONE).into());
    }
    // «Нолики вынуждены ответить».
    let must_reply = clause.has(MUST) && clause.has(BLOCK | ANSWERS) && !clause.has(NOT | PAST | IF);
    if cells.is_empty() && must_reply && context.has_named_move {
        claims.push(Statement::MovesSomewhere { side: context.mover(clause), blocks: true }.into());
    } else if cells.is_empty()
        && (moves_somewhere(clause, context) || context.has_moved && has_unknown_verb && clause.has(DEED))
    {
        claims.push(Statement::MovesSomewhere { side: context.actor(clause), blocks: false }.into());
    } else if cells.is_empty() && may_move(clause) {
        claims.push(Statement::MayMove.into());
    }
    claims
}

/// «Закрывшись», "after the block", «крестик в этом углу».
fn may_move(clause: &Clause) -> bool {
    let has_place = clause.has(CORNER | EDGE | SQUARE | THERE | THIS) && clause.has(TAKES)
        || clause.has(CORNER | EDGE | THERE) && clause.has(MOVING | SINGLE | MOVE) && !clause.has(STANDS);
    (has_place || clause.has(AFTER)) && !clause.is_denied() && !clause.has(GENERAL)
}

/// "O takes a corner", «закрываем строку».
fn moves_somewhere(clause: &Clause, context: &Context) -> bool {
    let is_in_mind = context.has_move_for(clause);
    let is_on_board = clause.has(NAMED_SIDE | THEY | RIVAL)
        || clause.has(THIS) && clause.has(TAKES) && context.has_moved
        || clause.has(CORNER | EDGE) && !clause.has(GENERAL)
        || clause.has(BLOCK) && clause.has(LINE | THREAT);
    // What was taken or begun is on the board already.
    let is_history = clause.has(PAST)
        && clause.has(TAKES | STARTS | NUMBER | MARK)
        && !context.has_moved
        && !clause.has(IF | SUPPOSE);
    // "O must choose" makes no move of its own.
    let is_put_off = clause.has(MODAL | TURN) && !clause.has(BLOCK | CORNER | EDGE) && !is_in_mind;
    let is_done = clause.has_verb(MOVING | BLOCK | MISTAKE | MISSES)
        && !clause.is_denied()
        && !clause.has(BOARD | PLAYS_AS | IS | GOOD | CARE | FREE);
    is_done && is_on_board && !is_history && !is_put_off && clause.tokens.len() > 1
}
