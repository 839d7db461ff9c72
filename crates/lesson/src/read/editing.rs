//! Where a page's fenced blocks and links are typed, for an editor that rewrites them in place.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::{OPTIONS, dialects};
use crate::html;

/// A fenced block, be it one of ours or code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedFence {
    /// From the opening fence to the end of the closing one.
    pub span: Range<usize>,
    pub name: String,
    pub inside: String,
    /// What its later lines start with, in a list or a quotation.
    pub margin: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkSyntax {
    Markdown,
    Wiki,
    Html,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedLink {
    pub syntax: LinkSyntax,
    /// That of the address alone, without brackets or quotes.
    pub span: Range<usize>,
    /// With the syntax's own escapes undone.
    pub address: String,
    /// `None` for a picture, a definition and raw HTML.
    pub wording: Option<LinkWording>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkWording {
    pub whole: Range<usize>,
    /// The part of it that readers see.
    pub words: Range<usize>,
}

/// The one that has this offset, or ends at it.
pub fn fence_at(markdown: &str, offset: usize) -> Option<TypedFence> {
    if !markdown.contains("```") && !markdown.contains("~~~") {
        return None;
    }
    let mut events = Parser::new_ext(markdown, OPTIONS).into_offset_iter();
    let (name, span) = events.find_map(|(event, span)| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if span.end >= offset => Some((name, span)),
        _ => None,
    })?;
    let line_start = markdown[..span.start].rfind('\n').map_or(0, |end| end + 1);
    if offset < line_start {
        return None;
    }
    let mut inside = String::new();
    while let Some((Event::Text(text), _)) = events.next() {
        inside += &text;
    }
    let before = markdown[line_start..span.start].chars();
    let margin = before.map(|sign| if matches!(sign, '>' | '\t') { sign } else { ' ' }).collect();
    Some(TypedFence { span, name: name.trim().to_owned(), inside, margin })
}

/// Those of pictures too, in the order of the text. Code has none.
pub fn typed_links(markdown: &str) -> Vec<TypedLink> {
    let mut wiki_spans: Vec<Range<usize>> = Vec::new();
    let on_undefined = |link: BrokenLink| {
        if link.link_type == LinkType::Shortcut && dialects::is_wiki_link(markdown, &link.span) {
            wiki_spans.push(link.span);
        }
        None
    };
    let parser = Parser::new_with_broken_link_callback(markdown, OPTIONS, Some(on_undefined));
    let mut links: Vec<TypedLink> = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        links.extend(address_after("]:", markdown, definition.span.clone(), &definition.dest));
    }
    // The addresses of the links that are open, and where the words read so far end.
    let (mut open, mut words_end): (Vec<Option<String>>, usize) = (Vec::new(), 0);
    for (event, span) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) => {
                open.push((link_type == LinkType::Inline).then(|| dest_url.to_string()));
                words_end = span.start;
                continue;
            }
            Event::End(end @ (TagEnd::Link | TagEnd::Image)) => {
                if let Some(address) = open.pop().flatten()
                    && let Some(mut link) = address_after("](", markdown, words_end..span.end - 1, &address)
                {
                    if end == TagEnd::Link {
                        let words = span.start + 1..words_end.max(span.start + 1);
                        link.wording = Some(LinkWording { whole: span.clone(), words });
                    }
                    links.push(link);
                }
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                add_raw(markdown, span.clone(), &mut links)
            }
            _ => {}
        }
        words_end = span.end;
    }
    for span in wiki_spans {
        let inside = &markdown[span.start + 1..span.end];
        let name = inside.split(['|', '#', ']']).next().unwrap_or_default().trim_end_matches('\\').trim_end();
        let whole = span.start - 1..span.end + 1;
        let words = span.start + 1 + inside.find('|').map_or(0, |bar| bar + 1)..span.end - 1;
        let wording = (!markdown[..whole.start].ends_with('!')).then_some(LinkWording { whole, words });
        let span = span.start + 1..span.start + 1 + name.len();
        links.push(TypedLink { syntax: LinkSyntax::Wiki, span, address: name.trim().to_owned(), wording });
    }
    links.sort_by_key(|link| link.span.start);
    links.dedup();
    links
}

fn address_after(opening: &str, markdown: &str, within: Range<usize>, address: &str) -> Option<TypedLink> {
    let rest = markdown.get(within.clone())?.split_once(opening)?.1;
    let rest = rest.trim_start_matches(|sign: char| sign.is_ascii_whitespace() || sign == '>');
    let (rest, length) = match rest.strip_prefix('<') {
        Some(rest) => (rest, rest.find('>')?),
        None => (rest, rest.find(|sign: char| sign.is_ascii_whitespace()).unwrap_or(rest.len())),
    };
    let start = within.end - rest.len();
    Some(TypedLink {
        syntax: LinkSyntax::Markdown,
        span: start..start + length,
        address: address.to_owned(),
        wording: None,
    })
}

fn add_raw(markdown: &str, span: Range<usize>, links: &mut Vec<TypedLink>) {
    let raw = &markdown[span.clone()];
    html::attributes(raw, |attribute| {
        let typed = raw.get(attribute.span.clone()).and_then(|typed| typed.split_once('='));
        let Some((_, value)) = typed.filter(|_| attribute.is_url()) else { return };
        let is_edge = |sign: char| sign.is_ascii_whitespace() || matches!(sign, '"' | '\'');
        let value = value.trim_start_matches(is_edge);
        let start = span.start + attribute.span.end - value.len();
        let span = start..start + value.trim_end_matches(is_edge).len();
        links.push(TypedLink { syntax: LinkSyntax::Html, span, address: attribute.value, wording: None });
    });
}
