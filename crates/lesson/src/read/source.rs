//! The text that is parsed: the author's, without its comments and with its formulas and prices made plain to the parser.

use std::borrow::Cow;
use std::ops::Range;

use problem::{Fault, Faults};

use super::{comments, dollars, end_tags, limits, stray_tags, tables};
use crate::places::{FileMap, Origins};

/// Every span in the model is in this text.
pub(crate) struct Source<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) file: FileMap<'a>,
}

/// A span, and what takes its place.
pub(super) type Edit = (Range<usize>, &'static str);

impl<'a> Source<'a> {
    /// `start` is the offset of the Markdown in its file. Fails past a limit, and if a comment is in doubt.
    pub(crate) fn new(markdown: &'a str, start: usize, faults: &mut Faults) -> Result<Source<'a>, Fault> {
        let mut source = Source::as_written(markdown, start);
        limits::check_text(markdown, &source.file)?;
        source.rewrite(end_tags::edits(markdown));
        comments::cut(&mut source, faults)?;
        source.rewrite(stray_tags::edits(&source.text));
        source.rewrite(dollars::edits(&source.text));
        tables::mend(&mut source)?;
        if !source.file.rewrites.is_empty() {
            // A paragraph may now end sooner, and a tag that was within it start a block.
            source.rewrite(stray_tags::edits(&source.text));
        }
        Ok(source)
    }

    pub(super) fn as_written(markdown: &'a str, start: usize) -> Source<'a> {
        Source {
            text: markdown.into(),
            file: FileMap { markdown, start, rewrites: Vec::new(), exemptions: Vec::new() },
        }
    }

    /// `edits` are in order, and do not overlap.
    pub(super) fn rewrite(&mut self, edits: Vec<Edit>) {
        if edits.is_empty() {
            return;
        }
        let (mut text, mut origins) = (String::with_capacity(self.text.len()), Origins::default());
        let (mut from, end) = (0, self.text.len());
        for (span, with) in edits.into_iter().chain([(end..end, "")]) {
            text.extend([&self.text[from..span.start], with]);
            origins.push(span.start - from, from..span.start);
            from = span.end;
            origins.push(with.len(), span);
        }
        self.text = text.into();
        self.file.rewrites.push(origins);
    }
}
