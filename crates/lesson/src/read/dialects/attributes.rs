//! pandoc's `{#id .class key="value"}` after a heading or a picture, and Obsidian's `![words|300](a.png)`.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::wiki::sized;
use super::{Widths, is_escaped};
use crate::length::Width;
use crate::model::Located;

/// How far a closing brace is looked for, in bytes.
const LONGEST: usize = 300;

#[derive(Default)]
pub(super) struct Attributes<'a> {
    pub(super) id: Option<&'a str>,
    pub(super) class: Option<&'a str>,
    width: Option<Width>,
    /// With the braces.
    pub(super) length: usize,
}

impl<'a> Attributes<'a> {
    /// Those that `text` starts with. Other things in braces, such as a set of cells, are none.
    pub(super) fn parse(text: &'a str) -> Option<Attributes<'a>> {
        let rest = text.strip_prefix('{')?;
        let inside = &rest[..rest.bytes().take(LONGEST).position(|byte| byte == b'}')?];
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|sign| sign.is_alphanumeric() || "-_:.".contains(sign))
        };
        let mut all = Attributes { length: inside.len() + 2, ..Attributes::default() };
        let mut is_quoted = false;
        let is_gap = |sign: char| {
            is_quoted ^= sign == '"';
            !is_quoted && (sign.is_whitespace() || sign == '>')
        };
        for word in inside.split(is_gap).filter(|word| !word.is_empty()) {
            match (word.strip_prefix('#'), word.strip_prefix('.'), word.split_once('=')) {
                (Some(id), ..) if is_name(id) => all.id = Some(id),
                (_, Some(class), _) if class.starts_with(char::is_alphabetic) => all.class = Some(class),
                (.., Some(("width", width))) => all.width = Width::parse(width.trim_matches('"')),
                (.., Some(("height" | "alt" | "lang" | "dir" | "custom-style", _))) => {}
                _ => return None,
            }
        }
        (!inside.trim().is_empty()).then_some(all)
    }
}

pub(super) fn rewrite<'a>(
    markdown: &'a str,
    events: Vec<Located<'a>>,
    widths: &mut Widths,
) -> Vec<Located<'a>> {
    let may_have_some = |(event, _): &Located| match event {
        Event::Text(text) => text.ends_with('}'),
        _ => matches!(event, Event::End(TagEnd::Image)),
    };
    if !events.iter().any(may_have_some) {
        return events;
    }
    let mut done: Vec<Located> = Vec::with_capacity(events.len());
    // Where the braces after a picture end. pandoc breaks lines within them.
    let mut resume: usize = 0;
    let mut heading: usize = 0;
    for (mut event, mut span) in events {
        let offset = span.start;
        if let (Event::Text(text), Some((Event::End(TagEnd::Image), picture))) = (&event, done.last())
            && text.starts_with('{')
            && !is_escaped(markdown, offset)
            && let Some(found) = markdown.get(offset..).and_then(Attributes::parse)
        {
            widths.extend(found.width.map(|width| (picture.start, width)));
            resume = offset + found.length;
        }
        match &mut event {
            Event::Text(text) if offset < resume => {
                let Some(rest) = text.get(resume - offset..) else { continue };
                (*text, span.start) = (rest.to_owned().into(), resume);
            }
            Event::SoftBreak if offset < resume => continue,
            Event::Start(Tag::Heading { .. }) => heading = done.len(),
            Event::End(TagEnd::Heading(_)) => span = take_id(markdown, &mut done[heading..]).unwrap_or(span),
            Event::End(TagEnd::Image) => {
                if let Some((Event::Text(words), _)) = done.last_mut()
                    && words.contains('|')
                    && let (rest, Some(width)) = sized(words)
                {
                    *words = rest.to_owned().into();
                    widths.insert(offset, width);
                }
            }
            _ => {}
        }
        done.push((event, span));
    }
    done
}

/// Gives the span of the braces, which becomes that of the heading's end.
fn take_id(markdown: &str, heading: &mut [Located]) -> Option<Range<usize>> {
    if let [(Event::Start(Tag::Heading { id, .. }), _), .., (Event::Text(words), span)] = heading
        && let Some(brace) = words.rfind('{').filter(|brace| !is_escaped(markdown, span.start + brace))
        && let Some(found) =
            Attributes::parse(&words[brace..]).filter(|found| brace + found.length == words.len())
    {
        *id = found.id.map(|id| id.to_owned().into());
        *words = words[..brace].trim_end().to_owned().into();
        return Some(span.start + brace..span.end);
    }
    None
}
