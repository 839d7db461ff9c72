//! No short word left at the end of a line, and no dash at the start of one.
//!
//! This looks at every space of every page. So a sieve with few branches first picks the words that may matter, 64
//! bytes at a time, and only those are looked at closely.

use foldhash::HashSet;

const NO_BREAK_SPACE: &str = "\u{a0}";
const OPENINGS: [&str; 5] = ["(", "\"", "«", "„", "“"];

/// The most bytes that a short word can have.
const LONGEST: usize = size_of::<u64>();
/// So many that few other words share a short word's slot.
const SLOTS: usize = 4096;
const CHUNK: usize = u64::BITS as usize;
/// After a text, so that its last word and its last chunk are like any other.
const PADDING: &str = " ________________________________________________________________________";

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

    pub fn apply(&self, text: &str) -> String {
        let mut out = String::with_capacity(text.len() + LONGEST);
        let mut draft = String::with_capacity(text.len() + PADDING.len()) + text;
        self.write(&mut out, "", &mut draft);
        out
    }

    /// Moves `text` to `out`. `before` is the text from which only markup such as emphasis parts it.
    pub(crate) fn write(&self, out: &mut String, before: &str, text: &mut String) {
        let length = text.len();
        *text += PADDING;
        let (bytes, mut copied) = (text.as_bytes(), 0);
        let mut bind = |space: usize| {
            if (copied..length).contains(&space) {
                *out += &text[copied..space];
                *out += NO_BREAK_SPACE;
                copied = space + 1;
            }
        };
        if is_space(bytes[0]) {
            let last_word = before.as_bytes().rsplit(|&byte| is_space(byte)).next().unwrap_or_default();
            if self.is_short(last_word, last_word.len()) {
                bind(0);
            }
        }
        self.sieve(bytes, length, |start, end| {
            if start > 0 && starts_with_dash(&bytes[start..length]) {
                bind(start - 1);
            }
            if self.is_short(&bytes[start..], end - start) {
                bind(end);
            }
        });
        *out += &text[copied..length];
        text.clear();
    }

    /// Gives the start and the end of every word that is short or starts with a mark, and of few others.
    fn sieve(&self, padded: &[u8], length: usize, mut each: impl FnMut(usize, usize)) {
        let mut start: usize = 0;
        for (index, chunk) in padded.as_chunks::<CHUNK>().0[..=length / CHUNK].iter().enumerate() {
            let (offset, spaces, first_start) = (index * CHUNK, space_bits(chunk), start);
            let mut picked: u64 = 0;
            for bit in set_bits(spaces) {
                let key = key(&padded[start..start + LONGEST], offset + bit - start);
                picked |= u64::from(self.is_used[slot(key)] | MAY_START_MARK[usize::from(key as u8)]) << bit;
                start = offset + bit + 1;
            }
            for bit in set_bits(picked) {
                let space_before = (spaces & ((1 << bit) - 1)).checked_ilog2();
                each(space_before.map_or(first_start, |space| offset + space as usize + 1), offset + bit);
            }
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

fn set_bits(bits: u64) -> impl Iterator<Item = usize> {
    let fewer = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    fewer.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

/// A bit for each byte.
fn space_bits(chunk: &[u8; CHUNK]) -> u64 {
    let flags = chunk.map(|byte| u8::from(is_space(byte)));
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    u64::from_le_bytes(std::array::from_fn(|index| gather(&flags.as_chunks::<8>().0[index]) as u8))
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
