//! Whose turn it is, and what the cells hold.

use super::*;

pub(super) fn turn(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let has = |classes| clause.has(classes);
    unless(has(CELL | CORNER | EDGE | LINE | NEAR | THERE | VERDICT | NUMBER | CAN | WANTS))?;
    // «Первыми ходили нолики», «партию открыли нолики».
    if clause.has_all(FIRST | PLAYS) || has(STARTS) && has(PAST) {
        unless(reading.is_denied || has(MUST | SINGLE) || clause.is_before(MOVING, UNKNOWN))?;
        return reading.say(Statement::Starts(reading.actor.filter(|_| clause.count(SIDE) == 1)?));
    }
    if clause.has_word(TURN, ORDINAL) && !reading.is_denied && !has(UNKNOWN) {
        return reading.say_linked(Statement::HasMoved(reading.side_as(NAMED_SIDE)?), Link::Loose);
    }
    unless(has(PAST | ORDINAL | ENDS) || clause.count(SIDE) != 1)?;
    unless(has(THEN) && !clause.has_word(THEN, YET))?;
    // «Очередь? Она у ноликов».
    let is_elliptic =
        reading.follows(TURN) && has(THIS) && has(HAS | STANDS) && !has(UNKNOWN | PREDICATE & !STANDS);
    // «Сейчас играют нолики».
    let is_now = has(NOW)
        && clause.has_verb(PLAYS | ANSWERS)
        && !has(UNKNOWN | SINGLE | SOMEONE)
        && !reading.context.has_moved;
    let word =
        clause.find(TURN | OWN_MOVE | STARTS).or(clause.find(SIDE).filter(|_| is_elliptic || is_now))?;
    let side = reading.side_as(SIDE)?;
    let side = if reading.is_denied { side.other() } else { side };
    // «Сильный ход крестиков», "X has a move" and «крестики ждут хода» are about something else.
    let is_example = clause.is_after(SIDE, UNKNOWN) && clause.is_before(SIDE, MOVE);
    let is_described = (clause.is_after(MOVE, UNKNOWN | THIS) || is_example) && !has(HERE | YET | HAS);
    unless(word.is(MOVE) && (is_described || clause.has_word(HAS, IS)))?;
    // «Ход крестиков впереди», «крестики ходят через раз».
    let last = if clause.precedes(SIDE, TURN | MOVE) { TURN } else { SIDE };
    unless(clause.is_before(last, UNKNOWN | THROUGH | AFFIRMS) && !has(YET))?;
    let has_subject = clause.subject().is_some_and(|side| side.span.len() > "Х".len());
    unless(word.is(NOUN) && !word.is(IS) && has_subject && !has(MAKES | PLAYS) && has(UNKNOWN | MOVE))?;
    let is_given = clause.has_word(SIDE, RECEIVER) && word.is(MOVE);
    unless(
        has(UNKNOWN) && (has(THEY | FUTURE) || is_given || reading.is_denied) || clause.has_all(NOT | YES),
    )?;
    // "O moves now. X moves next".
    unless(reading.context.turn == Some(side.other()) || has(FUTURE) && reading.context.has_moved)?;
    if word.is(STARTS) {
        return reading.say(Statement::Starts(side));
    }
    reading.context.turn = Some(side);
    reading.say_linked(Statement::Turn(side), if has(THEN) { Link::Follows } else { Link::Loose })
}

/// Whether the clause names cells once, and says no more of them than what they hold.
fn is_about_cells(clause: &Clause) -> bool {
    let says_more = clause.has(VERDICT | THREAT | MODAL | FUTURE | THROUGH | MOVE);
    let has_one_list = clause.count(CELL) == 1 && !clause.has_word(CELL, INSTEAD);
    has_one_list && !says_more && (!clause.has(MAKES) || clause.has(SINGLE))
}

/// «B2 свободна», "A1 is taken", «на C1 никого нет».
pub(super) fn free_cells(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, cells) = (|classes| clause.has(classes), reading.cells);
    unless(!is_about_cells(clause))?;
    // «На A3 ещё никто не ходил».
    if clause.has_all(NOBODY | SOMEONE | SO_FAR) && has(PLAYS | TAKES) && !has(UNKNOWN) {
        return reading.say_linked(Statement::Free(cells), Link::Loose);
    }
    unless(has(PAST | MOVING | NUMBER | ALL | AGAINST))?;
    // «Свободный центр — большая удача», «центр строки свободен».
    let is_of_line = has(LINE) || reading.context.before & (LINE | PREDICATE) == LINE;
    unless(
        !has(COORDINATE) && (is_of_line || (has(UNKNOWN) || !has(IS | YET)) && clause.precedes(FREE, CELL)),
    )?;
    let is_bare = !has(PREDICATE | SIDE | UNKNOWN | MARK);
    let is_elliptic = is_bare && reading.follows(FREE) && !reading.follows(NOT);
    let says_free = has(FREE) || is_elliptic && !reading.context.is_first_clause;
    let says_taken =
        has(FULL) && !has(SIDE) && (reading.is_denied || !has(UNKNOWN)) || is_bare && has(NOBODY);
    unless(!says_free && !says_taken)?;
    let taken = Statement::Marks { side: None, cells, may_be_move: false };
    reading
        .say_linked(if says_free == reading.is_denied { taken } else { Statement::Free(cells) }, Link::Loose)
}

