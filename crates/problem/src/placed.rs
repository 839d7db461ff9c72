//! A fault in a file, and how it is shown.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::arguments::shortened;
use crate::{Fault, Kind, Lang, Severity};

/// How much of a source line is shown, in characters.
const LONGEST_EXCERPT: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    path: PathBuf,
    fault: Fault,
    excerpt: Option<Box<str>>,
}

impl Problem {
    pub fn new(path: &Path, fault: Fault) -> Problem {
        Problem { path: path.to_owned(), fault, excerpt: None }
    }

    pub fn all(path: &Path, faults: impl IntoIterator<Item = Fault>) -> impl Iterator<Item = Problem> {
        faults.into_iter().map(|fault| Problem::new(path, fault))
    }

    /// About a file or folder as a whole.
    pub fn error(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::error(0, kind))
    }

    /// About a file or folder as a whole.
    pub fn warning(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::warning(0, kind))
    }

    /// About a file or folder as a whole.
    pub fn note(path: &Path, kind: impl Into<Kind>) -> Problem {
        Problem::new(path, Fault::new(0, Severity::Note, kind))
    }

    pub fn is_note(&self) -> bool {
        self.fault.severity == Severity::Note
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn line(&self) -> usize {
        self.fault.line
    }

    pub fn is_error(&self) -> bool {
        self.fault.is_error()
    }

    /// Adds the text of its line.
    pub fn quote(&mut self, line: &str) {
        self.excerpt = Some(printable(&shortened(line, LONGEST_EXCERPT)).into());
    }

    /// Compiler-style. The alternate form, `{:#}`, is coloured for a terminal.
    pub fn display(&self, lang: Lang) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(out, lang))
    }

    /// The place and the label are the same in every language, as editors look for them.
    fn write(&self, out: &mut fmt::Formatter, lang: Lang) -> fmt::Result {
        let (label, colour) = match self.fault.severity {
            Severity::Error => ("error", "\x1b[1;31m"),
            Severity::Warning => ("warning", "\x1b[1;33m"),
            Severity::Note => ("note", "\x1b[1;36m"),
        };
        let [colour, bold, plain] = if out.alternate() { [colour, "\x1b[1m", "\x1b[0m"] } else { [""; 3] };
        let (line, (cause, mend)) = (self.fault.line, self.fault.kind.cause_and_mend(lang));
        write!(out, "{bold}{}", printable(&self.path.to_string_lossy()))?;
        if line > 0 {
            write!(out, ":{line}")?;
        }
        writeln!(out, ":{plain} {colour}{label}:{plain} {}", printable(&cause))?;
        if let Some(excerpt) = &self.excerpt {
            writeln!(out, "{line:>6} | {excerpt}")?;
        }
        writeln!(out, "  {bold}{}:{plain} {}", lang.choose("help", "совет"), printable(&mend))
    }
}

/// In English.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out, Lang::English)
    }
}

/// Keeps an author's text from steering the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
