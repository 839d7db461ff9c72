//! Each node's markup. pulldown-cmark writes what is plain CommonMark, but for the few tags that fill most pages.

use diagram::{Block, Wording, escape};
use problem::Fault;
use problem::kinds::Limit;
use pulldown_cmark::html::push_html;
use pulldown_cmark::{Event, Tag, TagEnd};
use pulldown_cmark_escape::escape_html_body_text;

use super::coordinates::names_a_cell;
use super::lead_in::LeadIn;
use super::line_breaks::takes_line_end;
use super::table::Table;
use crate::html::{VERBATIM, opens};
use crate::model::{Item, Node, Note, Page, Part};
use crate::text::push_fragment;
use crate::{Heading, Language};

/// A block of a few bytes becomes kilobytes, and the template needs several copies of the whole.
const MOST_MEGABYTES: usize = 64;
const HEADINGS: [&str; 6] = ["h1", "h2", "h3", "h4", "h5", "h6"];

pub(super) struct Writer<'a> {
    page: &'a Page<'a>,
    language: Language<'a>,
    pub(super) html: String,
    /// Text that waits to be typeset.
    draft: String,
    table: Table,
    /// The length of the blocks' markup so far.
    drawn: usize,
    /// `None` unless a block of the page repeats it.
    lead_in: Option<LeadIn<'a>>,
    pub(super) marks_starts: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(page: &'a Page<'a>, title: &'a str, language: Language<'a>) -> Writer<'a> {
        let html = String::with_capacity(2 * page.nodes.last().map_or(0, |node| node.span.end));
        let is_repeated =
            page.blocks.iter().filter_map(|block| block.proved.as_ref()).any(Block::repeats_lead_in);
        let lead_in = is_repeated.then(|| LeadIn::new(title));
        Writer {
            page,
            language,
            lead_in,
            html,
            draft: String::with_capacity(1024),
            table: Table::default(),
            drawn: 0,
            marks_starts: false,
        }
    }

    pub(super) fn part(&mut self, part: &Part) -> Result<(), Fault> {
        let (page, part_start) = (self.page, self.html.len());
        for index in part.nodes.clone() {
            let (node, start) = (&page.nodes[index], self.html.len());
            match node.event() {
                Some(Event::Text(text)) => self.text(text, &page.nodes[..index], page.nodes.get(index + 1)),
                _ => self.item(&node.item),
            }
            if let Some(subject) = node.subject.filter(|_| names_a_cell(&page.nodes[index + 1..])) {
                self.add_attribute(start, "data-about", subject.block as usize);
            }
            if self.drawn > MOST_MEGABYTES << 20 {
                let excess = Limit::PageSize { megabytes: MOST_MEGABYTES };
                return Err(Fault::error(page.file.first_line(node.span.clone()), excess));
            }
        }
        if self.marks_starts {
            self.mark_start(part, part_start);
        }
        if let Some(lead_in) = &mut self.lead_in {
            lead_in.pass(page, part, part_start..self.html.len());
        }
        Ok(())
    }

    /// An author's own HTML is left alone, as it need not begin with an opening tag.
    fn mark_start(&mut self, part: &Part, written_at: usize) {
        let first = &self.page.nodes[part.nodes.start];
        let is_raw = first.raw_html().is_some() || first.event() == Some(&Event::Start(Tag::HtmlBlock));
        if !is_raw && let Some(span) = self.page.file.place(first.span.clone()).span() {
            self.add_attribute(written_at, "data-from", span.start);
        }
    }

    /// All text but code follows the language's typography.
    fn text(&mut self, text: &str, earlier: &[Node], next: Option<&Node>) {
        let back = |steps: usize| earlier.get(earlier.len().checked_sub(steps)?)?.event();
        let before: &str = match (back(2), back(1)) {
            (_, Some(Event::Start(Tag::CodeBlock(_)))) => return escape_text(&mut self.html, text),
            (_, Some(Event::InlineHtml(tag))) if opens(tag, &VERBATIM) == Some(true) => {
                return escape_text(&mut self.html, text);
            }
            (Some(Event::Text(before)), Some(Event::End(_))) => before,
            _ => "",
        };
        if !self.page.habits.keeps_line_breaks {
            return self.typeset(before, text);
        }
        let mut start: usize = 0;
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            self.typeset(if start == 0 { before } else { "" }, &text[start..end]);
            let is_taken = end == 0 && earlier.last().is_some_and(takes_line_end)
                || end + 1 == text.len() && next.is_some_and(takes_line_end);
            self.html += if is_taken { "\n" } else { "<br />\n" };
            start = end + 1;
        }
        self.typeset(if start == 0 { before } else { "" }, &text[start..]);
    }

    fn typeset(&mut self, before: &str, text: &str) {
        escape_text(&mut self.draft, text);
        self.language.typography.write(&mut self.html, before, &mut self.draft);
    }

    fn item(&mut self, item: &Item) {
        let Writer { page, html, .. } = self;
        match item {
            Item::Markdown(event) => self.event(event),
            Item::HeadingStart(heading) => heading_start(html, &page.headings[*heading]),
            Item::HeadingEnd(heading) => heading_end(html, &page.headings[*heading]),
            Item::Markup(markup) => *html += markup,
            Item::Block(block) => self.block(*block),
            Item::Link { url, title } => link_start(html, url, title),
            Item::Citation { note, is_first } => *html += &citation(&page.notes[*note], note + 1, *is_first),
            Item::NoteStart(note) => *html += &note_start(&page.notes[*note], note + 1),
        }
    }

    fn event(&mut self, event: &Event) {
        let html = &mut self.html;
        if starts_line(event) && !html.is_empty() && !html.ends_with('\n') {
            html.push('\n');
        }
        match event {
            Event::Start(Tag::Paragraph) => *html += "<p>",
            Event::End(TagEnd::Paragraph) => *html += "</p>\n",
            Event::Start(Tag::Strong) => *html += "<strong>",
            Event::End(TagEnd::Strong) => *html += "</strong>",
            Event::End(TagEnd::FootnoteDefinition) => *html += "</div>\n",
            _ => match self.table.markup(event) {
                Some(markup) => *html += &markup,
                None => push_html(html, [event.clone()].into_iter()),
            },
        }
    }

    fn block(&mut self, index: usize) {
        let block = &self.page.blocks[index];
        let repeats = block.proved.as_ref().is_some_and(Block::repeats_lead_in);
        let lead_in = if repeats { self.take_lead_in(index) } else { String::new() };
        let start = self.html.len();
        let Language { phrases, typography } = self.language;
        let typeset = |caption: &str| typography.apply(caption);
        if let Some(proved) = &block.proved {
            proved.write_html_after(&lead_in, &mut self.html, Wording { phrases, typeset: &typeset });
        }
        if block.is_figure() {
            self.add_attribute(start, "data-diagram", index);
        }
        self.drawn += self.html.len() - start;
    }

    /// Marks the prose that the block repeats, so that paper has it once.
    fn take_lead_in(&mut self, block: usize) -> String {
        let Some(lead_in) = &mut self.lead_in else { return String::new() };
        let (markup, starts) = lead_in.take(&self.html, |title| self.language.typography.apply(title));
        for start in starts {
            self.add_attribute(start, "data-repeated", block);
        }
        markup
    }

    /// To the first tag from `start` on. It is our own, so a `>` in its values is escaped.
    fn add_attribute(&mut self, start: usize, name: &str, number: usize) {
        let Some(end) = memchr::memchr(b'>', &self.html.as_bytes()[start..]) else { return };
        let mut attribute = String::with_capacity(32) + " " + name + "=\"";
        view::push_number(&mut attribute, number);
        self.html.insert_str(start + end, &(attribute + "\""));
    }
}

