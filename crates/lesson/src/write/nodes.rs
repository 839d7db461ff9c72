//! Each node's markup. pulldown-cmark writes what is plain CommonMark.

use std::fmt::Display;

use diagram::Wording;
use problem::Fault;
use problem::kinds::Limit;
use pulldown_cmark::html::push_html;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::coordinates::names_a_cell;
use super::table::Table;
use crate::html::escaped;
use crate::model::{Item, Note, Page, Part};
use crate::{Heading, Language, fragment};

/// A block of a few bytes becomes kilobytes, and the template needs several copies of the whole.
const MOST_MEGABYTES: usize = 64;
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];

pub(super) struct Writer<'a> {
    page: &'a Page<'a>,
    language: Language<'a>,
    table: Table,
    /// The length of the blocks' markup so far.
    drawn: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(page: &'a Page<'a>, language: Language<'a>) -> Writer<'a> {
        Writer { page, language, table: Table::default(), drawn: 0 }
    }

    pub(super) fn write(&mut self, html: &mut String, part: &Part) -> Result<(), Fault> {
        let mut rest = part.nodes.clone();
        push_html(
            html,
            std::iter::from_fn(|| {
                if self.is_full() { None } else { rest.next().map(|index| self.event(index)) }
            }),
        );
        let line = || self.page.lines.at(self.page.nodes[rest.start - 1].offset);
        if self.is_full() {
            Err(Fault::error(line(), Limit::PageSize { megabytes: MOST_MEGABYTES }))
        } else {
            Ok(())
        }
    }

    fn is_full(&self) -> bool {
        self.drawn > MOST_MEGABYTES << 20
    }

    fn event(&mut self, index: usize) -> Event<'a> {
        let (page, node) = (self.page, &self.page.nodes[index]);
        let subject = node.subject.filter(|_| names_a_cell(&page.nodes[index + 1..]));
        let mut markup: String = match &node.item {
            Item::Markdown(Event::Text(text)) => return Event::Text(text.as_ref().into()),
            Item::Markdown(Event::End(TagEnd::FootnoteDefinition)) => "</div>\n".to_owned(),
            Item::Markdown(Event::Start(Tag::Paragraph)) if subject.is_some() => "<p>".to_owned(),
            Item::Markdown(Event::Start(Tag::Item)) if subject.is_some() => "<li>".to_owned(),
            Item::Markdown(event) => match self.table.markup(event) {
                Some(markup) => markup,
                None => return event.clone(),
            },
            Item::HeadingStart(heading) => {
                let Heading { level, id, other_ids, .. } = &page.headings[*heading];
                let others: String =
                    other_ids.iter().map(|id| format!("<span id=\"{id}\"></span>")).collect();
                ["<", HEADINGS[level - 1], " id=\"", id, "\">", &others].concat()
            }
            Item::HeadingEnd(heading) => heading_end(&page.headings[*heading]),
            Item::Markup(markup) => markup.clone(),
            Item::Block(block) => self.block(*block),
            // pulldown-cmark would percent-encode the fragment, which is to read as the heading's id does.
            Item::Link { url, title } if title.is_empty() => format!("<a href=\"{}\">", escaped(url)),
            Item::Link { url, title } => {
                format!("<a href=\"{}\" title=\"{}\">", escaped(url), escaped(title))
            }
            Item::Citation { note, is_first } => citation(&page.notes[*note], note + 1, *is_first),
            Item::NoteStart(note) => note_start(&page.notes[*note], note + 1),
        };
        if let Some(subject) = subject {
            add_attribute(&mut markup, "data-about", subject.block);
        }
        Event::Html(markup.into())
    }

    fn block(&mut self, index: usize) -> String {
        let block = &self.page.blocks[index];
        let Language { phrases, typography } = self.language;
        let typeset = |caption: &str| typography.apply(caption).into_owned();
        let mut html = String::with_capacity(2048);
        if let Some(proved) = &block.proved {
            proved.write_html(&mut html, Wording { phrases, typeset: &typeset });
        }
        if block.kind.is_figure() {
            add_attribute(&mut html, "data-diagram", index);
        }
        self.drawn += html.len();
        html
    }
}

/// To the first tag of our own markup, in whose values `>` is always escaped.
fn add_attribute(markup: &mut String, name: &str, number: impl Display) {
    if let Some(end) = markup.find('>') {
        markup.insert_str(end, &format!(" {name}=\"{number}\""));
    }
}

/// The anchor is for a pointer. The table of contents serves the keyboard, and the heading's name stays clean.
fn heading_end(Heading { level, id, .. }: &Heading) -> String {
    if *level == 1 {
        return "</h1>\n".to_owned();
    }
    let rest = "\" aria-hidden=\"true\" tabindex=\"-1\"></a></";
    ["<a class=\"anchor\" href=\"", &fragment(id), rest, HEADINGS[level - 1], ">\n"].concat()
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
