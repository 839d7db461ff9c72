//! No short word left at the end of a line, and no dash at the start of one.
//!
//! This looks at every space of every page. So a sieve with few branches first picks the spaces that may matter, 64
//! bytes at a time, and only those are looked at closely.

use std::borrow::Cow;

use foldhash::HashSet;

const NO_BREAK_SPACE: &str = "\u{a0}";
const OPENINGS: [&str; 5] = ["(", "\"", "«", "„", "“"];

/// The most bytes that a short word can have.
const LONGEST: usize = size_of::<u64>();
/// So many that few other words share a short word's slot.
const SLOTS: usize = 4096;
const CHUNK: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub struct Typography {
    /// The [`key`] of each word, in every letter case.
    short_words: HashSet<u64>,
    /// Whether some key has this [`slot`].
    is_used: Box<[bool; SLOTS]>,
}

impl Default for Typography {
    fn default() -> Typography {
        Typography { short_words: HashSet::default(), is_used: Box::new([false; SLOTS]) }
    }
}

impl Typography {
    /// Fails with a word that is not short.
    pub fn new(short_words: &str) -> Result<Typography, &str> {
        let mut typography = Typography::default();
        for word in short_words.split_whitespace() {
            let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
            for form in [word.to_lowercase(), first.to_uppercase() + rest, word.to_uppercase()] {
                let key = (form.len() <= LONGEST).then(|| key(form.as_bytes(), form.len())).ok_or(word)?;
                typography.short_words.insert(key);
                typography.is_used[slot(key)] = true;
            }
        }
        Ok(typography)
    }

    pub fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.apply_after("", text, &mut Vec::new())
    }

    /// `before` is the text just before, from which only markup such as emphasis parts it. `bound` is room to work in.
    pub(crate) fn apply_after<'a>(
        &self,
        before: &str,
        text: &'a str,
        bound: &mut Vec<usize>,
    ) -> Cow<'a, str> {
        let bytes = text.as_bytes();
        bound.clear();
        self.sieve(bytes, |word_start, space| {
            let follows_short_word = if space == 0 {
                let start = before.bytes().rposition(is_space).map_or(0, |space| space + 1);
                self.is_short(&before.as_bytes()[start..], before.len() - start)
            } else {
                self.is_short(&bytes[word_start..], space - word_start)
            };
            if follows_short_word || starts_with_dash(&bytes[space + 1..]) {
                bound.push(space);
            }
        });
        if bound.is_empty() {
            return text.into();
        }
        let mut out = String::with_capacity(text.len() + bound.len() * (NO_BREAK_SPACE.len() - 1));
        let mut copied: usize = 0;
        for &space in bound.iter() {
            out += &text[copied..space];
            out += NO_BREAK_SPACE;
            copied = space + 1;
        }
        (out + &text[copied..]).into()
    }

    /// Gives every space that must not break, and few others, each with the start of the word before it.
    fn sieve(&self, text: &[u8], mut visit: impl FnMut(usize, usize)) {
        let mut passed = [(0_usize, 0_usize); CHUNK];
        let (mut word_start, mut is_marked) = (0, true);
        for (index, chunk) in text.chunks(CHUNK).enumerate() {
            let (mut spaces, mut count) = (space_bits(chunk), 0);
            while spaces != 0 {
                let space = index * CHUNK + spaces.trailing_zeros() as usize;
                let is_next_marked = MAY_START_MARK[usize::from(text.get(space + 1).copied().unwrap_or(0))];
                let may_be_short = self.is_used[slot(key(&text[word_start..], space - word_start))];
                passed[count] = (word_start, space);
                count += usize::from(is_marked | is_next_marked | may_be_short);
                (word_start, is_marked, spaces) = (space + 1, is_next_marked, spaces & (spaces - 1));
            }
            passed[..count].iter().for_each(|&(word_start, space)| visit(word_start, space));
        }
    }

    /// Whether the first `length` bytes are a short word, after any opening bracket or quotation mark.
    fn is_short(&self, mut text: &[u8], mut length: usize) -> bool {
        while text.first().is_some_and(|&byte| MAY_START_MARK[usize::from(byte)])
            && let Some(rest) = OPENINGS.iter().find_map(|sign| text.strip_prefix(sign.as_bytes()))
        {
            length -= text.len() - rest.len();
            text = rest;
        }
        (1..=LONGEST).contains(&length) && self.short_words.contains(&key(text, length))
    }
}

/// By byte: whether an opening or a dash starts with it.
static MAY_START_MARK: [bool; 256] = {
    let (mut table, mut index) = ([false; 256], 0);
    while index < OPENINGS.len() {
        table[OPENINGS[index].as_bytes()[0] as usize] = true;
        index += 1;
    }
    (table["—".as_bytes()[0] as usize], table[b'-' as usize]) = (true, true);
    table
};

/// A keyboard has no dash, so a hyphen on its own counts as one.
fn starts_with_dash(text: &[u8]) -> bool {
    text.starts_with("—".as_bytes())
        || text.starts_with("–".as_bytes())
        || matches!(text, [b'-', b' ' | b'\n', ..])
}

/// The first `length` bytes as one number, or as many of them as fit.
fn key(text: &[u8], length: usize) -> u64 {
    const MASKS: [u64; LONGEST + 1] = {
        let (mut masks, mut length) = ([0; LONGEST + 1], 1);
        while length <= LONGEST {
            masks[length] = masks[length - 1] << 8 | 0xff;
            length += 1;
        }
        masks
    };
    let first = match text.first_chunk::<LONGEST>() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => text.iter().rev().fold(0, |key, &byte| key << 8 | u64::from(byte)),
    };
    first & MASKS[length.min(LONGEST)]
}

fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOTS.ilog2())) as usize
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n')
}

/// A bit for each byte.
fn space_bits(chunk: &[u8]) -> u64 {
    let mut padded = [0_u8; CHUNK];
    let whole: &[u8; CHUNK] = chunk.try_into().unwrap_or_else(|_| {
        padded[..chunk.len()].copy_from_slice(chunk);
        &padded
    });
    let flags = whole.map(|byte| u8::from(is_space(byte)));
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks::<8>().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn the_sieve_loses_no_space(words in prop::collection::vec("[(«“]{0,2}(в|Без|A|вилка|безбез|—|–|)", 0..60)) {
            let is_short = |word: &str| ["в", "Без", "A"].contains(&word.trim_start_matches(['(', '«', '“']));
            let mut expected = words.first().cloned().unwrap_or_default();
            for pair in words.windows(2) {
                let is_bound = is_short(&pair[0]) || pair[1].starts_with(['—', '–']);
                expected.extend([if is_bound { NO_BREAK_SPACE } else { " " }, &pair[1]]);
            }
            let text = words.join(" ");
            prop_assert_eq!(Typography::new("в без a").unwrap().apply(&text), expected);
        }
    }
}
