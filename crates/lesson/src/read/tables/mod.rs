//! Rewrites tables as people type and paste them into the one form that the parser reads whole.

mod bars;
mod tabs;

use problem::Fault;

use super::limits;
use super::source::Source;

const MARGIN: [char; 3] = [' ', '\t', '>'];

/// Fails if a table has grown past a limit.
pub(super) fn mend(source: &mut Source) -> Result<(), Fault> {
    for find_edits in [bars::edits, tabs::edits] {
        let edits = find_edits(&source.text);
        if !edits.is_empty() {
            source.rewrite(edits);
            limits::check_text(&source.text, &source.file)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    /// Without the line end.
    text: &'a str,
}

impl Line<'_> {
    fn all(text: &str) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = Vec::new();
        let mut start: usize = 0;
        for line in text.split('\n') {
            lines.push(Line { start, text: line });
            start += line.len() + 1;
        }
        lines
    }

    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}
