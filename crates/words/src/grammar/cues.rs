//! A quick look for the sentences that are worth reading word by word.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{count_cells, en, ru};

static CUES: LazyLock<Vec<Finder>> =
    LazyLock::new(|| ru::CUES.split(' ').chain(en::CUES.split(' ')).map(Finder::new).collect());

/// The sentences that name a cell or, beside a diagram, have a cue.
pub(crate) fn candidates(text: &str, has_diagram: bool) -> impl Iterator<Item = &str> {
    let mut start: usize = 0;
    let ends = memchr::memchr_iter(b'.', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    let has_cue = |sentence: &str| CUES.iter().any(|cue| cue.find(sentence.as_bytes()).is_some());
    ends.map(move |end| &text[std::mem::replace(&mut start, end)..end])
        .filter(move |sentence| count_cells(sentence) > 0 || has_diagram && has_cue(sentence))
}
