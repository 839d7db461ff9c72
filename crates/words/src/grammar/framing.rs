//! What a sentence makes of those after it: somebody's guess, a task, or a tale of another board.

use super::class::*;
use super::tokens::{Token, classes_of};

#[derive(Default)]
pub(super) struct Framing {
    /// Whether the last sentence passed the word to somebody else, or set a task.
    is_reporting: bool,
    /// Whether the words are telling of another day.
    is_long_ago: bool,
}

/// Where a sentence takes the words.
pub(super) struct Shift {
    pub(super) leaves: bool,
    /// With `leaves`, at its end: «Вчера было так, а сегодня…».
    pub(super) returns: bool,
}

impl Framing {
    /// Takes in the next sentence, and tells whether it is somebody else's.
    pub(super) fn is_reported(&mut self, tokens: &[Token], classes: Classes) -> bool {
        let has = |some: Classes| classes & some != 0;
        let is_reported = self.is_reporting && !has(REFUTES | BUT | HERE);
        let leads_on = tokens.last().is_some_and(|last| last.is(DASH));
        let sets_task = has(CHOOSE) && !has(ANCHOR & !NUMBER);
        let passes_word = has(REPORT) && !has(ANCHOR | THAT) && (has(THIS) || leads_on);
        self.is_reporting = (sets_task || passes_word) && !has(QUOTED | REFUTES | GENERAL);
        is_reported
    }

    pub(super) fn shift(&mut self, tokens: &[Token], is_question: bool) -> Shift {
        let classes = classes_of(tokens);
        let has = |some: Classes| classes & some != 0;
        let mut signs = tokens.iter().filter(|word| word.is(HERE | ELSEWHERE | LONG_AGO));
        let ends_here = signs.clone().next_back().is_some_and(|word| word.is(HERE));
        let starts_long_ago =
            signs.find(|word| word.is(HERE | LONG_AGO)).is_some_and(|word| word.is(LONG_AGO));
        let goes_back = starts_long_ago && has(PAST) && has(NAMED_SIDE | CELL | LINE | BOARD | PLAYS);
        let leaves = goes_back || leaves_board(tokens, classes);
        let was_long_ago = self.is_long_ago && !leaves;
        self.is_long_ago = goes_back || was_long_ago && has(PAST);
        Shift { leaves, returns: (ends_here || was_long_ago && !has(PAST)) && (leaves || !is_question) }
    }
}

/// «Вчера победили крестики» turns to another board, and «вчера шёл дождь» does not.
fn leaves_board(tokens: &[Token], classes: Classes) -> bool {
    let supposes_turn = classes & (SUPPOSE | TURN | CELL | VERDICT) == SUPPOSE | TURN;
    let is_elsewhere = |words: &[Token]| {
        let has = |some: Classes| classes_of(words) & some != 0;
        // «У Пети крестик стоит в центре».
        let has_owner = words.windows(2).any(|pair| pair[0].classes == HAS && pair[1].is(PERSON));
        words.iter().any(|word| {
            word.is(ELSEWHERE)
                && (word.is(BOARD)
                    || classes & (NAMED_SIDE | CELL) != 0
                    || has(MARK | MOVE | THREAT | OUTCOME)
                    || has(BOARD) && word.is(ORDER))
        }) || has_owner && has(SINGLE | BOARD) && has(CELL)
    };
    // «Нарисуйте поле, где…».
    let is_which =
        |words: &[Token]| words[0].is(BOARD) && words[1].is(COMMA) && classes_of(words) & WHICH != 0;
    let asks_for_board = tokens[0].is(DEED | ORDER) && tokens.windows(4).any(is_which);
    supposes_turn
        || asks_for_board
        || classes & (ELSEWHERE | HAS) != 0 && tokens.split(|token| token.is(COMMA | BUT)).any(is_elsewhere)
}
