//! Each node's markup. pulldown-cmark writes what is plain CommonMark.

use diagram::Wording;
use pulldown_cmark::html::push_html;
use pulldown_cmark::{Event, TagEnd};

use super::table::Table;
use crate::html::escaped;
use crate::model::{Fenced, Item, Node, Note, Page, Part};
use crate::{Heading, Language, fragment};

pub(super) struct Writer<'a> {
    page: &'a Page<'a>,
    language: Language<'a>,
    table: Table,
}

impl<'a> Writer<'a> {
    pub(super) fn new(page: &'a Page<'a>, language: Language<'a>) -> Writer<'a> {
        Writer { page, language, table: Table::default() }
    }

    pub(super) fn write(&mut self, html: &mut String, part: &Part) {
        push_html(html, self.page.nodes[part.nodes.clone()].iter().map(|node| self.event(node)));
    }

    fn event(&mut self, node: &'a Node) -> Event<'a> {
        let page = self.page;
        let markup: String = match &node.item {
            Item::Markdown(Event::Text(text)) => return Event::Text(text.as_ref().into()),
            Item::Markdown(Event::End(TagEnd::FootnoteDefinition)) => "</div>\n".to_owned(),
            Item::Markdown(event) => match self.table.markup(event) {
                Some(markup) => markup,
                None => return event.clone(),
            },
            Item::HeadingStart(heading) => {
                let Heading { level, id, .. } = &page.headings[*heading];
                format!("<h{level} id=\"{id}\">")
            }
            Item::HeadingEnd(heading) => heading_end(&page.headings[*heading]),
            Item::Block(block) => self.block(&page.blocks[*block]),
            // pulldown-cmark would percent-encode the fragment, which is to read as the heading's id does.
            Item::Link { url, title } if title.is_empty() => format!("<a href=\"{}\">", escaped(url)),
            Item::Link { url, title } => {
                format!("<a href=\"{}\" title=\"{}\">", escaped(url), escaped(title))
            }
            Item::Citation { note, is_first } => citation(&page.notes[*note], note + 1, *is_first),
            Item::NoteStart(note) => note_start(&page.notes[*note], note + 1),
        };
        Event::Html(markup.into())
    }

    fn block(&self, block: &Fenced) -> String {
        let Language { phrases, typography } = self.language;
        let typeset = |caption: &str| typography.apply(caption).into_owned();
        let mut html = String::with_capacity(2048);
        if let Some(proved) = &block.proved {
            proved.write_html(&mut html, Wording { phrases, typeset: &typeset });
        }
        html
    }
}

/// The anchor is for a pointer. The table of contents serves the keyboard, and the heading's name stays clean.
fn heading_end(Heading { level, id, .. }: &Heading) -> String {
    if *level == 1 {
        return "</h1>\n".to_owned();
    }
    format!(
        "<a class=\"anchor\" href=\"{}\" aria-hidden=\"true\" tabindex=\"-1\"></a></h{level}>\n",
        fragment(id)
    )
}

fn citation(note: &Note, number: usize, is_first: bool) -> String {
    let id =
        note.citation.as_ref().filter(|_| is_first).map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
    format!("<sup><a{id} href=\"#{}\" role=\"doc-noteref\">{number}</a></sup>", note.id)
}

fn note_start(Note { id, citation }: &Note, number: usize) -> String {
    let sign = match citation {
        Some(citation) => format!("<a href=\"#{citation}\" role=\"doc-backlink\">{number}</a>"),
        None => format!("<span>{number}</span>"),
    };
    format!("<div class=\"footnote\" id=\"{id}\">{sign}")
}
