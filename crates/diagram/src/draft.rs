//! A block that is being edited in a form: any text is read, and the lines left alone are written back as typed.

use engine::{Board, Cell, Mark};
use problem::kinds::Words;
use problem::{Fault, Lang, Name, Place};
use words::Setting;

use crate::notation::{comment_key, find_key, items};
use crate::{Block, Fence, Passage, grid, names, option};

/// Keys and their values are asked for by their English names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub fence: Fence,
    pub board: Option<Board>,
    /// A question's options, each with whether it is right.
    pub options: Vec<(String, bool)>,
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    Entry(Entry),
    /// A comment, or a line that means nothing to the block.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    key: &'static str,
    typed_key: String,
    /// A line with no value is not written, but keeps its place for the next value.
    value: String,
    comment: String,
}

impl Draft {
    pub fn read(fence: Fence, text: &str) -> Draft {
        let mut draft = Draft { fence, board: None, options: Vec::new(), lines: Vec::new() };
        let mut rows: Vec<(grid::Row, &str)> = Vec::new();
        let mut open_comment: Option<&str> = None;
        for typed in text.lines().filter(|line| !line.trim().is_empty()) {
            let was_in_comment = open_comment.is_some();
            let start = scan_comments(typed, &mut open_comment);
            let (line, comment) = (typed[..start].trim_matches(grid::is_blank), &typed[start..]);
            if was_in_comment || line.is_empty() {
                draft.lines.push(Line::Other(typed.to_owned()));
                continue;
            }
            if let Some((key, value)) = line.split_once(':')
                && let Some(name) = draft.key_named(key.trim())
            {
                let [typed_key, value, comment] = [key, value, comment].map(|part| part.trim().to_owned());
                draft.lines.push(Line::Entry(Entry { key: name.english, typed_key, value, comment }));
                continue;
            }
            if let Some((is_right, words)) = option::read(line) {
                draft.options.push((words.to_owned(), is_right));
            } else if let Ok(row) = grid::row(line, rows.len() + 1)
                && !grid::is_rule(line)
            {
                rows.push((row, line));
            } else if !grid::is_rule(line) && !matches!(grid::edge(line), Some(grid::Edge::Right)) {
                draft.lines.push(Line::Other(line.to_owned()));
            }
            if !comment.is_empty() {
                draft.lines.push(Line::Other(comment.to_owned()));
            }
        }
        if !rows.is_empty() {
            let mark = |cell: Cell| rows.get(cell.row()).and_then(|(row, _)| row[cell.column()]);
            draft.board =
                Some(Cell::ALL.into_iter().fold(Board::EMPTY, |all, cell| all.with(cell, mark(cell))));
        }
        draft.lines.extend(rows.iter().skip(3).map(|(_, extra)| Line::Other((*extra).to_owned())));
        draft
    }

