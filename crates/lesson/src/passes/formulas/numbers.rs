//! The numbers of a page's equations. They are kept here, as the converter would start anew in each formula.

use foldhash::HashMap;

/// A longer tag is not repeated by references, which could otherwise make a short formula huge.
const LONGEST_CITED: usize = 200;

/// What the line being written has said of its number.
#[derive(Default)]
pub(super) struct Line {
    /// In TeX.
    pub(super) tag: Option<String>,
    /// The tag takes no brackets.
    pub(super) is_bare: bool,
    pub(super) label: Option<String>,
    pub(super) is_skipped: bool,
}

#[derive(Default)]
pub(super) struct Numbers {
    pub(super) line: Line,
    count: usize,
    labels: HashMap<String, String>,
    /// Whether a label was asked for before it was met.
    pub(super) has_missed: bool,
}

impl Numbers {
    /// For a second reading of the page, with all its labels known.
    pub(super) fn anew(self) -> Numbers {
        Numbers { labels: self.labels, ..Numbers::default() }
    }

    /// In TeX. As in LaTeX, an unknown label shows as question marks.
    pub(super) fn of(&mut self, label: &str) -> String {
        self.has_missed |= !self.labels.contains_key(label);
        self.labels.get(label).cloned().unwrap_or_else(|| "\\text{??}".to_owned())
    }

    /// The TeX that goes after the line, if it has a number.
    pub(super) fn end_line(&mut self, is_numbered: bool) -> Option<String> {
        let Line { mut tag, is_bare, label, is_skipped } = std::mem::take(&mut self.line);
        if tag.is_none() && is_numbered && !is_skipped {
            self.count += 1;
            tag = Some(format!("\\text{{{}}}", self.count));
        }
        let tag = tag?;
        self.labels.extend(label.filter(|_| tag.len() <= LONGEST_CITED).map(|label| (label, tag.clone())));
        Some(match tag.strip_prefix("\\text{").and_then(|tag| tag.strip_suffix('}')) {
            _ if is_bare => format!("\\qquad {tag}"),
            Some(words) => format!("\\qquad\\text{{({words})}}"),
            None => format!("\\qquad\\text{{(}}{tag}\\text{{)}}"),
        })
    }
}
