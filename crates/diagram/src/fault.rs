//! What is wrong with an author's text, and how to mend it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// Counted from 1. In a block, 0 is its opening fence.
    pub line: usize,
    pub severity: Severity,
    pub cause: String,
    pub mend: String,
}

impl Fault {
    pub fn error(line: usize, cause: impl Into<String>, mend: impl Into<String>) -> Fault {
        Fault { line, severity: Severity::Error, cause: cause.into(), mend: mend.into() }
    }

    pub fn warning(line: usize, cause: impl Into<String>, mend: impl Into<String>) -> Fault {
        Fault { severity: Severity::Warning, ..Fault::error(line, cause, mend) }
    }
}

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

/// An error for a word that is not among the `known` ones, such as "unknown claim `frok`".
pub fn unknown(line: usize, what: &str, word: &str, known: &[&str]) -> Fault {
    let guess = closest(word, known.iter().copied());
    let guess = guess.map(|guess| format!(": did you mean `{guess}`?")).unwrap_or_default();
    Fault::error(
        line,
        format!("unknown {what} `{word}`{guess}"),
        format!("use one of `{}`", known.join("`, `")),
    )
}
