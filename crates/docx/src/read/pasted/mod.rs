//! The HTML that Word, or a program like it, puts on the clipboard becomes the model.

mod look;

use std::collections::HashMap;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::model::{Block, Cell, Effect, Item, Marker, Paragraph, Piece, Role, Span, Table};
use look::{Look, Sheet};

/// Elements nested deeper add no look and no table.
const DEEPEST: usize = 200;
/// Word's own limit.
const MOST_COLUMNS: usize = 63;
const VOID: [&str; 10] = ["area", "base", "br", "col", "hr", "img", "input", "link", "meta", "wbr"];
const PARAGRAPHS: [&str; 12] =
    ["p", "h1", "h2", "h3", "h4", "h5", "h6", "li", "blockquote", "dt", "dd", "pre"];
const FRAMES: [&str; 8] = ["div", "ul", "ol", "table", "tr", "td", "th", "caption"];

type Attributes = HashMap<String, String>;

#[derive(Default)]
pub(crate) struct Clipping {
    pub(crate) body: Vec<Block>,
    pub(crate) has_pictures: bool,
    /// Whether it came from a document. A code editor's HTML only colours plain text.
    pub(crate) is_formatted: bool,
}

#[derive(Default)]
struct Reader {
    clipping: Clipping,
    sheet: Sheet,
    open: Vec<(String, Look)>,
    paragraph: Paragraph,
    /// What Word typed before the paragraph as its bullet or number.
    marker: String,
    /// For each open list, its next number, or `None` for bullets.
    lists: Vec<Option<usize>>,
    tables: Vec<OpenTable>,
}

#[derive(Default)]
struct OpenTable {
    rows: Vec<Vec<Cell>>,
    /// For each column, the first row that no merged cell reaches.
    free_from: Vec<usize>,
    /// The column of the cell being read.
    column: usize,
    has_merged_cells: bool,
}

pub(crate) fn clipping(html: &str) -> Clipping {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    reader.clipping.is_formatted = html.contains("urn:schemas-microsoft-com:office");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let attributes =
                    tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
                reader.start(text(&tag.name), &attributes, tag.self_closing);
            }
            Token::EndTag(tag) => reader.end(&text(&tag.name)),
            Token::String(words) => reader.text(&text(&words)),
            _ => {}
        }
    }
    reader.close_down_to(0);
    reader.end_paragraph();
    reader.clipping
}

impl Reader {
    fn look(&self) -> Look {
        self.open.last().map_or_else(Look::plain, |(_, look)| look.clone())
    }

    fn start(&mut self, tag: String, attributes: &Attributes, is_closed: bool) {
        let look = self.look().within(&tag, attributes, &self.sheet);
        let number = |name: &str| attributes.get(name).and_then(|value| value.parse::<usize>().ok());
        let is_empty = is_closed || VOID.contains(&&*tag);
        if self.open.len() >= DEEPEST && !is_empty {
            // What is hidden must stay so, at any depth.
            self.open[DEEPEST - 1].1.is_hidden |= look.is_hidden;
            return;
        }
        // The plain text beside the HTML may hold what is hidden here.
        self.clipping.is_formatted |= look.is_hidden && !matches!(&*tag, "style" | "title");
        if !look.is_hidden {
            let is_block = PARAGRAPHS.contains(&&*tag) || FRAMES.contains(&&*tag);
            self.clipping.is_formatted |= is_block && tag != "div" && tag != "pre"
                || matches!(&*tag, "a" | "b" | "strong" | "i" | "em" | "img");
            if is_block {
                self.end_paragraph();
            }
            match &*tag {
                "br" => self.paragraph.spans.push(Piece::Break.into()),
                "img" | "v:imagedata" | "m:omath" => self.clipping.has_pictures = true,
                _ if is_empty => {}
                "ul" => self.lists.push(None),
                "ol" => self.lists.push(number("start").or(Some(1))),
                "li" => self.start_item(),
                "table" => self.tables.push(OpenTable::default()),
                "tr" => self.tables.last_mut().into_iter().for_each(|table| table.rows.push(Vec::new())),
                "td" | "th" => {
                    if let Some(table) = self.tables.last_mut() {
                        table.start_cell(number("colspan").unwrap_or(1), number("rowspan").unwrap_or(1));
                    }
                }
                _ => {}
            }
        }
        if !is_empty {
            self.open.push((tag, look));
        }
    }

    fn start_item(&mut self) {
        let level = self.lists.len().saturating_sub(1);
        let marker = match self.lists.last_mut() {
            Some(Some(next)) => Marker::Number(std::mem::replace(next, next.saturating_add(1))),
            _ => Marker::Bullet,
        };
        self.paragraph.item = Some(Item { level, marker });
    }

