//! What takes the place of a comment, so that the text around it keeps its shape.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::outline::{Context, Opening};
use super::search::Comment;
use crate::places::FileMap;
use crate::read::source::Edit;

/// Stands for a comment that was a block of its own. The parser takes it for a block of HTML, which parts two lists
/// as the comment did, and then it is dropped. Its middle sign is no character, so no author types it.
pub(super) const SEPARATOR: &str = "<?\u{fffe}?>";
const SEPARATOR_LINE: &str = "<?\u{fffe}?>\n";

const SPACES: [char; 2] = [' ', '\t'];
const MARGIN: [char; 3] = [' ', '\t', '>'];

pub(super) fn edits(text: &str, comments: Vec<Comment>) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::with_capacity(comments.len());
    let mut comments = comments.into_iter().peekable();
    while let Some(mut comment) = comments.next() {
        while let Some(next) = comments.next_if(|next| is_neighbour(text, &comment, next)) {
            (comment.span.end, comment.precedes_break) = (next.span.end, next.precedes_break);
        }
        let (span, with) = edit(text, &comment);
        let earliest = edits.last().map_or(0, |(earlier, _)| earlier.end);
        edits.push((span.start.max(earliest)..span.end.max(earliest), with));
    }
    edits
}

/// Whether two comments leave one gap: they are side by side, or are the first lines of one paragraph.
fn is_neighbour(text: &str, first: &Comment, next: &Comment) -> bool {
    let between = text[first.span.end..next.span.start].trim_start_matches(SPACES);
    let starts_paragraph = first.opening == Some(Opening::Block) && first.precedes_break;
    between.is_empty()
        || starts_paragraph
            && between.strip_prefix('\n').is_some_and(|rest| rest.trim_start_matches(MARGIN).is_empty())
}

fn edit(text: &str, comment: &Comment) -> Edit {
    let (start, end) = (comment.span.start, comment.span.end);
    let (before, inside, after) = (&text[..start], &text[start..end], text[end..].trim_start_matches(SPACES));
    let (words_end, line_start) =
        (before.trim_end_matches(SPACES).len(), before.trim_end_matches(MARGIN).len());
    let resume = text.len() - after.len();
    let starts_line = line_start == 0 || before[..line_start].ends_with('\n');
    let ends_line = after.is_empty() || after.starts_with('\n');
    let next_line = after.strip_prefix('\n').unwrap_or(after);

    // After the box of a task, the separator would be part of the paragraph.
    if comment.opening == Some(Opening::Block) && !before[..words_end].ends_with(']') {
        let separator = if starts_line && line_start == start { SEPARATOR_LINE } else { "" };
        return match (ends_line, comment.precedes_break) {
            (true, true) => (start..text.len() - next_line.trim_start_matches(MARGIN).len(), separator),
            (true, false) => (start..resume, SEPARATOR),
            (false, _) => (start..resume, separator),
        };
    }
    if comment.context == Context::Prose && comment.opening.is_none() {
        if inside.split('\n').any(|line| line.trim().is_empty()) {
            return (if starts_line { line_start } else { words_end }..resume, "\n\n");
        }
        if starts_line && is_underline(next_line) {
            return (start..resume, if ends_line { "" } else { "\n" });
        }
        if !starts_line && !ends_line && inside.contains('\n') && last_line(before).starts_with('#') {
            return (words_end..resume, "\n");
        }
    }
    // In raw HTML a `>` may end a tag, and so be no margin.
    let is_margin = || {
        comment.context != Context::Html
            || !before[line_start..].contains('>')
            || last_line(&before[..line_start.saturating_sub(1)]).trim_start().starts_with('>')
    };
    match (starts_line, ends_line) {
        // A blank line left behind would break a table, a paragraph or a block of HTML.
        (true, true) if is_margin() => (line_start..text.len() - next_line.len(), ""),
        (true, _) => (start..resume, ""),
        // The spaces on both sides would add up to a line break.
        (false, true) => (words_end..end, ""),
        (false, false) => (start..end, ""),
    }
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or_default()
}

/// Whether the first line of `rest` would make a heading, or the head of a table, of a line just above it.
fn is_underline(rest: &str) -> bool {
    let after = rest.trim_start_matches([' ', '\t', '>', '-', '=', '|', ':']);
    (after.is_empty() || after.starts_with('\n')) && rest[..rest.len() - after.len()].contains(['-', '='])
}

/// Takes each [`SEPARATOR`] out of a text's events again.
pub(in crate::read) struct Separators<'a> {
    text: &'a str,
    is_within_one: bool,
    follows_words: bool,
}

impl Separators<'_> {
    /// `None` if the text has none.
    pub(in crate::read) fn of<'a>(text: &'a str, file: &FileMap) -> Option<Separators<'a>> {
        if file.rewrites.is_empty() {
            return None;
        }
        memchr::memmem::find(text.as_bytes(), SEPARATOR.as_bytes())?;
        Some(Separators { text, is_within_one: false, follows_words: false })
    }

    /// Whether anything is left of the event.
    pub(in crate::read) fn remove_from(&mut self, event: &mut Event, span: &Range<usize>) -> bool {
        match event {
            Event::Start(Tag::HtmlBlock) if self.text[span.clone()].trim() == SEPARATOR => {
                self.is_within_one = true;
                false
            }
            // The items of a tight list have no paragraphs, so the words on both sides would run together.
            Event::End(TagEnd::HtmlBlock) if self.is_within_one => {
                self.is_within_one = false;
                *event = Event::SoftBreak;
                std::mem::take(&mut self.follows_words)
            }
            _ if self.is_within_one => false,
            _ => {
                // With another comment gone, HTML or code above may have taken this one in.
                if let Event::Html(raw) | Event::InlineHtml(raw) | Event::Text(raw) = event
                    && raw.contains(SEPARATOR)
                {
                    *raw = raw.replace(SEPARATOR, "").into();
                }
                use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong};
                self.follows_words = match event {
                    Event::End(tag) => matches!(tag, Emphasis | Image | Link | Strikethrough | Strong),
                    _ => !matches!(event, Event::Start(_) | Event::Rule),
                };
                true
            }
        }
    }
}
