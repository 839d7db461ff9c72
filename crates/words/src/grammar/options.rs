//! Tells a quiz's options, which state nothing, from the items of other lists.

use std::ops::Range;

use super::class::*;
use super::tokens::{BREAK, ITEM, OPTION, Token, classes_of, label, leads_on};

#[derive(Default)]
pub(super) struct Options {
    /// Whether a list that comes now holds options.
    are_expected: bool,
    /// Whether the words have spoken of answers, or of what is true and false.
    is_quiz: bool,
    is_in_item: bool,
    /// Whether a sentence has been read on this line.
    is_inside_line: bool,
    /// Whether this line starts with a letter or a box to tick, and so is one option to its end.
    is_line_option: bool,
    /// The label, if it was all of the last sentence: a full stop cuts "A." off its option.
    label: Option<char>,
}

impl Options {
    /// Takes in the next sentence, and tells whether it is an option.
    pub(super) fn take(&mut self, words: &str, tokens: &[Token], classes: Classes, last_sign: char) -> bool {
        let own_label = label(words);
        if !self.is_inside_line || words.trim_start_matches(' ').starts_with('\n') {
            self.is_line_option =
                own_label.is_some_and(is_option_letter) || words.trim_start().starts_with(OPTION);
        }
        let is_lettered = self.is_line_option
            || own_label.is_some_and(char::is_alphabetic)
            || self.label.is_some_and(is_option_letter);
        let is_listed = self.is_in_item || self.label.is_some() || own_label.is_some();
        let is_option = is_lettered || is_listed && self.are_expected;
        if !is_option && !tokens.is_empty() {
            self.expect_after(tokens, classes, last_sign, is_listed);
        }
        self.label = own_label.filter(|sign| sign.is_alphanumeric() && words.trim().chars().count() == 2);
        let (starts_item, ends_block) = (ITEM.starts_with(last_sign), BREAK.starts_with(last_sign));
        self.is_in_item = starts_item || self.is_in_item && !ends_block;
        self.is_inside_line = !starts_item && !ends_block;
        self.is_line_option = self.is_line_option && !words.trim().contains('\n');
        is_option
    }

    fn expect_after(&mut self, tokens: &[Token], classes: Classes, last_sign: char, is_listed: bool) {
        let has = |some: Classes| classes & some != 0;
        self.is_quiz |= has(CHOOSE | QUIZ) && !is_listed;
        self.are_expected = self.is_quiz
            || last_sign == '?'
            || last_sign == '…' && !is_listed
            || has(CHOOSE | REPORT)
            || leads_on(tokens)
                && (has(ANSWERS | REFUTES | MISTAKE | GOOD | ORDER) || self.are_expected && tokens.len() < 4);
    }
}

/// Whether a sentence gives options with no list: «Первый: …», «Итак: крестики выигрывают; нолики выигрывают; ничья».
pub(super) fn are_inline(tokens: &[Token]) -> bool {
    // A colon, a hyphen or a semicolon, and not a long dash or a word.
    let is_sign = |token: &Token, class: Classes| token.is(class) && token.span.len() == 1;
    let colon = tokens.iter().take(3).position(|token| is_sign(token, DASH));
    let (lead, classes) = (classes_of(&tokens[..colon.unwrap_or_default()]), classes_of(tokens));
    let is_label = lead & (ORDINAL | NUMBER) != 0 && lead & (ANCHOR | THEN) & !(NUMBER | MOVE | ANSWERS) == 0;
    let are_verdicts = classes & PREDICATE != 0 && classes & IF == 0;
    is_label || are_verdicts && tokens.iter().filter(|token| is_sign(token, BUT)).count() > 1
}

fn is_option_letter(label: char) -> bool {
    "abcdeABCDEабвгдАБВГД".contains(label)
}

/// A slip spoils one item. A list that some words lead into, and that has several false items, is likelier a quiz.
/// Gives the offset at which such a list starts.
pub(crate) fn start_of_quiz(text: &str, refuted: &[&Range<usize>]) -> Option<usize> {
    let start = text.find(ITEM).filter(|&start| start > 0)?;
    let mut listed = refuted.iter().map(|words| words.end).filter(|&end| end > start);
    let (first, last) = (listed.next()?, listed.next_back()?);
    text.get(first..last)?.contains(ITEM).then_some(start)
}
