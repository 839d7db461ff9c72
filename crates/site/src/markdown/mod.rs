//! A page's Markdown becomes HTML: parse it, rewrite its events, then lay its blocks out.

mod footnotes;
mod ids;
mod layout;
mod limits;
mod parse;
mod rewrite;
mod slips;
mod table;

use std::collections::HashSet;

use diagram::{Fault, Kind};

use crate::input::Lines;
use crate::language::Language;
use crate::links::Linker;

pub(crate) use parse::first_heading;

pub(crate) struct Heading {
    pub(crate) level: usize,
    pub(crate) id: String,
    pub(crate) text: String,
}

#[derive(Default)]
pub(crate) struct Document {
    pub(crate) html: String,
    /// Where in `html` the first section starts.
    pub(crate) lead_length: usize,
    pub(crate) headings: Vec<Heading>,
    pub(crate) ids: HashSet<String>,
    /// The kinds of block on the page, each once.
    pub(crate) kinds: Vec<Kind>,
}

/// What a page is rendered among.
pub(crate) struct Surroundings<'a> {
    pub(crate) language: &'a Language,
    pub(crate) template_ids: &'a HashSet<String>,
    pub(crate) linker: Linker<'a>,
}

/// `first_line` is where the Markdown starts in its file. Gives no document only past a limit.
pub(crate) fn render(
    markdown: &str,
    first_line: usize,
    around: &mut Surroundings,
    faults: &mut Vec<Fault>,
) -> Option<Document> {
    let lines = Lines::new(markdown, first_line);
    let events =
        limits::check_text(markdown, first_line).and_then(|()| parse::events(markdown, &lines, faults));
    let events = events.map_err(|excess| faults.push(excess)).ok()?;
    let (pieces, mut document) = rewrite::rewrite(events, &lines, around, faults);
    layout::write(pieces, &mut document);
    Some(document)
}
