//! Finds a sign of hiding that missed the front matter: its fence is wrong or absent, something stands above it,
//! or it is in a comment at the top.
//!
//! This runs on every page, so it goes by lines and parses no Markdown. Past the top of the page it reads only the
//! lines that follow a rule.

use std::ops::Range;

use problem::kinds::Hiding;

use super::fields::{Value, flag};
use super::hiding::{self, Sign, Signs};
use super::key_line::{self, KeyLine, code_fence, is_like_fence};
use super::{hiding_words, page_keys};

/// What opens and closes a comment, or code written as HTML.
const SKIPPED: [(&str, &str); 4] = [("<!--", "-->"), ("%%", "%%"), ("<pre", "</pre>"), ("<code", "</code>")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Zone {
    /// Nothing but a title, comments and keys has come yet.
    Top,
    /// The same, after something like a fence.
    FencedTop,
    /// Only keys have come since a rule further down.
    UnderRule,
    Text,
}

pub(super) fn find(page: &str, start: usize, signs: &mut Signs) {
    let mut reader = Reader::default();
    let mut zone = Zone::Top;
    let mut has_title = false;
    let mut was_blank = false;
    let last_rule = last_possible_rule(page, start);
    let mut lines = key_line::lines(page, start..page.len()).peekable();
    while let Some((offset, line)) = lines.next() {
        if zone == Zone::Text && last_rule.is_none_or(|rule| rule < offset) {
            return;
        }
        let is_top = matches!(zone, Zone::Top | Zone::FencedTop);
        let Some(shown) = reader.shown(line) else {
            zone = Zone::Text;
            continue;
        };
        if is_top {
            for part in &reader.commented {
                add_comment(&line[part.clone()], offset + part.start, signs);
            }
        }
        let words = shown.trim_start();
        let is_after_blank = std::mem::replace(&mut was_blank, words.is_empty());
        if words.is_empty() {
            continue;
        } else if key_line::is_indented(line) && (zone == Zone::Top || is_after_blank) {
            // An indented block of code.
            zone = Zone::Text;
        } else if is_like_fence(words) {
            zone = if is_top {
                Zone::FencedTop
            } else if line.starts_with([' ', '\t']) {
                Zone::Text
            } else {
                Zone::UnderRule
            };
        } else if zone == Zone::Text {
            continue;
        } else {
            let pair = KeyLine::read(words);
            if let Some(key) = key_that_hides(words, pair, zone) {
                let end = offset + line.len();
                signs
                    .add(end - words.len()..end, Sign::Doubtful(Hiding::OutsideHead { key: key.to_owned() }));
            } else if is_top && !has_title && is_title(words, lines.peek().map(|&(_, next)| next)) {
                has_title = true;
            } else if !may_be_in_head(line, pair, zone) {
                zone = Zone::Text;
            }
        }
    }
}

/// Takes one line of a comment. It may switch a sign off as well as be one, so it is always doubtful.
fn add_comment(comment: &str, offset: usize, signs: &mut Signs) {
    let words = comment.trim();
    let key = match KeyLine::read(words) {
        Some(pair) if hiding_words::is_draft(pair.key) => key_that_hides(words, Some(pair), Zone::FencedTop),
        Some(pair) => key_that_hides(words, Some(pair), Zone::Top),
        None => hiding_words::exact(words)
            .filter(|word| word.meaning == hiding_words::Meaning::Hide && !word.is_ambiguous)
            .map(|_| words),
    };
    if let Some(key) = key {
        let end = offset + comment.trim_end().len();
        signs.add(end - words.len()..end, Sign::Doubtful(Hiding::InComment { key: key.to_owned() }));
    }
}

/// Where the last line starts that may be a rule. A comment may stand before one on its line.
fn last_possible_rule(page: &str, start: usize) -> Option<usize> {
    let mut starts = memchr::memrchr_iter(b'\n', &page.as_bytes()[start..]).map(|end| start + end + 1);
    let mut end = page.len();
    starts.find(|&start| {
        let line = &page[start..std::mem::replace(&mut end, start)];
        key_line::ends_like_fence(line) && (is_like_fence(line) || line.contains(['>', '%']))
    })
}

/// Follows comments and code from line to line.
#[derive(Default)]
struct Reader<'a> {
    code_fence: Option<&'a str>,
    awaited: Option<&'static str>,
    /// The parts of the last line that are inside comments.
    commented: Vec<Range<usize>>,
}

