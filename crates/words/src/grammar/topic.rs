//! What a clause has brought up, for later words to fill in: «Угроза есть. Это B1», «нолик один, и стоит он на C3».

use super::class::*;
use super::clause::Clause;
use super::ellipsis::completed;
use super::tokens::{Token, classes_of};

pub(super) struct Topic {
    words: Clause,
    sentences_left: u8,
}

impl Topic {
    /// The topic once `clause` has been read.
    pub(super) fn after(clause: &Clause, earlier: Option<Topic>) -> Option<Topic> {
        let is_own_word = |word: &Token| {
            word.is(SINGLE | THROUGH) && !word.is(OWNER)
                || word.is(THREAT | FORK | TURN) && word.is(NOUN)
                || word.is(WIN | GOOD | SAVES | ONLY | FREE) && word.is(ADJECTIVE)
                || word.is(COMPLETES) && clause.has_all(CAN | SQUARE)
                || word.is(NAMED_SIDE)
                    && clause.classes & ANCHOR & !WE == word.classes & NAMED_SIDE
                    && !word.is(ROLE)
        };
        let is_spoilt = clause.has(NEEDS | MUST | WANTS | HEDGE | MISTAKE | IF | BLOCK | NOT | NOBODY)
            || clause.has_all(NAMED_SIDE);
        if is_spoilt || clause.tokens.iter().filter(|word| is_own_word(word) && !word.is(ONLY)).count() != 1 {
            return earlier.filter(|_| {
                !clause.has(SQUARE | MARK | MOVE | CORNER | SINGLE | PERSON | MOVING | THREAT | FORK)
            });
        }
        let kept = SIDE | MOVE | HAS | SQUARE | CAN | if clause.has(THROUGH) { PLACE } else { 0 };
        let dropped = CELL & !kept | if clause.has(THREAT | TURN) { MOVE } else { 0 };
        let mut words = clause.clone();
        words.tokens.retain(|word| is_own_word(word) || word.is(kept) && !word.is(WE | dropped));
        words.classes = classes_of(&words.tokens);
        Some(Topic { words, sentences_left: 2 })
    }

    pub(super) fn a_sentence_later(self) -> Option<Topic> {
        Some(Topic { sentences_left: self.sentences_left.checked_sub(1)?, ..self })
    }

    /// `next` with the topic put into it, if it only tells the topic's place, side or number.
    pub(super) fn complete(&self, next: &Clause, has_moved: bool) -> Option<Clause> {
        let topic = &self.words;
        let names_place = self.is_placed_by(next);
        let names_side = next.has(THIS)
            && next.has_word(NAMED_SIDE, HAS | RECEIVER)
            && topic.has(THREAT | TURN)
            && !next.has(PLACE);
        let names_number = next.has(NUMBER)
            && !next.has(PLACE | HIGHLIGHTED)
            && next.has(IS | HAS | THIS | ONLY | MAKES)
            && (!next.has(MOVE) || next.has(THIS))
            && !topic.has(SINGLE | TURN);
        let fills_in = names_place && !topic.has(TURN | THROUGH) || names_side || names_number;
        if !fills_in || self.is_left_by(next) || topic.has(SINGLE) && has_moved {
            return None;
        }
        let dropped =
            ORDINAL | OTHER | AMONG | PERSON | UNKNOWN | MAKES | if names_place { NUMBER } else { 0 };
        let mut next = next.clone();
        next.tokens.retain(|word| !word.is(dropped));
        next.classes = classes_of(&next.tokens) | next.classes & (JOINT | DASH) | IS;
        let replaced = if next.has(SIDE) { SIDE | HAS } else { 0 }
            | if names_place && topic.has(MOVE | FORK) { ONLY } else { 0 };
        Some(Clause { span: next.span.clone(), ..completed(topic, replaced, &next) })
    }

    fn is_placed_by(&self, next: &Clause) -> bool {
        let is_threat = self.words.has(THREAT);
        // «Угроза у ноликов, на клетке C1».
        let goes_on = is_threat
            && next.has(COMMA)
            && !next.has(SIDE | UNKNOWN | AND | BUT | NUMBER)
            && next.tokens.first().is_some_and(|word| word.is(ON));
        let points_back =
            next.has(THIS | OTHER | AMONG) || next.number() == Some(1) && !next.has(HIGHLIGHTED);
        let is_move = next.has(SINGLE) || next.has(MOVE) && self.words.has(THREAT | SINGLE);
        (points_back || goes_on)
            && self.words.has(THREAT | SINGLE)
            && next.has(if is_threat { CELL | LINE } else { CELL })
            && !is_move
    }

    /// Whether `next` has something of its own to say.
    fn is_left_by(&self, next: &Clause) -> bool {
        let has_noun = next.has(MARK | SQUARE | SINGLE) && !next.has(CELL)
            || next.has_pair(NUMBER, SIDE | UNKNOWN | PLACE) && !next.has_pair(NUMBER, HAS)
            || next.subject().is_some() && !next.has(HAS);
        let has_line = self.words.has(SINGLE) && next.has(LINE | NUMBER)
            || next.has_all(CELL | LINE) && !self.words.has(THREAT)
            || next.has_all(NUMBER | LINE);
        has_noun
            || has_line
            || next.has(PREDICATE & !STANDS | MODAL | NOT | NOBODY | NEAR | IF | AFTER | PAST)
            || next.has_pair(PERSON, DEED) && self.words.has(SINGLE)
            || next.has(UNKNOWN) && !next.has(DEED | ON | IS | DASH | THIS)
            || self.words.has(SINGLE)
                && next.has(THIS)
                && !next.has(ORDINAL | OTHER | AMONG | NUMBER | PERSON)
    }
}
