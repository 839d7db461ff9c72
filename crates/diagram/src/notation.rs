//! The text of a block: a grid and `key: value` lines. Nothing here knows the rules of the game.

use engine::{Board, Cell, Cells, Mark};
use problem::kinds::{Block, Key, Question, Subject};
use problem::{Fault, Faults, Kind, Lang, Name, Place};

use crate::grid::{self, Edge, Row, RowError, is_blank};
use crate::kind::Fence;
use crate::names::{self, TEXT, TURN, means, reads_as};
use crate::option;

/// A value, and where it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct At<T> {
    pub(crate) place: Place,
    pub(crate) value: T,
}

impl<'a> At<&'a str> {
    /// Stands for a key that the block lacks.
    pub(crate) const ABSENT: At<&'static str> = At { place: Place::Whole, value: "" };

    /// `words` is a slice of this text. An empty one cannot be underlined, so it keeps the place of the whole.
    pub(crate) fn part(self, words: &'a str) -> At<&'a str> {
        let Some(whole) = self.place.span().filter(|_| !words.is_empty()) else {
            return At { value: words, ..self };
        };
        let start = whole.start + (words.as_ptr().addr() - self.value.as_ptr().addr());
        At { place: (start..start + words.len()).into(), value: words }
    }
}

/// A `key: value` line.
struct Entry<'a> {
    key: At<Name>,
    value: At<&'a str>,
}

/// A block split into its parts. It gathers every fault met while the block is read and checked.
pub(crate) struct Notation<'a> {
    /// `None` stands for a row that could not be read.
    rows: Vec<At<Option<Row>>>,
    entries: Vec<Entry<'a>>,
    /// The items of a task list, and whether each is ticked.
    pub(crate) options: Vec<(bool, At<&'a str>)>,
    /// Words under no key that the block puts forward as true.
    pub(crate) statements: Vec<At<&'a str>>,
    /// That of the last key or, with none, of the block's name. Messages offer names in it.
    pub(crate) lang: Lang,
    pub(crate) faults: Faults,
}

impl<'a> Notation<'a> {
    pub(crate) fn read(text: &'a str, fence: Fence) -> Notation<'a> {
        let mut notation = Notation {
            rows: Vec::new(),
            entries: Vec::new(),
            options: Vec::new(),
            statements: Vec::new(),
            lang: fence.lang,
            faults: Faults::default(),
        };
        let takes_options = fence.kind.takes_options();
        for line in meaningful_lines(text) {
            let At { place, value: text } = line;
            if takes_options && let Some((is_ticked, words)) = option::read(text) {
                notation.options.push((is_ticked, line.part(words)));
                continue;
            }
            if let Some((key, value)) = view::cut(text, b':') {
                notation.add_entry(line.part(trim(key)), line.part(trim(value)), fence);
                continue;
            }
            match grid::edge(text) {
                None => notation.add_row(line, fence),
                Some(Edge::Right) => {}
                Some(Edge::Russian) => notation.error(place, Block::RussianColumn { text: text.to_owned() }),
                Some(Edge::Wrong) => notation.error(place, Block::WrongEdge),
            }
        }
        notation
    }

    /// The name as this block's author would type it.
    pub(crate) fn spelled(&self, name: Name) -> &'static str {
        name.spelled(self.lang)
    }

    pub(crate) fn error(&mut self, place: Place, kind: impl Into<Kind>) {
        self.faults.push(Fault::error(place, kind));
    }

    pub(crate) fn has(&self, key: Name) -> bool {
        self.entry(key).is_some()
    }

    /// From the first row to the last. `None` if there is no grid.
    pub(crate) fn grid_place(&self) -> Option<Place> {
        let (first, last) = (self.rows.first()?.place.span()?, self.rows.last()?.place.span()?);
        Some((first.start..last.end).into())
    }

    pub(crate) fn board(&mut self) -> Option<At<Board>> {
        let rows: Vec<Row> = self.rows.iter().map(|row| row.value).collect::<Option<_>>()?;
        let place = self.grid_place().unwrap_or(Place::Whole);
        if rows.len() != 3 {
            let place = self.rows.get(3).map_or(place, |extra| extra.place);
            self.error(place, Block::RowCount { rows: rows.len() });
            return None;
        }
        let fill = |board: Board, cell: Cell| board.with(cell, rows[cell.row()][cell.column()]);
        Some(At { place, value: Cell::ALL.into_iter().fold(Board::EMPTY, fill) })
    }

    /// Free text, with every run of spaces made one.
    pub(crate) fn text(&self, key: Name) -> Option<String> {
        single_spaced(self.entry(key)?.value)
    }

    pub(crate) fn cell(&mut self, key: Name) -> Option<At<Cell>> {
        let entry = self.entry(key)?;
        self.cell_named(entry)
    }

    pub(crate) fn cell_named(&mut self, At { place, value }: At<&str>) -> Option<At<Cell>> {
        if let Some((cell, _)) = names::find(value, &Cell::ALL, names::of_cell) {
            return Some(At { place, value: cell });
        }
        let text = value.to_owned();
        let slip = if ["б1", "б2", "б3"].iter().any(|cell| reads_as(value, cell)) {
            Block::RussianColumn { text }
        } else if Mark::BOTH.into_iter().any(|mark| means(value, names::of_mark(mark))) {
            Block::SideForCell { text, turn: self.spelled(TURN) }
        } else {
            Block::NotACell { text }
        };
        self.error(place, slip);
        None
    }

