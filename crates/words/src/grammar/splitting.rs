//! A sentence's tokens become clauses, each with one thing to say.

use super::class::*;
use super::clause::Clause;
use super::tokens::{Token, classes_of};

pub(super) fn split(mut rest: &[Token]) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut joint: Classes = 0;
    while !rest.is_empty() {
        let words;
        (words, rest) = rest.split_at(stretch(rest));
        let next = Clause::new(words, std::mem::take(&mut joint));
        match clauses.last_mut() {
            // «…, и это важно, …».
            _ if !next.has(
                ANCHOR | BEST_PLAY | MODAL | NOT | NOBODY | MAKES | ONLY | IF | AFTER | IS | ORDINAL | OTHER,
            ) =>
            {
                joint = next.classes & !(UNKNOWN | DEED | ADJECTIVE | PAST | AFFIRMS | PERSON);
                joint |= if next.has(DEED | OTHER | ALL) { PROVIDED } else { 0 };
            }
            // «При точной игре нет, крестики побеждают».
            last if next.has_word(NOT, YES | CAN)
                && next.tokens.len() == 1
                && last.as_ref().is_none_or(|last| !last.has(ANCHOR)) => {}
            Some(last) if is_prelude(last, &next) => {
                last.tokens.retain(|word| word.is(IF | SUPPOSE | SIDE));
                last.classes =
                    classes_of(&last.tokens) | last.classes & (JOINT | CONTRAST | INSTEAD | SUPPOSE | THEN);
                last.append(next)
            }
            Some(last) if goes_on(last, &next) => last.append(next),
            _ => clauses.push(next),
        }
    }
    if let Some(last) = clauses.last_mut() {
        last.classes |= joint & (GENERAL | PROVIDED);
    }
    // "X wins if O plays A3" is read as "If O plays A3, X wins".
    if let [earlier @ .., result, condition] = &mut clauses[..]
        && condition.has(IF | AFTER)
        && !condition.has(AND | BUT | WHICH)
        && result.has(SIDE | CELL)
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
        // "After A3 X wins", «после хода ноликов на A3 крестики…», «после защиты занимают центр».
        let is_after_cell =
            classes & CELL != 0 && (classes & AFTER != 0 || classes & (INSTEAD | NEAR) == INSTEAD | NEAR);
        let is_after_block = classes & (AFTER | BLOCK) == AFTER | BLOCK && token.is(NAMED_SIDE | MOVING);
        let ends_move = (is_after_cell || is_after_block) && !token.is(OWNER);
        let opens = (token.is(IF | AFTER | UNREAL | WHICH) || token.is(INSTEAD) && !token.is(CELL))
            && classes & CELL != 0
            || token.is(IF | AFTER | WHICH) && classes & ANCHOR != 0;
        // "Crosses on A1 and C3 with a nought on B2".
        let is_other_side =
            token.is(SINGLE) && classes & (CELL | PREDICATE) == CELL && classes & NAMED_SIDE != 0;
        if index > 0 && (token.is(JOINT) || is_other_side || opens || ends_move) {
            return index;
        }
        classes |= token.classes;
    }
    tokens.len()
}

/// «Если нолики зазеваются и пойдут на C2» is one move.
fn is_prelude(clause: &Clause, next: &Clause) -> bool {
    let is_lapse = clause.has(IF | SUPPOSE)
        && clause.subject().is_some()
        && !clause.has(MOVING | BLOCK | VERDICT & !MISTAKE & !MISSES | NOT);
    is_lapse && next.has_all(AND | CELL) && next.has_verb(MOVING | BLOCK) && !next.has(NAMED_SIDE | CONTRAST)
}

/// Whether `next` only fills in what `clause` lacks.
fn goes_on(clause: &Clause, next: &Clause) -> bool {
    let is_next_move = next.has(THEN) && (next.has(SIDE) || !next.has(ASIDE));
    let is_closed = clause.has(CELL) && (clause.has(AFTER) || clause.has_word(INSTEAD, NEAR) || is_next_move)
        || clause.has(IF) && (clause.has(BEST_PLAY) || clause.has(CELL) && next.has(BEST_PLAY));
    if is_closed || next.has(BUT) || next.find(IF | AFTER | UNREAL).is_some() {
        return false;
    }
    if next.has(AND) {
        return goes_on_after_and(clause, next);
    }
    // «Выигрывают, поставив на B1».
    if next.has_word(BY, INFINITIVE) || next.has_word(WANTS, BY) {
        return clause.has(VERDICT | THREAT) && !clause.has(CELL) && next.has(CELL)
            || !clause.has(PREDICATE | CELL);
    }
    // "There are two squares where O could finish a line".
    if next.has(WHICH) && clause.has_word(ONLY, ADJECTIVE) && !clause.has(PREDICATE) {
        return true;
    }
    if next.has(WHICH) {
        // «Представьте поле, где крестики стоят…» sets up a position.
        return (clause.has(SQUARE | MOVE | ONLY | LINE) || clause.has(BOARD) && !next.has(CELL))
            && !clause.has(PREDICATE)
            && !clause.has_all(NUMBER | MARK);
    }
    !clashes(clause, next) && completes(clause, next)
}

