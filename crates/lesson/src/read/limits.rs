//! The limits below which a page takes linear time and memory. Real pages are far from all of them.

use problem::Fault;
use problem::kinds::Limit;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use crate::places::FileMap;

const DEEPEST_NESTING: usize = 100;
const MOST_FENCED_BLOCKS: usize = 20_000;
const MOST_HEADINGS: usize = 50_000;
const MOST_ELEMENTS: usize = 500_000;
const WIDEST_MARGIN: usize = 500;
const MOST_OMITTED_CELLS: usize = 100_000;
/// pulldown-cmark's own. Once references have repeated this much, or the page's length, it leaves them as text.
const LEAST_REFERENCE_ALLOWANCE: usize = 100_000;

/// What must be refused before parsing: pulldown-cmark would take quadratic time or memory before its first event.
pub(super) fn check_text(markdown: &str, file: &FileMap) -> Result<(), Fault> {
    let mut tables = memchr::memchr(b'|', markdown.as_bytes()).map(|_| OmittedCells::default());
    let mut start: usize = 0;
    for end in memchr::memchr_iter(b'\n', markdown.as_bytes()).chain([markdown.len()]) {
        let line = &markdown[std::mem::replace(&mut start, end + 1)..end];
        if let Some(excess) = wide_margin(line).or_else(|| tables.as_mut()?.count(line)) {
            return Err(Fault::error(file.place(end - line.len()..end), excess));
        }
    }
    Ok(())
}

/// Each level of nesting takes at least a column of some line's margin.
fn wide_margin(line: &str) -> Option<Limit> {
    let mut rest = line.trim_ascii_end();
    let mut width: usize = 0;
    while width <= WIDEST_MARGIN {
        let (mark, after) = rest.split_at(margin_mark(rest)?);
        width += if mark == "\t" { 4 } else { 1 };
        rest = after;
    }
    Some(Limit::Margin { columns: WIDEST_MARGIN })
}

/// The length of the space, or the mark of a quote, list item or footnote, that `text` starts with.
fn margin_mark(text: &str) -> Option<usize> {
    let length = match text.bytes().next()? {
        b' ' | b'\t' | b'>' => return Some(1),
        b'[' if text.starts_with("[^") => return Some(text.find("]:")? + 2),
        b'-' | b'+' | b'*' => 1,
        b'0'..=b'9' => {
            text.find(|sign: char| !sign.is_ascii_digit())
                .filter(|&end| text[end..].starts_with(['.', ')']))?
                + 1
        }
        _ => return None,
    };
    text[length..].starts_with([' ', '\t']).then_some(length)
}

/// A short row is filled up to its table's width, so a few bytes can ask for many cells.
#[derive(Default)]
struct OmittedCells {
    /// Of the table that the line may be in, at the least.
    columns: usize,
    total: usize,
}

impl OmittedCells {
    fn count(&mut self, line: &str) -> Option<Limit> {
        let has_only = |signs: &[u8]| line.bytes().all(|byte| signs.contains(&byte));
        let bars = || memchr::memchr_iter(b'|', line.as_bytes()).count();
        if has_only(b" \t>") {
            self.columns = 0;
        } else if self.columns > 0 {
            self.total += self.columns.saturating_sub(bars() + 1);
        }
        if has_only(b" \t>|-:") {
            self.columns = self.columns.max(bars().saturating_sub(1));
        }
        (self.total > MOST_OMITTED_CELLS).then_some(Limit::OmittedCells { cells: MOST_OMITTED_CELLS })
    }
}

/// What can be counted only from the events.
pub(super) struct Tally {
    depth: usize,
    ends: usize,
    headings: usize,
    fenced_blocks: usize,
    reference_allowance: usize,
}

impl Tally {
    pub(super) fn new(markdown: &str) -> Tally {
        Tally {
            depth: 0,
            ends: 0,
            headings: 0,
            fenced_blocks: 0,
            reference_allowance: markdown.len().max(LEAST_REFERENCE_ALLOWANCE),
        }
    }

    /// `kept` is how many events are held so far.
    pub(super) fn count(&mut self, event: &Event, kept: usize) -> Option<Limit> {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => {
                self.depth -= usize::from(is_level(*tag));
                self.ends += 1;
                return None;
            }
            _ => {}
        }
        self.excess(kept - self.ends)
    }

    fn open(&mut self, tag: &Tag) {
        self.depth += usize::from(is_level(tag.to_end()));
        match tag {
            Tag::Heading { .. } => self.headings += 1,
            Tag::CodeBlock(CodeBlockKind::Fenced(_)) => self.fenced_blocks += 1,
            Tag::Link { link_type, dest_url, title, .. } | Tag::Image { link_type, dest_url, title, .. }
                if matches!(link_type, LinkType::Reference | LinkType::Collapsed | LinkType::Shortcut) =>
            {
                self.reference_allowance =
                    self.reference_allowance.saturating_sub(dest_url.len() + title.len());
            }
            _ => {}
        }
    }

    fn excess(&self, elements_before: usize) -> Option<Limit> {
        if self.depth > DEEPEST_NESTING {
            Some(Limit::Nesting { levels: DEEPEST_NESTING })
        } else if self.fenced_blocks > MOST_FENCED_BLOCKS {
            Some(Limit::FencedBlocks { blocks: MOST_FENCED_BLOCKS })
        } else if self.headings > MOST_HEADINGS {
            Some(Limit::Headings { headings: MOST_HEADINGS })
        } else if elements_before >= MOST_ELEMENTS {
            Some(Limit::Elements { elements: MOST_ELEMENTS })
        } else {
            (self.reference_allowance == 0)
                .then_some(Limit::References { kilobytes: LEAST_REFERENCE_ALLOWANCE / 1000 })
        }
    }
}

/// Whether an author would count it as a level: it can hold another of its kind. A list's item is part of the list.
fn is_level(tag: TagEnd) -> bool {
    use TagEnd::{BlockQuote, Emphasis, FootnoteDefinition, Image, List, Strikethrough, Strong};
    matches!(tag, List(_) | BlockQuote(_) | FootnoteDefinition | Emphasis | Strong | Strikethrough | Image)
}
