//! No short word left at the end of a line, and no dash at the start of one.
//!
//! This looks at every space of every page, so it works on bytes and finds a word in one step.

use std::borrow::Cow;

use foldhash::HashSet;

const NO_BREAK_SPACE: &str = "\u{a0}";

/// The most bytes that a short word can have.
const LONGEST: usize = size_of::<u64>();

#[derive(Clone, Debug, Default)]
pub struct Typography {
    /// The [`key`] of each word, in every letter case.
    short_words: HashSet<u64>,
}

impl Typography {
    /// Fails with a word that is not short.
    pub fn new(short_words: &str) -> Result<Typography, &str> {
        let mut keys: HashSet<u64> = HashSet::default();
        for word in short_words.split_whitespace() {
            let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
            for form in [word.to_lowercase(), first.to_uppercase() + rest, word.to_uppercase()] {
                keys.insert(key(form.as_bytes(), form.len()).ok_or(word)?);
            }
        }
        Ok(Typography { short_words: keys })
    }

    pub fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.apply_after("", text)
    }

    /// `before` is the text just before, from which only markup such as emphasis parts it.
    pub(crate) fn apply_after<'a>(&self, before: &str, text: &'a str) -> Cow<'a, str> {
        let bytes = text.as_bytes();
        let mut out = String::new();
        let (mut copied, mut word_start) = (0, 0);
        for space in memchr::memchr2_iter(b' ', b'\n', bytes) {
            let follows_short_word = if space == 0 {
                let word = before.rsplit([' ', '\n']).next().unwrap_or_default();
                self.is_short(word.as_bytes(), word.len())
            } else {
                self.is_short(&bytes[word_start..], space - word_start)
            };
            word_start = space + 1;
            if follows_short_word || starts_with_dash(&bytes[word_start..]) {
                out.reserve((text.len() + text.len() / 8).saturating_sub(out.len()));
                out += &text[copied..space];
                out += NO_BREAK_SPACE;
                copied = word_start;
            }
        }
        if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
    }

    /// Whether the first `length` bytes are a short word, after any opening bracket or quotation mark.
    fn is_short(&self, mut text: &[u8], mut length: usize) -> bool {
        const OPENINGS: [&str; 5] = ["(", "\"", "«", "„", "“"];
        while let Some(rest) = OPENINGS.iter().find_map(|sign| text.strip_prefix(sign.as_bytes())) {
            length -= text.len() - rest.len();
            text = rest;
        }
        key(text, length).is_some_and(|key| self.short_words.contains(&key))
    }
}

/// A keyboard has no dash, so a hyphen on its own counts as one.
fn starts_with_dash(text: &[u8]) -> bool {
    text.starts_with("—".as_bytes())
        || text.starts_with("–".as_bytes())
        || matches!(text, [b'-', b' ' | b'\n', ..])
}

/// The first `length` bytes as one number; `None` if they are none or too many.
fn key(text: &[u8], length: usize) -> Option<u64> {
    let spare = LONGEST.checked_sub(length).filter(|&spare| spare < LONGEST)?;
    Some(match text.first_chunk::<LONGEST>() {
        Some(&bytes) => u64::from_be_bytes(bytes) >> (8 * spare),
        None => text[..length].iter().fold(0, |key, &byte| key << 8 | u64::from(byte)),
    })
}
