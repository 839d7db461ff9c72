//! Finds the longest known phrase at the start of a text, in one walk over its letters.

use std::sync::LazyLock;

use engine::{Cell, Cells};

use super::class::*;
use super::{en, ru};

/// The steps of the trie are the letters of one alphabet, and then these.
const FIGURES: u8 = 32;
const ANY_ENDING: usize = 36;
const NEXT_WORD: usize = 37;
const LATIN_ROOT: usize = 1;
const CYRILLIC_ROOT: usize = 2;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::new);

#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub(super) classes: Classes,
    pub(super) cells: Cells,
    pub(super) number: u8,
}

impl Meaning {
    pub(super) const fn of(classes: Classes) -> Meaning {
        Meaning { classes, cells: Cells::NONE, number: 0 }
    }
}

/// Node 0 leads nowhere and means nothing.
#[derive(Clone, Copy)]
struct Node {
    next: [u16; NEXT_WORD + 1],
    meaning: u16,
    /// The longest stem that the word also has.
    stem: u16,
}

const DEAD_END: Node = Node { next: [0; NEXT_WORD + 1], meaning: 0, stem: 0 };

struct Lexicon {
    nodes: Vec<Node>,
    meanings: Vec<Meaning>,
}

/// The letter that `bytes` start with, whatever its case, and what follows it. «Ё» is «е», and an apostrophe is a letter.
fn letter(bytes: &[u8]) -> Option<(usize, &[u8])> {
    // From «А» to «я» at once: a branch on the first byte would be mispredicted at every other letter.
    if let [first, second, ref rest @ ..] = *bytes {
        let code =
            u16::from(first).wrapping_sub(0xd0).wrapping_mul(64).wrapping_add(u16::from(second & 0x3f));
        if (0x10..0x50).contains(&code) {
            return Some((usize::from(code - 0x10) % 32, rest));
        }
    }
    let (index, length) = match *bytes {
        [0xd0, 0x81, ..] | [0xd1, 0x91, ..] => (5, 2),
        [first @ (b'a'..=b'z' | b'A'..=b'Z'), ..] => (first.to_ascii_lowercase() - b'a', 1),
        [b'\'', b'a'..=b'z', ..] => (26, 1),
        [0xe2, 0x80, 0x99, b'a'..=b'z', ..] => (26, 3),
        [digit @ b'1'..=b'3', ..] => (FIGURES + digit - b'0', 1),
        [b'0'..=b'9', ..] => (FIGURES, 1),
        _ => return None,
    };
    Some((index.into(), &bytes[length..]))
}

fn root(word: &[u8]) -> usize {
    if word.first().is_some_and(u8::is_ascii) { LATIN_ROOT } else { CYRILLIC_ROOT }
}

/// The meaning and length of the phrase or word that `text` starts with, if it starts with a letter.
pub(super) fn look_up(text: &str) -> Option<(Meaning, usize)> {
    let (lexicon, bytes) = (&*LEXICON, text.as_bytes());
    let (meaning, length) = lexicon.longest(root(bytes), bytes);
    (length > 0).then(|| (lexicon.meanings[usize::from(meaning)], length))
}

impl Lexicon {
    fn new() -> Lexicon {
        // With room for all the words, the table is not copied as it grows.
        let mut lexicon =
            Lexicon { nodes: Vec::with_capacity(1 << 15), meanings: vec![Meaning::of(UNKNOWN)] };
        lexicon.nodes.resize(CYRILLIC_ROOT + 1, DEAD_END);
        for &(classes, phrases) in ru::WORDS.iter().chain(en::WORDS) {
            lexicon.add(Meaning::of(classes), phrases);
        }
        for &(names, phrases) in ru::PLACES.iter().chain(en::PLACES) {
            let cells: Cells = names.split(' ').filter_map(Cell::named).collect();
            let classes = match cells.len() {
                1 | 2 | 4 => CELL,
                _ => LINE,
            };
            lexicon.add(Meaning { classes, cells, number: 0 }, phrases);
        }
        for (number, phrases) in (0..).zip(ru::NUMBERS).chain((0..).zip(en::NUMBERS)) {
            lexicon.add(Meaning { number, ..Meaning::of(NUMBER) }, phrases);
        }
        for (number, phrases) in (0..).zip(ru::ORDINALS).chain((0..).zip(en::ORDINALS)) {
            lexicon.add(
                Meaning { number, ..Meaning::of(if number == 1 { ORDINAL | FIRST } else { ORDINAL }) },
                phrases,
            );
        }
        lexicon.fall_back_on_stems();
        lexicon
    }

