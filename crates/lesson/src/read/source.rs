//! The text that is parsed: the author's, without its comments and with its prices kept from being formulas.

use std::borrow::Cow;
use std::ops::Range;

use problem::{Fault, Faults};
use pulldown_cmark::{Event, Parser};

use super::{Comments, OPTIONS, comments, limits};
use crate::Lines;

/// Every offset in the model is into this text, and its lines are those of the author's file.
pub(crate) struct Source<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) lines: Lines,
}

impl<'a> Source<'a> {
    /// Fails only past a limit.
    pub(crate) fn new(
        markdown: &'a str,
        first_line: usize,
        comments: Comments,
        faults: &mut Faults,
    ) -> Result<Source<'a>, Fault> {
        let mut source = Source { text: markdown.into(), lines: Lines::new(markdown, first_line) };
        limits::check_text(markdown, &source.lines)?;
        let cuts = match comments {
            Comments::Cut => comments::find(markdown, &source.lines, faults),
            Comments::Kept => Vec::new(),
        };
        if !cuts.is_empty() {
            source.replace(&cuts, "");
            // What a comment kept apart may now be past a limit.
            limits::check_text(&source.text, &source.lines)?;
        }
        source.replace(&prices(&source.text), "\\$");
        Ok(source)
    }

    /// `spans` are in order, and do not overlap.
    fn replace(&mut self, spans: &[Range<usize>], with: &str) {
        if spans.is_empty() {
            return;
        }
        let Lines { first, ends } = &mut self.lines;
        let mut unmoved = ends.iter_mut().peekable();
        let (mut text, mut from) = (String::with_capacity(self.text.len()), 0);
        let mut cut_at_start: usize = 0;
        for span in spans.iter().chain([&(self.text.len()..self.text.len())]) {
            let start = text.len();
            text += &self.text[from..span.start];
            while let Some(end) = unmoved.next_if(|end| **end < span.end) {
                if *end < span.start {
                    *end = start + *end - from;
                } else if text.is_empty() {
                    cut_at_start += 1;
                } else {
                    *end = text.len() - 1;
                }
            }
            text += if span.is_empty() { "" } else { with };
            from = span.end;
        }
        ends.drain(..cut_at_start);
        *first += cut_at_start;
        self.text = text.into();
    }
}

/// The dollar signs that pulldown-cmark would pair up, as in `$5/$10` and `5$, 10$`.
fn prices(text: &str) -> Vec<Range<usize>> {
    let mut signs = Vec::new();
    if memchr::memchr(b'$', text.as_bytes()).is_none() {
        return signs;
    }
    let is_digit = |sign: char| sign.is_ascii_digit();
    for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
        let Event::InlineMath(inside) = event else { continue };
        let (before, after) = (&text[..span.start], &text[span.end..]);
        let are_both = before.ends_with(is_digit) || after.starts_with(is_digit) || inside.contains("](");
        let ends_at_formula =
            inside.starts_with(is_digit) && inside.contains(' ') && after.starts_with(char::is_alphabetic);
        if !inside.starts_with('`') && (are_both || ends_at_formula) {
            signs.push(span.start..span.start + 1);
            signs.extend(are_both.then(|| span.end - 1..span.end));
        }
    }
    signs
}
