//! Who threatens what.

use super::*;

/// The ways to speak of a threat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// "X threatens C1".
    Verb,
    /// «Угроза на C1».
    Noun,
    /// "X can complete the row", «крестики вот-вот выиграют на C1».
    Aim,
    /// «Немедленной победы нет», "two ways to finish".
    Chance,
    /// «Крестикам не хватает C1».
    Need,
    /// «…, а у ноликов — на A1».
    Elliptic,
}

fn way(reading: &Reading, clause: &Clause) -> Option<Way> {
    let has = |classes| clause.has(classes);
    let ends_line = has(COMPLETES) || has(WIN) && (!has(CAN) || has(AT_ONCE));
    let aims = reading.context.sentence & (WIN | COMPLETES | THREAT) != 0
        || has(NEEDS) && has(COORDINATE) && reading.context.before & (NEEDS | WIN) == NEEDS | WIN;
    let is_for_line =
        ends_line || aims && !has(MOVING | VERDICT | TURN) && reading.context.sentence & BLOCK == 0;
    let has_quick_win = clause.has_word(WIN, NOUN) && has(AT_ONCE) && has(IS | HAS | YES) && has(SIDE);
    let is_about_to = has(WANTS) && (has(CELL) || has(LINE) && clause.has_word(WANTS, AT_ONCE));
    let (names_line, is_of_line) = (!clause.cells(LINE).is_empty(), has(LINE) && (has(NUMBER) || !has(ON)));
    let goes_on = reading.follows(THREAT | NEEDS) && !reading.follows(BLOCK);
    let is_bare = has(SIDE) && !has(PREDICATE | MOVE | MARK | UNKNOWN | SINGLE | MAKES) && !is_of_line;
    let is_parallel = has(HAS | RECEIVER | OWNER) || !reading.context.is_first_clause;
    let is_new = reading.cells.is_empty() || reading.cells != reading.context.there;
    // «…, и прячется она на C1», «…, а ещё одну линию — на A3».
    let is_added = reading.earlier(THREAT) || reading.follows(WANTS) && reading.follows(COMPLETES);
    let is_added =
        is_added && clause.has_all(ON | CELL) && has(THIS | LINE) && !reading.earlier(SINGLE | BLOCK);
    Some(match has(THREAT) {
        true if clause.has_word(THREAT, NOUN | ADJECTIVE) => Way::Noun,
        true => Way::Verb,
        _ if clause.has_word(AT_ONCE, FUTURE) && clause.has_verb(WIN) && !has(CELL) => Way::Aim,
        _ if has_quick_win && !has(CELL) => Way::Chance,
        _ if clause.has_all(COMPLETES | NUMBER | HAS) && has(MOVE | SQUARE) => Way::Chance,
        _ if is_for_line && is_about_to || ends_line && has(CAN) && has(AT_ONCE | NUMBER | COMPLETES) => {
            Way::Aim
        }
        _ if clause.has_verb(NEEDS) && names_line && (ends_line || clause.number() == Some(1)) => Way::Need,
        _ if is_added && !has(SIDE | UNKNOWN | MOVE | MARK | PREDICATE & !STANDS) => Way::Elliptic,
        _ if clause.has_all(NEEDS | CELL) && (is_for_line || has(ONLY) || clause.has_verb(NEEDS)) => {
            Way::Need
        }
        _ if goes_on
            && is_bare
            && has(CELL | LINE | NUMBER | NOT | NOBODY | IS | YET)
            && is_parallel
            && is_new =>
        {
            Way::Elliptic
        }
        _ => return None,
    })
}