    fn add(&mut self, meaning: Meaning, phrases: &str) {
        let index = self.meanings.len() as u16;
        self.meanings.push(meaning);
        for phrase in phrases.split_ascii_whitespace() {
            self.add_phrase(root(phrase.as_bytes()), phrase, index);
        }
    }

    fn add_phrase(&mut self, start: usize, phrase: &str, meaning: u16) {
        let (choices, rest) = phrase.split_once('_').unwrap_or((phrase, ""));
        for word in choices.split('|') {
            let (mut node, mut bytes) = (start, word.as_bytes());
            while !bytes.is_empty() {
                let (step, after) = letter(bytes).unwrap_or((ANY_ENDING, &bytes[1..]));
                (node, bytes) = (self.grow(node, step), after);
            }
            if rest.is_empty() {
                self.nodes[node].meaning = meaning;
            } else {
                let next = self.grow(node, NEXT_WORD);
                self.add_phrase(next, rest, meaning);
            }
        }
    }

    fn grow(&mut self, node: usize, step: usize) -> usize {
        if self.nodes[node].next[step] == 0 {
            self.nodes[node].next[step] = u16::try_from(self.nodes.len()).expect("the lists are short");
            self.nodes.push(DEAD_END);
        }
        self.nodes[node].next[step].into()
    }

    /// Makes a word that strays from the listed ones end at the longest stem that it has.
    fn fall_back_on_stems(&mut self) {
        // A node comes after the one that leads to it.
        for node in LATIN_ROOT..self.nodes.len() {
            let Node { next, mut stem, .. } = self.nodes[node];
            if next[ANY_ENDING] != 0 {
                let ending = &mut self.nodes[usize::from(next[ANY_ENDING])];
                (ending.stem, stem) = (stem, next[ANY_ENDING]);
                ending.next[..ANY_ENDING].fill(stem);
            }
            // A stem's ending leads back to itself, and is done.
            let is_ending = usize::from(next[0]) == node;
            if stem != 0 && !is_ending {
                self.nodes[node].stem = stem;
                for (step, &longer) in next[..ANY_ENDING].iter().enumerate() {
                    match longer {
                        0 => self.nodes[node].next[step] = stem,
                        _ => self.nodes[usize::from(longer)].stem = stem,
                    }
                }
            }
        }
    }

    /// With no match, the length is that of the first word.
    fn longest(&self, mut node: usize, bytes: &[u8]) -> (u16, usize) {
        let mut rest = bytes;
        while let Some((step, after)) = letter(rest) {
            (node, rest) = (self.nodes[node].next[step].into(), after);
        }
        let mut best = (0, bytes.len() - rest.len());
        let next_word = match rest {
            [b' ' | b'-' | b'\n', next_word @ ..] | [0xc2, 0xa0, next_word @ ..] => next_word,
            _ => &[],
        };
        while node != 0 {
            let Node { next, meaning, stem } = &self.nodes[node];
            if best.0 == 0 {
                best.0 = *meaning;
            }
            if next[NEXT_WORD] != 0 {
                let (meaning, length) = self.longest(next[NEXT_WORD].into(), next_word);
                let end = bytes.len() - next_word.len() + length;
                if meaning != 0 && end > best.1 {
                    best = (meaning, end);
                }
            }
            node = usize::from(*stem);
        }
        best
    }
}
