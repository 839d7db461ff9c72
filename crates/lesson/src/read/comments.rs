//! Finds `%% comments %%`, which no reader may get.

use std::ops::Range;

use diagram::Kind;
use memchr::memmem;
use problem::kinds::Habit;
use problem::{Fault, Faults, Place};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::OPTIONS;
use super::habits::is_escaped;
use crate::html::first_tag;
use crate::places::FileMap;

const SIGN: &str = "%%";

/// Whether a page is read without its comments, as readers get it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Cut,
    Kept,
}

/// A cheap test that most pages fail.
pub fn may_have_comments(markdown: &str) -> bool {
    memmem::find(markdown.as_bytes(), SIGN.as_bytes()).is_some()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Code,
    /// Perhaps code, and perhaps a comment that its author indented.
    Indented,
    /// One of the site's own blocks.
    Block,
}

/// What to cut, in order. A comment opens outside code, and ends at the next sign wherever that is.
/// One that is never closed hides the rest, as in Obsidian: missing text can be put back, and a leak cannot.
pub(super) fn find(markdown: &str, file: &FileMap, faults: &mut Faults) -> Vec<Range<usize>> {
    let finder = memmem::Finder::new(SIGN);
    let next_sign = |from: usize| finder.find(&markdown.as_bytes()[from..]).map(|at| from + at);
    let mut cuts: Vec<Range<usize>> = Vec::new();
    if next_sign(0).is_none() {
        return cuts;
    }
    let mut stretches = stretches(markdown).into_iter().peekable();
    let (mut from, mut last): (usize, Range<usize>) = (0, 0..0);
    while let Some(start) = next_sign(from) {
        from = start + SIGN.len();
        // A backtick within a comment opens no code after it.
        while stretches.next_if(|(_, span)| span.end <= start || last.contains(&span.start)).is_some() {}
        let within = stretches.peek().filter(|(_, span)| span.start <= start).map(|(stretch, _)| *stretch);
        let margin = markdown[..start].trim_end_matches([' ', '\t']);
        let starts_line = margin.is_empty() || margin.ends_with('\n');
        let is_code = within == Some(Stretch::Code) || within == Some(Stretch::Indented) && !starts_line;
        if is_code || is_escaped(markdown, start) {
            continue;
        }
        let closing = next_sign(from);
        let is_on_line = |sign: &usize| !markdown[from..*sign].contains('\n');
        let is_last_on_line = |sign: usize| !next_sign(sign + SIGN.len()).as_ref().is_some_and(is_on_line);
        let ends_comment = |sign: usize| !is_per_cent(markdown, sign) && is_last_on_line(sign);
        if is_per_cent(markdown, start) && !closing.filter(is_on_line).is_some_and(ends_comment) {
            faults.push(Fault::warning(file.place(start..from), Habit::DoubledPerCent));
            continue;
        }
        let end = closing.map(|closing| closing + SIGN.len()).unwrap_or_else(|| {
            faults.push(Fault::warning(file.place(start..from), Habit::OpenComment));
            // Without its other lines a block could turn false.
            let line_length = markdown[from..].find('\n').filter(|_| within == Some(Stretch::Block));
            line_length.map_or(markdown.len(), |length| from + length)
        });
        (from, last) = (end, start..end);
        let after = markdown[end..].trim_start_matches([' ', '\t']);
        let cut = match (starts_line, after.starts_with('\n')) {
            // A blank line left behind would break a table or a paragraph.
            (true, true) if within != Some(Stretch::Block) => margin.len()..markdown.len() - after.len() + 1,
            (true, _) => start..markdown.len() - after.len(),
            // The spaces on both sides would add up to a line break.
            (false, true) => margin.len()..end,
            (false, false) => start..end,
        };
        cuts.push(cut.start.max(cuts.last().map_or(0, |earlier| earlier.end))..cut.end);
    }
    cuts
}

/// Whether the sign at this offset ends a number, as in `100%%` and not in `B2%%`.
fn is_per_cent(markdown: &str, sign: usize) -> bool {
    let before = markdown[..sign].trim_end_matches(|sign: char| sign.is_ascii_digit());
    before.len() < sign
        && !before.ends_with(char::is_alphabetic)
        && !markdown[sign + SIGN.len()..].starts_with(char::is_alphanumeric)
}

fn stretches(markdown: &str) -> Vec<(Stretch, Range<usize>)> {
    let stretch = |(event, span): (Event, Range<usize>)| {
        let is_code = || matches!(first_tag(&markdown[span.clone()]), "pre" | "script" | "style");
        let stretch = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                if Kind::named(info.trim()).is_some() { Stretch::Block } else { Stretch::Code }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => Stretch::Indented,
            Event::Start(Tag::HtmlBlock) if is_code() => Stretch::Code,
            Event::Code(_) => Stretch::Code,
            _ => return None,
        };
        Some((stretch, span))
    };
    Parser::new_ext(markdown, OPTIONS - Options::ENABLE_MATH).into_offset_iter().filter_map(stretch).collect()
}

/// A line of text from outside the Markdown, such as a title, without its comments.
pub fn without_comments(text: &str, place: impl Into<Place>, faults: &mut Faults) -> String {
    let mut text = text.to_owned();
    let (place, mut own) = (place.into(), Faults::default());
    let cuts = find(&text, &FileMap { markdown: &text, start: 0, rewrites: Vec::new() }, &mut own);
    faults.extend(own.into_iter().map(|fault| fault.map_place(|_| place)));
    if !cuts.is_empty() {
        let starts = [0].into_iter().chain(cuts.iter().map(|cut| cut.end));
        let ends = cuts.iter().map(|cut| cut.start).chain([text.len()]);
        text = starts.zip(ends).map(|(start, end)| &text[start..end]).collect::<String>().trim().to_owned();
    }
    text
}
