//! Finds places in their text: the span, the line and the column of each.

use std::ops::Range;

use crate::Place;
use crate::excerpt::Excerpt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Location {
    pub(crate) line: usize,
    /// Counted from 1, in characters.
    pub(crate) column: usize,
    pub(crate) span: (usize, usize),
    /// `None` for a line that the text does not have.
    pub(crate) excerpt: Option<Excerpt>,
}

/// Given places in their order, it reads each line at most twice, however many of them are on it.
pub(crate) struct Locator<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// The offset and the column of the last place, from which the next on its line is counted.
    last: (usize, usize),
}

impl<'a> Locator<'a> {
    pub(crate) fn new(text: &'a str) -> Locator<'a> {
        let mut line_starts: Vec<usize> = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
        Locator { text, line_starts, last: (0, 1) }
    }

    pub(crate) fn find(&mut self, place: Place) -> Option<Location> {
        let span = match place {
            Place::Whole => return None,
            Place::Line(line) if (1..=self.line_starts.len()).contains(&line) => self.without_margin(line),
            Place::Line(line) => {
                return Some(Location {
                    line,
                    column: 1,
                    span: (self.text.len(), self.text.len()),
                    excerpt: None,
                });
            }
            Place::Span { start, end } => {
                self.text.floor_char_boundary(start)..self.text.ceil_char_boundary(end.max(start))
            }
        };
        let line = self.line_starts.partition_point(|&start| start <= span.start);
        let whole = self.bytes_of(line);
        let marked = span.start - whole.start..span.end.min(whole.end) - whole.start;
        let column = self.column(whole.start, span.start);
        let excerpt = Excerpt::new(&self.text[whole], marked);
        Some(Location { line, column, span: (span.start, span.end), excerpt: Some(excerpt) })
    }

    /// Without its line end.
    fn bytes_of(&self, line: usize) -> Range<usize> {
        self.line_starts[line - 1]..self.line_starts.get(line).map_or(self.text.len(), |next| next - 1)
    }

    /// The margin is the indent and the marks of quotes.
    fn without_margin(&self, line: usize) -> Range<usize> {
        let whole = self.bytes_of(line);
        let text = self.text[whole.clone()].trim_end();
        let mut words = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '>');
        if words.is_empty() {
            words = text.trim_start();
        }
        let end = whole.start + text.len();
        end - words.len()..end
    }

    fn column(&mut self, line_start: usize, offset: usize) -> usize {
        let (from, column) =
            if (line_start..=offset).contains(&self.last.0) { self.last } else { (line_start, 1) };
        self.last = (offset, column + self.text[from..offset].chars().count());
        self.last.1
    }
}
