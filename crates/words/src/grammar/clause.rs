//! A clause, and the questions that rules ask about its words.

use std::ops::Range;

use engine::Cells;

use super::class::*;
use super::tokens::Token;

#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    pub(super) tokens: Vec<Token>,
    /// The classes of its tokens, and of what joins it to the clause before.
    pub(super) classes: Classes,
}

/// Each method takes a set of classes, and means the first word that has any of them.
impl Clause {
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
        self.tokens.iter().any(|token| token.is(classes) && !token.is(NOUN | ADJECTIVE | INFINITIVE))
    }

    pub(super) fn find(&self, classes: Classes) -> Option<&Token> {
        self.tokens.iter().find(|token| token.is(classes))
    }

    pub(super) fn position(&self, classes: Classes) -> Option<usize> {
        self.tokens.iter().position(|token| token.is(classes))
    }

    pub(super) fn count(&self, classes: Classes) -> usize {
        self.tokens.iter().filter(|token| token.is(classes)).count()
    }

    /// Whether both are there, in this order.
    pub(super) fn precedes(&self, first: Classes, second: Classes) -> bool {
        self.position(first).is_some_and(|first| Some(first) < self.position(second))
    }

    /// Whether the word stands right before one of `next`.
    pub(super) fn is_before(&self, word: Classes, next: Classes) -> bool {
        self.position(word).and_then(|at| self.tokens.get(at + 1)).is_some_and(|token| token.is(next))
    }

    pub(super) fn is_after(&self, word: Classes, previous: Classes) -> bool {
        self.position(word).is_some_and(|at| at > 0 && self.tokens[at - 1].is(previous))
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

    pub(super) fn span(&self) -> Range<usize> {
        let start = self.tokens.iter().map(|token| token.span.start).min().unwrap_or_default();
        start..self.tokens.iter().map(|token| token.span.end).max().unwrap_or_default()
    }

    pub(super) fn append(&mut self, other: Clause) {
        self.tokens.extend(other.tokens);
        self.classes |= other.classes;
    }
}
