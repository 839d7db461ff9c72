//! What is wrong at a line of some text, before it is known which file that is.

use crate::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    /// Nothing is wrong, so even a strict run passes.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// Counted from 1. In a block 0 is the opening fence, and in a file it is no line.
    pub line: usize,
    pub severity: Severity,
    pub kind: Box<Kind>,
}

impl Fault {
    pub fn new(line: usize, severity: Severity, kind: impl Into<Kind>) -> Fault {
        Fault { line, severity, kind: Box::new(kind.into()) }
    }

    pub fn error(line: usize, kind: impl Into<Kind>) -> Fault {
        Fault::new(line, Severity::Error, kind)
    }

    pub fn warning(line: usize, kind: impl Into<Kind>) -> Fault {
        Fault::new(line, Severity::Warning, kind)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
