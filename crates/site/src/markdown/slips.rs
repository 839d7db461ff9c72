//! Warnings for valid CommonMark that is not what its author meant: markup that stays text.

use std::ops::Range;

use diagram::{Fault, Kind};
use pulldown_cmark::{BrokenLink, Event, Tag};

use crate::input::Lines;

/// How far an address is looked for after its link's text, in bytes.
const LONGEST_ADDRESS: usize = 500;

pub(super) fn in_link(link: &BrokenLink, markdown: &str, lines: &Lines) -> Fault {
    let line = lines.at(link.span.start);
    let address = markdown.get(link.span.end..).and_then(|rest| rest.strip_prefix('(')).and_then(|rest| {
        let end = rest.bytes().take(LONGEST_ADDRESS).position(|byte| matches!(byte, b')' | b'\n'))?;
        rest[end..].starts_with(')').then(|| &rest[..end])
    });
    match address.filter(|address| address.contains(' ')) {
        Some(address) => Fault::warning(
            line,
            format!("the address `{address}` has a space, so the link stays text"),
            format!("put it in angle brackets: `(<{address}>)`"),
        ),
        None => undefined(&link.reference, "address", line),
    }
}

pub(super) fn in_event(event: &Event, markdown: &str, span: &Range<usize>, lines: &Lines) -> Option<Fault> {
    match event {
        // pulldown-cmark reports no undefined footnote, but gives its bracket as an event of its own.
        Event::Text(text) if &**text == "[" => {
            let rest = markdown.get(span.end..).filter(|rest| rest.starts_with('^'))?;
            let (label, after) = rest.split_at(rest.find(['[', ']', ' ', '\n'])?);
            (label != "^" && after.starts_with(']')).then(|| undefined(label, "text", lines.at(span.start)))
        }
        // Pasting from a web page leaves such spaces, and they look like any other.
        Event::Start(Tag::Paragraph)
            if markdown[span.start..].strip_prefix('#')?.trim_start_matches('#').starts_with('\u{a0}') =>
        {
            let cause = "the space after `#` is a no-break one, so this is text and not a heading";
            Some(Fault::warning(lines.at(span.start), cause, "delete that space and type it again"))
        }
        _ => None,
    }
}

/// A block of raw HTML runs on to a blank line, and swallows a fence that follows it at once.
pub(super) fn in_raw_html(event: &Event, offset: usize, lines: &Lines) -> Option<Fault> {
    let Event::Html(html) = event else { return None };
    if ["<!--", "<pre", "<script", "<textarea"].iter().any(|verbatim| html.trim_start().starts_with(verbatim))
    {
        return None;
    }
    let opens_block = |line: &str| {
        line.starts_with(['`', '~']) && Kind::named(line.trim_start_matches(['`', '~'])).is_some()
    };
    let index = html.lines().map(str::trim).position(opens_block)?;
    let cause = "this block is taken for part of the HTML above, so it is neither checked nor drawn";
    Some(Fault::warning(lines.at(offset) + index, cause, "leave a blank line before it"))
}

fn undefined(label: &str, definition: &str, line: usize) -> Fault {
    Fault::warning(
        line,
        format!("the reference `[{label}]` is not defined, so it stays text"),
        format!("add a line `[{label}]: {definition}`, or write `\\[` for a plain bracket"),
    )
}
