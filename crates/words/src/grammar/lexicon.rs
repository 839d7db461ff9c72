//! The words of every language in one table. The alphabets differ, so a page's language need not be known.

use std::sync::LazyLock;

use foldhash::{HashMap, HashMapExt};

use super::class::{Classes, UNKNOWN};
use super::{en, ru};

/// The number of the gap within a phrase. It is followed by those of 26 Latin letters and 32 Cyrillic ones.
const GAP: u8 = 0;
const STEM_SLOTS: usize = 1 << 15;

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// A hash of letters and gaps that can be had for each beginning of a word in turn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Key(u64);

impl Key {
    fn then(self, sign: u8) -> Key {
        Key((self.0.rotate_left(23) ^ u64::from(sign + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn stem_slot(self) -> (usize, u8) {
        let slot = (self.0 >> (u64::BITS - STEM_SLOTS.ilog2())) as usize;
        (slot / 8, 1 << (slot % 8))
    }
}

#[derive(Clone, Copy, Default)]
struct Word {
    /// Empty if it only starts a phrase.
    classes: Classes,
    starts_phrase: bool,
}

struct Table {
    /// Words, phrases and the beginnings of phrases.
    words: HashMap<Key, Word>,
    stems: HashMap<Key, Classes>,
    /// A bit for each stem, so that few beginnings are looked for among them.
    stem_slots: [u8; STEM_SLOTS / 8],
}

impl Table {
    fn new() -> Table {
        let (words, stems) = (HashMap::with_capacity(7000), HashMap::with_capacity(800));
        let mut table = Table { words, stems, stem_slots: [0; _] };
        for &(classes, words) in ru::WORDS.iter().chain(en::WORDS) {
            words.split(' ').for_each(|word| table.add(word, classes));
        }
        table
    }

    fn add(&mut self, word: &str, classes: Classes) {
        let mut key = Key::default();
        for sign in word.trim_end_matches('*').chars().map(letter) {
            if sign == GAP {
                self.words.entry(key).or_default().starts_phrase = true;
            }
            key = key.then(sign);
        }
        if word.ends_with('*') {
            let (byte, bit) = key.stem_slot();
            self.stem_slots[byte] |= bit;
            *self.stems.entry(key).or_default() |= classes;
        } else {
            self.words.entry(key).or_default().classes |= classes;
        }
    }

    fn stem(&self, key: Key) -> Option<&Classes> {
        let (byte, bit) = key.stem_slot();
        if self.stem_slots[byte] & bit == 0 { None } else { self.stems.get(&key) }
    }
}

/// [`GAP`] for any other sign.
const fn letter(sign: char) -> u8 {
    let (first, number) = match sign {
        'a'..='z' => ('a', 1),
        'A'..='Z' => ('A', 1),
        'а'..='я' => ('а', 27),
        'А'..='Я' => ('А', 27),
        'ё' | 'Ё' => return letter('е'),
        _ => return GAP,
    };
    (sign as u32 - first as u32) as u8 + number
}

/// The [`letter`] that starts at byte `at`, and where it ends.
fn letter_at(text: &[u8], at: usize) -> Option<(u8, usize)> {
    /// By code point: ASCII, and then the signs from U+0400.
    static LETTERS: [u8; 256] = {
        let (mut letters, mut index) = ([GAP; 256], 0);
        while index < 128 {
            letters[index] = letter(index as u8 as char);
            letters[128 + index] = letter(char::from_u32(0x400 + index as u32).unwrap());
            index += 1;
        }
        letters
    };
    let (index, end) = match *text.get(at)? {
        lead @ (0xd0 | 0xd1) => (128 | (lead & 1) << 6 | text.get(at + 1)? & 0x3f, at + 2),
        ascii @ ..128 => (ascii, at + 1),
        _ => return None,
    };
    Some((LETTERS[usize::from(index)], end)).filter(|&(letter, _)| letter != GAP)
}

pub(super) fn is_in_word(sign: char) -> bool {
    matches!(sign, 'А'..='я') || sign.is_alphanumeric()
}

/// The length of what may stand between the words of a phrase.
fn gap(text: &str) -> Option<usize> {
    let mut signs = text.chars();
    let first =
        signs.next().filter(|&sign| sign.is_whitespace() || matches!(sign, ',' | '-' | '\'' | '’'))?;
    let space = signs.next().filter(|sign| first == ',' && sign.is_whitespace());
    Some(first.len_utf8() + space.map_or(0, char::len_utf8))
}

/// The classes and the length in bytes of the word or phrase that starts `text`.
pub(super) fn look_up(text: &str) -> (Classes, usize) {
    let table: &Table = &TABLE;
    let mut found: Option<(Classes, usize)> = None;
    let (mut key, mut at) = (Key::default(), 0);
    loop {
        let mut longest_stem: Option<&Classes> = None;
        while let Some((sign, end)) = letter_at(text.as_bytes(), at) {
            (key, at) = (key.then(sign), end);
            longest_stem = table.stem(key).or(longest_stem);
        }
        // Digits and other letters make it no listed word.
        let end = match text.as_bytes().get(at) {
            Some(b' ') => at,
            _ => text[at..].find(|sign| !is_in_word(sign)).map_or(text.len(), |length| at + length),
        };
        let word = table.words.get(&key).filter(|_| at == end).copied().unwrap_or_default();
        let best = match Some(word.classes).filter(|&classes| classes != 0).or(longest_stem.copied()) {
            Some(classes) => (classes, end),
            None => found.unwrap_or((UNKNOWN, end)),
        };
        let Some(length) = word.starts_phrase.then(|| gap(&text[end..])).flatten() else { return best };
        (found, key, at) = (Some(best), key.then(GAP), end + length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_found_and_no_two_share_a_key() {
        let mut spellings = HashMap::new();
        for &(classes, words) in ru::WORDS.iter().chain(en::WORDS) {
            for word in words.split(' ') {
                let text = word.trim_end_matches('*').replace('_', " ");
                let signs: Vec<_> = text.chars().map(letter).collect();
                let key = signs.iter().fold(Key::default(), |key, &sign| key.then(sign));
                assert_eq!(*spellings.entry(key).or_insert(signs.clone()), signs, "{word}");

                let text = if word.ends_with('*') { text + "ъъ" } else { text };
                let (found, length) = look_up(&format!("{}. And", text.to_uppercase()));
                assert_eq!((found & classes, length), (classes, text.len()), "{word}");
            }
        }
    }
}
