//! Errors and warnings, and how they are shown.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use diagram::{Fault, Severity};

use crate::Weight;
use crate::input::read_text;

/// How much of a source line, a cause or a mend is shown, in characters.
const LONGEST_EXCERPT: usize = 160;
const LONGEST_MESSAGE: usize = 600;

/// A fault in a file. Line 0 means that it has no line, as with a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    path: PathBuf,
    fault: Fault,
    excerpt: Option<Box<str>>,
}

impl Problem {
    pub(crate) fn new(path: &Path, fault: Fault) -> Problem {
        Problem { path: path.to_owned(), fault, excerpt: None }
    }

    pub(crate) fn all(path: &Path, faults: impl IntoIterator<Item = Fault>) -> impl Iterator<Item = Problem> {
        faults.into_iter().map(|fault| Problem::new(path, fault))
    }

    pub(crate) fn error(
        path: &Path,
        line: usize,
        cause: impl Into<String>,
        mend: impl Into<String>,
    ) -> Problem {
        Problem::new(path, Fault::error(line, cause, mend))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Problem {
        Problem::error(
            path,
            0,
            format!("cannot read it: {error}"),
            "check that it exists and that you may read it",
        )
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Problem {
        let mend = "check that the disk has room, that you may write there and that no program holds the file; then build again";
        Problem::error(path, 0, format!("cannot write here: {error}"), mend)
    }

    pub fn is_error(&self) -> bool {
        self.fault.severity == Severity::Error
    }
}

/// Compiler-style. The alternate form, `{:#}`, is coloured for a terminal.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (label, colour) =
            if self.is_error() { ("error", "\x1b[1;31m") } else { ("warning", "\x1b[1;33m") };
        let [colour, bold, plain] = if out.alternate() { [colour, "\x1b[1m", "\x1b[0m"] } else { [""; 3] };
        let line = self.fault.line;
        write!(out, "{bold}{}", printable(&self.path.to_string_lossy(), usize::MAX))?;
        if line > 0 {
            write!(out, ":{line}")?;
        }
        writeln!(out, ":{plain} {colour}{label}:{plain} {}", printable(&self.fault.cause, LONGEST_MESSAGE))?;
        if let Some(excerpt) = &self.excerpt {
            writeln!(out, "{line:>6} | {excerpt}")?;
        }
        writeln!(out, "  {bold}help:{plain} {}", printable(&self.fault.mend, LONGEST_MESSAGE))
    }
}

/// Keeps an author's text from flooding or steering the terminal.
fn printable(text: &str, limit: usize) -> String {
    let mut signs = text.chars().map(|sign| if sign.is_control() { ' ' } else { sign });
    let mut shown: String = signs.by_ref().take(limit).collect();
    shown.extend(signs.next().map(|_| '…'));
    shown
}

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
    /// `None` if any problem is an error.
    pub summary: Option<Summary>,
}

impl Report {
    pub(crate) fn new(mut problems: Vec<Problem>, summary: Option<Summary>) -> Report {
        problems.sort();
        problems.dedup();
        for in_one_file in problems.chunk_by_mut(|a, b| a.path == b.path) {
            quote_lines(in_one_file);
        }
        Report { problems: Vec::new(), summary }.with(problems)
    }

    pub(crate) fn with(mut self, problems: impl IntoIterator<Item = Problem>) -> Report {
        self.problems.extend(problems);
        self.summary = self.summary.filter(|_| !self.problems.iter().any(Problem::is_error));
        self
    }
}

/// Reads the file again, since a page's text is not kept once it is rendered.
fn quote_lines(problems: &mut [Problem]) {
    let with_line = problems.iter().find(|problem| problem.fault.line > 0);
    let Some(Ok(text)) = with_line.map(|problem| read_text(&problem.path)) else { return };
    let lines: Vec<&str> = text.lines().collect();
    for problem in problems {
        let line = problem.fault.line.checked_sub(1).and_then(|index| lines.get(index));
        problem.excerpt = line.map(|line| printable(line, LONGEST_EXCERPT).into());
    }
}
