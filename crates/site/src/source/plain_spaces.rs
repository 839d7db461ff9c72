//! Makes ordinary the no-break spaces that pasting leaves around keys, separators and line ends.

use std::ops::Range;

const NO_BREAK: char = '\u{a0}';

/// A part of a file, fit for a parser. It has as many characters as that part, but may have fewer bytes.
pub(super) struct PlainSpaces {
    pub(super) text: String,
    start: usize,
    /// The offsets in `text` of the spaces that were a byte longer.
    shortened: Vec<usize>,
}

impl PlainSpaces {
    pub(super) fn new(file: &str, part: Range<usize>, separator: char) -> PlainSpaces {
        let mut plain =
            PlainSpaces { text: String::with_capacity(part.len()), start: part.start, shortened: Vec::new() };
        for line in file[part].split_inclusive('\n') {
            let words = line.trim_end();
            let value = words.split_once(separator).map_or(words, |(_, value)| value).trim_start();
            plain.push_margin(&words[..words.len() - value.len()]);
            plain.text.push_str(value);
            plain.push_margin(&line[words.len()..]);
        }
        plain
    }

    fn push_margin(&mut self, margin: &str) {
        for sign in margin.chars() {
            if sign == NO_BREAK {
                self.shortened.push(self.text.len());
            }
            self.text.push(if sign == NO_BREAK { ' ' } else { sign });
        }
    }

    /// The bytes of the file that these bytes of `text` came from, less any spaces at their end.
    pub(super) fn span_in_file(&self, span: Range<usize>) -> Range<usize> {
        // A parser puts an error at the end of the text, which is on the line after the last.
        let start = self.text.floor_char_boundary(span.start.min(self.text.len().saturating_sub(1)));
        let end = self.text.ceil_char_boundary(span.end.max(start));
        let end = start + self.text[start..end].trim_end().len();
        let in_file =
            |offset: usize| self.start + offset + self.shortened.partition_point(|&space| space < offset);
        in_file(start)..in_file(end)
    }
}
