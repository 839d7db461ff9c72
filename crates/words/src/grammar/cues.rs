//! Quick tests that most prose fails, so that it is never read word by word.

use super::tokens::column;

/// Whether some sentence names a side, and a coordinate or a corner.
pub(crate) fn may_set_up(text: &str) -> bool {
    let names_cell = |words: &str| {
        let mut digits = memchr::memchr3_iter(b'1', b'2', b'3', words.as_bytes());
        let has_coordinate = digits.any(|at| words[..at].chars().next_back().and_then(column).is_some());
        has_coordinate || words.contains("нем углу") || words.contains("t corner")
    };
    let names_side = |words: &str| {
        ["рест", "кс", "X", "x", "Х", "ross", "×", "олик", "O", "ought"].iter().any(|cue| words.contains(cue))
    };
    names_cell(text) && text.split('.').any(|sentence| names_cell(sentence) && names_side(sentence))
}

/// The sentences with a Latin letter, a figure or a Russian cue. A question comes with its answer.
pub(crate) fn cued_sentences(text: &str) -> impl Iterator<Item = &str> {
    let is_cued = |sentence: &&str| {
        sentence.bytes().fold(false, |found, byte| found | byte.is_ascii_alphanumeric())
            || super::ru::CUES.iter().any(|cue| sentence.contains(cue))
    };
    text.split('.').filter(is_cued)
}
