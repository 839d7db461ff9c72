//! Within running text: bare URLs, `==highlight==`, and pandoc's `[spans]{.mark}`, `3^9^`, `H~2~O` and dashes.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

use super::attributes::Attributes;
use super::is_escaped;
use crate::html::{VERBATIM, opens};
use crate::model::Located;

/// Of a superscript or subscript, in bytes.
const LONGEST_SCRIPT: usize = 40;
const DEEPEST_SPAN: usize = 100;
/// Bounds the memory: the limit on elements was checked before these were known.
const MOST_ADDED_EVENTS: usize = 100_000;

/// The signs that wait for their partners within one element, as indexes of events.
#[derive(Default)]
struct Open {
    highlight: Option<usize>,
    brackets: Vec<usize>,
}

struct Rewriter<'a> {
    markdown: &'a str,
    done: Vec<Located<'a>>,
    open: Open,
    /// How long `done` may be by now.
    room: usize,
    /// Where the room ran out.
    crowded_at: Option<usize>,
}

pub(super) fn rewrite<'a>(markdown: &'a str, events: Vec<Located<'a>>) -> (Vec<Located<'a>>, Option<usize>) {
    let done = Vec::with_capacity(events.len());
    let mut rewriter =
        Rewriter { markdown, done, open: Open::default(), room: MOST_ADDED_EVENTS, crowded_at: None };
    let mut outer: Vec<Open> = Vec::new();
    let (mut verbatim, mut links, mut is_raw): (usize, usize, bool) = (0, 0, false);
    for (event, span) in events {
        let offset = span.start;
        rewriter.room += 1;
        match &event {
            Event::Text(text) if verbatim == 0 && !is_raw => {
                if let Some(text) = markdown.get(offset..offset + text.len()).filter(|same| *same == &**text)
                {
                    if links == 0 {
                        rewriter.link_urls(text, offset)
                    } else {
                        rewriter.words(text, offset)
                    }
                    continue;
                }
            }
            Event::Start(tag) => {
                outer.push(std::mem::take(&mut rewriter.open));
                let is_literal = matches!(
                    tag,
                    Tag::Link {
                        link_type: LinkType::Autolink | LinkType::Email | LinkType::WikiLink { .. },
                        ..
                    }
                );
                verbatim += usize::from(
                    verbatim > 0 || is_literal || matches!(tag, Tag::CodeBlock(_) | Tag::Image { .. }),
                );
                links += usize::from(matches!(tag, Tag::Link { .. }));
            }
            Event::End(tag) => {
                rewriter.open = outer.pop().unwrap_or_default();
                verbatim = verbatim.saturating_sub(1);
                links -= usize::from(*tag == TagEnd::Link);
                is_raw &= !outer.is_empty();
            }
            // A URL within a link must not become another.
            Event::InlineHtml(tag) => is_raw = opens(tag, &VERBATIM).or(opens(tag, &["a"])).unwrap_or(is_raw),
            _ => {}
        }
        rewriter.done.push((event, span));
    }
    (rewriter.done, rewriter.crowded_at)
}

impl<'a> Rewriter<'a> {
    fn has_room(&mut self, offset: usize) -> bool {
        if self.done.len() > self.room {
            self.crowded_at.get_or_insert(offset);
        }
        self.crowded_at.is_none()
    }

    fn link_urls(&mut self, text: &'a str, offset: usize) {
        let mut from: usize = 0;
        if memchr::memchr2(b'/', b'w', text.as_bytes()).is_some()
            && (text.contains("://") || text.contains("www."))
        {
            for found in LinkFinder::new().kinds(&[LinkKind::Url]).url_must_have_scheme(false).links(text) {
                if !self.has_room(offset + found.start()) {
                    break;
                }
                let url =
                    found.as_str().split(['»', '”', '…']).next().unwrap_or_default().trim_end_matches("==");
                let dest_url: CowStr = match url {
                    _ if url.starts_with("https://") || url.starts_with("http://") => url.into(),
                    _ if url.starts_with("www.") => format!("https://{url}").into(),
                    _ => continue,
                };
                self.words(&text[from..found.start()], offset + from);
                let link =
                    Tag::Link { link_type: LinkType::Autolink, dest_url, title: "".into(), id: "".into() };
                let events = [Event::Start(link), Event::Text(url.into()), Event::End(TagEnd::Link)];
                from = found.start() + url.len();
                self.done.extend(events.map(|event| (event, offset + found.start()..offset + from)));
            }
        }
        self.words(&text[from..], offset + from);
    }

