//! How problems are shown: one by one, or with those of one kind folded into a count.

use std::collections::HashMap;
use std::fmt;

use crate::excerpt::{Excerpt, printable};
use crate::{Count, Lang, Noun, Problem, Severity, Status, Worded};

/// How many problems of one kind a folded list shows.
const SHOWN_OF_A_KIND: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// The first few of each kind, the last of which counts the others.
    Folded,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message<'a> {
    pub problem: &'a Problem,
    /// How many later problems of its kind and severity are left out.
    pub folded: usize,
}

impl Listing {
    /// In the order given.
    pub fn messages<'a>(self, problems: impl IntoIterator<Item = &'a Problem>) -> Vec<Message<'a>> {
        let mut messages: Vec<Message> = Vec::new();
        let mut shown: HashMap<_, Vec<usize>> = HashMap::new();
        for problem in problems {
            let of_its_kind = shown.entry((problem.kind().row(), problem.severity())).or_default();
            match of_its_kind.get(SHOWN_OF_A_KIND - 1) {
                Some(&last) if self == Listing::Folded => messages[last].folded += problem.count(),
                _ => {
                    of_its_kind.push(messages.len());
                    messages.push(Message { problem, folded: 0 });
                }
            }
        }
        messages
    }
}

impl Message<'_> {
    /// Compiler-style, ending in a line end. The alternate form, `{:#}`, is coloured for a terminal.
    pub fn display(self, lang: Lang) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(out, lang))
    }

    /// The place and the label are the same in every language, as editors look for them.
    fn write(self, out: &mut fmt::Formatter, lang: Lang) -> fmt::Result {
        let Message { problem, folded } = self;
        let (label, colour, noun) = match problem.severity() {
            Severity::Error => ("error", "\x1b[1;31m", Noun::Error),
            Severity::Warning => ("warning", "\x1b[1;33m", Noun::Warning),
            Severity::Note => ("note", "\x1b[1;36m", Noun::Problem),
        };
        let [colour, bold, plain] = if out.alternate() { [colour, "\x1b[1m", "\x1b[0m"] } else { [""; 3] };
        let (line, (cause, mend)) = (problem.line(), problem.kind().cause_and_mend(lang));
        write!(out, "{bold}{}", printable(&problem.path().to_string_lossy()))?;
        if line > 0 {
            write!(out, ":{line}:{}", problem.column())?;
        }
        write!(out, ":{plain} {colour}{label}:{plain} {}", printable(&cause))?;
        if problem.is_note() {
            writeln!(out, "{}{}", if mend.is_empty() { "" } else { "; " }, printable(&mend))?;
        } else {
            writeln!(out)?;
            if let Some(Excerpt { text, indent, width }) = problem.excerpt() {
                let number = format!("{line:>6}");
                writeln!(out, "{number} | {text}")?;
                let (gutter, indent) = (" ".repeat(number.len()), " ".repeat(*indent));
                writeln!(out, "{gutter} | {indent}{colour}{}{plain}", "^".repeat(*width))?;
            }
            writeln!(out, "  {bold}{}:{plain} {}", lang.choose("help", "совет"), printable(&mend))?;
        }
        if folded > 0 {
            writeln!(out, "  {bold}{}{plain}", Status::Folded { rest: Count(folded, noun) }.worded(lang))?;
        }
        Ok(())
    }
}