pub(super) fn marks(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, cells) = (|classes| clause.has(classes), reading.cells);
    let sets_up = reading.context.sets_up && clause.count(CELL) == 1 && !has(MODAL | THROUGH | AGAINST);
    unless(!is_about_cells(clause) && !sets_up || reading.is_denied || has(FREE | AT_ONCE | TURN))?;
    unless(clause.count(NAMED_SIDE) > 1 || reading.context.lists_sides && cells.len() > 1)?;
    let Some(word) = clause.find(NAMED_SIDE).or(clause.find(SIDE)) else {
        let side = Some(reading.actor.filter(|_| has(STANDS | TAKES))?);
        return reading.say_linked(Statement::Marks { side, cells, may_be_move: false }, Link::Loose);
    };
    let side = Some(reading.context.side_of(word)?);
    unless(clause.number() > Some(cells.len()) && !has(LINE))?;
    unless(word.is(AGAINST) || word.is(THEY) && !has(PREDICATE | ON | IS))?;
    // «Стоит над B3», «контролирует A2», «в столбце с A1».
    let (before, after) = clause.tokens.split_at(clause.position(CELL)?);
    let is_on = before.iter().rev().take(2).any(|word| word.is(ON));
    unless(!is_on && !sets_up && (clause.is_after(CELL, UNKNOWN | AGAINST) || clause.precedes(LINE, CELL)))?;
    // «Крестики выигрывают на C1, нолики — на C2».
    let goes_on = |classes| reading.follows(classes) && !reading.context.is_first_clause;
    unless(goes_on(VERDICT | THREAT) && !has(PREDICATE | SINGLE))?;

    let is_one_mark = word.is(SINGLE) && !word.is(RECEIVER);
    let is_told = has(STANDS | FULL | TAKES) || is_one_mark || goes_on(STANDS) && !has(UNKNOWN);
    let is_bare = !word.is(RECEIVER) && (!has(UNKNOWN) || cells.len() > 1 && !word.is(HAS | OWNER));
    let names_marks = has(MARK) && (!has(NUMBER) || clause.number() == Some(cells.len()));
    unless(!is_told && !is_bare && !names_marks && !sets_up)?;

    // "A cross on C3 makes a line", «ещё один крестик на C3».
    let may_go_on = reading.context.awaits_subject || has(UNKNOWN) && reading.context.has_moved;
    let goes_further = may_go_on || after.iter().any(|word| word.is(UNKNOWN | MAKES | LINE | NEAR));
    let is_offered = !has(PREDICATE | HAS) && (goes_further || has(THEN | NUMBER | RECEIVER | INSTEAD));
    let is_vague = !is_told && has(HAS | UNKNOWN | MAKES | MOVE) && !has(MARK);
    let may_be_move = has(ORDER) || is_offered || is_vague || has(MOVING) && !has(PAST);
    // «Нолики C2, крестики C3» may be a list of moves.
    let is_listed = !has(PREDICATE | HAS | IS | UNKNOWN) && (!has(ON) || reading.context.has_moved);
    reading.context.has_move_in_mind |= cells.len() == 1 && may_be_move;
    let link = if is_listed { Link::Follows } else { Link::Loose };
    reading.say_linked(Statement::Marks { side, cells, may_be_move }, link)
}

/// «Верхняя строка пуста», «в левом столбце стоит нолик».
pub(super) fn line(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, line) = (|classes| clause.has(classes), clause.cells(LINE));
    unless(line.len() != 3 || reading.is_denied || reading.context.lists_sides || clause.count(SIDE) > 1)?;
    unless(has(PREDICATE & !(FREE | FULL | STANDS) | CAN | MUST | WANTS | FUTURE | NUMBER | MOVE))?;
    unless(has(CELL | CORNER))?;
    let at_least_one = |things: Things| Statement::Count { things, number: 1, may_be_more: true };
    let is_whole = !has(ON | NEAR) && (has(ALL) || !has(UNKNOWN));
    // "O filled the top row, so nobody wins there" may be with the other side's marks.
    let is_filled = has(FULL) && clause.subject().is_some() && reading.context.sentence & (NOT | NOBODY) == 0;
    let statement = match reading.side_as(SIDE) {
        _ if clause.has_all(FREE | SQUARE) => at_least_one(Things::FreeCells(line)),
        _ if has(FREE) && is_whole && !has(SIDE) => Statement::Free(line),
        side @ Some(_) if clause.has_all(SINGLE | ON) && !has(FREE) => {
            at_least_one(Things::Marks(side, line))
        }
        side if (has(ALL) || is_filled) && has(FULL | NAMED_SIDE) && !has(ON | UNKNOWN | FREE) => {
            Statement::Marks { side, cells: line, may_be_move: false }
        }
        _ => return None,
    };
    reading.say_linked(statement, Link::Loose)
}
