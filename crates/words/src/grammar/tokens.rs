//! Text becomes sentences of classed words.

use std::ops::Range;

use engine::{Cell, Cells};

use super::class::*;
use super::lexicon::{Meaning, look_up};

/// Ends a sentence, as the end of a paragraph or list item does.
pub const BREAK: &str = "\u{2029}";
/// Starts a list item.
pub const ITEM: &str = "\u{2028}";
/// Starts an item with a box to tick, which states nothing.
pub const OPTION: &str = "\u{2610}";
/// Stands for what a sentence shows but does not say: struck words, a picture, a formula.
pub const ASIDE: &str = "\u{fffc}";

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) classes: Classes,
    /// Those of a cell, a list of cells or a named line. "The diagonal" has those of both.
    pub(super) cells: Cells,
    pub(super) number: u8,
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }
}

/// Every class that some token has.
pub(super) fn classes_of(tokens: &[Token]) -> Classes {
    tokens.iter().fold(0, |all, token| all | token.classes)
}

/// Whether a sentence ends in a colon or a dash, and so leads on to what follows.
pub(super) fn leads_on(tokens: &[Token]) -> bool {
    tokens.last().is_some_and(|last| last.is(DASH))
}

pub(super) fn column(letter: char) -> Option<usize> {
    match letter {
        'A' | 'a' | 'А' | 'а' => Some(0),
        'B' | 'b' | 'В' | 'в' => Some(1),
        'C' | 'c' | 'С' | 'с' => Some(2),
        _ => None,
    }
}

pub(super) fn cell_named(word: &str) -> Option<Cell> {
    let row = usize::from(word.as_bytes().last()?.checked_sub(b'1').filter(|&row| row < 3)?);
    let mut letters = word[..word.len() - 1].chars();
    Cell::at(column(letters.next().filter(|_| letters.as_str().is_empty())?)?, row)
}

/// The letter, figure or dash that the words start with, if they start as an option does: «а)», "2.", "(b)", «—».
pub(super) fn label(words: &str) -> Option<char> {
    let mut signs = words.trim_start().trim_start_matches('(').chars();
    match (signs.next()?, signs.next()) {
        (dash @ ('—' | '–' | '•'), _) => Some(dash),
        (sign, Some(')' | '.')) => Some(sign),
        _ => None,
    }
}

pub(super) struct Sentences<'a> {
    text: &'a str,
    pub(super) at: usize,
    is_quoting: bool,
}

impl<'a> Sentences<'a> {
    pub(super) fn of(text: &'a str, at: usize) -> Sentences<'a> {
        Sentences { text, at, is_quoting: false }
    }

    /// Fills `tokens` with the next sentence, and gives the sign that ends it.
    pub(super) fn read(&mut self, tokens: &mut Vec<Token>) -> char {
        tokens.clear();
        loop {
            self.at += usize::from(self.text.as_bytes().get(self.at) == Some(&b' '));
            let (start, rest) = (self.at, &self.text[self.at..]);
            let (meaning, length) = match look_up(rest) {
                Some((meaning, length)) => (spelt(meaning, &rest[..length], &rest[length..]), length),
                None => match rest.chars().next() {
                    None => return '.',
                    Some('\n') if label(&rest[1..]).is_some() && !tokens.is_empty() => return '.',
                    Some(sign @ ('.' | '!' | '?' | '…' | '\u{2028}' | '\u{2029}')) => {
                        self.at += sign.len_utf8();
                        self.is_quoting &= sign < '\u{2028}';
                        return if rest.starts_with("!?") { '?' } else { sign };
                    }
                    Some(sign) => (Meaning::of(self.punctuation(sign, rest, tokens.last())), sign.len_utf8()),
                },
            };
            self.at += length;
            if meaning.classes & !IDIOM != 0 {
                let classes = meaning.classes | if self.is_quoting { QUOTED } else { 0 };
                tokens.push(Token {
                    classes,
                    cells: meaning.cells,
                    number: meaning.number,
                    span: start..self.at,
                });
            }
        }
    }

    fn punctuation(&mut self, sign: char, rest: &str, last: Option<&Token>) -> Classes {
        match sign {
            '«' | '„' => self.is_quoting = true,
            '»' | '”' => self.is_quoting = false,
            '"' | '“' => self.is_quoting = !self.is_quoting,
            _ => {}
        }
        let follows_word = || self.text[..self.at].ends_with(char::is_alphanumeric);
        match sign {
            '-' | '–' | '—'
                if last.is_some() && !rest[sign.len_utf8()..].starts_with(' ') && follows_word() =>
            {
                0
            }
            ',' | '(' | ')' => COMMA,
            '—' | '–' | '-' | ':' | '→' => COMMA | DASH,
            ';' => BUT,
            '×' | '✕' => CROSSES,
            '○' => NOUGHTS,
            '\u{fffc}' | '\u{2610}' => GENERAL,
            _ => 0,
        }
    }
}

/// Adds what the lexicon cannot tell: a coordinate, a figure, the letter O.
fn spelt(mut meaning: Meaning, word: &str, rest: &str) -> Meaning {
    if let Some(cell) = cell_named(word) {
        return Meaning { cells: cell.into(), ..Meaning::of(CELL | COORDINATE) };
    }
    // The label of a later option in the same sentence: «а) …; б) …». No column is called D.
    if rest.starts_with(')') && matches!(word, "б" | "Б" | "b" | "ii") || word == "D" {
        return Meaning::of(CHOOSE);
    }
    if meaning.classes == UNKNOWN && word.len() <= 2 {
        // As a small letter, or before a word in the prepositional case, it is a preposition.
        let next = || rest.trim_start().split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
        if word == "О" && !next().ends_with(['е', 'х', 'м', 'й']) {
            return Meaning::of(NOUGHTS);
        }
        if let (Ok(number @ 0..=9), false) = (word.parse::<u8>(), rest.starts_with([')', '×'])) {
            return Meaning { number, ..Meaning::of(NUMBER) };
        }
    }
    // "Crosses' turn".
    if meaning.classes & NAMED_SIDE != 0 && rest.starts_with(['\'', '’']) {
        meaning.classes |= OWNER;
    }
    meaning
}
