//! What a run has to say.

use problem::{Place, Problem};

use crate::input::read_text;
use crate::weight::Weight;

#[derive(Clone, Debug)]
pub struct Summary {
    pub pages: usize,
    /// The front page's path within the site.
    pub front_page: String,
    pub weight: Weight,
}

#[derive(Clone, Debug)]
pub struct Report {
    /// In the order of files and lines.
    pub problems: Vec<Problem>,
    /// `None` if any problem is an error or, in a strict run, a warning.
    pub summary: Option<Summary>,
}

impl Report {
    pub(crate) fn new(mut problems: Vec<Problem>, summary: Option<Summary>) -> Report {
        problems.sort();
        problems.dedup();
        for in_one_file in problems.chunk_by_mut(|a, b| a.path() == b.path()) {
            locate(in_one_file);
        }
        Report { problems: Vec::new(), summary }.with(problems)
    }

    pub(crate) fn with(mut self, problems: impl IntoIterator<Item = Problem>) -> Report {
        self.problems.extend(problems);
        self.summary = self.summary.filter(|_| !self.problems.iter().any(Problem::is_error));
        self
    }
}

/// Reads the file again, as only some texts are kept, and none past the run.
fn locate(problems: &mut [Problem]) {
    let in_text = problems.iter().find(|problem| problem.place() != Place::Whole);
    if let Some(Ok(text)) = in_text.map(|problem| read_text(problem.path())) {
        Problem::locate(problems, &text);
    }
}