    fn end(&mut self, tag: &str) {
        if let Some(depth) = self.open.iter().rposition(|(open, _)| open == tag) {
            self.close_down_to(depth);
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for (tag, _) in self.open.split_off(depth).into_iter().rev().filter(|(_, look)| !look.is_hidden) {
            if PARAGRAPHS.contains(&&*tag) || FRAMES.contains(&&*tag) {
                self.end_paragraph();
            }
            match &*tag {
                "li" => self.paragraph.item = None,
                "ul" | "ol" => drop(self.lists.pop()),
                "table" => {
                    if let Some(table) = self.tables.pop().and_then(OpenTable::finish) {
                        self.add(Block::Table(table));
                    }
                }
                _ => {}
            }
        }
    }

    fn text(&mut self, text: &str) {
        let look = self.look();
        if self.open.last().is_some_and(|(tag, _)| tag == "style") {
            self.sheet.add(text);
        }
        if look.is_hidden {
            return;
        }
        if look.is_marker {
            self.marker += text;
            return;
        }
        if self.open.iter().any(|(tag, _)| tag == "pre") {
            for (index, line) in text.split('\n').enumerate() {
                if index > 0 {
                    self.paragraph.spans.push(Piece::Break.into());
                }
                self.add_words(line.to_owned(), &look);
            }
        } else {
            self.add_words(text.replace(['\r', '\n', '\t'], " "), &look);
        }
    }

    fn add_words(&mut self, words: String, look: &Look) {
        let is_blank = words.trim().is_empty();
        if is_blank && self.paragraph.spans.is_empty() {
            return;
        }
        if !is_blank {
            self.paragraph.role = look.role;
            if let Some(level) = look.level.filter(|_| !self.marker.trim().is_empty()) {
                self.paragraph.item = Some(Item { level, marker: marker_of(self.marker.trim()) });
            }
        }
        // A heading is bold by itself.
        let is_heading = matches!(look.role, Role::Title | Role::Heading(_));
        let format = look.format.with(Effect::Bold, look.format.has(Effect::Bold) && !is_heading);
        let mut words = look.font.decode(&words);
        let mut last = '.';
        words.retain(|sign| (std::mem::replace(&mut last, sign), sign) != (' ', ' '));
        self.paragraph.spans.push(Span { piece: Piece::Text(words), format, link: look.link.clone() });
    }

    /// An item with no words yet keeps its marker for the paragraph within it.
    fn end_paragraph(&mut self) {
        self.marker.clear();
        if self.paragraph.is_blank() {
            return self.paragraph.spans.clear();
        }
        let paragraph = std::mem::take(&mut self.paragraph);
        self.add(Block::Paragraph(paragraph));
    }

    fn add(&mut self, block: Block) {
        let cell = self.tables.last_mut().and_then(|table| table.rows.last_mut()?.get_mut(table.column));
        cell.unwrap_or(&mut self.clipping.body).push(block);
    }
}

impl OpenTable {
    fn start_cell(&mut self, columns: usize, rows: usize) {
        let index = self.rows.len().saturating_sub(1);
        let Some(row) = self.rows.last_mut().filter(|row| row.len() < MOST_COLUMNS) else { return };
        while self.free_from.get(row.len()).is_some_and(|&free| free > index) {
            row.push(Cell::new());
        }
        self.column = row.len();
        row.resize_with(self.column + columns.clamp(1, MOST_COLUMNS), Cell::new);
        self.free_from.resize(self.free_from.len().max(row.len()), 0);
        self.free_from[self.column..row.len()].fill(index.saturating_add(rows));
        self.has_merged_cells |= columns > 1 || rows > 1;
    }

    /// `None` if it has no cell.
    fn finish(mut self) -> Option<Table> {
        self.rows.retain(|row| !row.is_empty());
        let width = self.rows.iter().map(Vec::len).max()?;
        self.rows.iter_mut().for_each(|row| row.resize_with(width, Cell::new));
        Some(Table { rows: self.rows, has_merged_cells: self.has_merged_cells })
    }
}

/// Word draws bullets with letters of other fonts, such as `o` and `§`.
fn marker_of(typed: &str) -> Marker {
    match typed.trim_end_matches(['.', ')']).parse() {
        Ok(number) => Marker::Number(number),
        Err(_) if typed.chars().count() == 1 => Marker::Bullet,
        Err(_) => Marker::Label(typed.to_owned()),
    }
}
