//! The model becomes HTML: its parts in their groups, and footnotes at the end.

mod coordinates;
mod lead_in;
mod line_breaks;
mod nodes;
mod table;

use diagram::{Block, Deal, Kind};
use foldhash::HashSet;
use problem::{Fault, Place};
use view::Bundle;

use crate::model::{Fenced, Group, Item, Page, Part, Role};
use crate::{Heading, Language, Passage, Proofs};
use nodes::Writer;

#[derive(Default)]
pub struct Document {
    pub html: String,
    /// Where in `html` the first section starts.
    pub lead_length: usize,
    pub headings: Vec<Heading>,
    /// Empty unless the page is searched.
    pub passages: Vec<Passage>,
    pub ids: HashSet<String>,
    /// The kinds of block on the page, each once.
    pub kinds: Vec<Kind>,
    /// Whether it has more than headings, paragraphs, lists, emphasis, links and blocks.
    pub has_rich_text: bool,
    pub has_formulas: bool,
    /// Whether some of it is HTML as the author wrote it, which may name files that no link does.
    pub has_raw_html: bool,
    /// The build of the widget that serves every block of the page.
    pub bundle: Option<Bundle>,
    /// Empty unless the site lists them.
    pub proofs: Proofs,
    /// What each worksheet was dealt, and the place of its opening fence.
    pub worksheets: Vec<(Deal, Place)>,
    /// The place of each homework block's opening fence.
    pub homework: Vec<Place>,
}

pub(crate) fn document(
    page: Page,
    title: &str,
    language: Language,
    is_edited: bool,
) -> Result<Document, Fault> {
    let mut body: Vec<&Part> = page.parts.iter().collect();
    let mut notes: Vec<&Part> = body.extract_if(.., |part| part.role == Role::Note).collect();
    let mut writer = Writer::new(&page, title, language);
    writer.marks_starts = is_edited;
    let mut lead_length: Option<usize> = None;
    let mut rest = body.as_slice();
    while let [first, ..] = rest {
        if first.role == (Role::Heading { starts_section: true }) {
            lead_length.get_or_insert(writer.html.len());
        }
        let (class, length) = match first.group {
            Some((Group::Pair, length)) => (Some("pair"), length),
            Some((Group::Gallery, length)) => (Some("gallery"), length),
            None => (None, 1),
        };
        write_group(&mut writer, class, &rest[..length])?;
        rest = &rest[length..];
    }
    if !notes.is_empty() {
        notes.sort_by_key(|part| match page.nodes[part.nodes.start].item {
            Item::NoteStart(note) => Some(note),
            _ => None,
        });
        write_group(&mut writer, Some("footnotes"), &notes)?;
    }
    let html = writer.html;
    let kinds =
        Kind::ALL.into_iter().filter(|&kind| page.blocks.iter().any(|block| block.kind == kind)).collect();
    let needs =
        |block: &Fenced| block.kind.bundle().max(block.proved.as_ref().and_then(Block::greater_bundle));
    let bundle = page.blocks.iter().filter_map(needs).max();
    let dealt = |block: &Fenced| Some((block.proved.as_ref()?.deal()?, block.fence));
    let worksheets = page.blocks.iter().filter_map(dealt).collect();
    let homework =
        page.blocks.iter().filter(|block| block.kind == Kind::Homework).map(|block| block.fence).collect();
    Ok(Document {
        lead_length: lead_length.unwrap_or(html.len()),
        html,
        has_rich_text: page.has_rich_text,
        has_formulas: page.has_formulas,
        has_raw_html: page.has_rich_text && page.nodes.iter().any(|node| node.raw_html().is_some()),
        headings: page.headings,
        proofs: page.proofs,
        passages: Vec::new(),
        ids: page.ids,
        kinds,
        bundle,
        worksheets,
        homework,
    })
}

fn write_group(writer: &mut Writer, class: Option<&str>, parts: &[&Part]) -> Result<(), Fault> {
    writer.html.extend(class.into_iter().flat_map(|class| ["<div class=\"", class, "\">\n"]));
    parts.iter().try_for_each(|part| writer.part(part))?;
    writer.html.extend(class.map(|_| "</div>\n"));
    Ok(())
}
