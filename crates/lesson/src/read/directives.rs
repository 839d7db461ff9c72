//! Warnings for the commands of other site generators, which readers would see as typed.

use std::ops::Range;

use problem::kinds::Dialect;
use pulldown_cmark::{CodeBlockKind, Event, Tag};

/// How far a command's end is looked for, in bytes.
const LONGEST: usize = 500;
const INCLUDES: [&str; 3] = ["{{#include ", "{{#rustdoc_include ", "{{#playground "];
/// Other text between `{%` and `%}` may be a lesson on templates.
const JEKYLL_TAGS: [&str; 6] = ["include", "comment", "highlight", "link", "post_url", "raw"];
/// Under these names a fence shows markup on purpose.
const SHOWING_NAMES: [&str; 5] = ["", "markdown", "md", "hbs", "handlebars"];

/// Each with its span. The event is not within code.
pub(super) fn in_event(event: &Event, markdown: &str, span: &Range<usize>) -> Vec<(Dialect, Range<usize>)> {
    match event {
        Event::Text(_) | Event::Html(_) => in_prose(markdown, span.clone()).collect(),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
            Vec::from_iter(in_listing(markdown, span.clone(), name))
        }
        _ => Vec::new(),
    }
}

/// Those that start within this span.
fn in_prose(markdown: &str, span: Range<usize>) -> impl Iterator<Item = (Dialect, Range<usize>)> {
    memchr::memchr_iter(b'{', markdown[span.clone()].as_bytes()).filter_map(move |at| {
        let start = span.start + at;
        let rest = &markdown[start..markdown.floor_char_boundary(start + LONGEST)];
        if markdown[..start].ends_with(['{', '\\']) {
            return None;
        }
        let signs =
            [("{{<", ">}}", "Hugo"), ("{{%", "%}}", "Hugo"), ("{{#", "}}", "mdBook"), ("{%", "%}", "Jekyll")];
        let (opening, closing, generator) =
            signs.into_iter().find(|(opening, ..)| rest.starts_with(opening))?;
        let inside = &rest[opening.len()..];
        let name = inside[..inside.find(closing)?].trim_start_matches([' ', '_', '-']);
        if opening == "{%" && !JEKYLL_TAGS.iter().any(|tag| name.starts_with(tag)) {
            return None;
        }
        // The end of a pair needs no warning of its own.
        if !name.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            return None;
        }
        let end = start + opening.len() + inside.find(closing)? + closing.len();
        Some((Dialect::Directive { generator }, start..end))
    })
}

/// mdBook fills a listing from a file, and without it the listing is only the command. `span` is the whole fence's.
fn in_listing(markdown: &str, span: Range<usize>, name: &str) -> Option<(Dialect, Range<usize>)> {
    let listing = &markdown[span.clone()];
    let start = memchr::memmem::find(listing.as_bytes(), b"{{#")?;
    let line = listing[start..].lines().next()?;
    let is_include =
        INCLUDES.iter().any(|include| line.starts_with(include)) && !listing[..start].ends_with('\\');
    (is_include && !SHOWING_NAMES.contains(&name.trim())).then(|| {
        (Dialect::Directive { generator: "mdBook" }, span.start + start..span.start + start + line.len())
    })
}

/// Whether the line that `rest` starts with is MkDocs's `!!! tip "Title"` or `??? note`.
pub(super) fn is_admonition(rest: &str) -> bool {
    let Some(after) = ["!!!", "???+", "???"].iter().find_map(|signs| rest.strip_prefix(signs)) else {
        return false;
    };
    let name = after.trim_start_matches(' ');
    let after_name = name.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '-');
    let title = after_name.lines().next().unwrap_or_default().trim();
    let is_alone = title.is_empty() || title.starts_with(['"', '«']);
    after_name.len() < name.len() && (is_alone || name.starts_with(|sign: char| sign.is_ascii_lowercase()))
}
