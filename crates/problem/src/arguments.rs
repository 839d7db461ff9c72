//! Arguments that read the same in every language.

use std::path::PathBuf;

use crate::{Lang, Worded};

const LONGEST_TEXT: usize = 300;

macro_rules! as_displayed {
    ($($type:ty),+) => {
        $(impl Worded for $type {
            fn worded(&self, _: Lang) -> String {
                self.to_string()
            }
        })+
    };
}

as_displayed!(&'static str, usize, u16);

/// An author's own text, which may be of any length.
impl Worded for String {
    fn worded(&self, _: Lang) -> String {
        shortened(self, LONGEST_TEXT)
    }
}

pub(crate) fn shortened(text: &str, letters: usize) -> String {
    text.char_indices().nth(letters).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

impl Worded for char {
    fn worded(&self, _: Lang) -> String {
        self.escape_debug().to_string()
    }
}

impl Worded for PathBuf {
    fn worded(&self, _: Lang) -> String {
        self.display().to_string()
    }
}

/// A part that may be left out.
impl<T: Worded> Worded for Option<T> {
    fn worded(&self, lang: Lang) -> String {
        self.as_ref().map(|part| part.worded(lang)).unwrap_or_default()
    }
}

/// Words that an author may type, as a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quoted(Vec<String>);

impl<T: ToString> FromIterator<T> for Quoted {
    fn from_iter<I: IntoIterator<Item = T>>(words: I) -> Quoted {
        Quoted(words.into_iter().map(|word| word.to_string()).collect())
    }
}

impl Worded for Quoted {
    fn worded(&self, _: Lang) -> String {
        format!("`{}`", self.0.join("`, `"))
    }
}
