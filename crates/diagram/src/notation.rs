//! The text of a block: a grid and `key: value` lines. Nothing here knows the rules of the game.

use engine::{Board, Cell, Cells, Mark};
use problem::kinds::{Block, Key, Subject};
use problem::{Fault, Faults, Kind, Lang, Name, closest};

use crate::grid::{self, Edge, Row, RowError, is_blank};
use crate::kind::Fence;
use crate::names::{self, TURN, means, reads_as};

/// A value, and the line that it was written on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct At<T> {
    pub(crate) line: usize,
    pub(crate) value: T,
}

/// A block split into its parts. It gathers every fault met while the block is read and checked.
pub(crate) struct Notation<'a> {
    /// `None` stands for a row that could not be read.
    rows: Vec<At<Option<Row>>>,
    entries: Vec<(Name, At<&'a str>)>,
    /// That of the last key or, with none, of the block's name. Messages offer names in it.
    pub(crate) lang: Lang,
    pub(crate) faults: Faults,
}

impl<'a> Notation<'a> {
    pub(crate) fn read(text: &'a str, fence: Fence) -> Notation<'a> {
        let keys = fence.kind.keys();
        let mut notation =
            Notation { rows: Vec::new(), entries: Vec::new(), lang: fence.lang, faults: Faults::default() };
        for (line, text) in meaningful_lines(text) {
            if let Some((key, value)) = view::cut(text, b':') {
                notation.add_entry(line, trim(key), trim(value), fence);
                continue;
            }
            match grid::edge(text) {
                None => notation.add_row(line, text, keys),
                Some(Edge::Right) => {}
                Some(Edge::Russian) => notation.error(line, Block::RussianColumn { text: text.to_owned() }),
                Some(Edge::Wrong) => notation.error(line, Block::WrongEdge),
            }
        }
        notation
    }

    /// The name as this block's author would type it.
    pub(crate) fn spelled(&self, name: Name) -> &'static str {
        name.spelled(self.lang)
    }

    pub(crate) fn error(&mut self, line: usize, kind: impl Into<Kind>) {
        self.faults.push(Fault::error(line, kind));
    }

    pub(crate) fn has(&self, key: Name) -> bool {
        self.entry(key).is_some()
    }

    pub(crate) fn first_row_line(&self) -> Option<usize> {
        self.rows.first().map(|row| row.line)
    }

    pub(crate) fn board(&mut self) -> Option<At<Board>> {
        let rows: Vec<Row> = self.rows.iter().map(|row| row.value).collect::<Option<_>>()?;
        let line = self.first_row_line().unwrap_or(0);
        if rows.len() != 3 {
            let line = self.rows.get(3).map_or(line, |extra| extra.line);
            self.error(line, Block::RowCount { rows: rows.len() });
            return None;
        }
        let place = |board: Board, cell: Cell| board.with(cell, rows[cell.row()][cell.column()]);
        Some(At { line, value: Cell::ALL.into_iter().fold(Board::EMPTY, place) })
    }

    /// Free text, with every run of spaces made one.
    pub(crate) fn text(&self, key: Name) -> Option<String> {
        let value = self.entry(key)?.value;
        let mut words = value.split(is_blank).filter(|word| !word.is_empty());
        let first = String::with_capacity(value.len()) + words.next()?;
        Some(words.fold(first, |text, word| text + " " + word))
    }

    pub(crate) fn cell(&mut self, key: Name) -> Option<At<Cell>> {
        let entry = self.entry(key)?;
        self.cell_named(entry)
    }

    pub(crate) fn cell_named(&mut self, At { line, value }: At<&str>) -> Option<At<Cell>> {
        if let Some((cell, _)) = names::find(value, &Cell::ALL, names::of_cell) {
            return Some(At { line, value: cell });
        }
        let text = value.to_owned();
        let slip = if ["б1", "б2", "б3"].iter().any(|cell| reads_as(value, cell)) {
            Block::RussianColumn { text }
        } else if Mark::BOTH.into_iter().any(|mark| means(value, names::of_mark(mark))) {
            Block::SideForCell { text, turn: self.spelled(TURN) }
        } else {
            Block::NotACell { text }
        };
        self.error(line, slip);
        None
    }

    pub(crate) fn cells(&mut self, key: Name) -> Cells {
        let Some(At { line, value }) = self.entry(key) else { return Cells::NONE };
        let mut words = items(value);
        let words = [words.next().unwrap_or_default()].into_iter().chain(words);
        words.map_while(|value| Some(self.cell_named(At { line, value })?.value)).collect()
    }

    pub(crate) fn number(&mut self, key: Name, least: usize) -> Option<At<usize>> {
        // The same on every machine, whatever its `usize`.
        const MOST: usize = u32::MAX as usize;
        let At { line, value } = self.entry(key)?;
        let number = value.parse().ok().filter(|number| (least..=MOST).contains(number));
        if number.is_none() {
            self.error(line, Key::OutOfRange { key: self.spelled(key), least, most: MOST });
        }
        Some(At { line, value: number? })
    }

    pub(crate) fn mark(&mut self, key: Name) -> Option<At<Mark>> {
        self.choice(key, &Mark::BOTH.map(|mark| (names::of_mark(mark), mark)))
    }

