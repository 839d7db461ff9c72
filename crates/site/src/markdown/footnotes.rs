//! Footnotes, numbered as they are cited, with ids that no heading can take and a link back.

use std::collections::HashMap;

use pulldown_cmark::Event;

use super::ids::Ids;
use super::parse::Located;

struct Note {
    number: usize,
    id: String,
    /// The id of its first citation, if it has any.
    citation: Option<String>,
    is_cited: bool,
    is_defined: bool,
}

#[derive(Default)]
pub(super) struct Footnotes(HashMap<String, Note>);

impl Footnotes {
    pub(super) fn number(events: &[Located], ids: &mut Ids) -> Footnotes {
        let mut footnotes = Footnotes::default();
        for (event, _) in events {
            if let Event::FootnoteReference(label) = event {
                let note = footnotes.note(label, ids);
                note.citation.get_or_insert_with(|| ids.claim(format!("Cite-{}", note.number)));
            }
        }
        footnotes
    }

    pub(super) fn citation(&mut self, label: &str, ids: &mut Ids) -> String {
        let note = self.note(label, ids);
        let is_first = !std::mem::replace(&mut note.is_cited, true);
        let id =
            note.citation.as_ref().filter(|_| is_first).map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
        format!("<sup><a{id} href=\"#{}\" role=\"doc-noteref\">{}</a></sup>", note.id, note.number)
    }

    /// The note's number and opening markup; `None` for a label that is already defined.
    pub(super) fn definition(&mut self, label: &str, ids: &mut Ids) -> Option<(usize, String)> {
        let Note { number, id, citation, is_defined, .. } = self.note(label, ids);
        let sign = match citation {
            Some(citation) => format!("<a href=\"#{citation}\" role=\"doc-backlink\">{number}</a>"),
            None => format!("<span>{number}</span>"),
        };
        (!std::mem::replace(is_defined, true))
            .then(|| (*number, format!("<div class=\"footnote\" id=\"{id}\">{sign}")))
    }

    fn note(&mut self, label: &str, ids: &mut Ids) -> &mut Note {
        let number = self.0.len() + 1;
        let new = || Note {
            number,
            id: ids.claim(format!("Note-{number}")),
            citation: None,
            is_cited: false,
            is_defined: false,
        };
        self.0.entry(label.to_lowercase()).or_insert_with(new)
    }
}
