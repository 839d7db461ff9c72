//! A bar within code, a formula or a wiki link parts no cells, and a row with a cell too many widens its table.

use std::ops::Range;

use foldhash::HashMap;
use pulldown_cmark::{Event, Parser, Tag};

use super::{Line, MARGIN};
use crate::Lines;
use crate::read::OPTIONS;
use crate::read::dialects::is_escaped;
use crate::read::source::Edit;

/// How far the end of code, a formula or a wiki link is looked for, in bytes.
const LONGEST_SPAN: usize = 1000;

pub(super) fn edits(text: &str) -> Vec<Edit> {
    if memchr::memchr(b'|', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let lines = Line::all(text);
    // By the number of their line.
    let mut heads: HashMap<usize, Row> = HashMap::default();
    let (mut columns, mut is_amiss): (Option<usize>, bool) = (None, false);
    for (number, line) in lines.iter().enumerate() {
        if line.text.trim_start_matches(MARGIN).is_empty() {
            columns = None;
        } else if number > 0 && is_rule(line.text) {
            let count = cell_count(line.text, &bars(line.text));
            let head = Row::read(lines[number - 1], count);
            is_amiss |= !head.inner_bars.is_empty();
            heads.insert(number - 1, head);
            columns = Some(count);
        } else if let Some(columns) = columns.filter(|_| !is_amiss) {
            let row = Row::read(*line, columns);
            is_amiss = !row.inner_bars.is_empty() || row.filled > columns;
        }
    }
    if !is_amiss {
        return Vec::new();
    }
    let tables = real_tables(text, &heads).into_iter();
    tables.flat_map(|table| table_edits(&lines[table])).collect()
}

/// The lines of each table. Only the parser can tell one from code, and it sees none whose head has a bar too many.
fn real_tables(text: &str, heads: &HashMap<usize, Row>) -> Vec<Range<usize>> {
    let mut bytes = text.as_bytes().to_vec();
    for &bar in heads.values().flat_map(|head| &head.inner_bars) {
        bytes[bar] = b'/';
    }
    let (trial, numbers) = (String::from_utf8_lossy(&bytes), Lines::new(text, 0));
    let events = Parser::new_ext(&trial, OPTIONS).into_offset_iter();
    let tables = events.filter(|(event, _)| matches!(event, Event::Start(Tag::Table(_))));
    let last_sign = |span: &Range<usize>| text[..span.end].trim_end_matches([' ', '\t', '>', '\n']).len() - 1;
    tables.map(|(_, span)| numbers.at(span.start)..numbers.at(last_sign(&span)) + 1).collect()
}

fn table_edits(lines: &[Line]) -> Vec<Edit> {
    let [head, rule, body @ ..] = lines else { return Vec::new() };
    let columns = cell_count(rule.text, &bars(rule.text));
    let rows: Vec<Row> = body.iter().map(|line| Row::read(*line, columns)).collect();
    let missing = rows.iter().map(|row| row.filled).max().unwrap_or(0).saturating_sub(columns);
    let mut edits: Vec<Edit> = Row::read(*head, columns).escapes().collect();
    if missing > 0 {
        for (line, cell) in [(head, " |"), (rule, "-|")] {
            let words = line.text.trim_end();
            let end = line.start + words.len();
            if !words.ends_with('|') || words.ends_with("\\|") {
                edits.push((end..end, " |"));
            }
            edits.extend(std::iter::repeat_n((end..end, cell), missing));
        }
    }
    edits.extend(rows.iter().flat_map(Row::escapes));
    edits
}

struct Row {
    /// The offsets, in the whole text, of the bars that part no cells.
    inner_bars: Vec<usize>,
    /// How many cells it has, up to the last one that is not empty.
    filled: usize,
}

impl Row {
    fn read(line: Line, columns: usize) -> Row {
        let all = bars(line.text);
        let spans = spans(line.text, cell_count(line.text, &all) == columns);
        let is_inner = |bar: &usize| {
            spans.get(spans.partition_point(|span| span.end <= *bar)).is_some_and(|span| span.contains(bar))
        };
        let (inner, mut parting): (Vec<usize>, Vec<usize>) = all.into_iter().partition(is_inner);
        let words = line.text.trim_end_matches([' ', '\t', '|']);
        parting.retain(|&bar| bar < words.len());
        Row {
            inner_bars: inner.iter().map(|bar| line.start + bar).collect(),
            filled: cell_count(words, &parting),
        }
    }

    fn escapes(&self) -> impl Iterator<Item = Edit> {
        self.inner_bars.iter().map(|&bar| (bar..bar + 1, "\\|"))
    }
}

/// Whether it could be the line under a table's head.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b" \t>|-:".contains(&byte)) && line.contains('-') && line.contains('|')
}

/// Those with no backslash before them.
fn bars(line: &str) -> Vec<usize> {
    memchr::memchr_iter(b'|', line.as_bytes()).filter(|&bar| !line[..bar].ends_with('\\')).collect()
}

fn cell_count(line: &str, bars: &[usize]) -> usize {
    let (first, end) = (line.len() - line.trim_start_matches(MARGIN).len(), line.trim_end().len());
    1 + bars.iter().filter(|&&bar| bar != first && bar + 1 != end).count()
}

/// The code, formulas and wiki links of a row. In one that `fits` its table as it is, a sign that stands at the edge
/// of a cell is taken to be just a sign.
fn spans(line: &str, fits: bool) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut resume: usize = 0;
    for start in memchr::memchr3_iter(b'`', b'$', b'[', line.as_bytes()) {
        if start < resume || is_escaped(line, start) {
            continue;
        }
        let sign = char::from(line.as_bytes()[start]);
        let after = line[start..].trim_start_matches(sign);
        resume = line.len() - after.len();
        let (opening, rest) = (&line[start..resume], &after[..after.floor_char_boundary(LONGEST_SPAN)]);
        let length = match opening {
            "[[" => rest.find("]]").filter(|&end| !rest[..end].contains('[')),
            "$$" => rest.find("$$"),
            "$" => formula_length(&line[..start], rest),
            _ if sign == '`' => code_length(opening, rest),
            _ => None,
        };
        let Some(length) = length else { continue };
        let inside = rest[..length].trim();
        if !(fits && (inside.starts_with('|') || inside.ends_with('|'))) {
            spans.push(resume..resume + length);
            resume += length + opening.len();
        }
    }
    spans
}

fn code_length(opening: &str, rest: &str) -> Option<usize> {
    let mut closings = rest.match_indices(opening).map(|(at, _)| at);
    closings.find(|&at| !rest[..at].ends_with('`') && !rest[at + opening.len()..].starts_with('`'))
}

/// `None` for a price.
fn formula_length(before: &str, rest: &str) -> Option<usize> {
    let end = rest.match_indices('$').map(|(at, _)| at).find(|&at| !is_escaped(rest, at))?;
    let is_digit = |sign: char| sign.is_ascii_digit();
    let is_price = before.ends_with(is_digit) || rest[end + 1..].starts_with(is_digit);
    (!is_price && rest[..end].trim().len() == end).then_some(end)
}
