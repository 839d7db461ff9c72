//! What a mistyped word was meant to be.

use crate::{Lang, Worded};

/// The known word that `word` is most likely a slip for, if any is near.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let reach = (length / 3).clamp(1, 3);
    known
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= reach)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= reach && distance < length)
        .min()
        .map(|(_, candidate)| candidate)
}

/// A question that ends a cause.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess(pub String);

impl Worded for Guess {
    fn worded(&self, lang: Lang) -> String {
        format!(": {} `{}`?", lang.choose("did you mean", "может быть,"), self.0)
    }
}
