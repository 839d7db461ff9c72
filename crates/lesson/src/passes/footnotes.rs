//! Numbers the footnotes as they are cited, and gives them ids that no heading can take.

use std::collections::{HashMap, HashSet};

use problem::Fault;
use problem::kinds::Markdown;
use pulldown_cmark::{Event, Tag};

use super::ids::{Ids, Reserves};
use crate::model::{Item, Note, Page};

pub(crate) fn run(page: &mut Page, reserves: Reserves) {
    let mut ids = Ids::new(&mut page.ids, reserves);
    let mut by_label: HashMap<String, usize> = HashMap::new();
    let mut note_for = |label: &str, notes: &mut Vec<Note>, ids: &mut Ids| {
        *by_label.entry(label.to_lowercase()).or_insert_with(|| {
            notes.push(Note { id: ids.claim(format!("Note-{}", notes.len() + 1)), citation: None });
            notes.len() - 1
        })
    };
    for node in &mut page.nodes {
        let Some(Event::FootnoteReference(label)) = node.event() else { continue };
        let note = note_for(label, &mut page.notes, &mut ids);
        let citation = &mut page.notes[note].citation;
        node.item = Item::Citation { note, is_first: citation.is_none() };
        citation.get_or_insert_with(|| ids.claim(format!("Cite-{}", note + 1)));
    }
    let mut defined: HashSet<usize> = HashSet::new();
    for node in &mut page.nodes {
        let Some(Event::Start(Tag::FootnoteDefinition(label))) = node.event() else { continue };
        let note = note_for(label, &mut page.notes, &mut ids);
        if !defined.insert(note) {
            let repeated = Markdown::RepeatedFootnote { label: label.to_string() };
            let mark = node.span.start..node.span.start + "[^]".len() + label.len();
            page.faults.push(Fault::error(page.file.place(mark), repeated));
        }
        node.item = Item::NoteStart(note);
    }
}
