//! What the parser makes of a text that still has its comments.

use std::ops::Range;

use diagram::Kind;
use foldhash::{HashMap, HashSet};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::read::OPTIONS;

/// What a sign stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Prose,
    /// A code span or a closed fence of code: the only place where the signs are just signs.
    Code,
    /// One of the site's own blocks.
    Block,
    Html,
    /// Indented text, a fenced formula, a fence that is never closed, or the first line of any fence.
    Literal,
}

/// What starts at some offset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    /// A paragraph, the words of a list item, or the like.
    Block,
    /// A row of a table, below its head.
    Row,
}

/// How far the parser was misled by what a comment holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Line,
    Paragraph,
    Page,
}

struct Stretch {
    context: Context,
    span: Range<usize>,
    /// Where `context` begins to hold: after the first line of a fence.
    body: usize,
    is_inline: bool,
}

#[derive(Default)]
pub(super) struct Outline {
    /// In order, and apart. All else is prose.
    stretches: Vec<Stretch>,
    openings: HashMap<usize, Opening>,
    /// The line ends after which a paragraph goes on.
    breaks: HashSet<usize>,
}

impl Outline {
    pub(super) fn of(text: &str) -> Outline {
        let mut outline = Outline::default();
        let (mut starts_item, mut table_end): (bool, Option<usize>) = (false, None);
        for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
            let source = &text[span.clone()];
            let opening = match &event {
                Event::Start(Tag::TableRow) => Some(Opening::Row),
                // The parser ends a table at a comment, but its author goes on with it.
                Event::Start(Tag::HtmlBlock)
                    if table_end == Some(span.start) && goes_on(&text[span.end..]) =>
                {
                    table_end = Some(span.end);
                    Some(Opening::Row)
                }
                Event::Start(Tag::Paragraph | Tag::HtmlBlock | Tag::Heading { .. } | Tag::Table(_)) => {
                    Some(Opening::Block)
                }
                Event::Text(_) if starts_item => Some(Opening::Block),
                _ => None,
            };
            if let Some(opening) = opening.filter(|_| source.starts_with(['%', '<'])) {
                outline.openings.insert(span.start, opening);
            }
            starts_item = matches!(event, Event::Start(Tag::Item));
            match event {
                Event::End(TagEnd::Table) => table_end = Some(span.end),
                Event::SoftBreak | Event::HardBreak => _ = outline.breaks.insert(span.end - 1),
                _ => outline.stretches.extend(Stretch::of(&event, source, span)),
            }
        }
        outline
    }

    pub(super) fn context(&self, offset: usize) -> Context {
        match self.from(offset).first() {
            Some(stretch) if stretch.body <= offset => stretch.context,
            Some(stretch) if stretch.span.start <= offset => Context::Literal,
            _ => Context::Prose,
        }
    }

    pub(super) fn opening(&self, offset: usize) -> Option<Opening> {
        self.openings.get(&offset).copied()
    }

    pub(super) fn is_break(&self, offset: usize) -> bool {
        self.breaks.contains(&offset)
    }

    /// `None` if all that starts within the comment also ends there, and nothing else does.
    pub(super) fn doubt_after(&self, text: &str, comment: &Range<usize>) -> Option<Doubt> {
        let touched = self.from(comment.start).iter().take_while(|stretch| stretch.span.start < comment.end);
        let doubt = |stretch: &Stretch| {
            let Stretch { span, context, is_inline, .. } = stretch;
            let crosses_an_end = match text.get(comment.end..span.end) {
                Some(rest) => span.start >= comment.start && !rest.trim_start().is_empty(),
                None => span.start < comment.start,
            };
            if !crosses_an_end {
                None
            } else if span.start == comment.start && text[..comment.end].ends_with("-->") {
                Some(Doubt::Line)
            } else if *is_inline || *context == Context::Html && span.start < comment.start {
                Some(Doubt::Paragraph)
            } else {
                Some(Doubt::Page)
            }
        };
        touched.filter_map(doubt).max()
    }

    /// The stretches that end after this offset.
    fn from(&self, offset: usize) -> &[Stretch] {
        &self.stretches[self.stretches.partition_point(|stretch| stretch.span.end <= offset)..]
    }
}

impl Stretch {
    fn of(event: &Event, source: &str, span: Range<usize>) -> Option<Stretch> {
        let mut body = span.start;
        let context = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                body += source.find('\n').unwrap_or(source.len());
                match info.split_whitespace().next().unwrap_or_default() {
                    name if Kind::named(name).is_some() => Context::Block,
                    name if name != "math" && is_closed(source) => Context::Code,
                    _ => Context::Literal,
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => Context::Literal,
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if source.starts_with("<!--") => {
                Context::Prose
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => Context::Html,
            Event::Code(_) => Context::Code,
            Event::InlineMath(_) | Event::DisplayMath(_) => Context::Prose,
            _ => return None,
        };
        Some(Stretch { context, span, body, is_inline: !matches!(event, Event::Start(_)) })
    }
}

/// Whether a table's next row, or another comment, comes first in `rest`.
fn goes_on(rest: &str) -> bool {
    rest.starts_with('|') || rest.starts_with("<!--")
}

/// Whether the fence that `source` starts with has its own end. One that holds the named opening of another fence
/// has only borrowed the end of that one.
fn is_closed(source: &str) -> bool {
    let Some(sign) = source.chars().next() else { return false };
    let fence = &source[..source.len() - source.trim_start_matches(sign).len()];
    let mut lines = source
        .split_once('\n')
        .unwrap_or_default()
        .1
        .lines()
        .map(|line| line.trim_start_matches([' ', '\t', '>']).trim_end());
    let after_fence = |line| str::strip_prefix(line, fence).map(|rest| rest.trim_start_matches(sign));
    lines.next_back().and_then(after_fence) == Some("") && lines.all(|line| after_fence(line).is_none())
}
