//! Arguments that come from the game. Moves and boards are explained in the words that readers get.

use std::sync::LazyLock;

use engine::{Board, Cell, Cells, Impossible, Mark, Position};
use toml::de::DeTable;
use view::{Phrase, Phrases};

use crate::{Lang, Worded};

/// The stock ones: a theme's own strings are in the site's languages, which need not be the author's.
fn phrases(lang: Lang) -> &'static Phrases {
    static ENGLISH: LazyLock<Phrases> =
        LazyLock::new(|| read(include_str!("../../../templates/strings/en.toml")));
    static RUSSIAN: LazyLock<Phrases> =
        LazyLock::new(|| read(include_str!("../../../templates/strings/ru.toml")));
    lang.choose(&ENGLISH, &RUSSIAN)
}

fn read(strings: &str) -> Phrases {
    let (tables, _) = DeTable::parse_recoverable(strings);
    let text = |key: &str| {
        let (table, key) = key.split_once('.')?;
        tables.get_ref().get(table)?.get_ref().get(key)?.get_ref().as_str()
    };
    Phrases::new(|phrase| text(phrase.key()).unwrap_or(phrase.key()).to_owned())
}

/// A terminal needs no help in breaking lines, and a search for the text would miss it.
fn with_plain_spaces(text: String) -> String {
    text.replace('\u{a0}', " ")
}

impl Worded for Cell {
    fn worded(&self, _: Lang) -> String {
        self.name().to_owned()
    }
}

/// A side as the subject of a sentence: "X", «крестики».
impl Worded for Mark {
    fn worded(&self, lang: Lang) -> String {
        phrases(lang).side(*self).to_owned()
    }
}

/// "A1, B2 and C3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AllOf(pub Cells);

impl Worded for AllOf {
    fn worded(&self, lang: Lang) -> String {
        with_plain_spaces(phrases(lang).list(self.0, Phrase::And))
    }
}

/// "A1, B2 or C3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnyOf(pub Cells);

impl Worded for AnyOf {
    fn worded(&self, lang: Lang) -> String {
        with_plain_spaces(phrases(lang).list(self.0, Phrase::Or))
    }
}

/// How many marks each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counts(pub Board);

impl Worded for Counts {
    fn worded(&self, lang: Lang) -> String {
        let [crosses, noughts] = Mark::BOTH.map(|mark| self.0.marks(mark).len());
        lang.choose(format!("{crosses} X and {noughts} O"), format!("крестиков {crosses}, ноликов {noughts}"))
    }
}

/// Whole sentences on what a legal move does or allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Explained(pub Position, pub Cell);

impl Worded for Explained {
    fn worded(&self, lang: Lang) -> String {
        with_plain_spaces(phrases(lang).speech().reason(self.0, self.1).finish())
    }
}

/// A whole sentence on why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unreachable(pub Board, pub Impossible);

impl Worded for Unreachable {
    fn worded(&self, lang: Lang) -> String {
        phrases(lang).speech().impossible(self.0, self.1).finish()
    }
}
