//! The words that authors type: blocks, keys and values.

use crate::Lang;

/// A word in each language. Either spelling means the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub english: &'static str,
    pub russian: &'static str,
}

impl Name {
    pub const fn new(english: &'static str, russian: &'static str) -> Name {
        Name { english, russian }
    }

    pub fn spelled(self, lang: Lang) -> &'static str {
        lang.choose(self.english, self.russian)
    }

    /// The line that gives this key a value.
    pub fn set_to(self, value: Name, lang: Lang) -> String {
        format!("{}: {}", self.spelled(lang), value.spelled(lang))
    }
}

impl Lang {
    /// The language of most of a word's letters, so that a stray look-alike does not decide it.
    pub fn of(word: &str) -> Lang {
        let cyrillic = word.chars().filter(|sign| ('Ѐ'..='џ').contains(sign)).count();
        let latin = word.chars().filter(char::is_ascii_alphabetic).count();
        if cyrillic > latin { Lang::Russian } else { Lang::English }
    }
}
