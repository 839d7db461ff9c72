//! Whether a page is hidden. A clear sign hides it. A doubtful one hides it too, and stops the build.

use std::collections::BTreeMap;
use std::ops::Range;

use problem::Fault;
use problem::kinds::Hiding;

use super::fields::{Field, Value, flag};
use super::hiding_words::{self, Meaning, Word};
use super::key_line::{self, KeyLine};
use super::{Visibility, page_keys};

/// Themes of other tools hide these parts of a page with the same words: `cover: {hidden: true}`, `hide: toc`.
const PARTS: &str = "author authors banner comments cover feed footer header hero image images menu menus nav \
    navigation resources search sidebar sitemap tags thumbnail title toc";

/// Keys that sort pages into kinds, of which a draft may be one.
const LABELS: [&str; 9] =
    ["tags", "tag", "type", "category", "categories", "теги", "метки", "тип", "категория"];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Hides,
    Publishes,
    Doubtful(Hiding),
}

/// All that one page says about hiding.
#[derive(Default)]
pub(super) struct Signs {
    /// By the offset of the key, so that a line which is read twice counts once. Each has the offset of its end.
    found: BTreeMap<usize, (usize, Sign)>,
}

impl Signs {
    pub(super) fn add(&mut self, span: Range<usize>, sign: Sign) {
        self.found.entry(span.start).or_insert((span.end, sign));
    }

    pub(super) fn add_field(&mut self, page: &str, field: &Field) {
        let mut value = &field.value;
        // To YAML the tag in `status: #draft` is a comment.
        let tag: Value;
        if *value == Value::Empty
            && let Some(rest) = page[field.key_span.end..].strip_prefix(": #")
        {
            tag = Value::Text(rest.chars().take_while(|sign| sign.is_alphanumeric()).collect());
            value = &tag;
        }
        let sign = match field.key.rsplit_once('.') {
            Some((parents, key)) if !key.is_empty() => nested_sign(parents, key, value),
            _ => sign(&field.key, value),
        };
        if let Some(sign) = sign {
            self.add(field.key_span.clone(), sign);
        }
    }

    /// Reads line by line a head that its parser has refused.
    pub(super) fn add_lines(&mut self, page: &str, part: Range<usize>) {
        for (offset, line) in key_line::lines(page, part) {
            let words = line.trim_start();
            let sign = match line_sign(words) {
                // It may belong to the key above it.
                Some((key, Sign::Hides)) if words.len() < line.len() => {
                    Sign::Doubtful(Hiding::Nested { key: key.to_owned() })
                }
                Some((_, sign)) => sign,
                None => continue,
            };
            self.add(offset + line.len() - words.len()..offset + line.len(), sign);
        }
    }

    pub(super) fn has_one_at(&self, offset: usize) -> bool {
        self.found.contains_key(&offset)
    }

    pub(super) fn hide_clearly(&self) -> bool {
        self.found.values().any(|(_, sign)| *sign == Sign::Hides)
    }

    pub(super) fn visibility(&self) -> Visibility {
        if self.found.is_empty() {
            Visibility::Unstated
        } else if self.found.values().all(|(_, sign)| *sign == Sign::Publishes) {
            Visibility::Published
        } else {
            Visibility::Hidden
        }
    }

    pub(super) fn into_errors(self) -> impl Iterator<Item = Fault> {
        self.found.into_iter().filter_map(|(start, (end, sign))| match sign {
            Sign::Doubtful(doubt) => Some(Fault::error(start..end, doubt)),
            Sign::Hides | Sign::Publishes => None,
        })
    }
}

/// The key of a line in a head, and what the line says. A word alone, such as `черновик`, is a key with no value.
pub(super) fn line_sign(line: &str) -> Option<(&str, Sign)> {
    match KeyLine::read(line) {
        Some(KeyLine { key, value }) => Some((key, sign(key, &Value::Text(value.to_owned()))?)),
        None if line.chars().all(char::is_alphabetic) => Some((line, sign(line, &Value::Empty)?)),
        None => None,
    }
}