/// Whether the threat is said to be there now, and is not wished for, past or dealt with.
fn is_present(reading: &Reading, clause: &Clause, way: Way) -> bool {
    let has = |classes| clause.has(classes);
    let runs_along = has(LINE) && clause.precedes(THREAT, PLAYS);
    let is_dealt_with = has(BLOCK | SAVES | FORK | LOSS | MISSES | MUST | NEAR | ANSWERS | ORDER | FREE)
        || way == Way::Noun && has(PLAYS | TAKES) && !has(MAKES | INFINITIVE) && !runs_along;
    let is_wished = (has(WANTS) || has(CAN) && !reading.is_denied) && !matches!(way, Way::Aim | Way::Chance)
        || clause.has_word(THREAT, INFINITIVE) && !has(FUTURE | NOT | BY)
        || clause.has_all(MAKES | INFINITIVE) && !has(SIDE | CELL);
    // One that was made may have been blocked since.
    let is_fresh = has(ORDINAL | STANDS | NOT) && !has(IS) || has(MAKES) && reading.context.has_move_in_mind;
    // "The threat at C3 is gone".
    let has_verdict =
        way == Way::Noun && !has(SIDE) && clause.is_before(CELL, IS | YET) && has(UNKNOWN | ENDS);
    !(is_dealt_with || is_wished || has(PAST) && !is_fresh || has_verdict || has(CORNER | EDGE) && !has(CELL))
}

pub(super) fn stated(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, is_denied) = (|classes| clause.has(classes), reading.is_denied);
    let way = way(reading, clause).filter(|&way| is_present(reading, clause, way))?;
    let side = threatener(reading, clause, way);
    let at = threatened_cells(reading, side, way)?;
    let line = if at.is_empty() { clause.cells(LINE) } else { Cells::NONE };
    let is_bare = at.is_empty() && line.is_empty();
    let is_of_board =
        has(SIDE | HERE | NOBODY | YET | BOARD | THEN | THIS) || reading.context.has_moved || !is_bare;
    let goes_on = reading.earlier(HAS) || has(IS) && clause.precedes(THREAT, NUMBER);
    let is_of_board = is_of_board || reading.context.is_caption || goes_on && !has(UNKNOWN);
    unless(!is_of_board && has(UNKNOWN) && !has(IS | MAKES | NOT))?;
    unless(reading.has_unknown_side() && is_bare && !has(NUMBER))?;
    if is_denied && is_bare {
        // "No second threat".
        unless(way == Way::Noun && clause.is_after(THREAT, UNKNOWN | ORDINAL))?;
        unless(clause.number().is_some_and(|number| number > 1) || has(ALL) || has(LINE) && !has(COMPLETES))?;
        if (clause.has_word(NOBODY, SOMEONE) || has(BOARD)) && !has(SIDE) {
            reading.count(Things::Threats(Some(Mark::X)), 0);
            return reading.count(Things::Threats(Some(Mark::O)), 0);
        }
        return reading.count(Things::Threats(side), 0);
    }
    // In «два крестика грозят» the number is of something else.
    let is_of_marks = clause.is_before(NUMBER, MOVE | MARK | NAMED_SIDE) && !clause.is_before(NUMBER, HAS);
    let is_other = is_of_marks && way != Way::Chance || way == Way::Need || way == Way::Elliptic && has(LINE);
    if let Some(number) = clause.number().filter(|_| !is_other && !is_denied && line.is_empty()) {
        unless(!(is_of_board || (has(IS | MAKES) || !has(UNKNOWN)) && reading.context.has_move_in_mind))?;
        // «Крестики создают две угрозы» may be a move to come, and «нолики видят две угрозы» are not theirs.
        unless((has(FUTURE) || has(MAKES) && !has(PAST)) && !reading.has_move_in_mind())?;
        unless(way == Way::Noun && has(UNKNOWN) && clause.subject().is_some() && !has(MAKES | HAS))?;
        reading.count(Things::Threats(side), number);
        if at.is_empty() {
            return Some(());
        }
    }
    unless(is_bare && (side.is_none() || has(WANTS) || has(UNKNOWN) && !has(WIN | COMPLETES)))?;
    reading.say(Statement::Threats { side, at, line, is_denied })
}

