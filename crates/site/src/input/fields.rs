//! Keys and values with their lines, whether they were written as TOML or as YAML.

use std::collections::BTreeSet;

use lesson::Lines;
use problem::kinds::{Key, Limit, Setting, Subject};
use problem::{Fault, Faults};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A table's name is repeated in each of its keys, so a long one would take quadratic memory.
const LONGEST_KEY: usize = 200;
/// An error takes far more memory than its text, so in a longer text only the first is looked for.
const LONGEST_RECOVERED: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Text(String),
    /// A TOML number or boolean, as written.
    Literal(String),
    /// Each item with its line. A list or a table within it is `Other`.
    List(Vec<(Value, usize)>),
    Other,
}

impl Value {
    fn from_toml(value: &DeValue) -> Value {
        match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => Value::Literal(number.to_string()),
            DeValue::Boolean(flag) => Value::Literal(flag.to_string()),
            _ => Value::Other,
        }
    }

    /// Text with every run of spaces and line ends made one space; `None` for any other value.
    pub(crate) fn one_line(&self) -> Option<String> {
        let Value::Text(text) = self else { return None };
        Some(text.split_ascii_whitespace().collect::<Vec<&str>>().join(" "))
    }

    pub(super) fn flag(&self) -> Option<bool> {
        let (Value::Text(text) | Value::Literal(text)) = self else { return None };
        match text.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" | "да" => Some(true),
            "false" | "no" | "off" | "0" | "нет" => Some(false),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// Nested keys are joined with dots.
    pub(crate) key: String,
    pub(crate) line: usize,
    pub(crate) value: Value,
}

/// Gathers a fault for each value that is not of the kind asked for.
#[derive(Debug, Default)]
pub(crate) struct Fields {
    pub(crate) all: Vec<Field>,
    pub(crate) faults: Faults,
}

impl Fields {
    /// `first_line` is where the text starts in its file.
    pub(crate) fn from_toml(text: &str, first_line: usize) -> Fields {
        let text = plain_spaces(text, '=');
        let lines = Lines::new(&text, first_line);
        let (table, errors) = match (text.len() > LONGEST_RECOVERED).then(|| DeTable::parse(&text)) {
            None => DeTable::parse_recoverable(&text),
            Some(Ok(table)) => (table, Vec::new()),
            Some(Err(error)) => (Spanned::new(0..0, DeTable::new()), vec![error]),
        };
        let mut fields = Fields::default();
        fields.add_table("", table.get_ref(), &lines);
        // One slip sets off several errors on its line, and what was read from that line cannot be trusted.
        let mut spoilt: BTreeSet<usize> = BTreeSet::new();
        for error in errors {
            let line = lines.at(error.span().map_or(0, |span| span.start));
            if spoilt.insert(line) {
                fields
                    .faults
                    .push(Fault::error(line, Setting::NotToml { detail: error.message().to_owned() }));
            }
        }
        fields.all.retain(|field| !spoilt.contains(&field.line));
        fields
    }

    fn add_table(&mut self, prefix: &str, table: &DeTable, lines: &Lines) {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let line = lines.at(name.span().start);
            if key.len() > LONGEST_KEY {
                self.faults.push(Fault::error(line, Limit::KeyLength { bytes: LONGEST_KEY }));
                continue;
            }
            let value = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.add_table(&format!("{key}."), inner, lines);
                    continue;
                }
                DeValue::Array(items) => Value::List(
                    items
                        .iter()
                        .map(|item| (Value::from_toml(item.get_ref()), lines.at(item.span().start)))
                        .collect(),
                ),
                single => Value::from_toml(single),
            };
            self.all.push(Field { key, line, value });
        }
    }

    /// Reports each key that is not `known`.
    pub(crate) fn check_keys(&mut self, known: &[&str]) {
        for field in self.all.iter().filter(|field| !known.contains(&field.key.as_str())) {
            self.faults.push(Fault::error(field.line, Key::unknown(Subject::Key, &field.key, known)));
        }
    }

    pub(crate) fn line(&self, key: &str) -> usize {
        self.all.iter().find(|field| field.key == key).map_or(1, |field| field.line)
    }

    /// One line of text; `None` if it is blank.
    pub(crate) fn text(&mut self, key: &str) -> Option<String> {
        self.read(key, |key| Key::NotText { key }, Value::one_line).filter(|text| !text.is_empty())
    }

    /// A list of texts, each as written and with its place. A lone text is a list of one.
    pub(crate) fn texts(&mut self, key: &str) -> Vec<(String, usize)> {
        let Some(field) = self.all.iter().find(|field| field.key == key) else { return Vec::new() };
        let items = match &field.value {
            Value::List(items) => items.clone(),
            single => vec![(single.clone(), field.line)],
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
        self.read(
            key,
            |key| Key::NotANumber { key },
            |value| match value {
                Value::Text(text) | Value::Literal(text) => text.parse().ok(),
                Value::List(_) | Value::Other => None,
            },
        )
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
            self.faults.push(Fault::error(field.line, refusal(key.to_owned())));
        }
        value
    }
}

/// Makes ordinary the no-break spaces that pasting leaves around keys, separators and line ends.
pub(super) fn plain_spaces(text: &str, separator: char) -> String {
    const NO_BREAK: char = '\u{a0}';
    if !text.contains(NO_BREAK) {
        return text.to_owned();
    }
    let mend_line = |line: &str| {
        let line = line.trim_end();
        let value = line.split_once(separator).map_or(line, |(_, value)| value).trim_start();
        line[..line.len() - value.len()].replace(NO_BREAK, " ") + value + "\n"
    };
    text.lines().map(mend_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_its_texts_and_refuses_the_rest() {
        for (mut fields, texts, refused) in [
            (Fields::from_toml("a = [\n'x  y',\n'я',\n]", 1), vec![("x  y", 2), ("я", 3)], 0),
            (Fields::from_toml("a = 'x'", 1), vec![("x", 1)], 0),
            (Fields::from_toml("a = []", 1), vec![], 0),
            (Fields::from_toml("b = 1", 1), vec![], 0),
            (Fields::from_toml("a = true", 1), vec![], 1),
            (Fields::from_toml("a = [1, ['y'], 'x', { b = 'z' }]", 1), vec![("x", 1)], 3),
            (Fields::from_yaml("b: [z]\na:\n- x\n- я", 1), vec![("x", 3), ("я", 4)], 0),
            (Fields::from_yaml("a: [[y], x, {b: z}]", 1), vec![("x", 1)], 2),
            (Fields::from_yaml("a: {b: z}", 1), vec![], 1),
        ] {
            let found = fields.texts("a");
            let found: Vec<(&str, usize)> = found.iter().map(|(text, line)| (text.as_str(), *line)).collect();
            assert_eq!((found, fields.faults.len()), (texts, refused));
        }
    }
}
