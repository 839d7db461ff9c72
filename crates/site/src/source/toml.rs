//! The keys of TOML: `site.toml`, strings files and front matter.

use std::collections::BTreeSet;
use std::ops::Range;

use lesson::Lines;
use problem::Fault;
use problem::kinds::{Limit, Setting};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{Field, Fields, LONGEST_KEY, Value};
use super::plain_spaces::PlainSpaces;

/// An error takes far more memory than its text, so in a longer text only the first is looked for.
const LONGEST_RECOVERED: usize = 256 * 1024;

impl Fields {
    pub(crate) fn from_toml(file: &str) -> Fields {
        Fields::from_toml_within(file, 0..file.len())
    }

    pub(super) fn from_toml_within(file: &str, part: Range<usize>) -> Fields {
        let source = PlainSpaces::new(file, part, '=');
        let text = &source.text;
        let (table, errors) = match (text.len() > LONGEST_RECOVERED).then(|| DeTable::parse(text)) {
            None => DeTable::parse_recoverable(text),
            Some(Ok(table)) => (table, Vec::new()),
            Some(Err(error)) => (Spanned::new(0..0, DeTable::new()), vec![error]),
        };
        let mut fields = Fields::default();
        fields.add_table("", table.get_ref(), &source);
        if errors.is_empty() {
            return fields;
        }
        // One slip sets off several errors on its line, and what was read from that line cannot be trusted.
        let lines = Lines::new(file, 1);
        let mut spoilt: BTreeSet<usize> = BTreeSet::new();
        for error in errors {
            let span = source.span_in_file(error.span().unwrap_or_default());
            if spoilt.insert(lines.at(span.start)) {
                fields
                    .faults
                    .push(Fault::error(span, Setting::NotToml { detail: error.message().to_owned() }));
            }
        }
        fields.all.retain(|field| !spoilt.contains(&lines.at(field.key_span.start)));
        fields
    }

    fn add_table(&mut self, prefix: &str, table: &DeTable, source: &PlainSpaces) {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let key_span = source.span_in_file(name.span());
            if key.len() > LONGEST_KEY {
                self.faults.push(Fault::error(key_span, Limit::KeyLength { bytes: LONGEST_KEY }));
                continue;
            }
            let value_span = source.span_in_file(value.span());
            let value = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.add_table(&format!("{key}."), inner, source);
                    continue;
                }
                DeValue::Array(items) => self.list(&key, items, source),
                single => single_value(single),
            };
            self.all.push(Field { key, value, key_span, value_span });
        }
    }

    fn list(&mut self, key: &str, items: &[Spanned<DeValue>], source: &PlainSpaces) -> Value {
        let mut within = Fields::default();
        let mut list = Vec::new();
        for item in items {
            if let DeValue::Table(table) = item.get_ref() {
                within.add_table(&format!("{key}."), table, source);
            }
            list.push((single_value(item.get_ref()), source.span_in_file(item.span()).into()));
        }
        self.unused.extend(within.all.into_iter().chain(within.unused));
        Value::List(list)
    }
}

fn single_value(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Literal(number.to_string()),
        DeValue::Boolean(flag) => Value::Literal(flag.to_string()),
        _ => Value::Other,
    }
}
