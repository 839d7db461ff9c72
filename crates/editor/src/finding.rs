//! A problem as the editor shows it.

use std::ops::Range;

use problem::kinds::{Dialect, Link};
use problem::{Kind, Lang, Problem};
use serde::{Deserialize, Serialize};

use crate::source::Source;
use crate::texts::Text;

/// Words in both languages, so that switching needs no new build.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Said {
    english: String,
    russian: String,
}

impl Said {
    pub(crate) fn new(word: impl Fn(Lang) -> String) -> Said {
        Said { english: word(Lang::English), russian: word(Lang::Russian) }
    }

    /// Why the file or folder of this name was not opened.
    pub(crate) fn refusal(name: &str, why: impl Into<Kind>) -> Said {
        let why: Kind = why.into();
        Said::new(|lang| {
            let (cause, mend) = why.cause_and_mend(lang);
            Text::NotOpened.with(lang, &[name, &cause, &mend])
        })
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.english,
            Lang::Russian => &self.russian,
        }
    }
}

/// Findings sort by file and position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finding {
    pub path: String,
    /// 0 for a whole file.
    pub line: usize,
    /// The first byte at fault, and the one after the last.
    span: Option<(usize, usize)>,
    pub is_error: bool,
    pub cause: Said,
    pub mend: Said,
}

impl Finding {
    /// Notes are left out: they tell of the command line.
    pub(crate) fn all(problems: &[Problem]) -> Vec<Finding> {
        problems.iter().filter(|problem| !problem.is_note()).map(Finding::of).collect()
    }

    pub(crate) fn of(problem: &Problem) -> Finding {
        Finding {
            path: problem.path().to_string_lossy().replace('\\', "/"),
            line: problem.line(),
            span: problem.span().map(|span| (span.start, span.end)),
            is_error: problem.is_error(),
            cause: Said::new(|lang| problem.kind().cause_and_mend(lang).0),
            mend: mend_of(problem.kind()),
        }
    }

    /// The words at fault, as far as `text` has them.
    pub(crate) fn span_in(&self, text: &str) -> Option<Range<usize>> {
        let (start, end) = self.span?;
        Some(text.floor_char_boundary(start)..text.ceil_char_boundary(end))
    }

    /// Its span was counted in the file as `site` reads it.
    pub(crate) fn place_in(&mut self, source: &Source) {
        if self.path == source.path {
            self.span = self.span.map(|(start, end)| (source.typed_offset(start), source.typed_offset(end)));
        }
    }

    /// Keeps to its words when `replaced` gives way to `length` other bytes.
    pub(crate) fn follow_edit(&mut self, replaced: &Range<usize>, length: usize) {
        let Some((start, end)) = self.span else { return };
        let moved = |offset: usize| offset - replaced.len() + length;
        let start = if start >= replaced.end { moved(start) } else { start.min(replaced.start) };
        let end = if end > replaced.end { moved(end) } else { end.min(replaced.start) };
        self.span = Some((start, end.max(start)));
    }
}

/// The usual advice on a missing file speaks of the content folder, which she does not see here.
fn mend_of(kind: &Kind) -> Said {
    match kind {
        Kind::Link(Link::NoFile { .. } | Link::OwnComputer { .. } | Link::Outside { .. })
        | Kind::Dialect(Dialect::NoSuchName { .. }) => Text::AddOrUnlink.said(),
        _ => Said::new(|lang| kind.cause_and_mend(lang).1),
    }
}
