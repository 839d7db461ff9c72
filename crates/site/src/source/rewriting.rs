//! Changes one setting in the text of a page or of `site.toml`, and leaves the rest as it was typed.

use std::ops::Range;

use problem::{Lang, Name};

use super::head::{self, Head};
use super::hiding::{self, Sign};
use super::page_keys::{self, DRAFT, ORDER, WEIGHT};
use super::{Field, Fields};

/// The offset at which a page's Markdown starts.
pub fn body_start(page: &str) -> usize {
    head::split(page).end
}

/// `lang` is that of a key that has to be added.
pub fn with_order(page: &str, order: i64, lang: Lang) -> String {
    let Head { fields, .. } = head::split(page);
    let find = |key: &str| fields.all.iter().find(|field| page_keys::folded(&field.key) == key);
    match [ORDER.english, ORDER.russian, WEIGHT].into_iter().find_map(find) {
        Some(field) if field.value.written().is_some() => {
            spliced(page, field.value_span.clone(), &order.to_string())
        }
        Some(field) => with_key(&spliced(page, lines_of(page, field), ""), ORDER, &order.to_string(), lang),
        None => with_key(page, ORDER, &order.to_string(), lang),
    }
}

/// Whatever the head said of hiding gives way to this.
pub fn with_draft(page: &str, is_draft: bool, lang: Lang) -> String {
    let Head { fields, .. } = head::split(page);
    let is_clear = |field: &&Field| {
        matches!(hiding::sign(&field.key, &field.value), Some(Sign::Hides | Sign::Publishes))
    };
    let mut lines: Vec<Range<usize>> =
        fields.all.iter().filter(is_clear).map(|field| lines_of(page, field)).collect();
    lines.sort_by_key(|line| line.start);
    lines.dedup();
    let mut text = page.to_owned();
    for line in lines.into_iter().rev() {
        text.replace_range(line, "");
    }
    if is_draft {
        let is_toml = text[..body_start(&text)].trim_start().starts_with('+');
        let yes = if lang == Lang::Russian && !is_toml { "да" } else { "true" };
        return with_key(&text, DRAFT, yes, lang);
    }
    text.strip_prefix("---\n---\n\n").unwrap_or(&text).to_owned()
}

/// The key goes first, where no TOML table can claim it.
fn with_key(page: &str, key: Name, value: &str, lang: Lang) -> String {
    let head = &page[..body_start(page)];
    let fence = head.len() - head.trim_start().len();
    let Some(start) = head[fence..].find('\n').map(|length| fence + length + 1) else {
        return format!("---\n{}: {value}\n---\n\n{page}", key.spelled(lang));
    };
    let line = if head[fence..].starts_with('+') {
        format!("{} = {value}\n", key.english)
    } else {
        format!("{}: {value}\n", key.spelled(lang))
    };
    spliced(page, start..start, &line)
}

/// The text that `site.toml` gives this key.
pub fn setting(toml: &str, key: &str) -> Option<String> {
    let field = Fields::from_toml(toml).all.into_iter().find(|field| field.key == key)?;
    field.value.written().map(str::to_owned)
}

/// An empty value removes the key. A new key goes under the comment that shows it, or else first.
pub fn with_setting(toml: &str, key: &str, value: &str) -> String {
    // TOML reads every escape that JSON writes.
    let quoted = serde_json::Value::from(value).to_string();
    match Fields::from_toml(toml).all.iter().find(|field| field.key == key) {
        Some(field) if value.is_empty() => spliced(toml, lines_of(toml, field), ""),
        Some(field) => spliced(toml, field.value_span.clone(), &quoted),
        None if value.is_empty() => toml.to_owned(),
        None => {
            let example = toml.find(&format!("\n# {key} = "));
            let start = example.and_then(|at| Some(at + 2 + toml[at + 1..].find('\n')?)).unwrap_or(0);
            spliced(toml, start..start, &format!("{key} = {quoted}\n"))
        }
    }
}

/// From the start of its key's line to the end of its value's.
fn lines_of(text: &str, field: &Field) -> Range<usize> {
    let start = text[..field.key_span.start].rfind('\n').map_or(0, |end| end + 1);
    let last = text[..field.value_span.end.max(field.key_span.end)].trim_end().len();
    start..text[last..].find('\n').map_or(text.len(), |length| last + length + 1)
}

fn spliced(text: &str, span: Range<usize>, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}
