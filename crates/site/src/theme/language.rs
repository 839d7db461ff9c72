//! A language: its stock strings, or else the English ones, with the author's laid over them key by key.

use std::collections::BTreeMap;

use foldhash::HashSet;
use lesson::Typography;
use problem::kinds::{Key, Subject, Theme};
use problem::{Count, Fault, Faults, Noun, Place, closest};
use view::{Phrase, Phrases, SIDE_PLACEHOLDERS};

use crate::search::AnswerNames;
use crate::source::{Field, Fields};

const NAME: &str = "language.name";
const LOCALE: &str = "language.locale";
const SHORT_WORDS: &str = "language.short_words";
const ANSWERS: &str = "search.answers";

/// By dotted key.
pub(crate) type Strings = BTreeMap<String, String>;

pub(crate) struct Language {
    /// The strings file's name, the suffix of its pages, and their folder.
    pub(crate) code: String,
    pub(crate) phrases: Phrases,
    pub(crate) typography: Typography,
    pub(crate) answers: AnswerNames,
    /// A theme's own additions too.
    pub(crate) strings: Strings,
}

/// What a strings file is laid over.
pub(crate) struct Beneath<'a> {
    /// The stock file of this language, if the author has one in its place.
    pub(crate) stock: Option<&'a str>,
    /// The stock English strings, whose keys every language must have.
    pub(crate) required: &'a Strings,
    /// The site's English, which stands in for what is missing; `None` for English itself.
    pub(crate) english: Option<&'a Language>,
}

impl Language {
    /// Each wrong string is reported. In place of one that is blank or no text, the one beneath it stays.
    pub(crate) fn layered(code: &str, toml: &str, beneath: Beneath) -> (Language, Faults) {
        let Fields { all: own, mut faults, .. } = Fields::from_toml(toml);
        let place = |key: &str| {
            own.iter()
                .find(|field| field.key == key)
                .map_or(Place::Whole, |field| field.value_span.clone().into())
        };
        let (required, mut strings) =
            (beneath.required, beneath.stock.map(stock_strings).unwrap_or_default());
        let is_whole = faults.is_empty();
        let given: HashSet<&str> = own.iter().map(|field| field.key.as_str()).collect();
        let left_out: Vec<&str> =
            required.keys().map(String::as_str).filter(|key| !given.contains(key)).collect();
        for Field { key, value, key_span, value_span } in &own {
            let is_stock = required.contains_key(key);
            if !is_stock && let Some(meant) = closest(key, left_out.iter().copied()) {
                faults.push(Fault::warning(
                    key_span.clone(),
                    Theme::MisspeltString { key: key.clone(), meant: meant.to_owned() },
                ));
            }
            match value.one_line() {
                None => faults.push(Fault::error(value_span.clone(), Key::NotText { key: key.clone() })),
                Some(text) if text.is_empty() && is_stock && key != SHORT_WORDS => {
                    faults.push(Fault::error(value_span.clone(), Theme::BlankString { key: key.clone() }));
                }
                Some(text) => drop(strings.insert(key.clone(), text)),
            }
        }
        let missing: Vec<&str> = left_out.into_iter().filter(|&key| !strings.contains_key(key)).collect();
        // After a syntax error, keys may only seem to be missing.
        if is_whole && !missing.is_empty() {
            let (count, keys) = (Count(missing.len(), Noun::String), missing.iter().collect());
            faults.push(Fault::warning(1, Theme::MissingStrings { count, keys }));
        }
        for phrase in Phrase::ALL {
            let key = phrase.key();
            faults.extend(strings.get(key).and_then(|text| check_placeholders(*phrase, text, || place(key))));
        }
        // These three are about the language itself, so English cannot stand in for them.
        strings.entry(NAME.to_owned()).or_insert_with(|| code.to_owned());
        strings.entry(LOCALE.to_owned()).or_insert_with(|| code.replace('-', "_"));
        let typography =
            Typography::new(strings.entry(SHORT_WORDS.to_owned()).or_default()).unwrap_or_else(|word| {
                faults.push(Fault::error(place(SHORT_WORDS), Theme::NotAShortWord { word: word.to_owned() }));
                Typography::default()
            });
        for (key, text) in beneath.english.iter().flat_map(|english| &english.strings) {
            strings.entry(key.clone()).or_insert_with(|| text.clone());
        }
        let phrases =
            Phrases::new(|phrase| typography.apply(strings.get(phrase.key()).map_or("", String::as_str)));
        let answers = AnswerNames::new(strings.get(ANSWERS).map_or("", String::as_str));
        (Language { code: code.to_owned(), phrases, typography, answers, strings }, faults)
    }

    pub(crate) fn string(&self, key: &str) -> &str {
        self.strings.get(key).map_or("", String::as_str)
    }

    pub(crate) fn name(&self) -> &str {
        self.string(NAME)
    }

    pub(crate) fn for_lesson(&self) -> lesson::Language<'_> {
        lesson::Language { phrases: &self.phrases, typography: &self.typography }
    }
}

pub(crate) fn stock_strings(stock: &str) -> Strings {
    Fields::from_toml(stock)
        .all
        .into_iter()
        .filter_map(|field| Some((field.key, field.value.one_line()?)))
        .collect()
}

fn check_placeholders(phrase: Phrase, text: &str, place: impl Fn() -> Place) -> Option<Fault> {
    let key = phrase.key();
    let Some(own) = phrase.placeholders() else {
        return text.contains('{').then(|| Fault::error(place(), Theme::PlaceholderInLabel { key }));
    };
    let known = [own, &SIDE_PLACEHOLDERS].concat();
    text.split('{').skip(1).find_map(|opened| match opened.split_once('}') {
        None => Some(Fault::error(place(), Theme::OpenPlaceholder { key })),
        Some((name, _)) if known.contains(&name) => None,
        Some((name, _)) => Some(Fault::error(place(), Key::unknown(Subject::Placeholder, name, &known))),
    })
}
