//! A move that is a fork, and a fork that is on the board.

use super::*;

pub(super) fn read(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, is_denied, cells) = (|classes| clause.has(classes), reading.is_denied, reading.cells);
    let (has_moved, is_in_mind) = (reading.context.has_moved, reading.has_move_in_mind());
    // «Эта вилка опоздала».
    unless(!has(FORK) || has(STANDS) && is_denied)?;
    unless(clause.precedes(FORK, UNKNOWN) && has(THIS) && !has(MAKES | MOVING | CELL | BLOCK | SAVES | IS))?;
    // «От этой вилки нет защиты» calls the move one, whatever else it says.
    let is_called = clause.is_after(FORK, THIS) || clause.is_after(FORK, IS | GOOD) && has(THIS | MOVE);
    if is_called && is_in_mind && !has(CELL) && !clause.precedes(NOT | CAN | WANTS, FORK) {
        reading.is_denied = false;
        return reading.rates(None, Cells::NONE, Worth::Fork);
    }
    unless(has(BLOCK | SAVES | MISSES | LOSS | MISTAKE | THREAT))?;
    unless(has(WANTS | NEEDS | ORDER | NEAR | AGAINST | RIVAL))?;
    // «Нолики получают вилку» may be either end of it.
    let is_theirs = has(MAKES | HAS | MOVING) && !clause.has_word(MAKES, RECEIVER) || clause.has_verb(FORK);
    let receiver = reading.side_as(RECEIVER).filter(|_| has(CAN) || clause.has_all(MAKES | CELL));
    let side = reading.side_as(HAS | OWNER).or(reading.actor.filter(|_| is_theirs)).or(receiver);
    // "A3 forks them", «вилка, которая не работает».
    let side = side.filter(|_| !(clause.has_verb(FORK) && clause.is_before(FORK, SIDE)));
    unless(clause.tokens.len() == 1 && reading.context.sentence & NOT != 0 && !reading.earlier(NOT))?;
    let is_made = has(MOVE | MAKES | MOVING) || clause.has_verb(FORK);
    if clause.precedes(CELL, FORK) || is_made && has(CELL) && cells.len() == 1 {
        return reading.rates(side, cells, Worth::Fork);
    }
    let has_epithet = clause.tokens.len() == 2 && clause.is_after(FORK, UNKNOWN) && !has(AND);
    let is_plain = !has(UNKNOWN) || has(THIS | MAKES | IS | PLAYS) || has_epithet;
    let is_of_move = clause.has_all(THIS | MOVE)
        || is_plain && (!has(SIDE) || is_theirs && (has_moved || has(THEN | AND)));
    if is_in_mind && is_of_move && !has(CELL | CAN | FUTURE | WHICH) {
        let is_either_way = !is_denied && side.is_none() && (has_moved || reading.earlier(NOT)) && !has(THIS);
        return reading.rates(side, Cells::NONE, if is_either_way { Worth::BringsFork } else { Worth::Fork });
    }
    let is_placed = !has(UNKNOWN) && (side.is_some() || has(CELL) || reading.context.is_caption);
    unless(!(is_placed || side.is_some() && has(MAKES | CAN) || has(HERE) && is_plain))?;
    unless(is_denied && (has(YET) || !has(CAN | HAS | HERE)))?;
    reading.say(Statement::Fork { side, cells, is_denied })
}