/// «Грозят занять центр и выиграть», «грозят и на A3», «крестики и выиграли».
fn goes_on_after_and(clause: &Clause, next: &Clause) -> bool {
    let is_aim = next.has(INFINITIVE) && !next.has_verb(PREDICATE) && !next.has(SIDE | CELL | MODAL | DEED);
    let is_place = !clause.has(PLACE)
        && next.has(PLACE)
        && !next.has(PREDICATE | MAKES | SIDE | UNKNOWN | NUMBER | THIS | ALL | CONTRAST | NOT);
    let is_lone_subject = (clause.subject().is_some() || clause.has_all(THIS | MOVE))
        && !clause.has(PREDICATE | PLACE | NUMBER | SINGLE | DEED);
    // «Угроз нет и у ноликов».
    let is_owner = !clause.has(SIDE) && next.tokens.len() == 1 && next.has(HAS);
    is_aim && clause.has(WANTS | CAN | MUST)
        || is_owner
        || is_place
        || is_lone_subject && !next.has(SIDE | COMMA)
}

/// Whether each has something that a clause has once.
fn clashes(clause: &Clause, next: &Clause) -> bool {
    let lists_threats =
        clause.has(THREAT) && !next.has(PREDICATE | SIDE | OTHER | ORDINAL | UNKNOWN) && next.has(DASH);
    let are_two_sides = clause.has(SIDE) && next.has(SIDE);
    let is_verb = |clause: &Clause| clause.has_verb(PREDICATE);
    are_two_sides
        // «Запомните главное: крестики грозят», «посчитайте сами: две».
        || next.has(DASH) && next.is_whole() && clause.has(DEED | ORDER | ASKS | REPORT | UNREAL)
        || next.has(DASH) && next.has(NUMBER) && clause.has(UNKNOWN | ORDER | ASKS)
        || clause.has(BEST_PLAY) && clause.has_word(NOT, YES) && next.has(PREDICATE) && !next.has(ASIDE)
        || clause.has(NAMED_SIDE) && next.has_all(CONTRAST | CELL)
        || clause.has(CELL) && next.has_all(BOARD | FULL)
        || next.has(ASKS) && !next.has(WHICH) && clause.has(NUMBER | MARK)
        || [NUMBER, NOT].into_iter().any(|class| clause.has(class) && next.has(class))
        || clause.has(CELL)
            && (next.has(CELL) && !lists_threats
                || next.has(ORDINAL | OTHER) && !next.has(PREDICATE | SINGLE)
                || next.has_all(THIS | MOVE))
        || is_verb(clause) && is_verb(next)
        || clause.is_whole() && clause.has(THROUGH) && next.has(UNKNOWN | NOT)
        || clause.has(CELL)
            && !clause.has(PREDICATE | MOVE)
            && next.has(DASH)
            && next.is_whole()
            && next.has(SIDE)
        || clause.is_denied()
            && next.has(PREDICATE)
            && (next.has(DASH) || clause.has(LINE | MAKES) && next.has(DRAW) && !next.has(ASIDE))
        || clause.has(PREDICATE) && next.has(DASH) && next.has(MAKES | DEED) && next.has(CELL)
        || clause.has(PREDICATE)
            && next.has(PREDICATE)
            && (next.has(MODAL | INSTEAD) && (!next.has(ASIDE) || next.has(DASH))
                || next.find(INSTEAD).is_some())
        || (clause.has(DEED) && next.is_whole() || clause.is_whole() && next.has(DEED)) && !next.has(ASIDE)
}

/// Whether two parts that do not clash make one statement.
fn completes(clause: &Clause, next: &Clause) -> bool {
    // An aside cuts a clause anywhere, and a dash stands for "is".
    let is_cut = next.has(ASIDE | DASH);
    match (clause.has(PREDICATE), next.has(PREDICATE)) {
        (true, true) if clause.has(STANDS) && next.has(FREE) => false,
        (true, true) => {
            is_cut
                && !(clause.is_whole() && next.is_whole())
                && !((clause.is_whole() || next.is_whole()) && next.has(DASH))
        }
        // «На C2, заметьте, стоит нолик».
        (false, true) if clause.has(CELL) && !clause.has(SIDE | DEED | MOVE) && next.has(STANDS) => true,
        (false, true) if clause.has(MAKES | DEED) && clause.has(NUMBER) && !is_cut => false,
        (false, true) if next.has(CELL | LINE) && clause.has(SIDE) && next.has(FREE | FULL) => false,
        (false, true) => {
            !next.is_whole() || !clause.is_whole() && (is_cut || clause.has(BEST_PLAY | MOVE | MODAL))
        }
        // "If X covers C1, the left column decides".
        (true, false) if clause.has_all(IF | CELL) && next.has_all(LINE | UNKNOWN) => false,
        // «Крестики грозят на C1, как водится» is whole without its tail.
        (true, false)
            if clause.is_whole()
                && !next.has(PLACE | SIDE | BEST_PLAY | NOT | NOBODY | MODAL)
                && next.has(INSTEAD | HEDGE | OTHER | UNKNOWN | GENERAL) =>
        {
            false
        }
        (true, false) if next.has(AFFIRMS | ORDER) && (clause.is_whole() || next.has(LINE)) => false,
        (true, false) => {
            !(clause.is_whole() && (next.is_whole() || next.has(SIDE | NOT) && !next.has(ASIDE))
                || next.has(NOT) && next.has(PLACE | SIDE))
        }
        (false, false) => !(clause.is_whole() && next.is_whole()),
    }
}
