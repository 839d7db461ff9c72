//! A quick look for the sentences that are worth reading word by word.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{count_cells, en, ru};

/// Parts of words, parted by spaces. One of two bytes or fewer must end its word, as the letter of a side does.
pub(super) struct Cues {
    pub(super) crosses: &'static str,
    pub(super) noughts: &'static str,
    /// What a statement has if it has no cell and no side: a draw, the centre, a corner, a pronoun.
    pub(super) others: &'static str,
}

/// Russian, then English.
type Finders = [Vec<Finder<'static>>; 2];

static CROSSES: LazyLock<Finders> = LazyLock::new(|| finders(|cues| cues.crosses));
static NOUGHTS: LazyLock<Finders> = LazyLock::new(|| finders(|cues| cues.noughts));
static OTHERS: LazyLock<Finders> = LazyLock::new(|| finders(|cues| cues.others));

fn finders(kind: fn(&Cues) -> &'static str) -> Finders {
    [ru::CUES, en::CUES].map(|cues| kind(&cues).split(' ').map(Finder::new).collect())
}

fn has_cue(sentence: &str, kinds: &[&Finders]) -> bool {
    let has_latin = sentence.bytes().fold(false, |found, byte| found | byte.is_ascii_alphabetic());
    let languages = usize::from(sentence.is_ascii())..1 + usize::from(has_latin);
    kinds.iter().flat_map(|kind| &kind[languages.clone()]).flatten().any(|cue| {
        let (length, mut start) = (cue.needle().len(), 0);
        while let Some(at) = cue.find(&sentence.as_bytes()[start..]) {
            start += at + length;
            if length > 2 || !sentence[start..].starts_with(char::is_alphabetic) {
                return true;
            }
        }
        false
    })
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let mut start: usize = 0;
    let ends = memchr::memchr_iter(b'.', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
}

/// Whether each side is named in some sentence that names a cell.
pub(crate) fn may_set_up(text: &str) -> bool {
    let with_cells = || sentences(text).filter(|sentence| count_cells(sentence) > 0);
    [&NOUGHTS, &CROSSES].into_iter().all(|side| with_cells().any(|sentence| has_cue(sentence, &[side])))
}

/// The sentences that name a cell, and beside a diagram those right after one or with a cue.
pub(crate) fn candidates(text: &str, has_diagram: bool) -> impl Iterator<Item = &str> {
    let mut has_cell = false;
    sentences(text).filter(move |sentence| {
        let follows_cell = std::mem::replace(&mut has_cell, count_cells(sentence) > 0);
        has_cell || has_diagram && (follows_cell || has_cue(sentence, &[&CROSSES, &NOUGHTS, &OTHERS]))
    })
}
