//! Quick tests that most prose fails, so that it is never read word by word.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use memchr::memmem::Finder;

use super::tokens::column;
use crate::statement::Statement;

static CORNERS: LazyLock<[Finder; 2]> = LazyLock::new(|| ["нем углу", "t corner"].map(Finder::new));
static SIDES: LazyLock<AhoCorasick> =
    LazyLock::new(|| finder(&["рест", "кс", "X", "x", "Х", "ross", "×", "олик", "O", "ought"]));
static RUSSIAN_CUES: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&super::ru::CUES));

fn finder(cues: &[&str]) -> AhoCorasick {
    // Only with this kind of match does the crate search many bytes at a time.
    AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(cues).expect("the lists are short")
}

/// Whether some sentence, read by itself, speaks in earnest of a side and of a coordinate or a corner.
pub(crate) fn may_set_up(text: &str) -> bool {
    let names_cell = |words: &str| {
        let mut digits = memchr::memchr3_iter(b'1', b'2', b'3', words.as_bytes());
        let has_coordinate = digits.any(|at| words[..at].chars().next_back().and_then(column).is_some());
        has_coordinate || CORNERS.iter().any(|corner| corner.find(words.as_bytes()).is_some())
    };
    let is_earnest = |sentence: &str| {
        super::read(sentence, super::Setting::Prose)
            .iter()
            .flat_map(|read| &read.said)
            .any(|said| said.is_earnest)
    };
    names_cell(text)
        && text
            .split('.')
            .any(|sentence| names_cell(sentence) && SIDES.is_match(sentence) && is_earnest(sentence))
}

/// The sentences with a Latin letter, a figure or a Russian cue. A question comes with its answer.
pub(crate) fn cued_sentences(text: &str) -> impl Iterator<Item = &str> {
    let is_cued = |sentence: &&str| {
        sentence.bytes().fold(false, |found, byte| found | byte.is_ascii_alphanumeric())
            || RUSSIAN_CUES.is_match(sentence)
    };
    text.split('.').filter(is_cued)
}

/// Whether a sentence states something by itself, or names a cell that the words before it may be about.
pub(crate) fn may_state(sentence: &str) -> bool {
    let mut said = super::read(sentence, super::Setting::Block).into_iter().flat_map(|read| read.said);
    said.any(|said| said.statement.can_be_false() || matches!(said.statement, Statement::Mentions(_)))
}
