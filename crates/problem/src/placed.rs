//! A fault in a file.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::excerpt::Excerpt;
use crate::location::{Location, Locator};
use crate::{Fault, Kind, Lang, Message, Place, Severity};

/// Problems sort by file and, once located, by position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    path: PathBuf,
    location: Option<Box<Location>>,
    fault: Fault,
}

impl Problem {
    pub fn new(path: &Path, fault: Fault) -> Problem {
        Problem { path: path.to_owned(), location: None, fault }
    }

    pub fn all(path: &Path, faults: impl IntoIterator<Item = Fault>) -> impl Iterator<Item = Problem> {
        faults.into_iter().map(|fault| Problem::new(path, fault))
    }

    /// About a file or folder as a whole.
    pub fn error(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::error(Place::Whole, kind))
    }

    /// About a file or folder as a whole.
    pub fn warning(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::warning(Place::Whole, kind))
    }

    /// About a file or folder as a whole.
    pub fn note(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::new(Place::Whole, Severity::Note, kind))
    }

    /// Finds the problems of one file in its decoded text, and sorts them by position.
    pub fn locate(problems: &mut [Problem], text: &str) {
        problems.sort_by_key(Problem::place);
        let mut locator = Locator::new(text);
        for at_one_place in problems.chunk_by_mut(|a, b| a.place() == b.place()) {
            let location = locator.find(at_one_place[0].place()).map(Box::new);
            for problem in at_one_place {
                problem.location.clone_from(&location);
            }
        }
        problems.sort();
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As its fault gave it.
    pub fn place(&self) -> Place {
        self.fault.place
    }

    /// Counted from 1. It is 0 for a whole file, and for a span that is not yet located.
    pub fn line(&self) -> usize {
        match &self.location {
            Some(location) => location.line,
            None => self.place().line().unwrap_or(0),
        }
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.location.as_ref().map_or(1, |location| location.column)
    }

    /// The bytes at fault in the text that it was located in.
    pub fn span(&self) -> Option<Range<usize>> {
        let (start, end) = self.location.as_ref()?.span;
        Some(start..end)
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.location.as_ref()?.excerpt.as_ref()
    }

    pub fn kind(&self) -> &Kind {
        &self.fault.kind
    }

    pub fn severity(&self) -> Severity {
        self.fault.severity
    }

    pub fn is_error(&self) -> bool {
        self.fault.is_error()
    }

    pub fn is_note(&self) -> bool {
        self.severity() == Severity::Note
    }

    /// How many problems it adds to a total: one, unless it stands for those past a file's limit.
    pub fn count(&self) -> usize {
        self.fault.count()
    }

    /// See [`Message::display`].
    pub fn display(&self, lang: Lang) -> impl fmt::Display {
        Message { problem: self, folded: 0 }.display(lang)
    }
}

/// In English.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.display(Lang::English).fmt(out)
    }
}
