//! Events become the page's nodes and parts, one at a time.

use std::ops::Range;

use problem::Fault;
use problem::kinds::Markdown;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::runs::Joiner;
use super::{fences, mistyped};
use crate::model::{Heading, Item, Node, Page, Part, Role};

pub(super) struct Builder<'a> {
    pub(super) page: Page<'a>,
    /// Each heading's words before a dialect was rewritten; none if the page has no dialect.
    pub(super) typed_headings: Vec<String>,
    /// Of the events so far. A run of text, or a block of raw HTML, counts as one.
    pub(super) count: usize,
    joiner: Joiner,
    depth: usize,
    /// The node that opens the latest heading or fence.
    opening: usize,
}

impl<'a> Builder<'a> {
    pub(super) fn new(page: Page<'a>) -> Builder<'a> {
        Builder {
            page,
            typed_headings: Vec::new(),
            count: 0,
            joiner: Joiner::default(),
            depth: 0,
            opening: 0,
        }
    }

    /// A page ends with the end of a block, so nothing is left pending.
    pub(super) fn push(&mut self, mut event: Event<'a>, span: Range<usize>) {
        if matches!(event, Event::SoftBreak) {
            event = Event::Text("\n".into());
        }
        if let Some(Node { item: Item::Markdown(last), span: last_span, .. }) = self.page.nodes.last_mut()
            && self.joiner.joins(last, last_span, (&event, &span), &mut self.page.runs)
        {
            return;
        }
        self.count += 1;
        let nodes = &mut self.page.nodes;
        nodes.push(Node { item: Item::Markdown(event), span, subject: None });
        match nodes.last().and_then(Node::event) {
            Some(Event::Start(tag)) => {
                self.depth += 1;
                if matches!(tag, Tag::Heading { .. } | Tag::CodeBlock(_)) {
                    self.opening = nodes.len() - 1;
                }
            }
            Some(&Event::End(tag)) => {
                self.depth -= 1;
                match tag {
                    TagEnd::Heading(_) => self.end_heading(),
                    TagEnd::CodeBlock => fences::read(&mut self.page, self.opening),
                    _ => {}
                }
            }
            _ => {}
        }
        if self.depth == 0 {
            self.end_part();
        }
    }

    fn end_heading(&mut self) {
        let Page { nodes, headings, .. } = &mut self.page;
        let [start, inside @ .., end] = &mut nodes[self.opening..] else { return };
        let Some(Event::Start(Tag::Heading { level, id, .. })) = start.event() else { return };
        let text = heading_text(inside.iter().filter_map(Node::event));
        let index = headings.len();
        headings.push(Heading {
            level: *level as usize,
            id: String::new(),
            typed: self.typed_headings.get(index).filter(|&typed| *typed != text).cloned(),
            text,
            typeset: None,
            own_id: id.as_ref().map(|id| (crate::nfc(id).into_owned(), end.span.clone())),
            other_ids: Vec::new(),
        });
        (start.item, end.item) = (Item::HeadingStart(index), Item::HeadingEnd(index));
    }

    fn end_part(&mut self) {
        let page = &mut self.page;
        let start = page.parts.last().map_or(0, |part| part.nodes.end);
        for node in page.nodes[start..].iter().filter(|node| !node.item.is_plain()) {
            page.has_rich_text = true;
            if let Some(fence) = node.event().and_then(mistyped::fence_in_raw_html) {
                let severity =
                    fences::severity_of_unseen(&node.raw_html().unwrap_or_default()[fence.start..]);
                let place = page.file.place(page.runs.find(&node.span, fence));
                page.faults.push(Fault::new(place, severity, Markdown::BlockInRawHtml));
            }
        }
        let role = role(page, &page.nodes[start].item);
        page.parts.push(Part { role, nodes: start..page.nodes.len(), group: None });
    }
}

fn role(page: &Page, opening: &Item) -> Role {
    match *opening {
        Item::Markdown(Event::Start(Tag::Paragraph | Tag::List(_) | Tag::BlockQuote(_))) => Role::Prose,
        Item::Markdown(Event::Start(Tag::FootnoteDefinition(_))) => Role::Note,
        Item::HeadingStart(heading) => {
            Role::Heading { starts_section: page.headings[heading].level > HeadingLevel::H1 as usize }
        }
        Item::Block(block) if page.blocks[block].is_figure() => Role::Figure,
        Item::Block(_) => Role::Tool,
        _ => Role::Other,
    }
}

/// The words of the heading whose start `events` follows, without their markup.
pub(super) fn heading_text<'a>(events: impl Iterator<Item = &'a Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::End(TagEnd::Heading(_)) => break,
            Event::Text(words) | Event::Code(words) => text += words,
            Event::InlineMath(tex) | Event::DisplayMath(tex) => text += tex.trim_matches('`'),
            Event::SoftBreak | Event::HardBreak => text += " ",
            _ => {}
        }
    }
    let is_clean = !text.contains('\n') && text.trim() == text;
    if is_clean { text } else { text.trim().replace('\n', " ") }
}
