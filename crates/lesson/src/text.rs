//! Plain text: its lines, its one composed form, and its form in an address.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

pub fn nfc(text: &str) -> Cow<'_, str> {
    // Each of these bytes is in a sign below the combining accents, or in a Cyrillic letter.
    let is_plain = text.bytes().fold(true, |all, byte| all & matches!(byte, ..0xcc | 0xd0 | 0xd1));
    if is_plain || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// `#id`, with letters left readable.
pub fn fragment(id: &str) -> String {
    let mut text = String::with_capacity(id.len() + 1);
    push_fragment(&mut text, id);
    text
}

pub(crate) fn push_fragment(text: &mut String, id: &str) {
    let is_unsafe = |byte: u8| matches!(byte, 0..=b' ' | b'"' | b'#' | b'%' | b'<' | b'>' | b'`');
    text.push('#');
    let mut copied: usize = 0;
    for (at, byte) in id.bytes().enumerate().filter(|&(_, byte)| is_unsafe(byte)) {
        text.extend([&id[copied..at], percent_encoding::percent_encode_byte(byte)]);
        copied = at + 1;
    }
    *text += &id[copied..];
}

/// Turns offsets in a text into line numbers.
pub struct Lines {
    /// The number of the text's first line in its file.
    first: usize,
    /// The offsets after which a line of the file has ended.
    ends: Vec<usize>,
}

impl Lines {
    pub fn new(text: &str, first: usize) -> Lines {
        let mut ends: Vec<usize> = Vec::with_capacity(text.len() / 64);
        ends.extend(memchr::memchr_iter(b'\n', text.as_bytes()));
        Lines { first, ends }
    }

    pub fn at(&self, offset: usize) -> usize {
        self.first + self.ends.partition_point(|&end| end < offset)
    }
}
