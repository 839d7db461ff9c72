//! Fragments, which borrow what they leave out from an earlier clause: «…, а нолики — на C3», «Чей ход? Ноликов».

use super::class::*;
use super::clause::Clause;
use super::tokens::{Token, classes_of};

/// What a fragment may put in place of the earlier clause's.
const SLOTS: Classes = SIDE | PLACE | NUMBER;

fn is_fragment(clause: &Clause) -> bool {
    !clause.has(PREDICATE | DEED | MAKES | MODAL | BEST_PLAY | IF | AFTER | NEAR) && clause.has(SLOTS)
}

/// "X threatens C1, and O A3", «через центр проходят четыре линии, а через угол — три».
pub(super) fn parallel(earlier: &Clause, next: &Clause) -> Option<Clause> {
    let counts_again = earlier.has(NUMBER)
        && next.has(NUMBER)
        && !next.has(MARK | SQUARE | MOVE | THIS)
        && (!next.has(PLACE) || earlier.has(PLACE) && !earlier.has(THREAT));
    let is_threaded = next.classes & PREDICATE == THROUGH && earlier.has(THROUGH) && counts_again;
    let has_value = next.has(PLACE | NUMBER | NOT | NOBODY | TOO | IS);
    let is_player = next.has(PERSON) && next.has(CELL) && earlier.has(MOVING | BLOCK) && !next.has(UNKNOWN);
    let is_other_side = is_player
        || earlier.has(SIDE)
            && next.has(SIDE)
            && has_value
            && !next.has_word(THEY, OWNER)
            && !next.has(MOVE | MARK | PERSON)
            && !next.has_all(NUMBER | LINE)
            && !(next.has(LINE) && next.has_word(HAS, IS));
    let is_added = next.has(TOO | NOT | OR)
        || next.has(CELL)
            && (next.has(AND) && earlier.has(THREAT | FREE | STANDS) || next.has_all(THEN | COMMA));
    let is_other_cell = earlier.has(PLACE)
        && next.has(PLACE)
        && !next.has(SIDE | UNKNOWN | PERSON)
        && is_added
        && !next.has_word(NOT, YES);
    // Only "so does C1" reaches back over a full stop, or over a rating that came with its move.
    let is_plain = is_fragment(next)
        && earlier.has(PREDICATE | WANTS | MARK)
        && !earlier.has(HEDGE | EMPTY_BOARD | DEED | BY | THERE)
        && !(next.has(LINE) && !earlier.has(LINE));
    // «Крестик на A1» and «два крестика» say enough by themselves.
    let is_own = next.has(SINGLE) && !earlier.has(SINGLE)
        || next.has_pair(NUMBER, NAMED_SIDE)
        || next.has(UNKNOWN) && next.has_word(SIDE, RECEIVER);
    let is_own = is_own
        || next.has(SIDE)
            && next.has(CELL)
            && earlier.cells(CELL) == next.cells(CELL)
            && !next.has(TOO)
            && !earlier.has(MOVING);
    if !(is_threaded || is_plain && !is_own && (is_other_side || is_other_cell || counts_again)) {
        return None;
    }
    let mut replaced = UNKNOWN
        | IF
        | AFTER
        | THEN
        | AT_ONCE
        | ONLY
        | ORDINAL
        | FIRST
        | STARTS
        | OTHER
        | if next.has(SIDE | PERSON) { SIDE | ROLE | PERSON | SINGLE } else { 0 };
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

/// "X has the centre and two threats".
pub(super) fn shared_owner(earlier: &Clause, next: &Clause) -> Option<Clause> {
    let is_object = next.has(AND)
        && !next.has(COMMA | SIDE | DEED | IS)
        && !next.has_verb(PREDICATE)
        && next.has(NUMBER | NOT);
    let is_owner = earlier.has(HAS) && earlier.has(SIDE) && next.has(THREAT | FORK | CORNER);
    (is_object && is_owner)
        .then(|| Clause { span: next.span.clone(), ..completed(earlier, !(SIDE | HAS | IS), next) })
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
    (fits && is_short && (!question.has(PAST) || question.has(WIN))).then(|| completed(question, ASKS, next))
}

/// The words that name what a clause is about, if later ones could point back to it.
pub(super) fn topic_of(clause: &Clause) -> Option<Clause> {
    let is_topic = |word: &Token| {
        word.is(SINGLE | THROUGH) && !word.is(OWNER)
            || word.is(THREAT | FORK | TURN) && word.is(NOUN)
            || word.is(WIN | GOOD | SAVES | ONLY | FREE) && word.is(ADJECTIVE)
            || word.is(COMPLETES) && clause.has(CAN) && clause.has(SQUARE)
    };
    let is_spoilt =
        clause.has(NEEDS | MUST | WANTS | HEDGE | MISTAKE | IF | BLOCK) || clause.has_all(NAMED_SIDE);
    let count = clause.tokens.iter().filter(|word| is_topic(word) && !word.is(ONLY)).count();
    let kept = SIDE | MOVE | HAS | SQUARE | CAN | if clause.has(THROUGH) { PLACE } else { 0 };
    let mut topic = clause.clone();
    topic.tokens.retain(|word| {
        is_topic(word)
            || word.is(kept) && !word.is(WE | CELL & !kept) && !(word.is(MOVE) && clause.has(THREAT | TURN))
    });
    topic.classes = classes_of(&topic.tokens);
    (count == 1 && !is_spoilt && !clause.is_denied()).then_some(topic)
}

/// «Победный ход есть. Это B1», «угроз две: первая на A1, вторая на C3», «сосчитаем угрозы: у крестиков их три».
pub(super) fn on_topic(topic: &Clause, next: &Clause) -> Option<Clause> {
    let points_back = next.has(THIS | ORDINAL | OTHER | AMONG)
        || next.number() == Some(1) && next.has(PLACE) && !next.has(HIGHLIGHTED);
    let has_noun = next.has(MARK | SQUARE | SINGLE) && !next.has(CELL)
        || next.has_pair(NUMBER, SIDE | UNKNOWN | PLACE) && !next.has_pair(NUMBER, HAS);
    // «Угроза у ноликов, на клетке C1».
    let points_back = points_back
        || topic.has(THREAT)
            && next.has(COMMA)
            && !next.has(SIDE | UNKNOWN | AND | BUT | NUMBER)
            && next.tokens.first().is_some_and(|word| word.is(ON));
    let names_place = points_back
        && next.has(if topic.has(THREAT) { CELL | LINE } else { CELL })
        && !next.has(SINGLE)
        && !(next.has(MOVE) && topic.has(THREAT | SINGLE));
    let names_side = next.has(THIS)
        && next.has_word(NAMED_SIDE, HAS | RECEIVER)
        && topic.has(THREAT | TURN)
        && !next.has(PLACE);
    let names_number = next.has(NUMBER)
        && !next.has(PLACE | HIGHLIGHTED)
        && next.has(IS | HAS | THIS | ONLY)
        && (!next.has(MOVE) || next.has(THIS))
        && !topic.has(SINGLE | TURN);
    let says_more = topic.has(SINGLE) && next.has(LINE | NUMBER)
        || next.has(CELL) && next.has(LINE) && !topic.has(THREAT)
        || next.has_all(NUMBER | LINE)
        || next.has(PREDICATE & !STANDS | MODAL | NOT | NOBODY | NEAR | IF | AFTER | PAST)
        || has_noun
        || next.has(UNKNOWN) && !next.has(DEED | ON | IS | DASH | THIS);
    if says_more
        || next.subject().is_some() && !next.has(HAS)
        || !(names_place && !topic.has(TURN | THROUGH) || names_side || names_number)
    {
        return None;
    }
    let mut next = next.clone();
    next.tokens.retain(|word| {
        !word.is(ORDINAL | OTHER | AMONG | PERSON | UNKNOWN | MAKES) && !(names_place && word.is(NUMBER))
    });
    next.classes = classes_of(&next.tokens) | next.classes & (JOINT | DASH) | IS;
    let replaced = if next.has(SIDE) { SIDE | HAS } else { 0 }
        | if names_place && topic.has(MOVE | FORK) { ONLY } else { 0 };
    Some(Clause { span: next.span.clone(), ..completed(topic, replaced, &next) })
}

/// The fragment, after the earlier words that it does not replace.
fn completed(earlier: &Clause, replaced: Classes, fragment: &Clause) -> Clause {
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
