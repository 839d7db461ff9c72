//! Text becomes sentences of classed words.

use std::ops::Range;

use engine::{Cell, Cells};

use super::class::*;
use super::lexicon::{is_in_word, look_up};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) classes: Classes,
    /// Those of a cell, a list of cells or a named line.
    pub(super) cells: Cells,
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

fn column(letter: char) -> Option<usize> {
    match letter {
        'A' | 'a' | 'А' | 'а' => Some(0),
        'B' | 'b' | 'В' | 'в' => Some(1),
        'C' | 'c' | 'С' | 'с' => Some(2),
        _ => None,
    }
}

/// How many times `text` may name a cell. It is quick, for skipping text that cannot set up a position.
pub fn count_cells(text: &str) -> usize {
    let digits = memchr::memchr3_iter(b'1', b'2', b'3', text.as_bytes());
    digits.filter(|&at| text[..at].chars().next_back().and_then(column).is_some()).count()
}

fn cell_named(word: &str) -> Option<Cell> {
    let row = usize::from(word.as_bytes().last()?.checked_sub(b'1').filter(|&row| row < 3)?);
    let mut letters = word[..word.len() - 1].chars();
    Cell::at(column(letters.next().filter(|_| letters.as_str().is_empty())?)?, row)
}

/// Fills `tokens` with the sentence that starts at `start`, and gives its end.
pub(super) fn sentence(text: &str, start: usize, tokens: &mut Vec<Token>) -> usize {
    tokens.clear();
    let mut at = start;
    while let Some(sign) = text[at..].chars().next() {
        let (rest, mut cells) = (&text[at..], Cells::NONE);
        let (classes, length) = match sign {
            ' ' => (0, 1),
            '.' | '!' | '?' | '…' | '\u{2029}' => {
                let length = rest.find(|sign| !".!?…\u{2029}»”\")".contains(sign)).unwrap_or(rest.len());
                if rest[..length].contains(['?', '…', '»', '”', '"']) || rest.starts_with("..") {
                    let classes = if &rest[..length] == "?" { HEDGE | QUESTION } else { HEDGE };
                    tokens.push(Token { classes, cells, span: at..at });
                }
                at += length;
                break;
            }
            _ if is_in_word(sign) => word(rest, &mut cells),
            _ => (punctuation(sign, rest), sign.len_utf8()),
        };
        if classes != 0 {
            tokens.push(Token { classes, cells, span: at..at + length });
        }
        at += length;
    }
    at
}

fn word(text: &str, cells: &mut Cells) -> (Classes, usize) {
    let (classes, length) = look_up(text);
    let (word, rest) = text.split_at(length);
    let ending = rest.strip_prefix(['\'', '’']).map(|after| (after, rest.len() - after.len() + 1));
    let suffix = match ending {
        Some((after, more)) if after.starts_with('t') => return (CUT | NOT | classes & CAN, length + more),
        Some((after, more)) if after.starts_with('s') => more,
        Some((after, more)) if !after.starts_with(is_in_word) => more - 1,
        _ => 0,
    };
    let length = length + suffix;
    match cell_named(word).or_else(|| Cell::at(1, 1).filter(|_| classes == CENTRE)) {
        Some(cell) => {
            *cells = cell.into();
            (CELL | classes & CENTRE, length)
        }
        // Only as a capital: the small letter is a preposition.
        None if word == "О" => (NOUGHTS, length),
        None if classes == UNKNOWN && word.starts_with(char::is_uppercase) => (UNKNOWN | NAME, length),
        None if classes & SIDE != 0 && suffix > 0 => (classes | OWNER, length),
        None => (classes, length),
    }
}

fn punctuation(sign: char, rest: &str) -> Classes {
    match sign {
        ',' => COMMA,
        ';' => AND | COMMA | SO,
        '-' if rest[1..].starts_with(is_in_word) => UNKNOWN,
        '—' | '–' | '-' | '(' | ')' => PAUSE,
        ':' => PAUSE | COLON,
        '«' | '»' | '“' | '”' | '„' | '"' | '‘' | '\u{fffc}' => HEDGE,
        '×' | '✕' => CROSSES,
        '○' => NOUGHTS,
        '*' | '_' | '`' => 0,
        _ if sign.is_whitespace() => 0,
        _ => UNKNOWN,
    }
}
