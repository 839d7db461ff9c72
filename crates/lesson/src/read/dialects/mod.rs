//! The dialects of Markdown that GitHub, Obsidian and pandoc write become ordinary events.
//!
//! pulldown-cmark's own options for these would change plain pages, such as one with `[[1]](a.md)`.
//! Here a text event stays within its line and starts where its span says, so an escaped sign can be told.

mod attributes;
mod block_ids;
mod callouts;
mod inline;
mod wiki;

use std::collections::HashMap;

use memchr::memmem;

use super::stray_tags;
use crate::length::Width;
use crate::model::Located;

pub(super) use wiki::is_wiki_link;
pub(crate) use wiki::shown_name;

/// By the offset of the picture.
pub(super) type Widths = HashMap<usize, Width>;

/// A cheap test that most pages fail.
pub(super) fn may_be_in(markdown: &str) -> bool {
    let bytes = markdown.as_bytes();
    let starts_mark = |at: usize| {
        matches!(
            bytes[at..],
            [b'[', b'!' | b'[', ..] | [b'!', b'[', ..] | [b'=', b'=', ..] | [b'-', b'-', ..]
        ) || bytes[at..].starts_with(b"//")
    };
    memchr::memchr3(b'{', b'^', b'~', bytes).is_some()
        || memchr::memchr3_iter(b'[', b'!', b'=', bytes).any(starts_mark)
        || memchr::memchr2_iter(b'-', b'/', bytes).any(starts_mark)
        || memmem::find(bytes, b"www.").is_some()
        || stray_tags::may_be_in(markdown)
}

/// Also gives the offset from which some are left as typed, if the page has too many.
pub(super) fn rewrite<'a>(
    markdown: &'a str,
    events: Vec<Located<'a>>,
    widths: &mut Widths,
) -> (Vec<Located<'a>>, Option<usize>) {
    let events = wiki::rewrite(markdown, stray_tags::rewrite(events), widths);
    let events = attributes::rewrite(markdown, events, widths);
    let events = callouts::rewrite(markdown, events);
    inline::rewrite(markdown, block_ids::rewrite(markdown, events))
}

/// Whether the sign at this offset was written after a backslash that is not itself escaped.
pub(super) fn is_escaped(markdown: &str, offset: usize) -> bool {
    let before = markdown.as_bytes().get(..offset).unwrap_or_default();
    before.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
}

pub(super) fn starts_with_attributes(text: &str) -> bool {
    attributes::Attributes::parse(text).is_some()
}
