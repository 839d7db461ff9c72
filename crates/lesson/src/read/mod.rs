//! Markdown becomes the model. Only a page past a limit fails to.

mod comments;
mod events;
mod fences;
mod foreign;
mod habits;
mod limits;
mod slips;
mod source;

use std::collections::HashSet;

use problem::{Fault, Faults};
use pulldown_cmark::{Event, HeadingLevel, Options, Tag, TagEnd};

use crate::model::{Heading, Item, Located, Node, Page, Part, Role};
use events::{Parsed, heading_text};

pub use comments::{Comments, may_have_comments, without_comments};
pub use events::first_heading;
pub(crate) use source::Source;

/// Front matter is cut off beforehand: pulldown-cmark's own option would swallow text between two rules.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_TASKLISTS);

pub(crate) fn page<'a>(source: &'a Source, mut faults: Faults) -> Result<Page<'a>, Fault> {
    let lines = source.lines();
    let Parsed { events, typed_headings, widths } = events::parse(&source.text, &lines, &mut faults)?;
    let mut page = Page {
        nodes: Vec::with_capacity(events.len()),
        has_rich_text: false,
        parts: Vec::with_capacity(64),
        headings: Vec::new(),
        blocks: Vec::new(),
        notes: Vec::new(),
        ids: HashSet::with_capacity(16),
        widths,
        proofs: Vec::new(),
        lines,
        faults,
    };
    add_nodes(&mut page, events, typed_headings);
    Ok(page)
}

fn add_nodes<'a>(page: &mut Page<'a>, events: Vec<Located<'a>>, typed_headings: Vec<String>) {
    let mut typed_headings = typed_headings.into_iter();
    let mut events = events.into_iter();
    let (mut depth, mut part_start): (usize, usize) = (0, 0);
    while let Some((event, offset)) = events.next() {
        let item = match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                let text = heading_text(events.as_slice().iter().map(|(event, _)| event));
                page.headings.push(Heading {
                    level: level as usize,
                    id: String::new(),
                    typed: typed_headings.next().unwrap_or_else(|| text.clone()),
                    text,
                    own_id: id.map(|id| (crate::nfc(&id).into_owned(), offset)),
                    other_ids: Vec::new(),
                });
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
        page.has_rich_text |= !item.is_plain();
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
