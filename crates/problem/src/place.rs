//! Where in a text a fault is.

use std::ops::Range;

/// A number converts to a line, with 0 for the whole file, and a range converts to a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The file as a whole. In a block, its opening fence.
    Whole,
    /// Counted from 1.
    Line(usize),
    /// Bytes of the decoded text.
    Span { start: usize, end: usize },
}

impl From<usize> for Place {
    fn from(line: usize) -> Place {
        if line == 0 { Place::Whole } else { Place::Line(line) }
    }
}

impl From<Range<usize>> for Place {
    fn from(Range { start, end }: Range<usize>) -> Place {
        Place::Span { start, end }
    }
}

impl Place {
    /// 0 for the whole file, and `None` for a span, whose line only the text can tell.
    pub fn line(self) -> Option<usize> {
        match self {
            Place::Whole => Some(0),
            Place::Line(line) => Some(line),
            Place::Span { .. } => None,
        }
    }

    pub fn span(self) -> Option<Range<usize>> {
        match self {
            Place::Span { start, end } => Some(start..end),
            _ => None,
        }
    }

    /// The same place in a larger text, where `lines` line ends and `bytes` bytes come before this one.
    pub fn shifted(self, lines: usize, bytes: usize) -> Place {
        match self {
            Place::Whole => Place::Whole,
            Place::Line(line) => Place::Line(line + lines),
            Place::Span { start, end } => Place::Span { start: start + bytes, end: end + bytes },
        }
    }
}
