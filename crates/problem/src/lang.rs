//! The languages in which authors are spoken to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    English,
    Russian,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::English, Lang::Russian];

    pub fn code(self) -> &'static str {
        self.choose("en", "ru")
    }

    pub(crate) fn choose<T>(self, english: T, russian: T) -> T {
        match self {
            Lang::English => english,
            Lang::Russian => russian,
        }
    }
}

/// A message, or an argument of one.
pub trait Worded {
    fn worded(&self, lang: Lang) -> String;
}