    pub(crate) fn choice<T: Copy>(&mut self, key: Name, options: &[(Name, T)]) -> Option<At<T>> {
        let entry = self.entry(key)?;
        self.pick(Subject::ValueOf { key: self.spelled(key) }, entry, options)
    }

    /// The known items of a list. Commas are optional, even beside a name of two words.
    pub(crate) fn list<T: Copy + PartialEq>(
        &mut self,
        key: Name,
        what: Subject,
        options: &[(Name, T)],
    ) -> Vec<At<T>> {
        let Some(At { line, value }) = self.entry(key) else { return Vec::new() };
        let mut words = items(value).peekable();
        let starts_pair = |word: &str| {
            options
                .iter()
                .filter_map(|(name, _)| name.russian.split_once(' '))
                .any(|(start, _)| reads_as(word, start))
        };
        let mut items: Vec<At<T>> = Vec::new();
        loop {
            let word = words.next().unwrap_or_default();
            let pair = words.next_if(|_| starts_pair(word)).map(|second| format!("{word} {second}"));
            let item = self.pick(what.clone(), At { line, value: pair.as_deref().unwrap_or(word) }, options);
            items.extend(item.filter(|item| items.iter().all(|other| other.value != item.value)));
            if words.peek().is_none() {
                return items;
            }
        }
    }

    pub(crate) fn pick<T: Copy>(
        &mut self,
        what: Subject,
        word: At<&str>,
        options: &[(Name, T)],
    ) -> Option<At<T>> {
        let found = names::find(word.value, options, |(name, _)| name);
        if found.is_none() {
            let names = options.iter().map(|&(name, _)| name);
            let slip = match word.value {
                "" => Key::Blank { what, known: names.map(|name| self.spelled(name)).collect() },
                word => Key::unknown_name(what, word, names),
            };
            self.error(word.line, slip);
        }
        found.map(|((_, value), _)| At { line: word.line, value })
    }

    pub(crate) fn entry(&self, key: Name) -> Option<At<&'a str>> {
        self.entries.iter().find(|(name, _)| name.english == key.english).map(|&(_, entry)| entry)
    }

    fn add_entry(&mut self, line: usize, key: &str, value: &'a str, fence: Fence) {
        let keys = fence.kind.keys();
        let comment = || Some((comment_key(key, fence)?, self.lang));
        let Some((name, lang)) = find_key(key, keys).or_else(comment) else {
            return self.error(line, Key::unknown_name(Subject::Key, key, keys.iter().copied()));
        };
        self.lang = lang;
        if self.has(name) {
            self.error(line, Key::Repeated { key: self.spelled(name).to_owned() });
        } else {
            self.entries.push((name, At { line, value }));
        }
    }

    fn add_row(&mut self, line: usize, text: &str, keys: &[Name]) {
        let row = grid::row(text, self.rows.len() + 1);
        if let Err(error) = &row {
            let first_word =
                text.split(|sign: char| sign == '=' || is_blank(sign)).next().unwrap_or_default();
            if let Some((key, lang)) = find_key(first_word, keys) {
                return self.error(line, Block::NoColon { key: key.spelled(lang) });
            }
            let slip = match *error {
                RowError::Sign(sign) => Block::NotAMark { sign },
                RowError::Length(cells) => Block::RowLength { cells },
                RowError::Misnumbered => Block::WrongEdge,
            };
            self.error(line, slip);
        }
        self.rows.push(At { line, value: row.ok() });
    }
}

/// Whether the text is an attempt at this block, however faulty: it has most of a grid, or is half made of keys.
pub(crate) fn resembles(text: &str, fence: Fence) -> bool {
    let keys = fence.kind.keys();
    let is_key = |word: &str| {
        find_key(word, keys).is_some()
            || comment_key(word, fence).is_some()
            || closest(word, keys.iter().map(|key| key.spelled(Lang::of(word)))).is_some()
    };
    let (mut lines, mut rows, mut entries): (usize, usize, usize) = (0, 0, 0);
    for (_, text) in meaningful_lines(text) {
        lines += 1;
        match text.split_once(':') {
            Some((key, _)) => entries += usize::from(is_key(trim(key))),
            None => rows += usize::from(matches!(grid::row(text, 0), Ok(_) | Err(RowError::Misnumbered))),
        }
    }
    fence.kind.takes_grid() && rows >= 2 || entries > 0 && (entries + rows) * 2 >= lines
}

fn meaningful_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(trim)).filter(|(_, text)| !text.is_empty() && !grid::is_rule(text))
}

fn find_key(word: &str, keys: &[Name]) -> Option<(Name, Lang)> {
    names::find(word, keys, |key| key)
}

fn comment_key(word: &str, fence: Fence) -> Option<Name> {
    let cells: &[Cell] = if fence.kind.takes_comments() { &Cell::ALL } else { &[] };
    names::find(word, cells, names::of_cell).map(|(cell, _)| names::of_cell(cell))
}

/// The items of a list, with or without commas.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| matches!(sign, ',' | ';') || is_blank(sign)).filter(|word| !word.is_empty())
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}
