//! Fragments, which borrow what they leave out from an earlier clause: «…, а нолики — на C3», «Чей ход? Ноликов».

use super::class::*;
use super::clause::Clause;
use super::tokens::{Token, classes_of};

/// What a fragment may put in place of the earlier clause's.
const SLOTS: Classes = SIDE | PLACE | NUMBER;

fn is_fragment(clause: &Clause) -> bool {
    !clause.has(PREDICATE | DEED | MAKES | MODAL & !CAN | BEST_PLAY | IF | SUPPOSE | AFTER | NEAR)
        && clause.has(SLOTS)
}

/// "X threatens C1, and O A3", «через центр проходят четыре линии, а через угол — три».
pub(super) fn parallel(earlier: &Clause, next: &Clause) -> Option<Clause> {
    let is_threaded =
        next.classes & PREDICATE == THROUGH && earlier.has(THROUGH) && counts_again(earlier, next);
    // «Крестики — B2, с угрозой. Нолики — C3», «вчера выручал угол, а сегодня крестики на A1».
    let is_own_remark = earlier.has_pair(UNDER, THREAT) || earlier.has(PAST) && next.has(HERE);
    let can_lend = earlier.has(PREDICATE | WANTS | MARK)
        && !earlier.has(HEDGE | UNREAL | EMPTY_BOARD | DEED | BY | THERE)
        && !is_own_remark
        && (earlier.has(LINE) || !next.has(LINE));
    let differs =
        || is_of_other_side(earlier, next) || is_of_other_cell(earlier, next) || counts_again(earlier, next);
    if !(is_threaded || can_lend && is_fragment(next) && !stands_alone(earlier, next) && differs()) {
        return None;
    }
    let mut replaced = UNKNOWN | IF | AFTER | THEN | AT_ONCE | ONLY | ORDINAL | FIRST | STARTS | OTHER;
    if next.has(SIDE | PERSON) {
        replaced |= SIDE | ROLE | PERSON | SINGLE;
    }
    if !next.has(TOO) || next.has(NOT) {
        replaced |= NOT | NOBODY;
    }
    if !next.has(TOO) || next.has(PLACE | NUMBER | NOT) {
        replaced |= NUMBER | CELL | CORNER | EDGE | ON | if next.has(SIDE | LINE) { LINE } else { 0 };
    }
    // «Крестики закрывают C1, нолики — C3» says of the second only that it is played.
    let mut earlier = earlier.clone();
    for word in earlier.tokens.iter_mut().filter(|word| word.is(BLOCK | MUST) && !word.is(NOUN | ADJECTIVE)) {
        word.classes = if word.is(BLOCK) && !next.has(TOO) { PLAYS } else { word.classes & !MUST };
    }
    Some(Clause { span: next.span.clone(), ..completed(&earlier, replaced, next) })
}

fn counts_again(earlier: &Clause, next: &Clause) -> bool {
    earlier.has(NUMBER) && next.has(NUMBER) && !next.has(PLACE | MARK | SQUARE | MOVE | THIS)
}

fn is_of_other_side(earlier: &Clause, next: &Clause) -> bool {
    let is_player = next.has_all(PERSON | CELL) && earlier.has(MOVING | BLOCK) && !next.has(UNKNOWN);
    let has_value = next.has(PLACE | NUMBER | NOT | NOBODY | TOO | IS);
    let has_noun = next.has(MOVE | MARK | PERSON)
        || next.has_word(THEY, OWNER)
        || next.has(LINE) && (next.has(NUMBER) || next.has_word(HAS, IS));
    // «Выигрывает такой план: крестики B2, нолики C2» goes on with moves, and not with verdicts.
    let is_next_move = earlier.has(OUTCOME | MISTAKE) && next.has(CELL) && !next.has(AND | DASH | BUT | TOO);
    is_player || earlier.has(SIDE) && next.has(SIDE) && has_value && !has_noun && !is_next_move
}

