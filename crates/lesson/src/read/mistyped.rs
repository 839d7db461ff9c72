//! Warnings for valid CommonMark that is not what its author meant: markup that stays text.

use std::ops::Range;

use diagram::Kind;
use problem::Fault;
use problem::kinds::{Dialect, Markdown};
use pulldown_cmark::{BrokenLink, Event, Tag};

use super::dialects;
use crate::html::first_tag;
use crate::model::Marker;
use crate::places::FileMap;

/// How far an address is looked for after its link's text, in bytes.
const LONGEST_ADDRESS: usize = 500;

pub(super) fn in_link(link: &BrokenLink, markdown: &str, file: &FileMap) -> Option<Fault> {
    let (before, rest) = markdown.split_at_checked(link.span.start)?;
    let is_callout = before.trim_end_matches(' ').ends_with('>') && Marker::parse(rest).is_some();
    let is_span = markdown.get(link.span.end..).is_some_and(dialects::starts_with_attributes);
    if is_callout || is_span {
        return None;
    }
    let Range { start, end } = link.span;
    if before.ends_with('^') {
        return Some(Fault::warning(file.place(start - 1..end), Dialect::InlineFootnote));
    }
    let undefined = || Markdown::UndefinedReference { label: link.reference.to_string() };
    spaced_address(markdown, end, file).or_else(|| Some(Fault::warning(file.place(start..end), undefined())))
}

/// `offset` is just past a link's text.
fn spaced_address(markdown: &str, offset: usize, file: &FileMap) -> Option<Fault> {
    let rest = markdown.get(offset..)?.strip_prefix('(')?;
    let end = rest.bytes().take(LONGEST_ADDRESS).position(|byte| matches!(byte, b')' | b'\n'))?;
    let (address, after) = rest.split_at(end);
    if !after.starts_with(')') || !address.contains(' ') {
        return None;
    }
    let place = file.place(offset + 1..offset + 1 + end);
    Some(Fault::warning(place, Markdown::SpaceInAddress { address: address.to_owned() }))
}

pub(super) fn in_event(event: &Event, markdown: &str, span: &Range<usize>, file: &FileMap) -> Option<Fault> {
    match event {
        // pulldown-cmark reports no undefined footnote, but gives its bracket as an event of its own.
        Event::Text(text) if &**text == "[" => {
            let rest = markdown.get(span.end..).filter(|rest| rest.starts_with('^'))?;
            let (label, after) = rest.split_at(rest.find(['[', ']', ' ', '\n'])?);
            (label != "^" && after.starts_with(']')).then(|| {
                let place = file.place(span.start..span.end + label.len() + 1);
                Fault::warning(place, Markdown::UndefinedFootnote { label: label.to_owned() })
            })
        }
        // Nor does it report a picture that has no description.
        Event::Text(text) if &**text == "![" && markdown.get(span.end..)?.starts_with(']') => {
            spaced_address(markdown, span.end + 1, file)
        }
        // Pasting from a web page leaves such spaces, and they look like any other.
        Event::Start(Tag::Paragraph)
            if markdown[span.start..].strip_prefix('#')?.trim_start_matches('#').starts_with('\u{a0}') =>
        {
            let space = span.start + markdown[span.start..].find('\u{a0}')?;
            Some(Fault::warning(file.place(span.start..space + 1), Markdown::NoBreakSpaceInHeading))
        }
        _ => None,
    }
}

/// A block of raw HTML runs on to a blank line, and swallows a fence that follows it at once.
/// This is where that fence is in the event's text.
pub(super) fn fence_in_raw_html(event: &Event) -> Option<Range<usize>> {
    let Event::Html(html) = event else { return None };
    if matches!(first_tag(html), "pre" | "script" | "textarea") {
        return None;
    }
    let opens_block = |line: &str| {
        line.starts_with(['`', '~']) && Kind::named(line.trim_start_matches(['`', '~'])).is_some()
    };
    let mut end: usize = 0;
    for line in html.split_inclusive('\n') {
        end += line.len();
        if opens_block(line.trim()) {
            return Some(end - line.trim_start().len()..end);
        }
    }
    None
}
