//! `<name>` in prose. A browser would take it for a tag and show nothing, so one that is bare, is no element and is
//! never closed stays text.

use foldhash::HashSet;
use pulldown_cmark::{Event, Parser, Tag};

use super::OPTIONS;
use super::source::Edit;
use crate::html::ends_tag_name;
use crate::model::Located;

/// Of a tag, in bytes.
const LONGEST: usize = 100;

/// Those that are of some use with no end tag. A lone `<title>`, `<script>` or `<template>` would only hide the rest
/// of the page, so it counts as a word.
const ELEMENTS: &str = "a abbr acronym address area article aside audio b base bdi bdo big blockquote body br button \
    caption center cite code col colgroup data dd del details dfn dir div dl dt em embed fieldset figcaption figure \
    font footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i img input ins kbd label legend li link main map \
    mark marquee math menu meta nav nobr ol optgroup option output p param picture pre q rb rp rt rtc ruby s samp \
    search section slot small source span strike strong sub summary sup svg table tbody td tfoot th \
    thead time tr track tt u ul var video wbr";

/// A cheap test that most pages fail.
pub(super) fn may_be_in(markdown: &str) -> bool {
    openings(markdown).next().is_some()
}

/// The offset and the name, in lower case, of each bare tag that is no element.
fn openings(text: &str) -> impl Iterator<Item = (usize, String)> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(|at| {
        let rest = &text[at + 1..];
        let inside = &rest[..rest.bytes().take(LONGEST).position(|byte| byte == b'>')?];
        let is_bare = inside.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && !inside.contains(['=', '<', '\n'])
            && !inside.ends_with('/');
        let name = inside.split(ends_tag_name).next().filter(|_| is_bare)?.to_lowercase();
        (!ELEMENTS.split(' ').any(|element| element == name)).then_some((at, name))
    })
}

fn closed_names(events: &[Located]) -> HashSet<String> {
    let mut names: HashSet<String> = HashSet::default();
    for (event, _) in events {
        if let Event::Html(html) | Event::InlineHtml(html) = event {
            let ends = html.split("</").skip(1);
            names.extend(ends.filter_map(|rest| rest.split(ends_tag_name).next()).map(str::to_lowercase));
        }
    }
    names
}

/// Those in running text.
pub(super) fn rewrite(mut events: Vec<Located>) -> Vec<Located> {
    let closed = closed_names(&events);
    for (event, _) in &mut events {
        if let Event::InlineHtml(tag) = event
            && openings(tag).next().is_some_and(|(at, name)| at == 0 && !closed.contains(&name))
        {
            *event = Event::Text(tag.clone());
        }
    }
    events
}

/// Those that start a block of raw HTML, or stand within one.
pub(super) fn edits(text: &str) -> Vec<Edit> {
    if !may_be_in(text) {
        return Vec::new();
    }
    let is_html = |(event, _): &Located| {
        matches!(event, Event::Start(Tag::HtmlBlock) | Event::Html(_) | Event::InlineHtml(_))
    };
    let events: Vec<Located> = Parser::new_ext(text, OPTIONS).into_offset_iter().filter(is_html).collect();
    let closed = closed_names(&events);
    let mut edits: Vec<Edit> = Vec::new();
    for (_, span) in events.iter().filter(|(event, _)| matches!(event, Event::Start(_))) {
        let html = &text[span.clone()];
        let lower_case = html.to_ascii_lowercase();
        let has_code = |name: &str| closed.contains(name) && lower_case.contains(&format!("<{name}"));
        let has_other_language = has_code("script") || has_code("style") || lower_case.contains("<![cdata[");
        for (at, _) in openings(html).filter(|(_, name)| !has_other_language && !closed.contains(name)) {
            edits.push((span.start + at..span.start + at + 1, "&lt;"));
            // The rest is then a paragraph.
            if html[..at].trim().is_empty() {
                break;
            }
        }
    }
    edits
}
