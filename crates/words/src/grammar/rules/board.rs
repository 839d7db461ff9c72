//! What the cells hold.

use super::*;

/// Whether the clause names cells once, and says no more of them than what they hold.
fn is_about_cells(clause: &Clause, context: &Context) -> bool {
    let says_more = clause.has(VERDICT | THREAT | FUTURE | THROUGH | MOVE | AGAINST | TURN)
        || clause.has(AT_ONCE) && !clause.has(TAKES)
        || clause.has(MODAL) && !clause.has_all(MUST | STANDS);
    let has_one_list = !cells_of(clause, context).is_empty() && clause.second_cells().is_none();
    has_one_list && !says_more && !clause.has_word(CELL, INSTEAD)
}

/// «B2 свободна», "A1 is taken", «на C1 никого нет».
pub(super) fn free_cells(clause: &Clause, context: &Context) -> Reading {
    unless(!is_about_cells(clause, context))?;
    let cells = cells_of(clause, context);
    // «На A3 ещё никто не ходил».
    if clause.has_word(NOBODY, PERSON) && clause.has(PLAYS | TAKES | DEED) && clause.has(PAST) {
        return says(Statement::Free(cells));
    }
    unless(clause.has(MOVING | OTHER) || clause.has_word(IS, PAST) && !clause.has(YET))?;
    // «Свободный центр — большая удача», «центр строки свободен».
    let is_epithet = clause.has_pair(FREE, CELL) && (clause.has(UNKNOWN) || !clause.has(IS | YET));
    unless(clause.has(SINGLE) || clause.precedes(LINE, CELL) && clause.has(NUMBER))?;
    unless(
        !clause.has(COORDINATE)
            && (is_epithet || clause.has(LINE) || context.before & (LINE | PREDICATE) == LINE),
    )?;
    let is_bare = !clause.has(PREDICATE | SIDE | UNKNOWN | MARK);
    unless(
        clause.has(SIDE) && clause.has_all(FREE | HAS)
            || clause.has(NUMBER) && !clause.has(ONLY | COORDINATE),
    )?;
    let says_free = clause.has(FREE) || is_bare && clause.has_word(IS, YET) && clause.has(ONLY | SQUARE);
    let says_taken = clause.has(FULL) && !clause.has(SIDE) && !clause.has_pair(BOARD, FULL)
        || is_bare && clause.has(NOBODY) && clause.has(ON)
        || clause.has_all(NOBODY | STANDS) && !clause.has(SIDE);
    unless(!says_free && !says_taken)?;
    if says_free == clause.is_denied() {
        return says(Statement::Marks { side: None, cells, may_be_move: false });
    }
    says(Statement::Free(cells))
}

pub(super) fn marks(clause: &Clause, context: &Context) -> Reading {
    unless(!is_about_cells(clause, context) || clause.has(FREE) || clause.has_all(NAMED_SIDE))?;
    let cells = cells_of(clause, context);
    let side = context
        .side(clause, NAMED_SIDE)
        .or(context.side(clause, SIDE).filter(|_| clause.has(PREDICATE | ON | IS | HAS)));
    let side = Some(side.or(context.actor(clause).filter(|_| clause.has(STANDS | TAKES)))?);
    unless(
        clause.is_denied()
            || context.has_unknown_side(clause) && !clause.has(NAMED_SIDE)
            || clause.has_pair(NEAR, SIDE)
            || clause.number() > Some(cells.len()) && !clause.has(LINE),
    )?;
    // «Стоит над B3», «контролирует A2», «в столбце с A1».
    let (before, after) = clause.tokens.split_at(clause.position(CELL | THERE)?);
    let is_on = before.iter().rev().take(2).any(|word| word.is(ON));
    let is_related =
        before.last().is_some_and(|word| word.is(UNKNOWN | UNDER)) || clause.precedes(LINE, CELL);
    let is_one_mark = clause.has_word(NAMED_SIDE, SINGLE) && !clause.has_word(SINGLE, RECEIVER);
    unless(is_related && !is_on || is_one_mark && cells.len() > 1 && !clause.has(FULL))?;

    let is_mark = is_one_mark || clause.has(MARK);
    let marks = |may_be_move: bool| Statement::Marks { side, cells, may_be_move };
    if clause.has(STANDS | FULL)
        || is_mark
            && clause.has(IS | YET | HAS)
            && !clause.has(MOVING | MAKES | THEN | AND | ORDER | NUMBER)
            && !after.iter().any(|word| word.is(DEED))
    {
        return says(marks(is_one_mark && clause.has(PAST) && cells.len() == 1));
    }
    // «У крестиков C1» may be a threat or a move to choose, and so may anything said with an unknown word.
    let has = clause.has_word(HAS, SIDE | IS);
    let is_vague = clause.has(DEED | MAKES)
        || clause.has_all(TAKES | BOARD)
        || clause.has(AND) && context.previous & THREAT != 0 && cells == context.there
        || clause.has(THEY) && !clause.has(TAKES)
        || clause.has_word(SIDE, RECEIVER | OWNER) && !clause.has(TAKES)
        || has && clause.has(UNKNOWN);
    // "A cross on C3 makes a line", «ещё один крестик на C3».
    let goes_further = after.iter().any(|word| word.is(DEED | MAKES | LINE))
        || clause.has(NUMBER | INSTEAD | ORDER | IF | UNDER | THEN)
        || clause.has(DEED) && !clause.has(PAST) && clause.precedes(DEED, SINGLE)
        || clause.has(MOVING) && !clause.has(PAST)
        || clause.has(COMMA)
            && clause.tokens.len() == 3
            && context.sentence == clause.classes
            && !clause.has(DASH);
    let may_be_move = cells.len() == 1 && (!clause.has(YET | HAS) || clause.has(NUMBER));
    // «Сначала защита: нолик на C2», «нолик на A1, и строка готова».
    let is_advice = may_be_move
        && !clause.has(PREDICATE)
        && context.sentence & NAMED_SIDE != NAMED_SIDE
        && (clause.has(DASH) && context.so_far != 0
            || context.sentence & !context.so_far & !clause.classes & AND != 0);
    let goes_further = goes_further || is_advice;
    match cells.len() {
        1 if is_vague && !is_mark => None,
        _ if is_vague && !is_mark
            || goes_further
                && (cells.len() == 1
                    || clause.has(ORDER | PLAYS)
                    || clause.precedes(MARK, CELL) && clause.precedes(CELL, UNDER)) =>
        {
            says_either(marks(may_be_move), &[Statement::Free(cells)])
        }
        _ if has && clause.precedes(HAS, CELL) && !is_mark => {
            let right = rating(clause, side, cells, Worth::Right);
            says_either(
                marks(false),
                &[Statement::Threats { side, at: cells, line: Cells::NONE, is_denied: false }, right],
            )
        }
        _ => says(marks(may_be_move)),
    }
}

