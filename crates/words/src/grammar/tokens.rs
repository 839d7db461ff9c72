//! Text becomes sentences of classed words, with each list of cells made one.

use std::ops::Range;

use engine::{Cell, Cells};

use super::class::*;
use super::lexicon::{is_in_word, look_up};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) classes: Classes,
    pub(super) cells: Cells,
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }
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
                    tokens.push(Token { classes: HEDGE, cells, span: at..at });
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
    join_lists(tokens);
    at
}

fn word(text: &str, cells: &mut Cells) -> (Classes, usize) {
    let (classes, length) = look_up(text);
    let (word, rest) = text.split_at(length);
    let ending = rest.strip_prefix(['\'', '’']).map(|after| (after, rest.len() - after.len() + 1));
    let length = match ending {
        Some((after, more)) if after.starts_with('t') => return (CUT, length + more),
        Some((after, more)) if after.starts_with('s') => length + more,
        Some((after, more)) if !after.starts_with(is_in_word) => length + more - 1,
        _ => length,
    };
    match cell_named(word).or_else(|| Cell::at(1, 1).filter(|_| classes == CENTRE)) {
        Some(cell) => {
            *cells = cell.into();
            (CELL, length)
        }
        // Only as a capital: the small letter is a preposition.
        None if word == "О" => (NOUGHTS, length),
        None => (classes, length),
    }
}

fn punctuation(sign: char, rest: &str) -> Classes {
    match sign {
        ',' => COMMA,
        ';' => AND | COMMA,
        '-' if rest[1..].starts_with(is_in_word) => UNKNOWN,
        '—' | '–' | '-' | ':' | '(' | ')' => PAUSE,
        '«' | '»' | '“' | '”' | '„' | '"' | '‘' | '\u{fffc}' => HEDGE,
        '×' | '✕' => CROSSES,
        '○' => NOUGHTS,
        '*' | '_' | '`' => 0,
        _ if sign.is_whitespace() => 0,
        _ => UNKNOWN,
    }
}

/// "A1, B2 and C3", «на A2 и на B3». A list ends with the cell after its "and".
fn join_lists(tokens: &mut Vec<Token>) {
    if !tokens.iter().any(|token| token.is(CELL)) {
        return;
    }
    let (mut read, mut kept): (usize, usize) = (0, 0);
    while read < tokens.len() {
        let mut token = tokens[read].clone();
        read += 1;
        while token.is(CELL) {
            let gap =
                tokens[read..].iter().take_while(|next| next.is(COMMA | AND | OR | ON | FILLER)).count();
            let Some(next) = tokens.get(read + gap).filter(|next| next.is(CELL)) else { break };
            let between = &tokens[read..read + gap];
            let joint: Classes = between.iter().fold(0, |all, token| all | token.classes);
            let is_new_clause = joint & (COMMA | AND) == COMMA | AND && token.cells.len() == 1
                || joint & COMMA != 0
                    && tokens.get(read + gap + 1).is_some_and(is_verb)
                    && joint & (AND | OR) == 0;
            if next.cells != token.cells && (joint & (COMMA | AND | OR) == 0 || is_new_clause) {
                break;
            }
            token = Token { cells: token.cells | next.cells, span: token.span.start..next.span.end, ..token };
            read += gap + 1;
            if joint & (AND | OR) != 0 {
                token.classes |= if joint & OR != 0 { CAN } else { 0 };
                break;
            }
        }
        tokens[kept] = token;
        kept += 1;
    }
    tokens.truncate(kept);
}

fn is_verb(token: &Token) -> bool {
    token.is(IS | MAKES | WINS | LOSES | DRAW | FORK | BLOCK | SAVES | COMPLETES | THREAT)
}
