//! A page's own settings: what its front matter means.

use problem::kinds::{Key, Subject};
use problem::{Fault, Faults, Lang, Name, Severity, closest};

use super::Fields;
use super::fields::Value;
use super::head::{self, Head};
use super::page_keys::{self, DESCRIPTION, DRAFT, KEYS, ORDER, SINGLE_FILE, TITLE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Visibility {
    #[default]
    Unstated,
    /// The page says so itself, as with `draft: false`.
    Published,
    Hidden,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrontMatter {
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) order: Option<i64>,
    pub(crate) visibility: Visibility,
    pub(crate) wants_single_file: bool,
    /// The offset at which the Markdown starts.
    pub(crate) end: usize,
}

impl FrontMatter {
    pub(crate) fn parse(page: &str) -> (FrontMatter, Faults) {
        let Head { mut fields, end, was_text } = match head::split(page) {
            Ok(head) => head,
            Err(faults) => return (FrontMatter::default(), faults),
        };
        // The first release ignored all other keys, so nothing about them is an error.
        let mut later = take_later_keys(&mut fields);
        let is_stated =
            fields.all.iter().chain(&later.all).any(|field| page_keys::flag_that_hides(&field.key).is_some());
        let is_draft = fields.flag(DRAFT.english);
        let is_unpublished = later.flag(DRAFT.russian) | is_withheld(&mut later);
        let mut text =
            |key: Name| public_text(&mut fields, key.english).or(public_text(&mut later, key.russian));
        let front_matter = FrontMatter {
            title: text(TITLE),
            description: text(DESCRIPTION),
            order: fields
                .integer(ORDER.english)
                .or(later.integer(ORDER.russian))
                .or_else(|| later.integer("weight")),
            visibility: match (is_draft || is_unpublished, is_stated) {
                (true, _) => Visibility::Hidden,
                (false, true) => Visibility::Published,
                (false, false) => Visibility::Unstated,
            },
            wants_single_file: fields.flag(SINGLE_FILE.english) | later.flag(SINGLE_FILE.russian),
            end,
        };
        let mut faults = if was_text { fields.faults.softened() } else { fields.faults };
        faults.extend(later.faults.softened());
        (front_matter, faults)
    }
}

fn public_text(fields: &mut Fields, key: &str) -> Option<String> {
    let line = fields.all.iter().find(|field| field.key == key)?.line;
    let text = fields.text(key)?;
    Some(lesson::without_comments(&text, line, &mut fields.faults))
        .filter(|rest| !rest.is_empty() || text.is_empty())
}

/// Leaves the first release's keys, gives the other known ones in lower case, and reports the rest.
fn take_later_keys(fields: &mut Fields) -> Fields {
    let (first, rest) =
        std::mem::take(&mut fields.all).into_iter().partition(|field| page_keys::is_first(&field.key));
    fields.all = first;
    let mut later = Fields::default();
    for mut field in rest {
        let key = page_keys::folded(&field.key);
        if let Some(Name { english, .. }) = KEYS.into_iter().find(|name| name.russian == key) {
            if fields.all.iter().chain(&later.all).any(|other| other.key == english || other.key == key) {
                later.faults.push(Fault::warning(field.line, Key::Repeated { key: field.key.clone() }));
            }
        } else if !page_keys::is_foreign(&key) {
            fields.faults.push(unknown(field.key, field.line));
            continue;
        }
        field.key = key;
        later.all.push(field);
    }
    later
}

fn unknown(key: String, line: usize) -> Fault {
    let lang = Lang::of(&key);
    let known = KEYS.map(|name| name.spelled(lang));
    if closest(&key, known).is_none() {
        return Fault::warning(line, Key::Ignored { key, known: known.iter().collect() });
    }
    let severity = if lang == Lang::English { Severity::Error } else { Severity::Warning };
    Fault::new(line, severity, Key::unknown(Subject::Key, &key, &known))
}

/// Jekyll's `published: false` and Obsidian's `publish: false`. Some tools keep a date there.
fn is_withheld(fields: &mut Fields) -> bool {
    let mut is_withheld = false;
    for field in fields.all.iter().filter(|field| page_keys::PUBLISHED.contains(&field.key.as_str())) {
        let is_date = match &field.value {
            Value::Text(text) | Value::Literal(text) => {
                text.len() > 1 && text.starts_with(|sign: char| sign.is_ascii_digit())
            }
            Value::List(_) | Value::Other => true,
        };
        match field.value.flag() {
            Some(is_published) => is_withheld |= !is_published,
            None if is_date => {}
            None => fields.faults.push(Fault::warning(field.line, Key::NotAFlag { key: field.key.clone() })),
        }
    }
    is_withheld
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_text_gives_a_body_and_lines_within_the_page(
            page in "(---|\\+\\+\\+)\n(title|order|draft|автор|Черновик|published|: | = |\n|---\n|\\+\\+\\+\n|[ \t\u{a0}\"'#&*?!|>,.\\[\\]{}-]|\\PC){0,30}",
        ) {
            let (front_matter, faults) = FrontMatter::parse(&page);
            prop_assert!(page.is_char_boundary(front_matter.end));
            for fault in faults {
                prop_assert!((1..=page.lines().count()).contains(&fault.place.line().unwrap()), "{fault:?}");
            }
        }

        #[test]
        fn yaml_and_toml_give_back_what_was_written(title in "[!-~а-яё]{1,12}( [!-~а-яё]{1,12}){0,3}", order: i64, is_draft: bool) {
            // That starts a comment.
            prop_assume!(!title.contains("%%"));
            let yaml = format!("---\ntitle: {title:?}\norder: {order}\ndraft: {is_draft}\n---\n");
            let toml = format!("+++\ntitle = {title:?}\norder = {order}\ndraft = {is_draft}\n+++\n");
            for head in [yaml, toml] {
                let expected = FrontMatter { title: Some(title.clone()), order: Some(order), visibility: if is_draft { Visibility::Hidden } else { Visibility::Published }, end: head.len(), ..FrontMatter::default() };
                let (found, faults) = FrontMatter::parse(&(head + "Text"));
                prop_assert_eq!((found, faults.len()), (expected, 0));
            }
        }
    }
}