    pub(crate) fn cells(&mut self, key: Name) -> Cells {
        let Some(entry) = self.entry(key) else { return Cells::NONE };
        let mut words = items(entry.value);
        let words = [words.next().unwrap_or_default()].into_iter().chain(words);
        words.map_while(|word| Some(self.cell_named(entry.part(word))?.value)).collect()
    }

    pub(crate) fn number(&mut self, key: Name, least: usize) -> Option<At<usize>> {
        // The same on every machine, whatever its `usize`.
        const MOST: usize = u32::MAX as usize;
        let At { place, value } = self.entry(key)?;
        let number = value.parse().ok().filter(|number| (least..=MOST).contains(number));
        if number.is_none() {
            self.error(place, Key::OutOfRange { key: self.spelled(key), least, most: MOST });
        }
        Some(At { place, value: number? })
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
        let Some(entry) = self.entry(key) else { return Vec::new() };
        let mut words = items(entry.value).peekable();
        let starts_pair = |word: &str| {
            options
                .iter()
                .filter_map(|(name, _)| name.russian.split_once(' '))
                .any(|(start, _)| reads_as(word, start))
        };
        let mut items: Vec<At<T>> = Vec::new();
        loop {
            let mut word = entry.part(words.next().unwrap_or_default());
            let pair: String;
            if let Some(second) = words.next_if(|_| starts_pair(word.value))
                && let (Some(start), Some(end)) = (word.place.span(), entry.part(second).place.span())
            {
                pair = format!("{} {second}", word.value);
                word = At { place: (start.start..end.end).into(), value: &pair };
            }
            let item = self.pick(what.clone(), word, options);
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
            self.error(word.place, slip);
        }
        found.map(|((_, value), _)| At { place: word.place, value })
    }

    pub(crate) fn entry(&self, key: Name) -> Option<At<&'a str>> {
        self.find(key).map(|entry| entry.value)
    }

    /// Where the key itself is written.
    pub(crate) fn key_place(&self, key: Name) -> Option<Place> {
        self.find(key).map(|entry| entry.key.place)
    }

    fn find(&self, key: Name) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key.value.english == key.english)
    }

    fn add_entry(&mut self, At { place, value: key }: At<&str>, value: At<&'a str>, fence: Fence) {
        let keys = fence.kind.keys();
        let comment = || Some((comment_key(key, fence)?, self.lang));
        let Some((name, lang)) = find_key(key, keys).or_else(comment) else {
            return self.error(place, Key::unknown_name(Subject::Key, key, keys.iter().copied()));
        };
        self.lang = lang;
        if self.has(name) {
            self.error(place, Key::Repeated { key: self.spelled(name).to_owned() });
        } else {
            self.entries.push(Entry { key: At { place, value: name }, value });
        }
    }

    fn add_row(&mut self, line: At<&str>, fence: Fence) {
        let text = line.value;
        let row = grid::row(text, self.rows.len() + 1);
        if let Err(error) = &row {
            let first_word =
                text.split(|sign: char| sign == '=' || is_blank(sign)).next().unwrap_or_default();
            if let Some((key, lang)) = find_key(first_word, fence.kind.keys()) {
                return self.error(line.part(first_word).place, Block::NoColon { key: key.spelled(lang) });
            }
            let strange_signs = text.chars().filter(|&sign| !is_blank(sign) && !grid::is_cell(sign));
            let is_prose =
                strange_signs.count() > 1 || self.rows.len().is_multiple_of(3) && text.starts_with("- ");
            if fence.kind.takes_options() && matches!(error, RowError::Sign(_)) && is_prose {
                return self.error(line.place, Question::StrayLine { text: self.spelled(TEXT) });
            }
            let (words, slip) = match *error {
                RowError::Sign(sign) => (text.matches(sign).next().unwrap_or(text), Block::NotAMark { sign }),
                RowError::Length(cells) => (text, Block::RowLength { cells }),
                RowError::Misnumbered => (text, Block::WrongEdge),
            };
            self.error(line.part(words).place, slip);
        }
        self.rows.push(At { place: line.place, value: row.ok() });
    }
}

pub(crate) fn meaningful_lines(text: &str) -> impl Iterator<Item = At<&str>> {
    let whole = At { place: (0..text.len()).into(), value: text };
    text.lines()
        .map(trim)
        .filter(|line| !line.is_empty() && !grid::is_rule(line))
        .map(move |line| whole.part(line))
}

/// With every run of spaces made one. `None` if there is nothing else.
pub(crate) fn single_spaced(text: &str) -> Option<String> {
    let mut words = text.split(is_blank).filter(|word| !word.is_empty());
    let first = String::with_capacity(text.len()) + words.next()?;
    Some(words.fold(first, |text, word| text + " " + word))
}

pub(crate) fn find_key(word: &str, keys: &[Name]) -> Option<(Name, Lang)> {
    names::find(word, keys, |key| key)
}

pub(crate) fn comment_key(word: &str, fence: Fence) -> Option<Name> {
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
