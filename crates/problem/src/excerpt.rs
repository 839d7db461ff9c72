//! The part of a source line that a message shows, and where its underline goes.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// In a terminal's columns. A line that wraps would part the words from their underline.
const WIDEST: usize = 100;
/// How much of a long line is shown before the marked words.
const LEAD_IN: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Excerpt {
    pub(crate) text: String,
    /// The columns before the underline.
    pub(crate) indent: usize,
    /// The columns of the underline, at least one.
    pub(crate) width: usize,
}

impl Excerpt {
    /// Reads only what it shows, however long the line is.
    pub(crate) fn new(line: &str, marked: Range<usize>) -> Excerpt {
        let (before, rest) = line.split_at(marked.start);
        let (_, rest_columns) = fitting(rest.chars(), WIDEST - LEAD_IN);
        let (before_bytes, before_columns) = fitting(before.chars().rev(), WIDEST - rest_columns);
        let (rest_bytes, _) = fitting(rest.chars(), WIDEST - before_columns);
        let (words, after) = rest[..rest_bytes].split_at(marked.len().min(rest_bytes));

        let mut text = String::new();
        if before_bytes < before.len() {
            text.push('…');
        }
        text += &printable(&before[before.len() - before_bytes..]);
        let indent = text.width();
        text += &printable(words);
        let width = text.width().saturating_sub(indent).max(1);
        text += &printable(after);
        if rest_bytes < rest.len() {
            text.push('…');
        }
        Excerpt { text, indent, width }
    }
}

/// The bytes and the columns of as many signs as fit. Each takes at least a column, so that accents have a limit too.
fn fitting(signs: impl Iterator<Item = char>, room: usize) -> (usize, usize) {
    let (mut bytes, mut columns) = (0, 0);
    for sign in signs {
        let width = sign.width().unwrap_or(1).max(1);
        if columns + width > room {
            break;
        }
        bytes += sign.len_utf8();
        columns += width;
    }
    (bytes, columns)
}

/// Keeps an author's text from steering the terminal, breaking its line or turning its direction.
pub(crate) fn printable(text: &str) -> String {
    text.replace(
        |sign: char| sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        " ",
    )
}