pub(super) fn sign(key: &str, value: &Value) -> Option<Sign> {
    let folded = page_keys::folded(key);
    if LABELS.contains(&folded.as_str()) && texts(value).into_iter().any(hiding_words::is_draft) {
        return Some(Sign::Doubtful(Hiding::Unclear { key: key.to_owned() }));
    }
    if page_keys::is_setting(&folded) || folded != "status" && page_keys::is_foreign(&folded) {
        return None;
    }
    if let Some(word) = hiding_words::exact(key) {
        return sign_of_word(word, key, value);
    }
    let answer = answer(value);
    if let Some((word, wrong_letters)) = hiding_words::misspelt(key) {
        // Two letters from a short word there are many real ones, so the value must bear the guess out.
        let is_likely = wrong_letters == 1 || answer.is_some() || word.spelling == page_keys::DRAFT.russian;
        if is_likely && sign_of_word(word, key, value).is_some_and(|sign| sign != Sign::Publishes) {
            return Some(Sign::Doubtful(Hiding::Misspelt { word: key.to_owned(), meant: word.spelling }));
        }
    }
    let asks_to_hide = match answer {
        Some(true) => hiding_words::mentions_hiding(key),
        Some(false) => hiding_words::may_withhold(key),
        None => false,
    };
    let is_called_hidden =
        value.written().and_then(hiding_words::exact).is_some_and(|word| hides(word) && !word.is_ambiguous);
    (asks_to_hide || is_called_hidden).then(|| Sign::Doubtful(Hiding::Unclear { key: key.to_owned() }))
}

/// Any sign below the top is doubtful: the author may have meant the page, or only that part of it.
fn nested_sign(parents: &str, key: &str, value: &Value) -> Option<Sign> {
    let word = hiding_words::exact(key).or_else(|| Some(hiding_words::misspelt(key)?.0))?;
    let is_about_part = parents.split('.').any(is_part) || word.is_ambiguous && word.spelling != "render";
    if is_about_part && !hiding_words::mentions_draft(word.spelling) {
        return None;
    }
    match sign(key, value)? {
        Sign::Publishes => None,
        Sign::Hides => Some(Sign::Doubtful(Hiding::Nested { key: key.to_owned() })),
        doubtful => Some(doubtful),
    }
}

fn sign_of_word(word: Word, key: &str, value: &Value) -> Option<Sign> {
    let key = key.to_owned();
    let is_blank = *value == Value::Empty || value.written().is_some_and(|text| text.trim().is_empty());
    let doubt = match (word.meaning, answer(value)) {
        (Meaning::Hide, Some(true)) | (Meaning::Publish, Some(false)) => return Some(Sign::Hides),
        (Meaning::Hide, Some(false)) | (Meaning::Publish, Some(true)) => {
            return (!word.is_ambiguous).then_some(Sign::Publishes);
        }
        (Meaning::Status, _) => return status_sign(key, value),
        (Meaning::Audience, Some(true)) => return None,
        (Meaning::Audience, _) if is_blank || texts(value).into_iter().any(hiding_words::means_everyone) => {
            return None;
        }
        (Meaning::Audience, _) if status_sign(key.clone(), value) == Some(Sign::Hides) => {
            return Some(Sign::Hides);
        }
        (Meaning::Audience, _) => Hiding::Unclear { key },
        _ if word.is_ambiguous => return None,
        (Meaning::Hide, None) if word.spelling == "hide" && names_parts(value) => return None,
        (Meaning::Hide, None) => Hiding::NotAFlag { key },
        // Templates leave these keys blank.
        _ if is_blank => return None,
        (Meaning::Password | Meaning::Schedule, Some(false)) => return None,
        (Meaning::Publish, None) if is_date(value) => return None,
        (Meaning::Publish, None) => Hiding::NotAFlag { key },
        (Meaning::Password, _) => Hiding::Password { key },
        (Meaning::Schedule, _) => Hiding::Schedule { key },
    };
    Some(Sign::Doubtful(doubt))
}

fn status_sign(key: String, value: &Value) -> Option<Sign> {
    let statuses = texts(value);
    if statuses.iter().any(|status| hiding_words::exact(status).is_some_and(hides)) {
        return Some(Sign::Hides);
    }
    let is_near = |status: &&str| {
        hiding_words::mentions_hiding(status)
            || hiding_words::exact(status).is_none()
                && hiding_words::misspelt(status)
                    .is_some_and(|(word, wrong_letters)| hides(word) && wrong_letters == 1)
    };
    statuses.iter().any(is_near).then_some(Sign::Doubtful(Hiding::Unclear { key }))
}

fn hides(word: Word) -> bool {
    word.meaning == Meaning::Hide
}

/// Yes or no. Hugo's no is `never`.
fn answer(value: &Value) -> Option<bool> {
    let word = value.written()?;
    if word == "never" { Some(false) } else { flag(word) }
}

fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::List(items) => items.iter().filter_map(|(item, _)| item.written()).collect(),
        single => single.written().into_iter().collect(),
    }
}

fn is_part(name: &str) -> bool {
    PARTS.split(' ').any(|part| part.eq_ignore_ascii_case(name))
}

fn names_parts(value: &Value) -> bool {
    texts(value).into_iter().any(is_part)
}

/// Some tools keep in `published` the day on which a page was written. TOML's dates are `Other`.
fn is_date(value: &Value) -> bool {
    *value == Value::Other
        || value.written().is_some_and(|text| text.chars().filter(char::is_ascii_digit).count() >= 4)
}
