//! Definitions that nothing refers to. Readers get none of them, and the author is told of any that holds words.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use problem::Fault;
use problem::kinds::Markdown;
use pulldown_cmark::{Event, Parser, RefDefs, Tag, TagEnd};

use super::OPTIONS;
use crate::places::FileMap;

/// The footnotes that are cited neither by the page's text nor by a footnote that is.
pub(super) struct UncitedNotes {
    /// Each one's label and span, in order.
    notes: Vec<(String, Range<usize>)>,
    /// How many elements are open within the one that is being passed over.
    depth: usize,
}

impl UncitedNotes {
    /// `None` if there are none.
    pub(super) fn of(markdown: &str) -> Option<UncitedNotes> {
        memchr::memmem::find(markdown.as_bytes(), b"[^")?;
        let mut notes: Vec<(String, Range<usize>)> = Vec::new();
        // By the note that makes them; `None` is the page's own text.
        let mut citations: HashMap<Option<String>, Vec<String>> = HashMap::default();
        let mut open: Vec<String> = Vec::new();
        for (event, span) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
            match event {
                Event::Start(Tag::FootnoteDefinition(label)) => {
                    open.push(label.to_lowercase());
                    notes.push((label.to_string(), span));
                }
                Event::End(TagEnd::FootnoteDefinition) => _ = open.pop(),
                Event::FootnoteReference(label) => {
                    citations.entry(open.last().cloned()).or_default().push(label.to_lowercase())
                }
                _ => {}
            }
        }
        let mut cited: HashSet<String> = HashSet::default();
        let mut waiting: Vec<String> = citations.remove(&None).unwrap_or_default();
        while let Some(label) = waiting.pop() {
            waiting.extend(citations.remove(&Some(label.clone())).unwrap_or_default());
            cited.insert(label);
        }
        notes.retain(|(label, _)| !cited.contains(&label.to_lowercase()));
        (!notes.is_empty()).then_some(UncitedNotes { notes, depth: 0 })
    }

    /// Takes each event of the page in turn.
    pub(super) fn hold(&mut self, event: &Event, span: &Range<usize>) -> bool {
        let starts_one = matches!(event, Event::Start(Tag::FootnoteDefinition(_)))
            && self.notes.binary_search_by_key(&span.start, |(_, note)| note.start).is_ok();
        if self.depth == 0 && !starts_one {
            return false;
        }
        self.depth += usize::from(matches!(event, Event::Start(_)));
        self.depth -= usize::from(matches!(event, Event::End(_)));
        true
    }

    pub(super) fn warnings(&self, file: &FileMap) -> impl Iterator<Item = Fault> {
        self.notes.iter().map(|(label, span)| {
            let mark = span.start..span.start + "[^]".len() + label.len();
            Fault::warning(file.place(mark), Markdown::UncitedFootnote { label: label.clone() })
        })
    }
}

/// Lines such as `[Answer]: fork`, which Markdown takes for the address of a link, by their label in lower case.
pub(super) struct WordsAsAddresses(HashMap<String, Range<usize>>);

impl WordsAsAddresses {
    pub(super) fn among(definitions: &RefDefs) -> WordsAsAddresses {
        let is_word = |address: &str| {
            address.contains(char::is_alphanumeric)
                && !address.trim_end_matches('.').contains(['/', '.', '#', ':'])
        };
        let words = definitions.iter().filter(|(_, definition)| is_word(&definition.dest));
        WordsAsAddresses(
            words.map(|(label, definition)| (label.to_lowercase(), definition.span.clone())).collect(),
        )
    }

    /// One that a link uses is an address after all.
    pub(super) fn note(&mut self, event: &Event) {
        if !self.0.is_empty()
            && let Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) = event
        {
            self.0.remove(&id.to_lowercase());
        }
    }

    pub(super) fn warnings(self, file: &FileMap) -> impl Iterator<Item = Fault> {
        let mut spans: Vec<Range<usize>> = self.0.into_values().collect();
        spans.sort_by_key(|span| span.start);
        spans.into_iter().map(|span| Fault::warning(file.place(span), Markdown::WordsAsAddress))
    }
}
