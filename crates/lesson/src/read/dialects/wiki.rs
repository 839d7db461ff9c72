//! `[[page#heading|words]]` and `![[picture.png|300]]`. The parser takes the inner brackets for a link.

use std::ops::Range;

use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

use super::{Widths, is_escaped};
use crate::length::Width;
use crate::model::Located;

/// `span` is that of a reference that has no definition.
pub(in crate::read) fn is_wiki_link(markdown: &str, span: &Range<usize>) -> bool {
    let after = markdown[span.end..].strip_prefix(']');
    markdown[..span.start].ends_with('[')
        && !is_escaped(markdown, span.start - 1)
        && markdown[span.clone()].strip_prefix('[').is_some_and(|rest| !rest.contains(['\n', '[']))
        && after.is_some_and(|after| !after.starts_with('(') && !after.starts_with("]("))
}

fn starts_one(event: &Event) -> bool {
    matches!(event, Event::Start(Tag::Link { link_type: LinkType::ShortcutUnknown, .. }))
}

/// Each becomes three events. The first has all that was between the brackets as its `id`.
pub(super) fn rewrite<'a>(
    markdown: &'a str,
    events: Vec<Located<'a>>,
    widths: &mut Widths,
) -> Vec<Located<'a>> {
    if !events.iter().any(|(event, _)| starts_one(event)) {
        return events;
    }
    let mut done: Vec<Located> = Vec::with_capacity(events.len());
    let mut events = events.into_iter().peekable();
    while let Some((event, span)) = events.next() {
        let offset = span.start;
        if !starts_one(&event) {
            done.push((event, span));
            continue;
        }
        // An address in angle brackets is a link within this one.
        let mut depth: usize = 1;
        events.find(|(event, _)| {
            depth += usize::from(matches!(event, Event::Start(Tag::Link { .. })));
            depth -= usize::from(matches!(event, Event::End(TagEnd::Link)));
            depth == 0
        });
        let inside = markdown[offset + 1..].split(']').next().unwrap_or_default();
        let is_embed = markdown[..offset].ends_with("![") && !is_escaped(markdown, offset - 2);
        let opening = if is_embed { "![" } else { "[" };
        let whole = offset - opening.len()..span.end + 1;
        if let Some((Event::Text(before), span)) = done.last_mut()
            && let Some(rest) = before.strip_suffix(opening)
        {
            (*before, span.end) = (rest.to_owned().into(), whole.start.max(span.start));
        }
        if let Some((Event::Text(after), span)) =
            events.peek_mut().filter(|(event, _)| matches!(event, Event::Text(text) if text.starts_with(']')))
        {
            (*after, span.start) = (after[1..].to_owned().into(), span.start + 1);
        }
        // In a table the bar is written `\|`.
        let (target, alias) = inside.split_once('|').unwrap_or((inside, ""));
        let target = target.trim_end_matches('\\').trim();
        let (link_type, dest_url) = (LinkType::WikiLink { has_pothole: !alias.is_empty() }, target.into());
        let (title, id) = (CowStr::Borrowed(""), inside.into());
        let (tag, words) = if is_embed {
            let (words, width) = sized(alias);
            widths.extend(width.map(|width| (whole.start, width)));
            (Tag::Image { link_type, dest_url, title, id }, words.into())
        } else {
            let words: CowStr =
                if alias.trim().is_empty() { shown_name(target).into() } else { alias.trim().into() };
            (Tag::Link { link_type, dest_url, title, id }, words)
        };
        let end = tag.to_end();
        let shown = if alias.trim().is_empty() { inside } else { alias.trim_start() };
        let inside_end = offset + 1 + inside.len();
        done.extend([
            (Event::Start(tag), whole.clone()),
            (Event::Text(words), inside_end - shown.len()..inside_end),
            (Event::End(end), whole),
        ]);
    }
    done
}

/// The words of a link that has none of its own. A block's name would tell a reader nothing.
pub(crate) fn shown_name(target: &str) -> String {
    let page = target.split_once("#^").map(|(page, _)| page).filter(|page| !page.is_empty());
    page.unwrap_or(target).trim_start_matches('#').replace('#', " › ")
}

/// Parts a picture's description from the `300` or `300x200` after its last bar.
pub(super) fn sized(alias: &str) -> (&str, Option<Width>) {
    let (words, size) = alias.rsplit_once('|').unwrap_or(("", alias));
    let (width, height) = size.trim().split_once('x').unwrap_or((size.trim(), "1"));
    match (width.parse::<u32>(), height.parse::<u32>()) {
        (Ok(width @ 1..), Ok(_)) => (words.trim_end_matches('\\').trim(), Some(Width::Pixels(width))),
        _ => (alias.trim(), None),
    }
}
