//! Paragraphs of lesson prose, each true and with one slip.

use engine::{Board, Cell, Mark, Position};
use words::{BREAK, Boards, ITEM, OPTION, Setting};

pub(crate) struct Record<'a>(&'a str);

pub(crate) fn records(file: &str) -> impl Iterator<Item = Record<'_>> {
    file.split("\n\n").map(Record).filter(|record| record.field("id").is_some())
}

impl<'a> Record<'a> {
    pub(crate) fn field(&self, name: &str) -> Option<&'a str> {
        self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(crate) fn boards(&self) -> Boards {
        let Some(grid) = self.field("board") else { return Boards::default() };
        let marks =
            grid.replace('/', "").chars().map(|sign| Mark::named(&sign.to_string())).collect::<Vec<_>>();
        let board =
            Cell::ALL.into_iter().zip(marks).fold(Board::EMPTY, |board, (cell, mark)| board.with(cell, mark));
        let position = self.field("turn").and_then(Mark::named).and_then(|turn| Position::new(board, turn));
        match (position, self.field("move").and_then(Cell::named)) {
            (Some(position), Some(cell)) => Boards::of_move(position, cell),
            (Some(position), None) => [position].into_iter().collect(),
            (None, _) => Boards::of_marks(board),
        }
    }

    /// Whether something in `text` is refuted beside this record's diagram.
    pub(crate) fn is_refuted(&self, text: &str) -> bool {
        let checked = words::check(&with_lists(text), self.boards(), Setting::Prose);
        checked.iter().flat_map(|sentence| &sentence.findings).any(|finding| finding.refutation.is_some())
    }
}

/// Marks the items of Markdown's lists, as a lesson does.
fn with_lists(text: &str) -> String {
    let line = |line: &str| {
        let item = line
            .strip_prefix(|sign: char| sign.is_ascii_digit())
            .and_then(|rest| rest.strip_prefix(['.', ')']));
        match item.or(line.strip_prefix("- ")).or(line.strip_prefix("* ")) {
            Some(item) => format!("{ITEM}{}{BREAK}", item.replacen("[ ] ", OPTION, 1)),
            None => format!("{line}\n"),
        }
    };
    text.split("\\n").map(line).collect()
}

/// Seeded choices, each below the count that it is given.
pub(crate) fn picker(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |count| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % count
    }
}

/// Puts one of the phrases into each sentence, between commas: at its start, at its end or after some word.
pub(crate) fn with_phrases(text: &str, phrases: &[&str], seed: u64) -> String {
    let mut pick = picker(seed);
    let mut filled = String::new();
    for sentence in text.split_inclusive(['.', '!', '?']) {
        let (phrase, place) = (phrases[pick(phrases.len())], pick(3));
        let words = sentence.trim_end_matches(['.', '!', '?']);
        // A preposition, an article or a "not" is never parted from its word.
        let is_gap =
            |&at: &usize| words[..at].chars().rev().take_while(|sign| sign.is_alphabetic()).count() > 3;
        let gaps: Vec<usize> = words.match_indices(' ').map(|(at, _)| at).filter(is_gap).collect();
        let gap = gaps.get(pick(gaps.len().max(1)));
        filled += &match (place, gap) {
            _ if !words.contains(char::is_alphabetic)
                || words.contains("\\n")
                || words.starts_with(['»', '"']) =>
            {
                sentence.to_owned()
            }
            (0, _) => format!(" {phrase}, {}", sentence.trim_start()),
            (1, Some(&at)) => format!("{}, {phrase},{}", &words[..at], &sentence[at..]),
            _ => format!("{words}, {phrase}{}", &sentence[words.len()..]),
        };
    }
    filled
}
