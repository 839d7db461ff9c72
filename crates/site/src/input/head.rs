//! Finds a page's front matter: YAML between `---` lines or TOML between `+++` lines, at the very top.
//!
//! A page may also begin with a rule, and then the text under it must stay.

use problem::kinds::{Folder, Setting};
use problem::{Fault, Faults};

use super::fields::{Field, Value};
use super::{Fields, page_keys};

/// More words than this before a colon are a sentence.
const MOST_WORDS_IN_KEY: usize = 3;

pub(super) struct Head {
    pub(super) fields: Fields,
    /// The offset at which the Markdown starts.
    pub(super) end: usize,
    /// The first release published it as text, so nothing in it may stop a build.
    pub(super) was_text: bool,
}

/// If the page has none, gives what there is to say about that.
pub(super) fn split(page: &str) -> Result<Head, Faults> {
    let mut offset = 0;
    let mut lines = (1..).zip(page.split_inclusive('\n')).map(|(number, line)| {
        offset += line.len();
        (number, line.trim_end(), offset - line.len()..offset)
    });
    let Some((opened, fence @ ("---" | "+++"), opening)) = lines.find(|(_, line, _)| !line.is_empty()) else {
        return Err(Faults::default());
    };
    let closing = lines.find(|&(_, line, _)| line == fence || (fence, line) == ("---", "..."));
    let inside = &page[opening.end..closing.as_ref().map_or(page.len(), |(_, _, span)| span.start)];
    let was_text = fence == "---" && !is_plainly_keys(inside, closing.is_some());
    let Some((_, _, closing)) = closing else {
        let unclosed = Setting::NeverClosed { fence: fence.to_owned() };
        let fault = match was_text {
            false => Some(Fault::error(opened, unclosed)),
            true => inside.lines().take(1).any(has_known_key).then(|| Fault::warning(opened, unclosed)),
        };
        let faults: Faults = fault.into_iter().collect();
        return match withholding(inside, opened + 1).filter(|_| was_text && !faults.is_empty()) {
            Some(field) => Ok(Head { fields: Fields { all: vec![field], faults }, end: 0, was_text }),
            None => Err(faults),
        };
    };
    let read = if fence == "---" { Fields::from_yaml } else { Fields::from_toml };
    let mut fields = read(inside, opened + 1);
    if was_text {
        fields = unless_prose(fields, inside, opened)?;
    }
    Ok(Head { fields, end: closing.end, was_text })
}

/// A sentence with a colon is a valid map too, and a heading a valid comment. Their layout gives them away.
fn unless_prose(fields: Fields, inside: &str, opened: usize) -> Result<Fields, Faults> {
    let is_blank = |line: &str| line.trim().is_empty();
    let is_padded = [inside.lines().next(), inside.lines().last()].into_iter().flatten().all(is_blank);
    let is_familiar = inside.lines().any(has_known_key);
    if fields.faults.has_errors() {
        if let Some(field) = withholding(inside, opened + 1) {
            return Ok(Fields { all: vec![field], faults: fields.faults });
        }
        return Err(if is_familiar && !is_padded { fields.faults.softened() } else { Faults::default() });
    }
    if inside.lines().all(|line| is_blank(line) || line.trim_start().starts_with('#')) {
        return Err(Faults::default());
    }
    let has_sentence = fields.all.iter().any(|field| field.key.split(' ').count() > MOST_WORDS_IN_KEY);
    let may_hide_page = fields.all.iter().any(|field| page_keys::flag_that_hides(&field.key).is_some());
    if !may_hide_page && (is_padded || !is_familiar && (has_sentence || inside.lines().any(is_blank))) {
        return Err([Fault::warning(opened, Folder::RuleOrFrontMatter)].into_iter().collect());
    }
    Ok(fields)
}

/// A line that hides the page. A slip elsewhere in the head is only a warning, and must not publish it.
fn withholding(inside: &str, first_line: usize) -> Option<Field> {
    (first_line..).zip(inside.lines()).find_map(|(line, text)| {
        let (key, value) = text.split_once(':')?;
        let (key, value) = (key.trim(), value.split('#').next()?.trim().trim_matches(['"', '\'']));
        let value = Value::Text(value.to_owned());
        (page_keys::flag_that_hides(key)? == value.flag()?).then(|| Field {
            key: page_keys::folded(key),
            line,
            value,
        })
    })
}

fn has_known_key(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, _)| page_keys::is_known(key.trim()))
}

/// Whether it is front matter even if it is not valid.
fn is_plainly_keys(inside: &str, is_closed: bool) -> bool {
    fn name(line: &str) -> (&str, &str) {
        line.split_at(
            line.find(|sign: char| !sign.is_ascii_alphanumeric() && !"_-".contains(sign))
                .unwrap_or(line.len()),
        )
    }
    let mut lines = inside.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let Some((first, rest)) = lines.peek().map(|line| name(line)) else { return is_closed };
    let starts_with_key = first.starts_with(|sign: char| sign.is_ascii_lowercase())
        && rest.starts_with(':')
        && !rest.starts_with("://");
    let is_ours = |line: &str| {
        let (word, rest) = name(line);
        page_keys::is_first(word) || page_keys::is_first(&word.to_ascii_lowercase()) && rest.starts_with(':')
    };
    starts_with_key || lines.take(if is_closed { usize::MAX } else { 1 }).any(is_ours)
}