/// Plays the move that makes the threat, if the clause names one.
fn threatened_cells(reading: &mut Reading, side: Option<Mark>, way: Way) -> Option<Cells> {
    let clause = reading.clause;
    let (has, first) = (|classes| clause.has(classes), clause.cells(CELL));
    let second = clause.second_cells();
    // «Диагональ от C1 к A3», «против нолика на B2».
    unless(
        second.is_some() && clause.precedes(LINE, CELL) || clause.has_word(SIDE, AGAINST) && has(UNKNOWN),
    )?;
    if !has(MAKES) && way != Way::Verb {
        return Some(second.filter(|_| clause.precedes(CELL, PREDICATE)).unwrap_or(first));
    }
    // «Угрозу создаёт ход A3».
    let is_move_last = has(MAKES) && clause.precedes(THREAT, MOVE) && clause.precedes(MOVE, CELL);
    if !clause.precedes(CELL, THREAT) && !is_move_last {
        // "X makes a threat at A3" may name the move.
        let is_move_known = reading.context.has_moved || !has(SIDE) && reading.context.has_move_in_mind;
        unless(has(MAKES) && first.len() == 1 && !is_move_known && !has(PAST | LINE))?;
        return Some(first);
    }
    // «Ход A3 грозит…», «на C3 крестики грозят…», «крестики на A1 и B1 грозят…».
    if has(MAKES | MOVE | MOVING) || !has(SIDE) {
        reading.plays(side, first.only()?);
    } else if second.is_none() && clause.precedes(CELL, SIDE) {
        return Some(first);
    }
    Some(second.unwrap_or(Cells::NONE))
}

/// «Угроза крестиков» is X's, and «крестикам грозит…» is O's. Of «крестики видят угрозу» there is no telling.
fn threatener(reading: &Reading, clause: &Clause, way: Way) -> Option<Mark> {
    let has = |classes| clause.has(classes);
    // «Нолики получают две угрозы» may be on either end of them.
    let may_receive = clause.has_word(MAKES, RECEIVER) && !reading.context.has_moved;
    let actor = reading.actor.filter(|_| (way != Way::Noun || has(MAKES | HAS)) && !may_receive);
    match reading.side_as(RECEIVER | AGAINST) {
        target if clause.has_word(THREAT, AGAINST) => target.map(Mark::other),
        // The cell may be needed for a block.
        _ if way == Way::Need && !has(WIN | COMPLETES | LINE) && has(MARK | UNKNOWN | ONLY) => None,
        Some(side) if way == Way::Need || has(CAN) || !has(THREAT) && !reading.follows(THREAT) => Some(side),
        _ if way == Way::Noun && has(THEY) && !has(HAS) => None,
        target => {
            reading.side_as(HAS | OWNER).or(actor).or(target.filter(|_| way != Way::Noun).map(Mark::other))
        }
    }
}

/// «Не пропустите угрозу на A3» takes the threat for granted. One that was ever there stays while its cell is free.
pub(super) fn mentioned(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let has = |classes| clause.has(classes);
    unless(clause.has_word(THREAT, AGAINST | INFINITIVE) || !has(MUST | ORDER | BLOCK | PAST))?;
    unless(has(MAKES) && !has(PAST) || has(YES | NOBODY | FUTURE | CAN | WANTS))?;
    unless(has(NOT) && !has(BLOCK) || has(IS) && clause.has_verb(THREAT))?;
    let mut after =
        clause.tokens[clause.position(THREAT)? + 1..].iter().filter(|token| !token.is(OWNER | SQUARE));
    let at = after.next().filter(|next| next.is(ON)).and(after.next()).filter(|next| next.is(CELL))?.cells;
    let side = reading.side_as(OWNER).or(reading.actor.filter(|_| has(MAKES) || clause.has_verb(THREAT)));
    reading.say_linked(Statement::HasThreatened { side, at }, Link::Loose)
}
