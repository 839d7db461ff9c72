//! Rows pasted from a spreadsheet, with tabs between their cells, become a table. The first row is its head.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::Line;
use crate::read::OPTIONS;
use crate::read::source::Edit;

pub(super) fn edits(text: &str) -> Vec<Edit> {
    if memchr::memchr(b'\t', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let mut rows: Vec<Row> = Line::all(text).into_iter().filter_map(Row::read).collect();
    if !rows.chunk_by(Row::goes_on_with).any(is_table) {
        return Vec::new();
    }
    let taken = not_prose(text);
    rows.retain(|row| {
        let next = taken.get(taken.partition_point(|span| span.end <= row.start()));
        next.is_none_or(|span| span.start >= row.line.end())
    });
    rows.chunk_by(Row::goes_on_with).filter(|rows| is_table(rows)).flat_map(table_edits).collect()
}

/// Where a tab means something else. The spans are in order.
fn not_prose(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
        let has_lines = || text[span.clone()].trim_end().contains('\n');
        let is_taken = match event {
            // A lone indented line is a head whose corner is empty.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
            | Event::Code(_)
            | Event::InlineHtml(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_) => has_lines(),
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::Table(_) | Tag::Heading { .. })
            | Event::Rule => true,
            _ => false,
        };
        if is_taken && spans.last().is_none_or(|last| last.end <= span.start) {
            spans.push(span);
        }
    }
    spans
}

struct Row<'a> {
    line: Line<'a>,
    /// That of a quotation or a list item.
    margin: &'a str,
    cells: &'a str,
}

impl<'a> Row<'a> {
    fn read(line: Line<'a>) -> Option<Row<'a>> {
        let cells = line.text.trim_start_matches([' ', '>']);
        let words = cells.trim_start();
        let is_row = cells.contains('\t') && !words.is_empty() && !starts_with_marker(words);
        is_row.then(|| Row { line, margin: &line.text[..line.text.len() - cells.len()], cells })
    }

    fn start(&self) -> usize {
        self.line.start + self.margin.len()
    }

    fn goes_on_with(&self, next: &Row) -> bool {
        self.line.end() + 1 == next.line.start && self.margin.trim_end() == next.margin.trim_end()
    }

    fn tabs(&self) -> usize {
        self.cells.matches('\t').count()
    }

    fn filled_cells(&self) -> usize {
        self.cells.split('\t').filter(|cell| !cell.trim().is_empty()).count()
    }
}

/// A list's or a definition's. Word puts a tab after the mark of each item.
fn starts_with_marker(words: &str) -> bool {
    let first = words.split([' ', '\t']).next().unwrap_or(words);
    let is_count = |count: &str| {
        count.chars().count() == 1 || count.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let is_numbered =
        first.strip_suffix(['.', ')']).is_some_and(|count| !count.is_empty() && is_count(count));
    let is_bullet = first.chars().count() == 1 && first.starts_with(['-', '*', '+', '•', '●', '·', '–', '—']);
    is_numbered || is_bullet || first.starts_with('[') && first.ends_with("]:")
}

/// Tabs that only indent lines, or trail after them, make none.
fn is_table(rows: &[Row]) -> bool {
    let [head, body @ ..] = rows else { return false };
    let has_corner = head.cells.starts_with('\t') && body.iter().all(|row| row.tabs() == head.tabs());
    (has_corner || !head.cells.starts_with('\t') && head.filled_cells() > 1)
        && body.iter().any(|row| !row.cells.starts_with('\t') && row.filled_cells() > 1)
}

fn table_edits(rows: &[Row]) -> Vec<Edit> {
    // By hand, columns are lined up with as many tabs as it takes.
    let is_lined_up = rows.iter().any(|row| row.tabs() != rows[0].tabs())
        && rows.iter().all(|row| row.filled_cells() == rows[0].filled_cells());
    let width = |row: &Row| if is_lined_up { row.filled_cells() } else { row.tabs() + 1 };
    let columns = rows.iter().map(width).max().unwrap_or(0);
    let mut edits: Vec<Edit> = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let (start, end) = (row.start(), row.line.end());
        edits.push((start..start, "|"));
        for (at, sign) in row.cells.match_indices(['\t', '|']) {
            let (before, after) = (&row.cells[..at], &row.cells[at + 1..]);
            let with = match sign {
                "|" if before.ends_with('\\') => continue,
                "|" => "\\|",
                _ if is_lined_up && (after.trim_start_matches(' ').starts_with('\t') || after.is_empty()) => {
                    ""
                }
                _ => " |",
            };
            edits.push((start + at..start + at + 1, with));
        }
        let mut ending: Vec<&'static str> = vec![" |"];
        let margin = row.margin.bytes().map(|byte| if byte == b'>' { ">" } else { " " });
        if number == 0 {
            ending.extend(std::iter::repeat_n(" |", columns - width(row)));
            ending.extend(["\n"].into_iter().chain(margin).chain(["|"]));
            ending.extend(std::iter::repeat_n("-|", columns));
        } else if number + 1 == rows.len() {
            // Without a blank line the words below would be one more row.
            ending.extend(["\n"].into_iter().chain(margin));
        }
        edits.extend(ending.into_iter().map(|with| (end..end, with)));
    }
    edits
}
