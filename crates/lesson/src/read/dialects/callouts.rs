//! Gives a callout's first line a paragraph of its own.

use pulldown_cmark::{BlockQuoteKind, Event, Tag, TagEnd};

use super::is_escaped;
use crate::model::{Located, Marker};

/// A callout starts with a quotation that has a kind, a paragraph, and the marker as code.
pub(super) fn rewrite<'a>(markdown: &str, events: Vec<Located<'a>>) -> Vec<Located<'a>> {
    if !events.iter().any(|(event, _)| matches!(event, Event::Start(Tag::BlockQuote(_)))) {
        return events;
    }
    let mut done: Vec<Located> = Vec::with_capacity(events.len());
    // Within a title, how many of its elements are open.
    let mut title_depth: Option<usize> = None;
    for (event, span) in events {
        let offset = span.start;
        if let Event::Text(text) = &event
            && let [.., (Event::Start(Tag::BlockQuote(kind)), _), (Event::Start(Tag::Paragraph), _)] =
                &mut done[..]
            && !is_escaped(markdown, offset)
            && let Some((_, title)) = Marker::parse(text)
        {
            *kind = Some(BlockQuoteKind::Note);
            let length = text.len() - title.len();
            done.push((Event::Code(text[..length].to_owned().into()), offset..offset + length));
            if !title.is_empty() {
                done.push((Event::Text(title.to_owned().into()), offset + length..span.end));
            }
            title_depth = Some(0);
            continue;
        }
        match (&event, title_depth) {
            (Event::SoftBreak | Event::HardBreak, Some(0)) => {
                done.extend([
                    (Event::End(TagEnd::Paragraph), offset..offset),
                    (Event::Start(Tag::Paragraph), span.end..span.end),
                ]);
                title_depth = None;
                continue;
            }
            (Event::Start(_), Some(depth)) => title_depth = Some(depth + 1),
            (Event::End(_), Some(depth)) => title_depth = depth.checked_sub(1),
            _ => {}
        }
        done.push((event, span));
    }
    done
}
