//! Short answers, which mean something only with the words before them.

use super::class::*;
use super::clause::Clause;
use super::tokens::{Token, classes_of};

/// Whether a sentence opens with a «да» or «нет» that stands alone.
pub(super) fn is_reply(tokens: &[Token]) -> bool {
    tokens[0].is(YES) && tokens.get(1).is_none_or(|next| next.is(COMMA))
}

/// «Чей ход? Ноликов», "Is A3 a fork? No".
pub(super) fn join_to_question(mut question: Clause, tokens: &[Token], clauses: &mut Vec<Clause>) {
    // «Сосчитайте знаки, и станет ясно: ноликам».
    let at = clauses.iter().position(|clause| clause.has(SIDE | CELL | NUMBER)).unwrap_or_default();
    if let (Some(asked), Some(answer)) = (question.find(ASKS), clauses.get_mut(at)) {
        let fits = match asked.classes & (NUMBER | SQUARE | SOMEONE) {
            NUMBER => answer.has(NUMBER),
            SQUARE => answer.has(CELL) && !answer.has(SIDE | UNKNOWN),
            SOMEONE => answer.has(NAMED_SIDE) && !answer.has(CELL | NUMBER | UNKNOWN) && !question.has(SIDE),
            _ => false,
        };
        let is_short = !answer.has(PREDICATE | MOVE | NOT) && classes_of(tokens) & (INSTEAD | REPORT) == 0;
        if fits && is_short && (!question.has(PAST) || question.has(WIN)) {
            complete(question, |token| !token.is(ASKS), answer);
        }
        return;
    }
    let is_about_board = question.has(VERDICT | THREAT | FREE) && question.has(CELL | NAMED_SIDE);
    if is_reply(tokens) && is_about_board && !question.has(ASKS | NOT | NEAR) {
        let reply = Token { classes: tokens[0].classes & NOT, ..tokens[0].clone() };
        question.classes |= reply.classes;
        question.tokens.insert(question.position(PREDICATE | CAN).unwrap_or_default(), reply);
        clauses.insert(0, question);
    }
}

/// «Победный ход есть. Это B1», "Find the nought. It is on C2".
pub(super) fn join_to_topic(topic: Clause, next: &mut Clause) {
    let is_topic = |word: &Token| {
        word.is(SINGLE)
            || word.is(THREAT) && word.is(NOUN)
            || word.is(WIN | GOOD | SAVES | ONLY) && word.is(ADJECTIVE)
    };
    let is_short = next.has_all(THIS | CELL) && !next.has(SIDE | UNKNOWN | NOT | PREDICATE & !STANDS);
    let is_open =
        !topic.has(CELL | LINE | NOT | NEEDS | MUST | WANTS | HEDGE | QUOTED | MISTAKE | IF | PAST | MAKES);
    let has_one = topic.tokens.iter().filter(|word| is_topic(word)).count() == 1;
    if is_short && is_open && has_one && !(topic.has(THREAT) && next.has(MOVE)) {
        complete(topic, |word| is_topic(word) || word.is(SIDE | MOVE | HAS), next);
    }
}

/// Puts some of the earlier words before the answer.
fn complete(mut earlier: Clause, is_kept: impl Fn(&Token) -> bool, answer: &mut Clause) {
    earlier.tokens.retain(is_kept);
    earlier.classes = classes_of(&earlier.tokens);
    earlier.append(std::mem::take(answer));
    *answer = earlier;
}
