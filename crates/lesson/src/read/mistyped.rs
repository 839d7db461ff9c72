//! Warnings for valid CommonMark that is not what its author meant: markup that stays text.

use std::ops::Range;

use diagram::Kind;
use problem::Fault;
use problem::kinds::{Dialect, Markdown};
use pulldown_cmark::{BrokenLink, Event, LinkType, Tag};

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
    // Brackets are mostly just brackets: `a[i][j]`, `[0, 1]`, `[2]`.
    let (words, _) = rest.split_once(']')?;
    let is_index = before.ends_with(|sign: char| sign.is_alphanumeric() || "_])".contains(sign));
    if is_index {
        return None;
    }
    let has_words = words.split(|sign: char| !sign.is_alphabetic()).any(|word| word.chars().count() > 1);
    let is_counter =
        |name: &str| !name.contains(|sign: char| sign.is_alphabetic() && !"ijknxy".contains(sign));
    if link.link_type == LinkType::Shortcut || is_counter(words) && is_counter(&link.reference) {
        return spaced_address(markdown, end, file, has_words);
    }
    let undefined = Markdown::UndefinedReference { label: link.reference.to_string() };
    Some(Fault::warning(file.place(start..end), undefined))
}

/// `offset` is just past a link's text. Unless a link `is_likely`, the address must look like one.
fn spaced_address(markdown: &str, offset: usize, file: &FileMap, is_likely: bool) -> Option<Fault> {
    let rest = markdown.get(offset..)?.strip_prefix('(')?;
    let end = rest.bytes().take(LONGEST_ADDRESS).position(|byte| matches!(byte, b')' | b'\n'))?;
    let (address, after) = rest.split_at(end);
    let has_ending =
        address.split('.').skip(1).any(|rest| rest.starts_with(|sign: char| sign.is_ascii_alphabetic()));
    // Another generator's command has a warning of its own.
    if !after.starts_with(')')
        || !address.contains(' ')
        || !is_likely && !has_ending
        || address.starts_with("{{<")
    {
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
            spaced_address(markdown, span.end + 1, file, true)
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
