//! A number with its noun in the right form.

use crate::{Lang, Worded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Noun {
    Error,
    Warning,
    Page,
    File,
    String,
    Problem,
}

impl Noun {
    /// The English singular, and the Russian forms for 1, 2 and 5.
    fn forms(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Noun::Error => ("error", ["ошибка", "ошибки", "ошибок"]),
            Noun::Warning => ("warning", ["предупреждение", "предупреждения", "предупреждений"]),
            Noun::Page => ("page", ["страница", "страницы", "страниц"]),
            Noun::File => ("file", ["файл", "файла", "файлов"]),
            Noun::String => ("string", ["надпись", "надписи", "надписей"]),
            Noun::Problem => ("problem", ["замечание", "замечания", "замечаний"]),
        }
    }
}

/// In Russian it is in the nominative, and the sentence must be built around that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub usize, pub Noun);

impl Worded for Count {
    fn worded(&self, lang: Lang) -> String {
        let Count(number, noun) = *self;
        let (english, [one, few, many]) = noun.forms();
        match (lang, number % 100, number % 10) {
            (Lang::English, ..) => format!("{number} {english}{}", if number == 1 { "" } else { "s" }),
            (Lang::Russian, 11..=14, _) | (Lang::Russian, _, 0 | 5..) => format!("{number} {many}"),
            (Lang::Russian, _, 1) => format!("{number} {one}"),
            (Lang::Russian, ..) => format!("{number} {few}"),
        }
    }
}

#[test]
fn plurals() {
    let worded = |lang| [0, 1, 2, 5, 11, 14, 21, 22, 111, 101].map(|n| Count(n, Noun::Error).worded(lang));
    assert_eq!(
        worded(Lang::Russian).join(", "),
        "0 ошибок, 1 ошибка, 2 ошибки, 5 ошибок, 11 ошибок, 14 ошибок, 21 ошибка, 22 ошибки, 111 ошибок, 101 ошибка"
    );
    assert_eq!(worded(Lang::English)[..3], ["0 errors", "1 error", "2 errors"]);
}
