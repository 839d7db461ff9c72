//! Quick tests that most prose with no diagram fails, so that it is never read word by word.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::class::GENERAL;
use super::lexicon::look_up;
use super::tokens::column;

/// A corner or the centre that may hold a mark, or the lines through a cell.
static PLACES: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&[&CELLS[..], &LINES].concat()));
const CELLS: [&str; 4] = ["centre", "t corner", "центр", "глу"];
const LINES: [&str; 6] = ["з центр", "з угол", "з бок", "з него", " lies on", "s through"];

static CROSSES: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&["рест", "кс", "ross"]));
static NOUGHTS: LazyLock<AhoCorasick> = LazyLock::new(|| finder(&["олик", "ули", "руж", "ought", "ircle"]));
static OPENINGS: LazyLock<AhoCorasick> =
    LazyLock::new(|| finder(&OPENING_WORDS.split(' ').collect::<Vec<&str>>()));
const OPENING_WORDS: &str = "ача ачин ачн ткры ерв твеч твет устом устой tart pen egin irst mpty repl nswer";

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
    // One cell can only be a game's first move.
    let has_several = cells.len() > 1;
    let (mut has_crosses, mut has_noughts, mut end) = (false, false, 0);
    for at in cells {
        if at < end {
            continue;
        }
        let sentence = sentence_at(text, at);
        end = sentence.end;
        let words = &text[sentence];
        let may_open = OPENINGS.is_match(words) && !opens_as_rule(words);
        if !has_several && !may_open {
            break;
        }
        has_crosses |= CROSSES.is_match(words) || words.contains(['X', 'x', 'Х', '×']);
        has_noughts |= NOUGHTS.is_match(words) || words.contains(['O', 'o', 'О', '○']);
        if has_crosses && has_noughts || may_open && (has_crosses || has_noughts || names_cell(words)) {
            return 0..text.len();
        }
    }
    if lines.is_empty() { lines } else { lines.start..sentence_at(text, lines.end).end }
}

/// «Обычно начинают с центра» starts no game.
fn opens_as_rule(sentence: &str) -> bool {
    look_up(sentence.trim_start()).is_some_and(|(first, _)| first.classes & GENERAL != 0)
}

fn sentence_at(text: &str, at: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(at);
    let start = memchr::memrchr(b'.', before).map_or(0, |stop| stop + 1);
    start..memchr::memchr(b'.', after).map_or(text.len(), |stop| at + stop + 1)
}
