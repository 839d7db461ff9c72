//! An annotated game, as the build hands it to the widget.

use alloc::{string::String, vec::Vec};

use engine::{Cell, Cells};

use crate::{Record, cut};

/// As text: the record, the strong moves, and then each of the remarks, one to a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narration {
    pub record: Record,
    /// The moves that have a `!`.
    pub strong: Cells,
    /// What is said at the start, and after each move.
    pub remarks: Vec<String>,
}

impl Narration {
    pub fn text(&self) -> String {
        let strong: String = self.strong.iter().map(Cell::name).collect();
        [self.record.text(), strong, self.remarks.join("\n")].join("\n")
    }

    pub fn parse(text: &str) -> Option<Narration> {
        let (record, rest) = cut(text, b'\n')?;
        let (strong, mut rest) = cut(rest, b'\n')?;
        let mut remarks: Vec<String> = Vec::new();
        while let Some((remark, after)) = cut(rest, b'\n') {
            remarks.push(remark.into());
            rest = after;
        }
        remarks.push(rest.into());
        let strong = (0..strong.len()).filter_map(|at| Cell::named(strong.get(at..at + 2)?)).collect();
        Some(Narration { record: Record::parse(record)?, strong, remarks })
    }
}
