//! What a run has to say.

use problem::Problem;

use crate::weight::Weight;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub pages: usize,
    /// The front page's path within the site.
    pub front_page: String,
    pub weight: Weight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// In the order of files and lines.
    pub problems: Vec<Problem>,
    /// `None` if any problem is an error or, in a strict run, a warning.
    pub summary: Option<Summary>,
    pub(crate) is_strict: bool,
}

impl Report {
    pub fn with(mut self, problems: impl IntoIterator<Item = Problem>) -> Report {
        self.problems.extend(problems);
        if self.has_errors() || self.is_strict && !self.problems.iter().all(Problem::is_note) {
            self.summary = None;
        }
        self
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }
}
