//! Plain text: its lines, its one composed form, and its form in an address.

use std::borrow::Cow;
use std::cell::OnceCell;

use unicode_normalization::{UnicodeNormalization, is_nfc};

pub fn nfc(text: &str) -> Cow<'_, str> {
    let is_plain = text.chars().all(|sign| matches!(sign, '\0'..'\u{300}' | 'Ѐ'..='џ'));
    if is_plain || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// `#id`, with letters left readable.
pub fn fragment(id: &str) -> String {
    let is_unsafe = |byte: &u8| matches!(byte, 0..=b' ' | b'"' | b'#' | b'%' | b'<' | b'>' | b'`');
    let (mut text, mut copied) = (String::with_capacity(id.len() + 1) + "#", 0);
    for (at, byte) in id.bytes().enumerate().filter(|(_, byte)| is_unsafe(byte)) {
        text.extend([&id[copied..at], percent_encoding::percent_encode_byte(byte)]);
        copied = at + 1;
    }
    text + &id[copied..]
}

/// Turns offsets in a text into line numbers.
pub struct Lines<'a> {
    text: &'a str,
    first: usize,
    ends: OnceCell<Vec<usize>>,
}

impl Lines<'_> {
    /// `first` is the number of the text's first line in its file.
    pub fn new(text: &str, first: usize) -> Lines<'_> {
        Lines { text, first, ends: OnceCell::new() }
    }

    /// For a text that was cut: `ends` are the offsets in it after which a line of the file has ended.
    pub(crate) fn with_ends(text: &str, first: usize, ends: Vec<usize>) -> Lines<'_> {
        Lines { text, first, ends: ends.into() }
    }

    pub fn at(&self, offset: usize) -> usize {
        let ends = self.ends.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect());
        self.first + ends.partition_point(|&end| end < offset)
    }
}
