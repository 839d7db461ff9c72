//! The text of a block: a grid and `key: value` lines. Nothing here knows the rules of the game.

use engine::{Board, Cell, Mark};
use problem::kinds::{Block, Key, Subject};
use problem::{Fault, Faults, Kind};

use crate::grid::{self, Row, RowError, is_blank};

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
    entries: Vec<(&'static str, At<&'a str>)>,
    pub(crate) faults: Faults,
}

impl<'a> Notation<'a> {
    pub(crate) fn read(text: &'a str, keys: &[&'static str]) -> Notation<'a> {
        let mut notation = Notation { rows: Vec::new(), entries: Vec::new(), faults: Faults::default() };
        for (line, text) in (1..).zip(text.lines().map(trim)) {
            match text.split_once(':') {
                Some((key, value)) => notation.add_entry(line, trim(key), trim(value), keys),
                None if text.is_empty() || grid::is_rule(text) => {}
                None => notation.add_row(line, text, keys),
            }
        }
        notation
    }

    pub(crate) fn error(&mut self, line: usize, kind: impl Into<Kind>) {
        self.faults.push(Fault::error(line, kind));
    }

    pub(crate) fn has(&self, key: &str) -> bool {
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
    pub(crate) fn text(&self, key: &str) -> Option<String> {
        let words: Vec<&str> =
            self.entry(key)?.value.split(is_blank).filter(|word| !word.is_empty()).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    pub(crate) fn cell(&mut self, key: &str) -> Option<At<Cell>> {
        let At { line, value } = self.entry(key)?;
        let cell = Cell::ALL.into_iter().find(|cell| reads_as(value, cell.name()));
        if cell.is_none() {
            self.error(line, Block::NotACell { text: value.to_owned() });
        }
        Some(At { line, value: cell? })
    }

    pub(crate) fn mark(&mut self, key: &'static str) -> Option<At<Mark>> {
        self.choice(key, &Mark::BOTH.map(|mark| (mark.name(), mark)))
    }

    pub(crate) fn choice<T: Copy>(&mut self, key: &'static str, options: &[(&str, T)]) -> Option<At<T>> {
        let entry = self.entry(key)?;
        self.pick(Subject::ValueOf { key }, entry, options)
    }

    /// The known items of a comma-separated list.
    pub(crate) fn list<T: Copy + PartialEq>(
        &mut self,
        key: &str,
        what: Subject,
        options: &[(&str, T)],
    ) -> Vec<At<T>> {
        let Some(At { line, value }) = self.entry(key) else { return Vec::new() };
        let mut words = value
            .split(|sign: char| matches!(sign, ',' | ';') || is_blank(sign))
            .filter(|word| !word.is_empty());
        let first = words.next().unwrap_or_default();
        let mut items: Vec<At<T>> = Vec::new();
        for word in [first].into_iter().chain(words) {
            let item = self.pick(what.clone(), At { line, value: word }, options);
            items.extend(item.filter(|item| items.iter().all(|other| other.value != item.value)));
        }
        items
    }

    fn pick<T: Copy>(&mut self, what: Subject, word: At<&str>, options: &[(&str, T)]) -> Option<At<T>> {
        let found = options.iter().find(|(name, _)| reads_as(word.value, name));
        if found.is_none() {
            let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
            let slip = match word.value {
                "" => Key::Blank { what, known: names.iter().collect() },
                word => Key::unknown(what, word, &names),
            };
            self.error(word.line, slip);
        }
        found.map(|&(_, value)| At { line: word.line, value })
    }

    fn entry(&self, key: &str) -> Option<At<&'a str>> {
        self.entries.iter().find(|(name, _)| *name == key).map(|&(_, entry)| entry)
    }

    fn add_entry(&mut self, line: usize, key: &str, value: &'a str, keys: &[&'static str]) {
        match keys.iter().find(|name| reads_as(key, name)) {
            None => self.error(line, Key::unknown(Subject::Key, key, keys)),
            Some(name) if self.has(name) => self.error(line, Key::Repeated { key: (*name).to_owned() }),
            Some(name) => self.entries.push((name, At { line, value })),
        }
    }

    fn add_row(&mut self, line: usize, text: &str, keys: &[&'static str]) {
        let row = grid::row(text);
        let first_word = text.split(|sign: char| sign == '=' || is_blank(sign)).next().unwrap_or_default();
        match (&row, keys.iter().find(|key| reads_as(first_word, key))) {
            (Ok(_), _) => {}
            (Err(_), Some(key)) => return self.error(line, Block::NoColon { key }),
            (&Err(RowError::Sign(sign)), None) => self.error(line, Block::NotAMark { sign }),
            (&Err(RowError::Length(cells)), None) => self.error(line, Block::RowLength { cells }),
        }
        self.rows.push(At { line, value: row.ok() });
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Whether `typed` is the ASCII word `name`, whatever the case and the keyboard layout of look-alike letters.
pub(crate) fn reads_as(typed: &str, name: &str) -> bool {
    let latin = |sign: char| match sign {
        'А' | 'а' => 'a',
        'В' | 'в' => 'b',
        'С' | 'с' => 'c',
        'Е' | 'е' => 'e',
        'О' | 'о' | '0' => 'o',
        'Р' | 'р' => 'p',
        'Х' | 'х' | '×' => 'x',
        _ => sign.to_ascii_lowercase(),
    };
    typed.chars().filter(|&sign| !is_blank(sign)).map(latin).eq(name.chars().map(latin))
}