    fn words(&mut self, text: &'a str, offset: usize) {
        let has_any = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
        if !has_any(*b"=[]") && !has_any(*b"^~-") {
            return self.text(text, offset);
        }
        let mut from: usize = 0;
        let is_sign = |&(_, byte): &(usize, u8)| matches!(byte, b'=' | b'[' | b']' | b'^' | b'~' | b'-');
        for (at, _) in text.bytes().enumerate().filter(is_sign) {
            if at >= from && !is_escaped(self.markdown, offset + at) && self.has_room(offset + at) {
                self.text(&text[from..at], offset + from);
                from = at + self.sign(&text[at..], offset + at).unwrap_or(0);
            }
        }
        self.text(&text[from..], offset + from);
    }

    fn text(&mut self, text: &'a str, offset: usize) {
        match self.done.last_mut() {
            _ if text.is_empty() => {}
            // Joined, so that a flood of signs takes no memory. One that may open something stays apart.
            Some((Event::Text(CowStr::Borrowed(run)), span))
                if !matches!(*run, "[" | "==")
                    && self.markdown.get(span.start..offset).is_some_and(|same| std::ptr::eq(same, *run)) =>
            {
                span.end = offset + text.len();
                *run = &self.markdown[span.clone()];
            }
            _ => self.done.push((Event::Text(text.into()), offset..offset + text.len())),
        }
    }

    /// Takes the markup that `rest` starts with, if it is any, and gives its length.
    fn sign(&mut self, rest: &'a str, offset: usize) -> Option<usize> {
        let before = self.markdown[..offset].chars().next_back().unwrap_or(' ');
        let after = |length: usize| self.markdown[offset + length..].chars().next().unwrap_or(' ');
        let (event, length): (Event, usize) = match rest.as_bytes() {
            [b'=', b'=', ..] if before != '=' && after(2) != '=' => {
                if let Some(opening) = self.open.highlight.take_if(|_| !before.is_whitespace()) {
                    self.done[opening].0 = Event::InlineHtml("<mark>".into());
                    (Event::InlineHtml("</mark>".into()), 2)
                } else if before.is_ascii_alphanumeric() || after(2).is_whitespace() {
                    return None;
                } else {
                    self.open.highlight = Some(self.done.len());
                    (Event::Text("==".into()), 2)
                }
            }
            [b'[', ..] if self.open.brackets.len() < DEEPEST_SPAN => {
                self.open.brackets.push(self.done.len());
                (Event::Text("[".into()), 1)
            }
            [b']', ..] => {
                let (opening, found) = (self.open.brackets.pop()?, Attributes::parse(&rest[1..])?);
                let name = match found.class {
                    Some("underline" | "ul") => "u",
                    Some("mark") => "mark",
                    _ => "span",
                };
                let id = found.id.map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
                self.done[opening].0 = Event::InlineHtml(format!("<{name}{id}>").into());
                (Event::InlineHtml(format!("</{name}>").into()), 1 + found.length)
            }
            [sign @ (b'^' | b'~'), tail @ ..] if before.is_alphanumeric() || before == ')' => {
                let inside = &rest[1..=tail.iter().take(LONGEST_SCRIPT).position(|byte| byte == sign)?];
                let is_script = inside.ends_with(char::is_alphanumeric)
                    && inside.chars().all(|sign| sign.is_alphanumeric() || "+-−,".contains(sign));
                // In `3^2+4^2` no sign closes anything.
                let next = after(inside.len() + 2);
                if !is_script || *sign == b'^' && (next.is_alphanumeric() || "({-".contains(next)) {
                    return None;
                }
                let name = if *sign == b'^' { "sup" } else { "sub" };
                self.done.push((Event::InlineHtml(format!("<{name}>").into()), offset..offset + 1));
                self.text(inside, offset + 1);
                (Event::InlineHtml(format!("</{name}>").into()), inside.len() + 2)
            }
            [b'-', b'-', b'-', ..] if self.is_dash(offset, 3) => (Event::Text("—".into()), 3),
            [b'-', b'-', ..]
                if before.is_ascii_digit() && after(2).is_alphanumeric() || self.is_dash(offset, 2) =>
            {
                (Event::Text("–".into()), 2)
            }
            _ => return None,
        };
        self.done.push((event, offset..offset + length));
        Some(length)
    }

    /// Hyphens in a row of a grid, such as `--- / -X- / ---`, are cells.
    fn is_dash(&self, offset: usize, length: usize) -> bool {
        let mut after = self.markdown[offset + length..].chars();
        let before = self.markdown[..offset].strip_suffix([' ', '\n', '\u{a0}']);
        before.is_some_and(|before| !before.ends_with(['-', '/', '|']))
            && after.next().is_some_and(char::is_whitespace)
            && after.next().is_some_and(|next| !"-/|\n".contains(next))
    }
}
