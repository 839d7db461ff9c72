//! No short word left at the end of a line, and no dash at the start of one.

use std::borrow::Cow;

const NO_BREAK_SPACE: &str = "\u{a0}";

/// The most bytes that a short word can have.
const LONGEST: usize = size_of::<u64>();

#[derive(Clone, Debug, Default)]
pub(crate) struct Typography {
    /// Each word's bytes as a number, in lower case and with a capital; sorted.
    short_words: Vec<u64>,
}

impl Typography {
    /// Fails with a word that is not short.
    pub(crate) fn new(short_words: &str) -> Result<Typography, &str> {
        let mut keys = Vec::new();
        for word in short_words.split_whitespace() {
            let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
            for form in [word.to_lowercase(), first.to_uppercase() + rest, word.to_uppercase()] {
                keys.push(key(form.as_bytes()).ok_or(word)?);
            }
        }
        keys.sort_unstable();
        keys.dedup();
        Ok(Typography { short_words: keys })
    }

    pub(crate) fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.apply_after("", text)
    }

    /// `before` is the text just before, from which only markup such as emphasis parts it.
    pub(crate) fn apply_after<'a>(&self, before: &str, text: &'a str) -> Cow<'a, str> {
        let mut out = String::new();
        let (mut copied, mut word_start) = (0, 0);
        for space in memchr::memchr2_iter(b' ', b'\n', text.as_bytes()) {
            let word = if space == 0 {
                before.rsplit([' ', '\n']).next().unwrap_or_default()
            } else {
                &text[word_start..space]
            };
            word_start = space + 1;
            if self.is_short(word) || starts_with_dash(&text[word_start..]) {
                out.reserve((text.len() + text.len() / 8).saturating_sub(out.len()));
                out += &text[copied..space];
                out += NO_BREAK_SPACE;
                copied = word_start;
            }
        }
        if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
    }

    fn is_short(&self, word: &str) -> bool {
        const LONGEST_OPENING: usize = 3;
        word.len() <= LONGEST + LONGEST_OPENING
            && key(word.trim_start_matches(['(', '«', '„', '“', '"']).as_bytes())
                .is_some_and(|key| self.short_words.binary_search(&key).is_ok())
    }
}

/// A keyboard has no dash, so a hyphen on its own counts as one.
fn starts_with_dash(text: &str) -> bool {
    text.starts_with(['—', '–']) || matches!(text.as_bytes(), [b'-', b' ' | b'\n', ..])
}

fn key(word: &[u8]) -> Option<u64> {
    (word.len() <= LONGEST).then(|| word.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)))
}
