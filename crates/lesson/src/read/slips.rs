//! Warnings for valid CommonMark that is not what its author meant: markup that stays text.

use std::ops::Range;

use diagram::Kind;
use problem::Fault;
use problem::kinds::{Habit, Markdown};
use pulldown_cmark::{BrokenLink, Event, Tag};

use super::habits;
use crate::Lines;
use crate::html::first_tag;
use crate::model::Marker;

/// How far an address is looked for after its link's text, in bytes.
const LONGEST_ADDRESS: usize = 500;

pub(super) fn in_link(link: &BrokenLink, markdown: &str, lines: &Lines) -> Option<Fault> {
    let (before, rest) = markdown.split_at_checked(link.span.start)?;
    let is_callout = before.trim_end_matches(' ').ends_with('>') && Marker::parse(rest).is_some();
    let is_span = markdown.get(link.span.end..).is_some_and(habits::starts_with_attributes);
    if is_callout || is_span {
        return None;
    }
    let line = lines.at(link.span.start);
    if before.ends_with('^') {
        return Some(Fault::warning(line, Habit::InlineFootnote));
    }
    let slip = markdown.get(link.span.end..).and_then(spaced_address);
    Some(Fault::warning(
        line,
        slip.unwrap_or_else(|| Markdown::UndefinedReference { label: link.reference.to_string() }),
    ))
}

/// `rest` follows a link's text.
fn spaced_address(rest: &str) -> Option<Markdown> {
    let rest = rest.strip_prefix('(')?;
    let end = rest.bytes().take(LONGEST_ADDRESS).position(|byte| matches!(byte, b')' | b'\n'))?;
    let (address, after) = rest.split_at(end);
    (after.starts_with(')') && address.contains(' '))
        .then(|| Markdown::SpaceInAddress { address: address.to_owned() })
}

pub(super) fn in_event(event: &Event, markdown: &str, span: &Range<usize>, lines: &Lines) -> Option<Fault> {
    match event {
        // pulldown-cmark reports no undefined footnote, but gives its bracket as an event of its own.
        Event::Text(text) if &**text == "[" => {
            let rest = markdown.get(span.end..).filter(|rest| rest.starts_with('^'))?;
            let (label, after) = rest.split_at(rest.find(['[', ']', ' ', '\n'])?);
            (label != "^" && after.starts_with(']')).then(|| {
                Fault::warning(lines.at(span.start), Markdown::UndefinedFootnote { label: label.to_owned() })
            })
        }
        // Nor does it report a picture that has no description.
        Event::Text(text) if &**text == "![" => {
            let slip = spaced_address(markdown.get(span.end..)?.strip_prefix(']')?)?;
            Some(Fault::warning(lines.at(span.start), slip))
        }
        // Pasting from a web page leaves such spaces, and they look like any other.
        Event::Start(Tag::Paragraph)
            if markdown[span.start..].strip_prefix('#')?.trim_start_matches('#').starts_with('\u{a0}') =>
        {
            Some(Fault::warning(lines.at(span.start), Markdown::NoBreakSpaceInHeading))
        }
        _ => None,
    }
}

/// A block of raw HTML runs on to a blank line, and swallows a fence that follows it at once.
pub(super) fn in_raw_html(event: &Event, offset: usize, lines: &Lines) -> Option<Fault> {
    let Event::Html(html) = event else { return None };
    if html.trim_start().starts_with("<!--") || matches!(first_tag(html), "pre" | "script" | "textarea") {
        return None;
    }
    let opens_block = |line: &str| {
        line.starts_with(['`', '~']) && Kind::named(line.trim_start_matches(['`', '~'])).is_some()
    };
    let index = html.lines().map(str::trim).position(opens_block)?;
    Some(Fault::warning(lines.at(offset) + index, Markdown::BlockInRawHtml))
}
