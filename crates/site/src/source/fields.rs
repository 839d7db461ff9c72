//! Keys and values with their places, whether they were written as TOML or as YAML.

use std::ops::Range;

use problem::kinds::{Key, Subject};
use problem::{Fault, Faults, Place};

/// A table's name is repeated in each of its keys, so a long one would take quadratic memory.
pub(super) const LONGEST_KEY: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    /// A TOML number or boolean, as written.
    Literal(String),
    /// A list or a table within it is `Other`.
    List(Vec<(Value, Place)>),
    /// A YAML key with nothing after it.
    Empty,
    Other,
}

impl Value {
    /// Text with every run of spaces and line ends made one space; `None` for any other value.
    pub(crate) fn one_line(&self) -> Option<String> {
        let Value::Text(text) = self else { return None };
        Some(text.split_ascii_whitespace().collect::<Vec<&str>>().join(" "))
    }

    /// A text, a number or a boolean, as written.
    pub(super) fn written(&self) -> Option<&str> {
        let (Value::Text(text) | Value::Literal(text)) = self else { return None };
        Some(text)
    }

    fn flag(&self) -> Option<bool> {
        flag(self.written()?)
    }
}

pub(super) fn flag(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "да" => Some(true),
        "false" | "no" | "off" | "0" | "нет" => Some(false),
        _ => None,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// Nested keys are joined with dots.
    pub(crate) key: String,
    pub(crate) value: Value,
    /// Bytes of the file's text.
    pub(crate) key_span: Range<usize>,
    pub(crate) value_span: Range<usize>,
}

/// Gathers a fault for each value that is not of the kind asked for.
#[derive(Debug, Default)]
pub(crate) struct Fields {
    pub(crate) all: Vec<Field>,
    /// The keys that set nothing: those with no value, within a list, or nested in YAML.
    pub(crate) unused: Vec<Field>,
    pub(crate) faults: Faults,
}

impl Fields {
    /// Reports each key that is not `known`.
    pub(crate) fn check_keys(&mut self, known: &[&str]) {
        for field in self.all.iter().filter(|field| !known.contains(&field.key.as_str())) {
            self.faults
                .push(Fault::error(field.key_span.clone(), Key::unknown(Subject::Key, &field.key, known)));
        }
    }

    /// Where the key's value is.
    pub(crate) fn place(&self, key: &str) -> Place {
        let field = self.all.iter().find(|field| field.key == key);
        field.map_or(Place::Whole, |field| field.value_span.clone().into())
    }

    /// One line of text; `None` if it is blank.
    pub(crate) fn text(&mut self, key: &str) -> Option<String> {
        self.read(key, |key| Key::NotText { key }, Value::one_line).filter(|text| !text.is_empty())
    }

    /// A list of texts, each as written and with its place. A lone text is a list of one.
    pub(crate) fn texts(&mut self, key: &str) -> Vec<(String, Place)> {
        let Some(field) = self.all.iter().find(|field| field.key == key) else { return Vec::new() };
        let items = match &field.value {
            Value::List(items) => items.clone(),
            single => vec![(single.clone(), field.value_span.clone().into())],
        };
        let mut texts = Vec::new();
        for (item, place) in items {
            match item {
                Value::Text(text) => texts.push((text, place)),
                _ => self.faults.push(Fault::error(place, Key::NotTexts { key: key.to_owned() })),
            }
        }
        texts
    }

    pub(crate) fn integer(&mut self, key: &str) -> Option<i64> {
        self.read(key, |key| Key::NotANumber { key }, |value| value.written()?.parse().ok())
    }

    pub(crate) fn flag(&mut self, key: &str) -> bool {
        self.read(key, |key| Key::NotAFlag { key }, Value::flag).unwrap_or(false)
    }

    fn read<T>(
        &mut self,
        key: &str,
        refusal: fn(String) -> Key,
        parse: impl Fn(&Value) -> Option<T>,
    ) -> Option<T> {
        let field = self.all.iter().find(|field| field.key == key)?;
        let value = parse(&field.value);
        if value.is_none() {
            // A list or a map may begin on a later line and run over many.
            let span = if field.value.written().is_some() { &field.value_span } else { &field.key_span };
            self.faults.push(Fault::error(span.clone(), refusal(key.to_owned())));
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Fields {
        if text.contains('=') { Fields::from_toml(text) } else { Fields::from_yaml(text, 0..text.len()) }
    }

    #[test]
    fn a_list_gives_its_texts_and_refuses_the_rest() {
        for (text, texts, refused) in [
            ("a = [\n'x  y',\n'я',\n]", vec!["x  y", "я"], 0),
            ("a = 'x'", vec!["x"], 0),
            ("a = []", vec![], 0),
            ("b = 1", vec![], 0),
            ("a = true", vec![], 1),
            ("a = [1, ['y'], 'x', { b = 'z' }]", vec!["x"], 3),
            ("b: [z]\na:\n- x\n- я", vec!["x", "я"], 0),
            ("a: [[y], x, {b: z}]", vec!["x"], 2),
            ("a: {b: z}", vec![], 1),
        ] {
            let mut fields = read(text);
            let (found, places): (Vec<String>, Vec<Place>) = fields.texts("a").into_iter().unzip();
            assert_eq!(found, texts, "{text}");
            let marked: Vec<&str> =
                places.iter().map(|place| text[place.span().unwrap()].trim_matches('\'')).collect();
            assert_eq!((marked, fields.faults.len()), (texts, refused), "{text}");
        }
    }

    #[test]
    fn spans_count_the_bytes_of_the_text_as_it_was_saved() {
        for (text, value) in [
            ("b\u{a0}=\u{a0}'ё\u{a0}ж'\u{a0}\n\u{a0}a\u{a0}= 'я'\u{a0}", "'я'"),
            ("б:\u{a0}ё\u{a0}ж\u{a0}\na\u{a0}:\u{a0}я ю\u{a0}\n", "я ю"),
            ("# ёж 😀\nб: |\n  ёж\n  уж\nв: 'ё' # ж\nг: [ё, \"ж\"]\na: я\n", "я"),
            ("a: [я, ю]\nb: c", "[я, ю]"),
        ] {
            let fields = read(text);
            let field = fields.all.iter().find(|field| field.key == "a").unwrap();
            assert_eq!((&text[field.key_span.clone()], &text[field.value_span.clone()]), ("a", value));
        }
    }
}
