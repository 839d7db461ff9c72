//! Gives each event what this site adds to CommonMark: blocks, ids, checked links and typography.

use std::borrow::Cow;
use std::vec::IntoIter;

use diagram::{Block, Fault, Kind, Wording, closest};
use pulldown_cmark::html::push_html;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, LinkType, Tag, TagEnd};

use super::footnotes::Footnotes;
use super::ids::Ids;
use super::layout::{Pieces, Role};
use super::parse::{Located, heading_text};
use super::table::Table;
use super::{Document, Heading, Surroundings};
use crate::html::{attributes, escaped, opened_containers};
use crate::input::Lines;
use crate::url;

struct Rewriter<'a, 'b, 'c> {
    input: IntoIter<Located<'a>>,
    lines: &'b Lines<'b>,
    around: &'b mut Surroundings<'c>,
    faults: &'b mut Vec<Fault>,
    ids: Ids<'c>,
    footnotes: Footnotes,
    table: Table,
    document: Document,
    /// The top-level block being rewritten, and its role.
    output: Vec<Event<'a>>,
    role: Role,
    depth: usize,
    /// Opened by raw HTML. A heading within one starts no section, as the template may cut the page there.
    open_containers: isize,
    is_in_code: bool,
    /// Within an image, pulldown-cmark makes the events into its `alt` and needs them in pairs.
    image_depth: usize,
}

/// Gives the page's top-level blocks, and a document that lacks only its HTML.
pub(super) fn rewrite(
    events: Vec<Located>,
    lines: &Lines,
    around: &mut Surroundings,
    faults: &mut Vec<Fault>,
) -> (Pieces, Document) {
    let length = events.last().map_or(0, |&(_, offset)| offset);
    let mut ids = Ids::new(around.template_ids);
    scan_raw_html(&events, lines, around, &mut ids);
    let footnotes = Footnotes::number(&events, &mut ids);
    let mut rewriter = Rewriter {
        input: events.into_iter(),
        lines,
        around,
        faults,
        ids,
        footnotes,
        table: Table::default(),
        document: Document::default(),
        output: Vec::new(),
        role: Role::Other,
        depth: 0,
        open_containers: 0,
        is_in_code: false,
        image_depth: 0,
    };
    let mut pieces = Pieces { html: String::with_capacity(2 * length), list: Vec::with_capacity(64) };
    while let Some((event, offset)) = rewriter.input.next() {
        rewriter.take(event, offset);
        if rewriter.depth == 0 {
            let start = pieces.html.len();
            push_html(&mut pieces.html, rewriter.output.drain(..));
            pieces.list.push((std::mem::take(&mut rewriter.role), start..pieces.html.len()));
        }
    }
    (pieces, Document { ids: rewriter.ids.taken, ..rewriter.document })
}

/// Raw HTML is left as it is, so its ids come first and headings give way.
fn scan_raw_html(events: &[Located], lines: &Lines, around: &mut Surroundings, ids: &mut Ids) {
    for (event, offset) in events {
        let (Event::Html(html) | Event::InlineHtml(html)) = event else { continue };
        let inner_lines = Lines::new(html, lines.at(*offset));
        for attribute in attributes(html) {
            if attribute.is_id() {
                ids.taken.insert(attribute.value());
            } else if attribute.is_url() {
                around.linker.check_raw(&attribute.value(), inner_lines.at(attribute.span.start));
            }
        }
    }
}

impl<'a> Rewriter<'a, '_, '_> {
    fn take(&mut self, event: Event<'a>, offset: usize) {
        match &event {
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth -= 1,
            Event::Html(raw) | Event::InlineHtml(raw) => self.open_containers += opened_containers(raw),
            _ => {}
        }
        let event = match event {
            Event::Text(text) if !self.is_in_code => Event::Text(self.typeset(text)),
            Event::Start(Tag::Paragraph | Tag::List(_) | Tag::BlockQuote(_)) => {
                self.set_role(Role::Prose);
                event
            }
            Event::Start(Tag::Heading { level, .. }) => self.open_heading(level),
            Event::End(TagEnd::Heading(level)) => self.close_heading(level),
            Event::Start(Tag::CodeBlock(kind)) => self.code_block(kind, offset),
            Event::End(TagEnd::CodeBlock) => {
                self.is_in_code = false;
                event
            }
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => self.link(tag, offset),
            Event::End(TagEnd::Image) => {
                self.image_depth -= 1;
                event
            }
            Event::FootnoteReference(label) => {
                Event::Html(self.footnotes.citation(&label, &mut self.ids).into())
            }
            Event::Start(Tag::FootnoteDefinition(label)) => self.open_footnote(&label, offset),
            Event::End(TagEnd::FootnoteDefinition) => Event::Html("</div>\n".into()),
            _ => self.table.markup(&event).map_or(event, |markup| Event::Html(markup.into())),
        };
        self.output.push(event);
    }

