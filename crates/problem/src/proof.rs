//! A sentence that was checked, as `check --proofs` lists it.

use std::path::Path;

use crate::excerpt::printable;
use crate::{Lang, Worded};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Where the sentence starts.
    pub line: usize,
    pub sentence: String,
    /// The parts of it that were checked, and whether each is true.
    pub parts: Vec<(String, bool)>,
}

texts! {
    Verdict {
        True(words: String) { en: "true: “{words}”"; ru: "верно: «{words}»"; }
        False(words: String) { en: "false: “{words}”"; ru: "неверно: «{words}»"; }
    }
}

impl Proof {
    /// The sentence at its place, then a line for each part.
    pub fn listed(&self, path: &Path, lang: Lang) -> String {
        let place = printable(&format!("{}:{}: {}", path.display(), self.line, self.sentence));
        self.parts.iter().cloned().fold(place, |text, (words, is_true)| {
            let part = if is_true { Verdict::True { words } } else { Verdict::False { words } };
            format!("{text}\n  {}", printable(&part.worded(lang)))
        })
    }
}
