//! A paragraph's spans become a line of Markdown.

use std::collections::HashMap;

use super::escape::{self, Context, append};
use crate::model::{Effect, Format, Link, Piece, Span};

/// From the outermost in: each with its Markdown signs, if it has any, and its HTML element.
const EFFECTS: [(Effect, &str, &str); 8] = [
    (Effect::Bold, "**", "strong"),
    (Effect::Italic, "*", "em"),
    (Effect::Struck, "~~", "del"),
    (Effect::Highlighted, "", "mark"),
    (Effect::Underlined, "", "u"),
    (Effect::Raised, "", "sup"),
    (Effect::Lowered, "", "sub"),
    (Effect::Code, "", "code"),
];

/// A span that is Markdown already, but for its effects and its link.
struct Written {
    markdown: String,
    format: Format,
    address: Option<String>,
}

pub(super) fn anchor_id(anchor: usize) -> String {
    format!("place-{anchor}")
}

/// `None` for a bookmark that is not in the page.
pub(super) fn address(link: &Link, targets: &HashMap<String, usize>) -> Option<String> {
    match link {
        Link::Address(url) => Some(escape::address(url)),
        Link::Bookmark(name) if matches!(&**name, "_top" | "") => Some("#".to_owned()),
        Link::Bookmark(name) => targets.get(&**name).map(|&anchor| format!("#{}", anchor_id(anchor))),
    }
}

/// `line_break` is what to write for one.
pub(super) fn markdown(spans: Vec<Span>, line_break: &str, targets: &HashMap<String, usize>) -> String {
    let mut written: Vec<Written> = Vec::new();
    // In a heading or a cell, no sign can open a block.
    let has_own_lines = line_break.contains('\n');
    let mut starts_line = has_own_lines;
    for Span { piece, mut format, link } in tidied(spans) {
        let address = link.and_then(|link| address(&link, targets));
        format = format.with(Effect::Underlined, format.has(Effect::Underlined) && address.is_none());
        let markdown = match &piece {
            Piece::Text(text) => {
                escape::text(text, Context { starts_line, is_in_brackets: address.is_some() })
            }
            Piece::Break => line_break.to_owned(),
            Piece::Formula { tex, is_display: true } => format!("$${tex}$$"),
            // With backticks it cannot be taken for a price.
            Piece::Formula { tex, .. } if tex.starts_with(char::is_numeric) && tex.contains([' ', ',']) => {
                format!("$`{tex}`$")
            }
            Piece::Formula { tex, .. } => format!("${tex}$"),
            Piece::Picture { path, description, width } => {
                // After a bar, a number would be read as the width.
                let words = description.replace('|', "/");
                let words = escape::text(&words, Context { starts_line: false, is_in_brackets: true });
                let width = width.map(|width| format!("{{width={width}}}")).unwrap_or_default();
                format!("![{words}]({}){width}", escape::path(path))
            }
            Piece::Note(index) => format!("[^{}]", index + 1),
            Piece::Anchor(_) | Piece::Loss(_) => continue,
        };
        starts_line = has_own_lines && matches!(piece, Piece::Break);
        written.push(Written { markdown, format, address });
    }
    let mut out = String::new();
    for group in written.chunk_by(|a, b| a.address == b.address) {
        let words = with_effects(group, &EFFECTS);
        match (&group[0].address, split_spaces(&words)) {
            (Some(address), (before, words, after)) if !words.is_empty() => {
                append(&mut out, &format!("{before}[{words}]({address}){after}"));
            }
            _ => append(&mut out, &words),
        }
    }
    out
}

/// Joins the runs that Word splits at will, and leaves single spaces, none of them at a line's ends.
fn tidied(spans: Vec<Span>) -> Vec<Span> {
    let mut tidy: Vec<Span> = Vec::new();
    let (mut is_after_space, mut starts_line) = (true, true);
    for mut span in spans {
        match &mut span.piece {
            Piece::Anchor(_) | Piece::Loss(_) => continue,
            Piece::Break => {
                trim_end(&mut tidy, false);
                (is_after_space, starts_line) = (true, true);
                if tidy.is_empty() {
                    continue;
                }
            }
            Piece::Text(text) => {
                let typed = std::mem::take(text);
                for sign in if starts_line { typed.trim_start() } else { &typed }.chars() {
                    let is_space = sign == ' ' || sign == '\t';
                    if !(is_space && is_after_space) {
                        text.push(if is_space { ' ' } else { sign });
                    }
                    (is_after_space, starts_line) = (is_space, false);
                }
                if let Some(Span { piece: Piece::Text(earlier), format, link }) = tidy.last_mut()
                    && (*format, &*link) == (span.format, &span.link)
                {
                    *earlier += text;
                    continue;
                }
                if text.is_empty() {
                    continue;
                }
            }
            _ => (is_after_space, starts_line) = (false, false),
        }
        tidy.push(span);
    }
    trim_end(&mut tidy, true);
    tidy
}

fn trim_end(spans: &mut Vec<Span>, with_breaks: bool) {
    while let Some(last) = spans.last_mut() {
        match &mut last.piece {
            Piece::Text(text) if !text.trim_end().is_empty() => return text.truncate(text.trim_end().len()),
            Piece::Text(_) => {}
            Piece::Break if with_breaks => {}
            _ => return,
        }
        spans.pop();
    }
}

fn split_spaces(text: &str) -> (&str, &str, &str) {
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let (words, after) = rest.split_at(rest.trim_end().len());
    (before, words, after)
}

fn with_effects(spans: &[Written], effects: &[(Effect, &str, &str)]) -> String {
    let mut out = String::new();
    let [(effect, signs, element), inner @ ..] = effects else {
        spans.iter().for_each(|span| append(&mut out, &span.markdown));
        return out;
    };
    let groups = spans.chunk_by(|a, b| a.format.has(*effect) == b.format.has(*effect));
    let mut parts = groups.map(|group| (group[0].format.has(*effect), with_effects(group, inner))).peekable();
    while let Some((is_on, part)) = parts.next() {
        let (before, words, after) = split_spaces(&part);
        if !is_on || words.is_empty() {
            append(&mut out, &part);
            continue;
        }
        out += before;
        let next = after.chars().next().or(parts.peek().and_then(|(_, next)| next.chars().next()));
        let signs_work = is_edge(out.chars().next_back(), words.chars().next())
            && is_edge(next, words.chars().next_back());
        if signs_work && !signs.is_empty() {
            out.extend([signs, words, signs, after]);
        } else {
            out += &format!("<{element}>{words}</{element}>{after}");
        }
    }
    out
}

/// Whether Markdown is sure to read a sign of emphasis between these two as one.
fn is_edge(outside: Option<char>, inside: Option<char>) -> bool {
    outside.is_none_or(|outside| {
        outside.is_whitespace()
            || ".,;:!?()«»\"—–-".contains(outside) && inside.is_some_and(char::is_alphanumeric)
    })
}