impl<'a> Reader<'a> {
    /// The line from its first word outside a comment. `None` in a block of code.
    fn shown(&mut self, line: &'a str) -> Option<&'a str> {
        self.commented.clear();
        if let Some(opening) = self.code_fence {
            if code_fence(line).is_some_and(|run| run.starts_with(opening) && run == line.trim_start()) {
                self.code_fence = None;
            }
            return None;
        }
        if self.awaited.is_none() {
            // A block of code may open right after the mark of a list's item.
            self.code_fence = code_fence(
                line.trim_start_matches(|sign: char| sign.is_ascii_digit() || " -*+.)".contains(sign)),
            );
            if self.code_fence.is_some() {
                return None;
            }
        }
        let mut shown = "";
        let mut rest = line;
        loop {
            if let Some(closing) = self.awaited {
                let closed = rest.split_once(closing);
                let is_code = closing.starts_with("</");
                if !is_code {
                    let start = line.len() - rest.len();
                    self.commented.push(start..start + closed.map_or(rest, |(inside, _)| inside).len());
                }
                let Some((_, after)) = closed else { return Some(shown) };
                (rest, self.awaited) = (after, None);
            }
            let opened = next_opening(rest);
            if shown.is_empty() && !rest[..opened.map_or(rest.len(), |(offset, ..)| offset)].trim().is_empty()
            {
                shown = rest;
            }
            let Some((offset, opening, closing)) = opened else { return Some(shown) };
            (rest, self.awaited) = (&rest[offset + opening.len()..], Some(closing));
        }
    }
}

/// The first of [`SKIPPED`] that is outside a code span, and its offset.
fn next_opening(text: &str) -> Option<(usize, &'static str, &'static str)> {
    let mut is_code = false;
    for offset in memchr::memchr3_iter(b'<', b'%', b'`', text.as_bytes()) {
        let rest = &text[offset..];
        if rest.starts_with('`') {
            is_code = !is_code;
        } else if !is_code
            && let Some((opening, closing)) =
                SKIPPED.into_iter().find(|(opening, _)| rest.starts_with(opening))
        {
            return Some((offset, opening, closing));
        }
    }
    None
}

fn is_title(line: &str, next: Option<&str>) -> bool {
    let is_underlined = next.is_some_and(|next| next.starts_with("==") || next.starts_with("--"));
    line.starts_with('#') || line.starts_with("**") && line.ends_with("**") || is_underlined
}

/// Whether more keys may follow this line.
fn may_be_in_head(line: &str, pair: Option<KeyLine>, zone: Zone) -> bool {
    // An item of a list, a comment, a table's name, or the rest of a long value.
    if zone != Zone::Top && line.starts_with([' ', '\t', '-', '#', '[']) {
        return !line.starts_with("##");
    }
    let Some(KeyLine { key, value }) = pair else {
        return line.starts_with([' ', '-']) && !line.ends_with('.');
    };
    let key = page_keys::folded(key);
    zone != Zone::Top
        || !value.ends_with(['.', '!', '?'])
        || page_keys::is_setting(&key)
        || page_keys::is_foreign(&key)
}

/// `pair` is the line as read.
fn key_that_hides<'a>(line: &'a str, pair: Option<KeyLine<'a>>, zone: Zone) -> Option<&'a str> {
    if line.starts_with('{') {
        return line
            .split(',')
            .filter_map(KeyLine::read)
            .find_map(|pair| pair_that_hides(pair, Zone::FencedTop));
    }
    pair_that_hides(pair?, zone)
}

/// The less a line stands where a head would, the more it must look like a key and its value.
fn pair_that_hides(KeyLine { key, value }: KeyLine<'_>, zone: Zone) -> Option<&str> {
    let words: Vec<&str> = value.split(|sign: char| sign.is_whitespace() || sign == ',').collect();
    let has_answer = [words.first(), words.last()].into_iter().flatten().any(|word| flag(word).is_some());
    let is_like_key = key.starts_with(char::is_lowercase);
    let is_one_word = words.len() == 1 && !value.is_empty();
    let is_exact = || hiding_words::exact(key).is_some();
    let is_like_head = match zone {
        Zone::FencedTop => is_like_key || has_answer || is_one_word,
        Zone::Top => is_one_word,
        Zone::UnderRule | Zone::Text => is_one_word && (is_like_key || has_answer),
    };
    if !is_like_head {
        return None;
    }
    let is_sign = match hiding::sign(key, &Value::Text(value.trim_end_matches(['.', '!']).to_owned()))? {
        Sign::Hides => true,
        Sign::Publishes => false,
        // «Тетрадь: черновик» and «Опубликовано: вчера» are prose.
        Sign::Doubtful(Hiding::Unclear { .. }) => is_like_key || has_answer,
        Sign::Doubtful(Hiding::NotAFlag { .. }) => {
            is_like_key
                || hiding_words::exact(key).is_some_and(|word| word.meaning == hiding_words::Meaning::Hide)
        }
        Sign::Doubtful(_) => is_like_key || has_answer || is_exact(),
    };
    is_sign.then_some(key)
}
