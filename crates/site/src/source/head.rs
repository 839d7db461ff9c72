//! Finds a page's front matter: YAML between `---` lines or TOML between `+++` lines, at the very top.
//!
//! A page may also begin with a rule, and then the text under it must stay.

use std::ops::Range;

use problem::Fault;
use problem::kinds::{Folder, Setting};

use super::hiding::{self, Sign};
use super::key_line::{self, code_fence};
use super::{Fields, page_keys};

/// More words than this before a colon are a sentence.
const MOST_WORDS_IN_KEY: usize = 3;

/// A page with no front matter has no keys, and perhaps a fault that says why.
#[derive(Default)]
pub(super) struct Head {
    pub(super) fields: Fields,
    /// The offset at which the Markdown starts.
    pub(super) end: usize,
    /// The lines of a head that is not valid. `fields` may lack their keys.
    pub(super) unread: Range<usize>,
}

pub(super) fn split(page: &str) -> Head {
    let mut lines = key_line::lines(page, 0..page.len());
    let Some((start, fence @ ("---" | "+++"))) = lines.find(|(_, line)| !line.is_empty()) else {
        return Head::default();
    };
    let opening = start..start + fence.len();
    let next_line =
        |offset: usize| page[offset..].find('\n').map_or(page.len(), |length| offset + length + 1);
    let closing = lines.find(|&(_, line)| line == fence || (fence, line) == ("---", "..."));
    let inside = next_line(start)..closing.map_or(page.len(), |(offset, _)| offset);
    // What a block of code shows is no key of this page.
    let before_code = inside.start..start_of_code(page, inside.clone()).unwrap_or(inside.end);
    let text = &page[before_code.clone()];

    let Some((closing, _)) = closing else {
        let unclosed = Setting::NeverClosed { fence: fence.to_owned() };
        let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let is_tight = text.starts_with(first_line);
        let mut head = Head::default();
        if fence == "+++" || is_plainly_keys(&text[..text.find(first_line).unwrap_or(0) + first_line.len()]) {
            head.fields.faults.push(Fault::error(opening, unclosed));
        } else if is_tight && (has_known_key(first_line) || hides_page(first_line)) {
            head.fields.faults.push(Fault::warning(opening, unclosed));
        } else {
            return head;
        }
        // With no fence to end them, the keys may go on to the last line, and so may the prose.
        if text.lines().any(hides_page) {
            head.unread = before_code;
        }
        return head;
    };

    let read = if fence == "---" { Fields::from_yaml } else { Fields::from_toml_within };
    let fields = read(page, inside.clone());
    let unread = if fields.faults.has_errors() { before_code } else { 0..0 };
    let inside = &page[inside];
    let is_surely_head =
        fence == "+++" || is_blank(inside) || is_plainly_keys(text) || text.lines().any(hides_page);
    if !is_surely_head {
        let reading = judge_by_layout(&fields, inside);
        if reading != Reading::Keys {
            let mut head = Head::default();
            if reading == Reading::TextLikeKeys {
                head.fields.faults.push(Fault::warning(opening, Folder::RuleOrFrontMatter));
            }
            return head;
        }
    }
    Head { fields, end: next_line(closing), unread }
}

/// A block of code is fenced, or indented after a blank line.
fn start_of_code(page: &str, part: Range<usize>) -> Option<usize> {
    let mut is_after_blank = false;
    for (offset, line) in key_line::lines(page, part) {
        if code_fence(line).is_some() || is_after_blank && key_line::is_indented(line) {
            return Some(offset);
        }
        is_after_blank = line.is_empty();
    }
    None
}

#[derive(PartialEq, Eq)]
enum Reading {
    Keys,
    Text,
    TextLikeKeys,
}

/// A sentence with a colon is a valid map too, and a heading a valid comment. Their layout gives them away.
fn judge_by_layout(fields: &Fields, inside: &str) -> Reading {
    let is_padded = [inside.lines().next(), inside.lines().last()].into_iter().flatten().all(is_blank);
    let has_blank = inside.lines().any(is_blank);
    let is_familiar = inside.lines().any(has_known_key);
    let has_sign = || inside.lines().any(|line| hiding::line_sign(line).is_some());
    if fields.faults.has_errors() {
        return match (has_blank, is_familiar) {
            (false, _) if is_familiar || has_sign() => Reading::Keys,
            (true, true) if !is_padded => Reading::TextLikeKeys,
            _ => Reading::Text,
        };
    }
    if inside.lines().all(|line| is_blank(line) || line.trim_start().starts_with('#')) {
        return Reading::Text;
    }
    let has_sentence = fields.all.iter().any(|field| field.key.split(' ').count() > MOST_WORDS_IN_KEY);
    if is_padded || !is_familiar && (has_sentence || has_blank) && !has_sign() {
        return Reading::TextLikeKeys;
    }
    Reading::Keys
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

fn hides_page(line: &str) -> bool {
    matches!(hiding::line_sign(line), Some((_, Sign::Hides)))
}

fn has_known_key(line: &str) -> bool {
    let Some((key, _)) = line.split_once(':') else { return false };
    let key = page_keys::folded(key.trim());
    page_keys::is_setting(&key) || page_keys::is_foreign(&key)
}

/// Whether it is front matter even if it is not valid. A sentence starts with a capital, and a key seldom does.
fn is_plainly_keys(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    if let Some((key, value)) = first_line.split_once(':') {
        let is_english_name = key.starts_with(|sign: char| sign.is_ascii_lowercase())
            && key.chars().all(|sign| sign.is_ascii_alphanumeric() || "_-".contains(sign));
        if is_english_name && !value.starts_with("//")
            || key.starts_with(char::is_lowercase) && has_known_key(first_line)
        {
            return true;
        }
    }
    let mut is_under_fence = true;
    for line in text.lines() {
        is_under_fence &= !is_blank(line);
        let key = line.split([':', '=']).next().unwrap_or(line).trim();
        let folded = page_keys::folded(key);
        let is_key = key.starts_with(char::is_lowercase) || is_under_fence && line.contains(':');
        let is_draft = key == page_keys::DRAFT.english || key == page_keys::DRAFT.russian;
        if is_draft || is_key && page_keys::is_setting(&folded) {
            return true;
        }
    }
    false
}