    /// Only what opens a top-level block decides its role.
    fn set_role(&mut self, role: Role) {
        if self.output.is_empty() {
            self.role = role;
        }
    }

    fn typeset(&self, text: CowStr<'a>) -> CowStr<'a> {
        let before = match self.output.as_slice() {
            [.., Event::Text(before), Event::End(_)] => before.as_ref(),
            _ => "",
        };
        match self.around.language.typography.apply_after(before, &text) {
            Cow::Owned(changed) => changed.into(),
            Cow::Borrowed(_) => text,
        }
    }

    fn open_heading(&mut self, level: HeadingLevel) -> Event<'a> {
        let text = heading_text(self.input.as_slice().iter().map(|(event, _)| event));
        let id = self.ids.for_heading(&text);
        let markup = format!("<{level} id=\"{id}\">");
        let is_section = level != HeadingLevel::H1 && self.open_containers <= 0;
        self.set_role(if is_section { Role::Section } else { Role::Other });
        self.document.headings.push(Heading { level: level as usize, id, text });
        Event::Html(markup.into())
    }

    /// The anchor is for a pointer. The table of contents serves the keyboard, and the heading's name stays clean.
    fn close_heading(&self, level: HeadingLevel) -> Event<'a> {
        Event::Html(match self.document.headings.last().filter(|_| level != HeadingLevel::H1) {
            Some(Heading { id, .. }) => format!(
                "<a class=\"anchor\" href=\"{}\" aria-hidden=\"true\" tabindex=\"-1\"></a></{level}>\n",
                url::fragment(id)
            )
            .into(),
            None => format!("</{level}>\n").into(),
        })
    }

    fn code_block(&mut self, fence: CodeBlockKind<'a>, offset: usize) -> Event<'a> {
        if let CodeBlockKind::Fenced(info) = &fence {
            let (word, rest) = info.trim().split_once(char::is_whitespace).unwrap_or((info.trim(), ""));
            let line = self.lines.at(offset);
            if let Some(kind) = Kind::named(word) {
                if !rest.is_empty() {
                    self.faults.push(Fault::error(
                        line,
                        format!("`{rest}` is on the fence's line"),
                        "put the grid and each key on lines of their own",
                    ));
                }
                return self.block(kind, line);
            }
            if let Some(guess) = closest(word, Kind::ALL.map(Kind::name)) {
                let cause = format!(
                    "`{word}` is no kind of block, so this is shown as code: did you mean `{guess}`?"
                );
                self.faults.push(Fault::warning(
                    line,
                    cause,
                    format!("write `{guess}` after the fence, or `text` to show code"),
                ));
            }
        }
        self.is_in_code = true;
        Event::Start(Tag::CodeBlock(fence))
    }

    /// Consumes the block up to its closing fence.
    fn block(&mut self, kind: Kind, fence_line: usize) -> Event<'a> {
        let mut text = CowStr::Borrowed("");
        while let Some((Event::Text(inside), _)) = self.input.next() {
            text = inside;
        }
        self.depth -= 1;
        let (block, faults) = Block::parse(kind, &text);
        self.faults.extend(faults.into_iter().map(|fault| Fault { line: fence_line + fault.line, ..fault }));
        if !self.document.kinds.contains(&kind) {
            self.document.kinds.push(kind);
        }
        self.set_role(if kind.is_figure() { Role::Figure } else { Role::Other });

        let language = self.around.language;
        let typeset = |caption: &str| language.typography.apply(caption).into_owned();
        let mut html = String::with_capacity(2048);
        if let Some(block) = block {
            block.write_html(&mut html, Wording { phrases: &language.phrases, typeset: &typeset });
        }
        Event::Html(html.into())
    }

    fn link(&mut self, mut tag: Tag<'a>, offset: usize) -> Event<'a> {
        if let Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } = &mut tag
            && *link_type != LinkType::Email
            && let Some(url) = self.around.linker.rewrite(dest_url, self.lines.at(offset))
        {
            *dest_url = url.into();
            // pulldown-cmark would percent-encode the fragment, which is to read as the heading's id does.
            if let (Tag::Link { dest_url, title, .. }, 0) = (&tag, self.image_depth) {
                let title =
                    if title.is_empty() { String::new() } else { format!(" title=\"{}\"", escaped(title)) };
                return Event::Html(format!("<a href=\"{}\"{title}>", escaped(dest_url)).into());
            }
        }
        self.image_depth += usize::from(matches!(tag, Tag::Image { .. }));
        Event::Start(tag)
    }

    fn open_footnote(&mut self, label: &str, offset: usize) -> Event<'a> {
        let Some((number, markup)) = self.footnotes.definition(label, &mut self.ids) else {
            let cause = format!("the footnote `[^{label}]` is defined twice");
            self.faults.push(Fault::error(self.lines.at(offset), cause, "give one of them another label"));
            return Event::Html("<div>".into());
        };
        self.set_role(Role::Footnote(number));
        Event::Html(markup.into())
    }
}
