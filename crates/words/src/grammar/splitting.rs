//! A sentence's tokens become clauses. Asides are dropped, and what they parted is joined again.

use super::class::*;
use super::clause::Clause;
use super::tokens::{Token, classes_of};

/// What an aside hands on to the clause after it.
const CARRIED: Classes =
    AND | BUT | THEN | THIS | SUPPOSE | INSTEAD | UNREAL | HEDGE | HERE | WHICH | REPORT | PROVIDED;

pub(super) fn split(mut rest: &[Token]) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    let (mut carried, mut is_after_aside): (Classes, bool) = (0, false);
    while !rest.is_empty() {
        let words;
        (words, rest) = rest.split_at(stretch(rest));
        let classes = classes_of(words);
        let has = |some: Classes| classes & some != 0;
        let words = &words[words.iter().take_while(|token| token.is(COMMA | AND | BUT)).count()..];
        // An aside may have cut «не могут» or «нет» off its clause.
        let is_cut_off = has(CAN | MUST | MAKES | WANTS | ONLY | NOBODY) || has(NOT) && !clauses.is_empty();
        let is_lone_condition = has(IF | AFTER) && words.len() == 1;
        if !(has(ANCHOR | BEST_PLAY) || is_cut_off && !has(UNKNOWN) || is_lone_condition) {
            // «Без спешки» hedges nothing, and «если присмотреться» only a result.
            carried |= classes & CARRIED & !if has(AGAINST) { HEDGE } else { 0 };
            carried |= if has(IF | AFTER) { PROVIDED } else { 0 }
                | if has(AND) || !has(UNKNOWN) { classes & ALL } else { 0 };
            is_after_aside |= !words.is_empty() || classes == COMMA;
            continue;
        }
        let clause = Clause { tokens: words.to_vec(), classes: classes | std::mem::take(&mut carried) };
        match clauses.last_mut() {
            Some(last) if goes_on(last, &clause, is_after_aside) => last.append(clause),
            _ => clauses.push(clause),
        }
        is_after_aside = false;
    }
    if let Some(last) = clauses.last_mut() {
        last.classes |= carried & (REPORT | PROVIDED);
    }
    clauses.iter_mut().for_each(settle_nearness);
    // "X wins if O plays A3" is read as "If O plays A3, X wins".
    if let [earlier @ .., result, condition] = &mut clauses[..]
        && condition.has(IF | AFTER)
        && !condition.has(AND | BUT)
        && earlier.last().into_iter().chain([&*result]).all(|clause| !clause.has(IF | AFTER))
    {
        std::mem::swap(result, condition);
    }
    clauses
}

/// How many tokens there are up to the next sign or word that parts clauses.
fn stretch(tokens: &[Token]) -> usize {
    let mut classes: Classes = 0;
    for (index, token) in tokens.iter().enumerate() {
        // "After A3 X wins", «после хода ноликов на A3 крестики…».
        let ends_move = classes & (AFTER | CELL) == AFTER | CELL && !token.is(OWNER);
        let opens = token.is(IF | AFTER | UNREAL | WHICH) && classes & ANCHOR != 0;
        // "Crosses on A1 and C3 with a nought on B2".
        let is_other_side =
            token.is(SINGLE) && classes & (CELL | PREDICATE) == CELL && classes & NAMED_SIDE != 0;
        if index > 0 && (token.is(COMMA | AND | BUT) || is_other_side || opens || ends_move) {
            return index;
        }
        classes |= token.classes;
    }
    tokens.len()
}

