//! A quick look for the sentences that are worth reading word by word.

use std::sync::LazyLock;

use super::class::Cues;
use super::{count_cells, en, ru};

static RUSSIAN: LazyLock<Finder> = LazyLock::new(|| Finder::new(&ru::CUES));
static ENGLISH: LazyLock<Finder> = LazyLock::new(|| Finder::new(&en::CUES));

/// Finds all of a language's cues in one pass, by the shift-and method: each byte of each cue has a bit.
struct Finder {
    /// By byte: the places in cues where it may stand.
    places: [u128; 256],
    starts: u128,
    /// Of the cues for crosses, noughts and others.
    ends: [u128; 3],
}

impl Finder {
    fn new(cues: &Cues) -> Finder {
        let mut finder = Finder { places: [0; 256], starts: 0, ends: [0; 3] };
        let mut bits = (0..u128::BITS).map(|bit| 1_u128 << bit);
        let mut next_bit = || bits.next().expect("the cues are few");
        for (kind, cues) in [cues.crosses, cues.noughts, cues.others].into_iter().enumerate() {
            for cue in cues.split(' ') {
                // The second byte of a Cyrillic letter is enough to start with.
                let bytes = &cue.as_bytes()[usize::from(cue.starts_with(|sign| matches!(sign, 'А'..='я')))..];
                let mut bit: u128 = 0;
                for (index, &byte) in bytes.iter().enumerate() {
                    bit = next_bit();
                    finder.places[usize::from(byte)] |= bit;
                    finder.starts |= if index == 0 { bit } else { 0 };
                }
                if cue.len() <= 2 {
                    bit = next_bit();
                    let ends_word = |byte: &u8| !byte.is_ascii_alphabetic() && !matches!(byte, 0xd0 | 0xd1);
                    (0..=u8::MAX).filter(ends_word).for_each(|byte| finder.places[usize::from(byte)] |= bit);
                }
                finder.ends[kind] |= bit;
            }
        }
        finder
    }

    fn kinds_in(&self, sentence: &str) -> [bool; 3] {
        let (mut matched, mut reached): (u128, u128) = (0, 0);
        sentence.bytes().chain([b' ']).for_each(|byte| {
            matched = (matched << 1 | self.starts) & self.places[usize::from(byte)];
            reached |= matched;
        });
        self.ends.map(|ends| reached & ends != 0)
    }
}

/// Whether it has a cue for crosses, for noughts, and for anything else.
fn cues_in(sentence: &str) -> [bool; 3] {
    let has_latin = sentence.bytes().fold(false, |found, byte| found | byte.is_ascii_alphabetic());
    let russian = if sentence.is_ascii() { [false; 3] } else { RUSSIAN.kinds_in(sentence) };
    let english = if has_latin { ENGLISH.kinds_in(sentence) } else { [false; 3] };
    std::array::from_fn(|kind| russian[kind] || english[kind])
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut start: usize = 0;
    let ends = memchr::memchr_iter(b'.', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// Whether each side is named in some sentence that names a cell.
pub(crate) fn may_set_up(text: &str) -> bool {
    let with_cells = sentences(text).filter(|sentence| count_cells(sentence) > 0).map(cues_in);
    with_cells.fold([false; 2], |[x, o], [crosses, noughts, _]| [x || crosses, o || noughts]) == [true; 2]
}

/// The sentences that name a cell, and beside a diagram those right after one or with a cue.
pub(crate) fn candidates(text: &str, has_diagram: bool) -> impl Iterator<Item = &str> {
    let mut has_cell = false;
    sentences(text).filter(move |sentence| {
        let follows_cell = std::mem::replace(&mut has_cell, count_cells(sentence) > 0);
        has_cell || has_diagram && (follows_cell || cues_in(sentence).contains(&true))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cue_is_found_as_its_own_kind_and_a_letter_only_at_the_end_of_a_word() {
        for cues in [ru::CUES, en::CUES] {
            for (kind, cues) in [cues.crosses, cues.noughts, cues.others].into_iter().enumerate() {
                for cue in cues.split(' ') {
                    for text in [cue.to_owned(), format!("ну, {cue}, да"), format!("«{cue}»")] {
                        assert_eq!(cues_in(&text), std::array::from_fn(|other| other == kind), "{text}");
                    }
                }
            }
        }
        assert_eq!(cues_in("Ход Оли, On Xmas"), [false; 3]);
    }
}
