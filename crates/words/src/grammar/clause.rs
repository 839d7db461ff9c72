//! A clause, and the questions that rules ask about its words.

use std::ops::Range;

use engine::Cells;

use super::class::*;
use super::tokens::{Token, classes_of};

#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    pub(super) tokens: Vec<Token>,
    /// The classes of its tokens, and of what joins it to the clause before.
    pub(super) classes: Classes,
    pub(super) span: Range<usize>,
}

/// Each method takes a set of classes, and means the first word that has any of them.
impl Clause {
    pub(super) fn new(words: &[Token], joint: Classes) -> Clause {
        let tokens: Vec<Token> = words.iter().skip_while(|token| token.is(JOINT)).cloned().collect();
        let span =
            tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end);
        Clause { tokens, classes: classes_of(words) | joint, span }
    }

    pub(super) fn append(&mut self, other: Clause) {
        self.classes |= other.classes & !(AND | BUT | ASIDE) | if other.has(DASH) { IS } else { 0 };
        self.span = self.span.start.min(other.span.start)..self.span.end.max(other.span.end);
        self.tokens.extend(other.tokens);
    }

    pub(super) fn has(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    pub(super) fn has_all(&self, classes: Classes) -> bool {
        self.classes & classes == classes
    }

    /// Whether some one word is of both sets.
    pub(super) fn has_word(&self, classes: Classes, form: Classes) -> bool {
        self.has(classes) && self.tokens.iter().any(|token| token.is(classes) && token.is(form))
    }

    /// Whether some word of these classes is a verb with a tense.
    pub(super) fn has_verb(&self, classes: Classes) -> bool {
        self.has(classes)
            && self.tokens.iter().any(|token| token.is(classes) && !token.is(NOUN | ADJECTIVE | INFINITIVE))
    }

    pub(super) fn find(&self, classes: Classes) -> Option<&Token> {
        self.position(classes).map(|at| &self.tokens[at])
    }

    pub(super) fn position(&self, classes: Classes) -> Option<usize> {
        self.has(classes).then(|| self.tokens.iter().position(|token| token.is(classes)))?
    }

    pub(super) fn count(&self, classes: Classes) -> usize {
        self.tokens.iter().filter(|token| token.is(classes)).count()
    }

    /// Whether both are there, in this order.
    pub(super) fn precedes(&self, first: Classes, second: Classes) -> bool {
        self.position(first).is_some_and(|first| Some(first) < self.position(second))
    }

    /// Whether some word of the first classes stands right before one of the second.
    pub(super) fn has_pair(&self, first: Classes, second: Classes) -> bool {
        self.has(first) && self.tokens.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second))
    }

    /// Those of a cell, a list or a line.
    pub(super) fn cells(&self, class: Classes) -> Cells {
        self.find(class).map_or(Cells::NONE, |token| token.cells)
    }

    /// The next cell or list that differs from the first.
    pub(super) fn second_cells(&self) -> Option<Cells> {
        let first = self.cells(CELL);
        self.tokens.iter().find(|token| token.is(CELL) && token.cells != first).map(|token| token.cells)
    }

    /// The clause's one number.
    pub(super) fn number(&self) -> Option<usize> {
        self.find(NUMBER).filter(|_| self.count(NUMBER) == 1).map(|token| token.number.into())
    }

    /// A side in the nominative, or a verb that tells its own subject, as «идём» does.
    pub(super) fn subject(&self) -> Option<&Token> {
        let mut subjects = self.tokens.iter().filter(|token| token.is(SIDE) && !token.is(ROLE));
        // In «ставим нолик» the mark tells more than the verb.
        subjects.clone().find(|token| token.is(NAMED_SIDE)).or(subjects.next())
    }

    pub(super) fn is_denied(&self) -> bool {
        self.has(NOT | NOBODY)
    }

    /// Whether it could stand alone as a statement: it has a topic, and says something of it.
    pub(super) fn is_whole(&self) -> bool {
        // The noun «угроза» alone says nothing yet.
        let is_said = self.has(PREDICATE & !THREAT) || self.has_verb(THREAT) || self.has_all(THREAT | NOT);
        let topics = [SIDE, CELL, NUMBER, OWN_MOVE | THREAT | MARK | SQUARE]
            .into_iter()
            .filter(|&class| self.has(class));
        let is_named_move = self.classes & (ANCHOR | OWN_MOVE) & !SIDE == MOVE | OWN_MOVE | CELL;
        !is_named_move && topics.count() + usize::from(is_said) >= 2
    }
}
