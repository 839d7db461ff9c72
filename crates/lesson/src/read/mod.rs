//! Markdown becomes the model. Only a page past a limit fails to.

mod events;
mod fences;
mod limits;
mod slips;

use std::collections::HashSet;

use problem::{Fault, Faults};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::Lines;
use crate::model::{Heading, Item, Node, Page, Part, Role};
use events::{Located, heading_text};

pub use events::first_heading;

pub(crate) fn page(markdown: &str, first_line: usize) -> Result<Page<'_>, Fault> {
    let (lines, mut faults) = (Lines::new(markdown, first_line), Faults::default());
    limits::check_text(markdown, first_line)?;
    let events = events::parse(markdown, &lines, &mut faults)?;
    let mut page = Page {
        nodes: Vec::with_capacity(events.len()),
        parts: Vec::with_capacity(64),
        headings: Vec::new(),
        blocks: Vec::new(),
        notes: Vec::new(),
        ids: HashSet::with_capacity(16),
        lines,
        faults,
    };
    add_nodes(&mut page, events);
    Ok(page)
}

fn add_nodes<'a>(page: &mut Page<'a>, events: Vec<Located<'a>>) {
    let mut events = events.into_iter();
    let (mut depth, mut part_start): (usize, usize) = (0, 0);
    while let Some((event, offset)) = events.next() {
        let item = match event {
            Event::Start(Tag::Heading { level, .. }) => {
                let text = heading_text(events.as_slice().iter().map(|(event, _)| event));
                page.headings.push(Heading { level: level as usize, id: String::new(), text });
                Item::HeadingStart(page.headings.len() - 1)
            }
            Event::End(TagEnd::Heading(_)) => Item::HeadingEnd(page.headings.len() - 1),
            Event::Start(Tag::CodeBlock(fence)) => fences::read(page, fence, offset, &mut events),
            _ => Item::Markdown(event),
        };
        match item {
            Item::HeadingStart(_) | Item::Markdown(Event::Start(_)) => depth += 1,
            Item::HeadingEnd(_) | Item::Markdown(Event::End(_)) => depth -= 1,
            _ => {}
        }
        page.nodes.push(Node { item, offset, subject: None });
        if depth == 0 {
            let role = role(page, &page.nodes[part_start].item);
            page.parts.push(Part { role, nodes: part_start..page.nodes.len(), group: None });
            part_start = page.nodes.len();
        }
    }
}

fn role(page: &Page, opening: &Item) -> Role {
    match *opening {
        Item::Markdown(Event::Start(Tag::Paragraph | Tag::List(_) | Tag::BlockQuote(_))) => Role::Prose,
        Item::Markdown(Event::Start(Tag::FootnoteDefinition(_))) => Role::Note,
        Item::HeadingStart(heading) => {
            Role::Heading { starts_section: page.headings[heading].level > HeadingLevel::H1 as usize }
        }
        Item::Block(block) if page.blocks[block].kind.is_figure() => Role::Figure,
        Item::Block(_) => Role::Tool,
        _ => Role::Other,
    }
}
