//! A quick test that most prose fails, so that it is never read word by word.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::tokens::column;

/// Corners, and the lines through a cell.
const CUES: [&str; 11] = [
    "he centre",
    "нем углу",
    "t corner",
    "с центра",
    "и центр",
    "ерез центр",
    "ерез угол",
    "ерез бок",
    "ерез него",
    " lies on",
    "s through",
];

// Only with this kind of match does the crate search many bytes at a time.
static FINDER: LazyLock<AhoCorasick> = LazyLock::new(|| {
    AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(CUES).expect("the list is short")
});

/// Whether the words hold a coordinate, such as "B2".
pub fn names_cell(text: &str) -> bool {
    let mut digits = memchr::memchr3_iter(b'1', b'2', b'3', text.as_bytes());
    digits.any(|at| text[..at].chars().next_back().and_then(column).is_some())
}

/// Whether the words could state something with no diagram.
pub(crate) fn may_set_up(text: &str) -> bool {
    names_cell(text) || FINDER.is_match(text)
}
