//! The model becomes Markdown, and each loss gets its line and the words that lead to it in Word.

mod boards;
mod escape;
mod fences;
mod inline;
mod lists;
mod tables;

use std::collections::{BTreeSet, HashMap, HashSet};

use problem::kinds::{Loss, Lost, Whereabouts};
use problem::{Fault, Faults, Place, Severity};

use crate::model::{Block, Document, Item, Link, Marker, Paragraph, Piece, Role, Span};
use fences::Section;
use lists::{Lists, Margin};

/// How many of a paragraph's words name it.
const OPENING_WORDS: usize = 6;

#[derive(Default)]
struct Writer {
    out: String,
    lines: usize,
    is_english: bool,
    /// With a title, the headings are its sections and go one level down.
    has_title: bool,
    targets: HashMap<String, usize>,
    /// The anchors that links lead to.
    anchors: HashSet<usize>,
    lists: Lists,
    /// What the next line starts with if it opens a note, and what a note's other lines start with.
    note_label: Option<String>,
    indent: &'static str,
    /// The opening words of the last paragraph that had any, and whether it is the one being written.
    words: Option<String>,
    are_words_own: bool,
    /// Those that belong to the next line.
    waiting: Vec<Loss>,
    private: BTreeSet<Loss>,
    faults: Faults,
}

pub(crate) fn page(document: Document) -> (String, Vec<Fault>) {
    let is_english = is_english(&document.body);
    page_in(document, is_english)
}

/// For a part of a page, whose language is known.
pub(crate) fn page_in(document: Document, is_english: bool) -> (String, Vec<Fault>) {
    let Document { body, notes, targets, losses } = document;
    let mut writer = Writer {
        is_english,
        has_title: paragraphs(&body).any(|paragraph| paragraph.role == Role::Title && !paragraph.is_blank()),
        anchors: targets.values().copied().collect(),
        targets,
        ..Writer::default()
    };
    for loss in losses {
        writer.faults.push(Fault::warning(Place::Whole, Lost { loss, near: None }));
    }
    writer.blocks(body);
    for (index, note) in notes.into_iter().enumerate() {
        (writer.note_label, writer.indent) = (Some(format!("[^{}]: ", index + 1)), "    ");
        writer.blocks(note);
        if writer.note_label.is_some() {
            writer.put("", false);
        }
    }
    (writer.out, writer.faults.into_iter().collect())
}

fn paragraphs(blocks: &[Block]) -> impl Iterator<Item = &Paragraph> {
    blocks
        .iter()
        .filter_map(|block| if let Block::Paragraph(paragraph) = block { Some(paragraph) } else { None })
}

/// In doubt a page is Russian, as a site is.
fn is_english(body: &[Block]) -> bool {
    let text: String = paragraphs(body).map(Paragraph::text).collect();
    let russian = text.chars().filter(|sign| ('А'..='я').contains(sign)).count();
    text.chars().filter(char::is_ascii_alphabetic).count() > 2 * russian
}

/// The signs of a comment stay as typed, like all others, though its author may count on them to hide it.
fn looks_like_comment(text: &str) -> bool {
    text.contains("<!--") || text.split_whitespace().any(|word| word.starts_with("%%"))
}

/// An item's marker as text.
fn label(item: &Item) -> Span {
    Piece::Text(item.marker.text() + " ").into()
}

impl Writer {
    fn blocks(&mut self, blocks: Vec<Block>) {
        self.lists = Lists::default();
        for section in fences::sections(blocks) {
            match section {
                Section::Block(Block::Paragraph(paragraph)) => {
                    self.paragraph(paragraph);
                    continue;
                }
                Section::Block(Block::Table(table)) => self.table(table),
                Section::Fence(fence) => self.block_with(&fence.markdown(), fence.rest),
            }
            self.lists = Lists::default();
        }
    }

    /// `rest` is what came with a block and cannot be inside it.
    fn block_with(&mut self, markdown: &str, rest: Paragraph) {
        let rest = self.inline(rest, "\\\n");
        self.put(markdown, false);
        if !rest.is_empty() {
            self.put(&rest, false);
        }
    }

