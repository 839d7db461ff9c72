//! Quick tests that most prose with no diagram fails, so that it is never read word by word.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::tokens::column;

/// A corner or the centre that may hold a mark, or the lines through a cell.
static PLACES: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&[&CELLS[..], &LINES].concat()));
const CELLS: [&str; 4] = ["centre", "t corner", "центр", "углу"];
const LINES: [&str; 6] = ["ез центр", "ез угол", "ез бок", "рез него", " lies on", "s through"];

static CROSSES: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&["рест", "кс", "ross"]));
static NOUGHTS: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&["олик", "ули", "руж", "ought", "ircle"]));
static OPENINGS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    finder(&[
        "ача",
        "ачин",
        "ачн",
        "ткры",
        "ерв",
        "твеч",
        "твет",
        "repl",
        "nswer",
        "устом",
        "устой",
        "tart",
        "pen",
        "egin",
        "irst",
        "mpty",
    ])
});

fn finder(cues: &[&str]) -> AhoCorasick {
    // Only with this kind of match does the crate search many bytes at a time.
    AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(cues).expect("the lists are short")
}

fn coordinates(text: &str) -> impl Iterator<Item = usize> {
    let digits = memchr::memchr3_iter(b'1', b'2', b'3', text.as_bytes());
    digits.filter(|&at| text[..at].chars().next_back().and_then(column).is_some())
}

/// Whether the words hold a coordinate, such as "B2".
pub fn names_cell(text: &str) -> bool {
    coordinates(text).next().is_some()
}

/// The part of `text` that could be refuted with no diagram: all of it if it may set up a position, or else what it
/// says of the lines through a cell.
pub(crate) fn worth_reading(text: &str) -> Range<usize> {
    let (mut cells, mut lines): (Vec<usize>, Range<usize>) = (coordinates(text).collect(), 0..0);
    for cue in PLACES.find_iter(text) {
        match cue.pattern().as_usize() < CELLS.len() {
            true => cells.push(cue.start()),
            false if lines.is_empty() => lines = sentence_at(text, cue.start()),
            false => lines.end = lines.end.max(cue.end()),
        }
    }
    cells.sort_unstable();
    let (mut has_crosses, mut has_noughts, mut end) = (false, false, 0);
    for at in cells {
        if at < end {
            continue;
        }
        let sentence = sentence_at(text, at);
        end = sentence.end;
        let words = &text[sentence];
        has_crosses |= CROSSES.is_match(words) || has_sign(words, ['X', 'x', 'Х', '×']);
        has_noughts |= NOUGHTS.is_match(words) || has_sign(words, ['O', 'o', 'О', '○']);
        if has_crosses && has_noughts
            || (has_crosses || has_noughts || names_cell(words)) && OPENINGS.is_match(words)
        {
            return 0..text.len();
        }
    }
    if lines.is_empty() { lines } else { lines.start..sentence_at(text, lines.end).end }
}

/// Whether one of these stands as a word.
fn has_sign(words: &str, signs: [char; 4]) -> bool {
    let short = words
        .as_bytes()
        .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        .filter(|word| word.len() <= 3);
    short.filter_map(|word| str::from_utf8(word).ok()?.parse::<char>().ok()).any(|sign| signs.contains(&sign))
}

fn sentence_at(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('.').map_or(0, |stop| stop + 1);
    start..text[at..].find('.').map_or(text.len(), |stop| at + stop + 1)
}