fn is_of_other_cell(earlier: &Clause, next: &Clause) -> bool {
    let is_listed =
        next.has(AND) && !next.has(MOVE) && earlier.has(THREAT | FREE | STANDS) || next.has_all(THEN | COMMA);
    let is_added =
        next.has(TOO | NOT | OR) || next.has(CAN) && earlier.has(CAN) || next.has(CELL | LINE) && is_listed;
    earlier.has(PLACE)
        && next.has(PLACE)
        && is_added
        && !next.has(SIDE | UNKNOWN | PERSON)
        && !next.has_word(NOT, YES)
}

/// «Крестик на A1» and «два крестика» say enough by themselves.
fn stands_alone(earlier: &Clause, next: &Clause) -> bool {
    let is_same_cell = earlier.cells(CELL) == next.cells(CELL);
    next.has(SINGLE) && !earlier.has(SINGLE)
        || next.has_pair(NUMBER, NAMED_SIDE)
        || next.has(UNKNOWN) && next.has_word(SIDE, RECEIVER)
        || next.has(SIDE) && is_same_cell && !next.has(TOO) && !earlier.has(MOVING)
}

/// «Чей ход? Ноликов», "Is A3 a fork? No".
pub(super) fn answer(question: &Clause, next: &Clause) -> Option<Clause> {
    let Some(asked) = question.find(ASKS) else {
        let is_about_board = question.has(VERDICT | THREAT | FREE) && question.has(CELL | NAMED_SIDE);
        let reply = next.tokens.first().filter(|word| word.is(YES) && next.tokens.len() == 1)?;
        let mut statement = question.clone();
        let at = question.position(PREDICATE | CAN).unwrap_or_default();
        statement.tokens.insert(at, Token { classes: reply.classes & NOT, ..reply.clone() });
        statement.classes = classes_of(&statement.tokens);
        statement.span.end = next.span.end;
        return (is_about_board && !question.has(NOT | NEAR)).then_some(statement);
    };
    let fits = match asked.classes & (NUMBER | SQUARE | PERSON) {
        NUMBER => next.has(NUMBER),
        SQUARE => {
            next.has(PLACE) && !next.has(SIDE | UNKNOWN) && (next.has(CELL) || question.has(THREAT | LINE))
        }
        PERSON => {
            next.has(NAMED_SIDE)
                && !next.has(PERSON)
                && !next.has_all(NAMED_SIDE)
                && !next.has(CELL | NUMBER | UNKNOWN)
                && !question.has(SIDE)
        }
        _ => false,
    };
    // «Правильный ответ — две».
    let mut next = next.clone();
    next.tokens.retain(|word| !word.is(GOOD | ANSWERS));
    next.classes &= !(GOOD | ANSWERS | MOVE | NOUN | ADJECTIVE) | classes_of(&next.tokens);
    let next = &next;
    let is_short = is_fragment(next) && !next.has(MOVE | NOT | INSTEAD);
    (fits && is_short && (!question.has(PAST) || question.has(WIN | MAKES)))
        .then(|| completed(question, ASKS, next))
}

/// The fragment, after the earlier words that it does not replace.
pub(super) fn completed(earlier: &Clause, replaced: Classes, fragment: &Clause) -> Clause {
    let is_kept = |word: &&Token| {
        !word.is(replaced) || word.is(PREDICATE | SIDE | HAS) && word.is(!replaced & (PREDICATE | SIDE | HAS))
    };
    let kept = earlier.tokens.iter().filter(is_kept);
    let mut tokens: Vec<Token> =
        kept.map(|word| Token { classes: word.classes & !replaced, ..word.clone() }).collect();
    // A subject and a denial stand before their verb.
    let (leading, trailing): (Vec<Token>, Vec<Token>) =
        fragment.tokens.iter().cloned().partition(|word| word.is(SIDE | NOT));
    tokens.splice(..0, leading);
    tokens.extend(trailing);
    Clause {
        classes: classes_of(&tokens) | fragment.classes,
        tokens,
        span: earlier.span.start..fragment.span.end,
    }
}
