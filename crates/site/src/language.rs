//! A language: everything that its strings file says.

use std::collections::BTreeMap;

use diagram::{Fault, unknown};
use view::{Phrase, Phrases, SIDE_PLACEHOLDERS};

use crate::input::Fields;
use crate::typography::Typography;

/// The strings that the stock template and the generator need, besides the phrases of the boards.
const PAGE_KEYS: [&str; 14] = [
    "language.name",
    "language.short_words",
    "page.skip",
    "page.menu",
    "page.languages",
    "page.trail",
    "page.contents",
    "page.children",
    "page.neighbours",
    "page.previous",
    "page.next",
    "page.download",
    "page.not_found",
    "page.not_found_text",
];

pub(crate) struct Language {
    /// The strings file's name, the suffix of its pages, and their folder.
    pub(crate) code: String,
    pub(crate) phrases: Phrases,
    pub(crate) typography: Typography,
    /// Every string by its dotted key, a theme's own additions included.
    pub(crate) strings: BTreeMap<String, String>,
}

impl Language {
    /// A string that is missing or wrong is reported and left blank.
    pub(crate) fn parse(code: &str, toml: &str) -> (Language, Vec<Fault>) {
        let Fields { all, mut faults } = Fields::from_toml(toml, 1);
        let is_whole = faults.is_empty();
        let mut strings: BTreeMap<String, String> = BTreeMap::new();
        let mut lines: BTreeMap<String, usize> = BTreeMap::new();
        for field in all {
            let text = field.value.one_line().unwrap_or_else(|| {
                faults.push(Fault::error(
                    field.line,
                    format!("`{}` must be text", field.key),
                    "put it in quotes",
                ));
                "?".to_owned()
            });
            lines.insert(field.key.clone(), field.line);
            strings.insert(field.key, text);
        }
        let mut absent: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for key in PAGE_KEYS.into_iter().chain(Phrase::ALL.iter().map(|phrase| phrase.key())) {
            if strings.get(key).is_none_or(|text| text.is_empty() && key != "language.short_words") {
                absent.entry(table_of(key)).or_default().push(key);
                strings.insert(key.to_owned(), String::new());
            }
        }
        // After a syntax error, keys may only seem to be missing.
        faults.extend(absent.iter().filter(|_| is_whole).map(|(table, keys)| missing(table, keys, &lines)));

        let text = |key: &str| strings.get(key).map_or("", String::as_str);
        let line = |key: &str| lines.get(key).copied().unwrap_or(1);
        let typography = Typography::new(text("language.short_words")).unwrap_or_else(|word| {
            let mend = "keep to words of at most 4 Cyrillic or 8 Latin letters";
            faults.push(Fault::error(
                line("language.short_words"),
                format!("`{word}` is not a short word"),
                mend,
            ));
            Typography::default()
        });
        let phrases = Phrases::new(|phrase| {
            faults.extend(check_placeholders(phrase, text(phrase.key()), line(phrase.key())));
            typography.apply(text(phrase.key())).into_owned()
        });
        (Language { code: code.to_owned(), phrases, typography, strings }, faults)
    }

    pub(crate) fn string(&self, key: &str) -> &str {
        self.strings.get(key).map_or("", String::as_str)
    }
}

fn table_of(key: &str) -> &str {
    key.split('.').next().unwrap_or(key)
}

/// One fault for a table. It points at a key that is there but blank, or else at the table.
fn missing(table: &str, keys: &[&str], lines: &BTreeMap<String, usize>) -> Fault {
    let neighbours = lines.iter().filter(|(other, _)| table_of(other) == table).map(|(_, line)| line);
    let line = keys.iter().find_map(|&key| lines.get(key)).or(neighbours.min()).copied().unwrap_or(1);
    match keys {
        [key] => {
            let mend = format!("add `{} = \"…\"` under `[{table}]`", &key[table.len() + 1..]);
            Fault::error(line, format!("the string `{key}` is missing"), mend)
        }
        _ => {
            let mend = "a strings file must have every string: start from a whole copy of the stock one";
            Fault::error(line, format!("the strings `{}` are missing", keys.join("`, `")), mend)
        }
    }
}

fn check_placeholders(phrase: Phrase, text: &str, line: usize) -> Option<Fault> {
    let Some(own) = phrase.placeholders() else {
        let cause = format!("`{}` is a label, and takes no placeholder", phrase.key());
        return text.contains('{').then(|| Fault::error(line, cause, "write the words out"));
    };
    let known = [own, &SIDE_PLACEHOLDERS].concat();
    text.split('{').skip(1).find_map(|opened| match opened.split_once('}') {
        None => Some(Fault::error(
            line,
            format!("a `{{` in `{}` is never closed", phrase.key()),
            "add `}` after the placeholder's name",
        )),
        Some((name, _)) => (!known.contains(&name)).then(|| unknown(line, "placeholder", name, &known)),
    })
}