/// Marks named on the way to something else: «крестики на A1 и B1 грозят…», «вместе с ноликами на A3 и B3».
pub(super) fn in_passing(clause: &Clause, context: &Context) -> Option<Claim> {
    let words = clause.tokens.windows(3).find(|words| {
        words[0].is(NAMED_SIDE) && words[1].is(ON) && words[2].is(CELL) && words[2].cells.len() > 1
    })?;
    unless(clause.has_all(NAMED_SIDE))?;
    let (side, cells) = (context.side(clause, NAMED_SIDE), words[2].cells);
    let marks = Statement::Marks { side, cells, may_be_move: false };
    Some(Claim { others: vec![Statement::Free(cells)], ..marks.into() })
}

/// Counts with no number: «оба крестика оказались в верхней строке», "O has no mark in the top row".
fn both_or_none(clause: &Clause, context: &Context, area: Cells) -> Option<Statement> {
    if clause.has_word(NAMED_SIDE | MARK, MANY)
        && clause.has(STANDS | IS)
        && !clause.has(CELL | NOT | PREDICATE & !(STANDS | FREE))
    {
        return Some(at_least(2, Things::Marks(context.side(clause, NAMED_SIDE), area)));
    }
    let is_none = clause.has(NOT) && clause.has(NOBODY | YES);
    let is_of_holding = clause.has(MARK | FULL)
        || clause.has(CORNER | EDGE) && clause.has(HAS | TAKES | STANDS) && clause.has(SIDE);
    let says_more = clause.has(CELL | MODAL | FUTURE | NUMBER | MOVE | UNKNOWN | ALL | NEAR)
        || clause.has(PREDICATE & !(FULL | TAKES | STANDS));
    (is_none && is_of_holding && !says_more && !context.has_unknown_side(clause))
        .then(|| exactly(0, Things::Marks(context.side(clause, SIDE), area)))
}

/// «Верхняя строка пуста», «в левом столбце стоит нолик», "all corners are free".
pub(super) fn area(clause: &Clause, context: &Context) -> Reading {
    let area = Some(clause.cells(LINE)).filter(|line| line.len() == 3 && !clause.has(CORNER | EDGE));
    let area = area.or(kind_of_cells(clause.classes).filter(|_| !clause.has(LINE | NEAR | OTHER)))?;
    if let Some(count) = both_or_none(clause, context, area) {
        return says(count);
    }
    unless(
        clause.is_denied() || clause.has_all(NAMED_SIDE) || clause.has(CELL | MODAL | FUTURE | NUMBER | MOVE),
    )?;
    unless(clause.has(PREDICATE & !(FREE | FULL | STANDS | TAKES)))?;
    let is_whole = !clause.has(ON | NEAR)
        && (clause.has(ALL) && (clause.has(LINE) || clause.has_pair(ALL, CORNER | EDGE))
            || clause.has(LINE) && !clause.has(UNKNOWN));
    match context.side(clause, SIDE) {
        None if clause.has_all(FREE | SQUARE | ALL | LINE) => says(Statement::Free(area)),
        None if clause.has_all(FREE | SQUARE) && clause.has(LINE) => {
            says(at_least(1, Things::FreeCells(area)))
        }
        None if clause.has(FULL) && is_whole && !clause.has(ON) => {
            says(Statement::Marks { side: None, cells: area, may_be_move: false })
        }
        None if clause.has(FREE) && is_whole => says(Statement::Free(area)),
        side @ Some(_)
            if clause.has(ON)
                && (clause.has(SINGLE | STANDS) || clause.has_pair(SIDE, IS) && clause.has_pair(IS, ON))
                && !clause.has(FREE | TAKES | DEED) =>
        {
            says(at_least(1, Things::Marks(side, area)))
        }
        side if is_whole
            && clause.has(ALL)
            && clause.has(FULL | NAMED_SIDE)
            && !clause.has(UNKNOWN | FREE | SINGLE)
            && !(clause.has(FULL) && clause.has(DASH)) =>
        {
            says(Statement::Marks { side, cells: area, may_be_move: false })
        }
        _ => None,
    }
}
