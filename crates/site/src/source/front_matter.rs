//! A page's own settings: what its front matter means.

use problem::kinds::{Key, Subject};
use problem::{Fault, Faults, Lang, Name, Place, Severity};

use super::fields::Value;
use super::head::{self, Head};
use super::hiding::Signs;
use super::page_keys::{self, ALIASES, DESCRIPTION, KEYS, ORDER, SINGLE_FILE, TITLE, WEIGHT};
use super::{Field, Fields, hiding_words, stray_head};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Visibility {
    #[default]
    Unstated,
    /// The page says so itself, as with `draft: false`.
    Published,
    /// By a clear sign, or by a doubtful one, which is also an error.
    Hidden,
}

/// A page's former address, or another name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alias {
    pub(crate) name: String,
    pub(crate) place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrontMatter {
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) order: Option<i64>,
    pub(crate) visibility: Visibility,
    pub(crate) wants_single_file: bool,
    pub(crate) aliases: Vec<Alias>,
    /// The offset at which the Markdown starts.
    pub(crate) end: usize,
}

impl FrontMatter {
    pub(crate) fn parse(page: &str) -> (FrontMatter, Faults) {
        let Head { mut fields, end, unread } = head::split(page);
        let mut signs = Signs::default();
        signs.add_lines(page, unread);
        for field in fields.all.iter().chain(&fields.unused) {
            signs.add_field(page, field);
        }
        if !signs.hide_clearly() {
            stray_head::find(page, end, &mut signs);
        }

        let aliases = take_aliases(&mut fields);
        keep_settings(&mut fields, &signs);
        let front_matter = FrontMatter {
            title: public_text(&mut fields, TITLE),
            description: public_text(&mut fields, DESCRIPTION),
            order: fields.integer(spelling(&fields, ORDER)).or_else(|| fields.integer(WEIGHT)),
            visibility: signs.visibility(),
            wants_single_file: fields.flag(spelling(&fields, SINGLE_FILE)),
            aliases,
            end,
        };
        if signs.hide_clearly() {
            // Nothing of this page goes out, so a slip in its head need not stop the others.
            let warnings =
                fields.faults.into_iter().map(|fault| Fault { severity: Severity::Warning, ..fault });
            return (front_matter, warnings.collect());
        }
        fields.faults.extend(signs.into_errors());
        (front_matter, fields.faults)
    }
}

/// The key as this page names it.
fn spelling(fields: &Fields, key: Name) -> &'static str {
    if fields.all.iter().any(|field| field.key == key.russian) { key.russian } else { key.english }
}

fn public_text(fields: &mut Fields, key: Name) -> Option<String> {
    let key = spelling(fields, key);
    let text = fields.text(key)?;
    let public = lesson::without_comments(&text, fields.place(key), &mut fields.faults);
    Some(public).filter(|text| !text.is_empty())
}

fn take_aliases(fields: &mut Fields) -> Vec<Alias> {
    let is_wanted = |field: &mut Field| ALIASES.contains(&page_keys::folded(&field.key).as_str());
    let mut aliases: Vec<Alias> = Vec::new();
    for field in fields.all.extract_if(.., is_wanted) {
        let (items, is_list) = match field.value {
            Value::List(items) => (items, true),
            single => (vec![(single, field.value_span.into())], false),
        };
        for (item, place) in items {
            let text =
                lesson::without_comments(item.written().unwrap_or_default(), place, &mut fields.faults);
            let names =
                text.split(|sign| sign == ',' && !is_list).map(str::trim).filter(|name| !name.is_empty());
            aliases.extend(names.map(|name| Alias { name: lesson::nfc(name).into_owned(), place }));
        }
    }
    aliases
}

/// Leaves one field for each setting, in its usual spelling, and reports the keys that mean nothing.
fn keep_settings(fields: &mut Fields, signs: &Signs) {
    for Field { key: written, value, key_span, value_span } in std::mem::take(&mut fields.all) {
        let key = page_keys::folded(&written);
        let setting =
            page_keys::SETTINGS.into_iter().find(|name| name.english == written || name.russian == key);
        if let Some(name) = setting
            && fields.all.iter().any(|other| other.key == name.english || other.key == name.russian)
        {
            fields.faults.push(Fault::error(key_span, Key::Repeated { key: written }));
        } else if setting.is_some() || key == WEIGHT {
            fields.all.push(Field { key, value, key_span, value_span });
        } else if !page_keys::is_foreign(&key)
            && !signs.has_one_at(key_span.start)
            && !hiding_words::is_usual_key(&key)
        {
            let (severity, kind) = unknown(written);
            fields.faults.push(Fault::new(key_span, severity, kind));
        }
    }
}

fn unknown(key: String) -> (Severity, Key) {
    let known = KEYS.map(|name| name.spelled(Lang::of(&key)));
    // `расписание` is near `описание`, but is a word of its own.
    let is_slip = problem::closest(&key, known)
        .is_some_and(|meant| meant.chars().count().abs_diff(key.chars().count()) <= 1);
    if is_slip {
        return (Severity::Error, Key::unknown(Subject::Key, &key, &known));
    }
    (Severity::Warning, Key::Ignored { key, known: known.iter().collect() })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_text_gives_a_body_and_spans_within_the_page(
            page in "(---|\\+\\+\\+|—|# a)\n(title|order|draft|автор|Черновик|published|status|да|true|: | = |\n|---\n|\\+\\+\\+\n|%%|<!--|-->|```|[ \t\u{a0}\"'#&*?!|>,.\\[\\]{}—Ж-]|\\PC){0,30}",
        ) {
            let (front_matter, faults) = FrontMatter::parse(&page);
            prop_assert!(page.is_char_boundary(front_matter.end));
            for fault in faults {
                prop_assert!(page.get(fault.place.span().unwrap()).is_some(), "{fault:?}");
            }
        }

        #[test]
        fn yaml_and_toml_give_back_what_was_written(title in "[!-~а-яё]{1,12}( [!-~а-яё]{1,12}){0,3}", order: i64, is_draft: bool) {
            // That starts a comment.
            prop_assume!(!title.contains("%%") && !title.contains("<!--"));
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