    /// What stands between the fences, with a line end after each line.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if let Some(board) = self.board {
            for row in Cell::ALL.chunks(3) {
                let signs: Vec<&str> =
                    row.iter().map(|&cell| board.at(cell).map_or(".", Mark::name)).collect();
                text += &format!("{}\n", signs.join(" "));
            }
        }
        for line in &self.lines {
            let line = match line {
                Line::Other(line) => line.clone(),
                Line::Entry(entry) if entry.value.is_empty() => entry.comment.clone(),
                Line::Entry(entry) => format!("{}: {} {}", entry.typed_key, entry.value, entry.comment),
            };
            if !line.is_empty() {
                text += &format!("{}\n", line.trim_end());
            }
        }
        for (words, is_right) in self.options.iter().filter(|(words, _)| !words.is_empty()) {
            text += &format!("- [{}] {words}\n", if *is_right { 'x' } else { ' ' });
        }
        text
    }

    /// Those of its board, keys and options, or else of its sentences. Their places mean nothing.
    pub fn faults(&self) -> Vec<Fault> {
        let (block, mut faults) = self.parse();
        let wordage = block.as_ref().map(Block::wordage).filter(|wordage| !wordage.is_exempt);
        for Passage { text, boards, .. } in wordage.into_iter().flat_map(|wordage| &wordage.passages) {
            let sentences = words::check(text, boards.clone(), Setting::Block);
            for finding in sentences.into_iter().flat_map(|sentence| sentence.findings) {
                if let Some(why) = finding.refutation {
                    let words = text[finding.words].trim_end().to_owned();
                    faults.push(Fault::error(Place::Whole, Words::FalseInBlock { words, why }));
                }
            }
        }
        faults
    }

    /// A form cannot mend comments and unknown lines, so they are not judged.
    fn parse(&self) -> (Option<Block>, Vec<Fault>) {
        let mut known = self.clone();
        known.lines.retain_mut(|line| match line {
            Line::Entry(entry) => {
                entry.comment.clear();
                true
            }
            Line::Other(_) => false,
        });
        Block::parse(self.fence, &known.text())
    }

    /// Whatever its sentences say.
    pub fn is_sound(&self) -> bool {
        self.parse().0.is_some()
    }

    pub fn takes(&self, key: &str) -> bool {
        self.key_named(key).is_some()
    }

    /// Empty if the block lacks the key.
    pub fn get(&self, key: &str) -> &str {
        let found = self.lines.iter().find_map(|line| match line {
            Line::Entry(entry) if entry.key == key => Some(entry.value.as_str()),
            _ => None,
        });
        found.unwrap_or_default()
    }

    /// An empty value removes the key.
    pub fn set(&mut self, key: &str, value: &str) {
        let value = value.split_whitespace().collect::<Vec<&str>>().join(" ");
        for line in &mut self.lines {
            if let Line::Entry(entry) = line
                && entry.key == key
            {
                entry.value = value;
                return;
            }
        }
        if let Some(name) = self.key_named(key).filter(|_| !value.is_empty()) {
            let typed_key = name.spelled(self.fence.lang).to_owned();
            let is_later =
                |line: &Line| matches!(line, Line::Entry(entry) if self.rank(entry.key) > self.rank(key));
            let place = self.lines.iter().position(is_later).unwrap_or(self.lines.len());
            self.lines.insert(
                place,
                Line::Entry(Entry { key: name.english, typed_key, value, comment: String::new() }),
            );
        }
    }

    /// Where a key usually stands. Comments on moves follow the moves.
    fn rank(&self, key: &str) -> Option<usize> {
        let place_of = |key: &str| self.fence.kind.keys().iter().position(|name| name.english == key);
        place_of(key).or_else(|| place_of(names::MOVES.english))
    }

    /// A value as it is written in this block's language.
    pub fn spelled(&self, value: &'static str) -> &'static str {
        self.value_named(value).spelled(self.fence.lang)
    }

    fn value_named(&self, english: &'static str) -> Name {
        let mut known = self.fence.kind.values().into_iter().chain([Mark::X, Mark::O].map(names::of_mark));
        known.find(|name| name.english == english).unwrap_or(Name::new(english, english))
    }

    /// Whether this is the key's value, or an item of its list.
    pub fn has(&self, key: &str, value: &'static str) -> bool {
        let name = self.value_named(value);
        let words: Vec<&str> = items(self.get(key)).collect();
        let has_spelling = |spelling: &str| {
            words.windows(spelling.split(' ').count()).any(|run| names::reads_as(&run.concat(), spelling))
        };
        Lang::ALL.into_iter().any(|lang| has_spelling(name.spelled(lang)))
    }

    /// The cells that a key names, each with the `!` or `?` after it.
    pub fn cells(&self, key: &str) -> Vec<(Cell, String)> {
        let mut cells: Vec<(Cell, String)> = Vec::new();
        for word in items(self.get(key)) {
            let name = word.trim_start_matches(|sign: char| !sign.is_alphabetic());
            let found = names::find(name.trim_end_matches(['?', '!', '.']), &Cell::ALL, names::of_cell);
            cells.extend(found.map(|(cell, _)| (cell, String::new())));
            if let Some((_, signs)) = cells.last_mut() {
                signs.extend(word.matches(['?', '!']));
            }
        }
        cells
    }

    /// The number after this word, in a value such as `block 2, fork 1`.
    pub fn count(&self, key: &str, word: &'static str) -> usize {
        let name = self.value_named(word);
        let (mut rest, mut count): (&str, usize) = (self.get(key), 0);
        while let Some(start) = rest.find(|sign: char| sign.is_ascii_digit()) {
            let (words, after) = rest.split_at(start);
            rest = after.trim_start_matches(|sign: char| sign.is_ascii_digit());
            if names::means(words.trim_matches(|sign: char| !sign.is_alphabetic()), name) {
                count = count.saturating_add(after[..after.len() - rest.len()].parse().unwrap_or(0));
            }
        }
        count
    }

    fn key_named(&self, word: &str) -> Option<Name> {
        let key = find_key(word, self.fence.kind.keys()).map(|(name, _)| name);
        key.or_else(|| comment_key(word, self.fence))
    }
}

/// Where the line's first comment starts, or its end. `open` is what will close the comment that is open.
fn scan_comments(line: &str, open: &mut Option<&str>) -> usize {
    let (mut first, mut offset): (usize, usize) = (line.len(), 0);
    loop {
        if let Some(closing) = *open {
            let Some(length) = line[offset..].find(closing) else { return first };
            (offset, *open) = (offset + length + closing.len(), None);
        }
        let signs = [("%%", "%%"), ("<!--", "-->")].into_iter();
        let next =
            signs.filter_map(|(opening, closing)| Some((line[offset..].find(opening)?, opening, closing)));
        let Some((length, opening, closing)) = next.min() else { return first };
        first = first.min(offset + length);
        (offset, *open) = (offset + length + opening.len(), Some(closing));
    }
}