/// Whether `next` only fills in what `clause` lacks. `is_after_aside` if nothing else parted them.
fn goes_on(clause: &Clause, next: &Clause, is_after_aside: bool) -> bool {
    let (has, adds) = (|classes| clause.has(classes), |classes| next.has(classes));
    let is_next_move = adds(THEN) && adds(PREDICATE) && (adds(SIDE) || !is_after_aside);
    let is_closed = has(CELL) && (has(AFTER) || is_next_move) || clause.has_all(IF | BEST_PLAY);
    if adds(BUT | IF | AFTER | UNREAL) || is_closed {
        return false;
    }
    if adds(AND) {
        // «Грозят занять центр и выиграть», «грозят и на A3, и на B2», «крестики и выиграли».
        let is_aim = adds(INFINITIVE) && !next.has_verb(PREDICATE) && !adds(SIDE | CELL | MODAL);
        let is_list = !has(CELL) && adds(CELL) && !adds(PREDICATE | SIDE | UNKNOWN | MOVE | NUMBER);
        let ends_in_side =
            clause.tokens.last().is_some_and(|last| last.is(NAMED_SIDE) && !last.is(SINGLE | ROLE));
        let is_lone_side = ends_in_side && !has(PREDICATE) && !adds(SIDE | COMMA);
        return is_aim && has(THREAT | WANTS) && !next.precedes(UNKNOWN, INFINITIVE)
            || is_list
            || is_lone_side;
    }
    // «Выигрывают, поставив на B1».
    if next.has_word(BY, INFINITIVE) && has(VERDICT | THREAT) && !has(CELL) && adds(CELL | LINE) {
        return true;
    }
    // "There are two squares where O could finish a line".
    if adds(WHICH) {
        return has(SQUARE | MOVE | ONLY) && !has(CELL | PREDICATE) && !(has(SIDE) && adds(SIDE));
    }
    if clashes(clause, next, is_after_aside) {
        return false;
    }
    if !has(PREDICATE) {
        let is_whole = has(SIDE) && has(CELL | NUMBER | MOVE) || clause.has_all(NUMBER | MARK);
        return !is_whole || !(adds(SIDE | FREE | NUMBER) || next.has_word(THREAT, NOUN) && !adds(MAKES));
    }
    if adds(PREDICATE) {
        let are_two_verbs = clause.has_verb(PREDICATE) && next.has_verb(PREDICATE);
        let is_whole = has(CELL) && has(SIDE | VERDICT) && !has(ADJECTIVE | MAKES) && !adds(INFINITIVE);
        return is_after_aside && !(are_two_verbs || is_whole || has(TURN) && has(SIDE));
    }
    let says_its_own = adds(UNKNOWN) && !is_after_aside || adds(CELL | NUMBER) && has(CELL | NUMBER | NOT);
    !(adds(SIDE) && says_its_own || next.has_all(NOT | CELL))
}

/// Whether each has something that a clause has once.
fn clashes(clause: &Clause, next: &Clause, is_after_aside: bool) -> bool {
    let (has, adds) = (|classes| clause.has(classes), |classes| next.has(classes));
    let lists_threats = has(THREAT) && !adds(PREDICATE | SIDE);
    let is_absence = clause.has_word(NOT, YES) && has(ANCHOR) || has(NOBODY) && !is_after_aside;
    // «Ждать им незачем, A1 выигрывает», «диктую ходы: крестик A1».
    let is_remark = has(SIDE) && has(UNKNOWN) && adds(PREDICATE) || adds(SIDE) && !has(PREDICATE | BEST_PLAY);
    // «Итог таков: крестики на A1» needs nothing before it, and «нолики, на B1!» calls out to them.
    let is_whole = next.subject().is_some() && (adds(CELL | TURN) || next.has_verb(PREDICATE)) && adds(IS);
    let is_lone = |words: &Clause| words.tokens.len() == 1 && words.subject().is_some() && !is_after_aside;
    let is_called = is_lone(clause) && !adds(IS) && adds(ON) || is_lone(next) && clause.has_verb(PREDICATE);
    is_whole && !has(VERDICT | THREAT | MOVE | CELL | LINE | BEST_PLAY | NOT | CAN | MUST)
        || is_called
        || [SIDE, NUMBER, NOT].into_iter().any(|class| has(class) && adds(class))
        || has(CELL) && adds(CELL) && !lists_threats
        || is_absence && adds(PREDICATE)
        || is_remark && adds(CELL) && !is_after_aside
}

/// «Рядом с A1» is another cell than A1, but «рядом, на A1» is not.
fn settle_nearness(clause: &mut Clause) {
    let near = clause.tokens.iter().rposition(|token| token.is(NEAR));
    let (Some(near), Some(cell)) = (near, clause.position(CELL)) else { return };
    let is_named_outright = match clause.tokens.get(near..cell).map(classes_of) {
        Some(between) => between & (ON | CORNER | MOVE) != 0 && between & LINE == 0,
        None => classes_of(&clause.tokens[near..]) & CELL == 0,
    };
    if is_named_outright && clause.has(COORDINATE) {
        clause.classes &= !NEAR;
    }
}