    fn paragraph(&mut self, mut paragraph: Paragraph) {
        if paragraph.is_blank() {
            self.take_losses(&paragraph);
            return self.report(self.lines.max(1));
        }
        self.note_words(&paragraph.text());
        let level = match paragraph.role {
            Role::Title => 1,
            Role::Heading(level) => (level + usize::from(self.has_title)).min(6),
            _ => 0,
        };
        let item = paragraph.item.take();
        if let Some(item) = item.as_ref().filter(|item| level > 0 || matches!(item.marker, Marker::Label(_)))
        {
            paragraph.spans.insert(0, label(item));
        }
        let margin = match item.filter(|_| level == 0) {
            Some(item) => self.lists.add(&item),
            None => {
                self.lists = Lists::default();
                let start = if paragraph.role == Role::Quote { "> " } else { "" };
                Margin { first: start.to_owned(), rest: start.to_owned(), is_tight: false }
            }
        };
        if level > 0 {
            return self.heading(paragraph, level);
        }
        let text = self.inline(paragraph, &format!("\\\n{}", margin.rest));

        self.put(&(margin.first + &text), margin.is_tight);
    }

    fn heading(&mut self, mut paragraph: Paragraph, level: usize) {
        let id = self.ids(&paragraph).first().map(|id| format!(" {{#{id}}}")).unwrap_or_default();
        paragraph.spans.retain(|span| !matches!(span.piece, Piece::Anchor(_)));
        let text = self.inline(paragraph, " ");
        self.put(&format!("{} {text}{id}", "#".repeat(level)), false);
    }

    fn ids(&self, paragraph: &Paragraph) -> Vec<String> {
        let linked = |span: &Span| match span.piece {
            Piece::Anchor(anchor) if self.anchors.contains(&anchor) => Some(inline::anchor_id(anchor)),
            _ => None,
        };
        paragraph.spans.iter().filter_map(linked).collect()
    }

    fn inline(&mut self, paragraph: Paragraph, line_break: &str) -> String {
        self.take_losses(&paragraph);
        let anchors: String =
            self.ids(&paragraph).iter().map(|id| format!("<span id=\"{id}\"></span>")).collect();
        anchors + &inline::markdown(paragraph.spans, line_break, &self.targets)
    }

    fn take_losses(&mut self, paragraph: &Paragraph) {
        if looks_like_comment(&paragraph.text()) {
            self.waiting.push(Loss::TypedComment);
        }
        for span in &paragraph.spans {
            if let Piece::Loss(loss) = &span.piece {
                self.waiting.push(loss.clone());
            }
            if let Some(link @ Link::Bookmark(_)) = &span.link
                && inline::address(link, &self.targets).is_none()
            {
                self.waiting.push(Loss::Bookmark);
            }
        }
    }

    fn note_words(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().take(OPENING_WORDS).collect();
        if !words.is_empty() {
            (self.words, self.are_words_own) = (Some(words.join(" ").chars().take(100).collect()), true);
        }
    }

    /// Writes lines, after a blank one unless they are tight.
    fn put(&mut self, text: &str, is_tight: bool) {
        if !is_tight && !self.out.is_empty() {
            self.out.push('\n');
            self.lines += 1;
        }
        self.report(self.lines + 1);
        for line in text.split('\n') {
            let start = self.note_label.take();
            self.out.extend([start.as_deref().unwrap_or(self.indent), line, "\n"]);
            self.lines += 1;
        }
    }

    fn report(&mut self, line: usize) {
        let mut losses = std::mem::take(&mut self.waiting);
        losses.sort();
        losses.dedup();
        for loss in losses {
            // What is left out on purpose is said once.
            if loss.is_private() && !self.private.insert(loss.clone()) {
                continue;
            }
            let near = Some(match self.words.clone() {
                Some(words) if self.are_words_own => Whereabouts::At { words },
                Some(words) => Whereabouts::After { words },
                None => Whereabouts::Start,
            });
            let severity = if loss.is_private() { Severity::Note } else { Severity::Warning };
            self.faults.push(Fault::new(line, severity, Lost { loss, near }));
        }
        self.are_words_own = false;
    }
}
