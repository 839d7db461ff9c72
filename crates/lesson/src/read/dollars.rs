//! Decides which dollar signs make formulas, and edits the text so that pulldown-cmark agrees.
//!
//! Left to itself it reads a formula's lines as Markdown first, pairs up prices, and refuses `$ x $`.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::dialects::is_escaped;
use super::source::Edit;
use super::{OPTIONS, prices};

/// How many dollar signs may stand within a formula's braces, as in `$\text{if $x$}$`. It keeps the search linear.
const MOST_NESTED_SIGNS: usize = 32;

/// A dollar sign in prose: not in code, a tag or an address.
struct Sign {
    at: usize,
    /// Of its paragraph, heading or list item.
    block_end: usize,
}

pub(super) fn edits(text: &str) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    if memchr::memchr_iter(b'$', text.as_bytes()).nth(1).is_none() {
        return edits;
    }
    let signs = signs_in_prose(text);
    let is_in_prose = |at: usize| signs.binary_search_by_key(&at, |sign| sign.at).is_ok();
    let mut done: usize = 0;
    for &Sign { at, block_end } in &signs {
        if at < done {
            continue;
        }
        if text[at..].starts_with("$$") {
            done = at + 2;
            let Some(close) = closing_pair(text, done) else { continue };
            let is_in_code = close < block_end && !is_in_prose(close) && text[done..close].contains('`');
            match line_ends(text, at, close).filter(|_| !is_in_code) {
                Some(ends) => {
                    edits.extend(ends.into_iter().map(|end| (end, " ")));
                    done = close + 2;
                }
                None if close < block_end => edits.push((at..done, "\\$\\$")),
                None => {}
            }
        } else if let Some(close) = closing_sign(&text[..block_end], at + 1) {
            let inside = &text[at + 1..close];
            let is_quoted = inside.len() > 1 && inside.starts_with('`') && inside.ends_with('`');
            if is_quoted || is_in_prose(close) && prices::is_formula(&text[..at], inside, &text[close + 1..])
            {
                // Braces, unlike trimming, leave a heading's id as it is with the signs read as text.
                if inside.trim_ascii() != inside {
                    edits.extend([(at..at + 1, "${"), (close..close + 1, "}$")]);
                }
                done = close + 1;
            } else if !inside.starts_with([' ', '\t', '\n']) {
                edits.push((at..at + 1, "\\$"));
            }
        }
    }
    edits
}

/// An inline formula's TeX, without the braces that [`edits`] puts around its spaces.
pub(crate) fn without_added_braces(tex: &str) -> &str {
    let inside = tex.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let is_one_group = |inside: &str| closing_sign(&format!("{inside}$"), 0) == Some(inside.len());
    inside.filter(|inside| inside.trim_ascii() != *inside && is_one_group(inside)).unwrap_or(tex)
}

fn signs_in_prose(text: &str) -> Vec<Sign> {
    // Without tables, because a bar within a formula would end its cell.
    let options = OPTIONS.difference(Options::ENABLE_MATH | Options::ENABLE_TABLES);
    let mut signs: Vec<Sign> = Vec::new();
    let (mut first_of_block, mut block_end, mut literal_end): (usize, usize, usize) = (0, 0, 0);
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        let is_inline = match &event {
            Event::Start(tag) => is_inline(tag.to_end()),
            Event::End(tag) => is_inline(*tag),
            event => !matches!(event, Event::Rule | Event::Html(_)),
        };
        if is_inline {
            block_end = block_end.max(span.end);
        } else {
            signs[first_of_block..].iter_mut().for_each(|sign| sign.block_end = block_end);
            first_of_block = signs.len();
        }
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink, .. }) => {
                literal_end = span.end;
            }
            Event::Text(_) if span.start >= literal_end => {
                let found =
                    memchr::memchr_iter(b'$', text[span.clone()].as_bytes()).map(|at| span.start + at);
                signs.extend(found.filter(|&at| !is_escaped(text, at)).map(|at| Sign { at, block_end }));
            }
            _ => {}
        }
    }
    signs
}

fn is_inline(tag: TagEnd) -> bool {
    matches!(tag, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image)
}

/// The next `$` outside braces.
fn closing_sign(text: &str, from: usize) -> Option<usize> {
    let (mut depth, mut nested): (usize, usize) = (0, 0);
    let mut bytes = text.bytes().enumerate().skip(from);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' => depth = depth.checked_sub(1)?,
            b'$' if depth == 0 => return Some(at),
            b'$' if nested == MOST_NESTED_SIGNS => return None,
            b'$' => nested += 1,
            _ => {}
        }
    }
    None
}

fn closing_pair(text: &str, from: usize) -> Option<usize> {
    let signs = memchr::memchr_iter(b'$', &text.as_bytes()[from..]).map(|at| from + at);
    signs.into_iter().find(|&at| text[at..].starts_with("$$") && !is_escaped(text, at))
}

/// Each line end between two `$$`, with the margin after it. `None` if what is between them is no formula.
fn line_ends(text: &str, open: usize, close: usize) -> Option<Vec<Range<usize>>> {
    let inside = &text[open + 2..close];
    let Some((first, later)) = inside.split_once('\n') else { return Some(Vec::new()) };
    let before = text[..open].rsplit('\n').next().unwrap_or_default();
    let words = before.trim_start_matches(|sign: char| " \t>-+*.)".contains(sign) || sign.is_ascii_digit());
    let quotes = before[..before.len() - words.len()].matches('>').count();
    // After words the signs may be a rating of prices, as in a list of cafés.
    let is_doubtful = !words.is_empty() && !inside.contains(['\\', '^', '_', '=', '+']);
    if is_doubtful || words.starts_with('|') {
        return None;
    }
    let (mut ends, mut end): (Vec<Range<usize>>, usize) = (Vec::new(), open + 2 + first.len());
    let mut has_gap = false;
    for line in later.split('\n') {
        let mut rest = line.trim_ascii_start();
        for _ in 0..quotes {
            rest = rest.strip_prefix('>').unwrap_or(rest).trim_ascii_start();
        }
        // A formula may hold empty lines, but one that was never closed must not swallow the text after it.
        let starts_block = ["```", "~~~", "# ", "##"].iter().any(|mark| rest.starts_with(mark));
        if starts_block || has_gap && prices::is_prose(rest) {
            return None;
        }
        ends.push(end..end + 1 + line.len() - rest.len());
        end += 1 + line.len();
        has_gap |= rest.is_empty() && end < close;
    }
    let after = text[close + 2..].lines().next().unwrap_or_default();
    let opens_another = has_gap && after.contains(|sign: char| sign.is_alphanumeric() || sign == '\\');
    (!opens_another).then_some(ends)
}
