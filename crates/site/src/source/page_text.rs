//! A page's file as it was read, and the little of it that other pages need.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use lesson::Typeset;
use problem::Problem;

use super::front_matter::{Alias, FrontMatter, Visibility};
use crate::files::{File, Files};
use crate::text::read_text;

/// An edit that leaves this, the page's tasks and its anchors as they were changes no other page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageSummary {
    /// From the front matter, or else the first heading.
    pub(crate) title: Option<String>,
    /// The title, if it has formulas. `title` then has them as plain text.
    pub(crate) typeset_title: Option<Typeset>,
    pub(crate) description: Option<String>,
    pub(crate) order: Option<i64>,
    pub(crate) visibility: Visibility,
    pub(crate) wants_single_file: bool,
    pub(crate) aliases: Vec<Alias>,
    /// The file or its head has an error, so the rest of this may not be what its author meant.
    pub(crate) is_doubtful: bool,
}

pub(crate) struct PageText {
    /// `None` if the file cannot be read.
    pub(crate) text: Option<String>,
    /// The offset at which the Markdown starts.
    pub(crate) start: usize,
    pub(crate) summary: PageSummary,
    /// Of the file and its head.
    pub(crate) problems: Vec<Problem>,
    /// Needed only by a site that keeps progress.
    tasks: OnceLock<BTreeSet<String>>,
    /// Needed only by a link that may name a place here otherwise than by its id.
    anchors: OnceLock<BTreeSet<String>>,
}

impl PageText {
    pub(super) fn read(files: &dyn Files, file: &File) -> PageText {
        let (text, mut problems) = match read_text(files, file) {
            Ok(text) => (Some(text), Vec::new()),
            Err(problem) => (None, vec![problem]),
        };
        let whole = text.as_deref().unwrap_or_default();
        let (FrontMatter { title, description, order, visibility, wants_single_file, aliases, end }, faults) =
            FrontMatter::parse(whole);
        problems.extend(Problem::all(&file.path, faults));
        let (title, typeset_title) = title_of(title, &whole[end..]);
        let summary = PageSummary {
            title,
            typeset_title,
            description,
            order,
            visibility,
            wants_single_file,
            aliases,
            is_doubtful: problems.iter().any(Problem::is_error),
        };
        PageText { text, start: end, summary, problems, tasks: OnceLock::new(), anchors: OnceLock::new() }
    }

    fn markdown(&self) -> Option<&str> {
        self.text.as_ref().map(|text| &text[self.start..])
    }

    pub(crate) fn tasks(&self) -> &BTreeSet<String> {
        self.tasks.get_or_init(|| lesson::tasks(self.markdown().unwrap_or_default()))
    }

    pub(crate) fn anchors(&self) -> &BTreeSet<String> {
        self.anchors.get_or_init(|| lesson::anchors(self.markdown().unwrap_or_default()))
    }

    /// Whether `edited` is the same in all that other pages have asked of this one.
    pub(super) fn has_summary_of(&self, edited: &PageText) -> bool {
        self.summary == edited.summary
            && self.tasks.get().is_none_or(|tasks| tasks == edited.tasks())
            && self.anchors.get().is_none_or(|anchors| anchors == edited.anchors())
    }
}

/// `given` is the front matter's. Returns the title as plain text, and typeset if it has formulas.
fn title_of(given: Option<String>, markdown: &str) -> (Option<String>, Option<Typeset>) {
    let is_given = given.is_some();
    let Some(title) = given.or_else(|| lesson::first_heading(markdown)) else { return (None, None) };
    let typeset = if is_given { Typeset::of_title(&title) } else { Typeset::of_heading(markdown, &title) };
    (Some(typeset.as_ref().map_or(title, Typeset::plain)), typeset)
}