fn escape_text(html: &mut String, text: &str) {
    let Ok(()) = escape_html_body_text(html, text) else { unreachable!("a String takes any text") };
}

fn starts_line(event: &Event) -> bool {
    use Tag::{BlockQuote, CodeBlock, Item, List, Paragraph};
    matches!(event, Event::Rule | Event::Start(Paragraph | BlockQuote(_) | CodeBlock(_) | List(_) | Item))
}

fn heading_start(html: &mut String, Heading { level, id, other_ids, .. }: &Heading) {
    html.extend(["<", HEADINGS[level - 1], " id=\"", id, "\">"]);
    html.extend(other_ids.iter().flat_map(|id| ["<span id=\"", id, "\"></span>"]));
}

/// The anchor is for a pointer. The table of contents serves the keyboard, and the heading's name stays clean.
fn heading_end(html: &mut String, Heading { level, id, .. }: &Heading) {
    if *level > 1 {
        *html += "<a class=\"anchor\" href=\"";
        push_fragment(html, id);
        *html += "\" aria-hidden=\"true\" tabindex=\"-1\"></a>";
    }
    html.extend(["</", HEADINGS[level - 1], ">\n"]);
}

/// pulldown-cmark would percent-encode the fragment, which is to read as the heading's id does.
fn link_start(html: &mut String, url: &str, title: &str) {
    *html += "<a href=\"";
    escape(html, url);
    if !title.is_empty() {
        *html += "\" title=\"";
        escape(html, title);
    }
    *html += "\">";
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
