//! The files of the content folder. Each is read when first needed, and remembers what was learnt until it changes.

use std::ops::Index;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use problem::{Problem, kinds};

use super::page_text::PageText;
use crate::copies::Facts;
use crate::files::{File, Files, Found, Root};

/// A file's place in its [`Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SourceId(usize);

pub(crate) struct Source {
    pub(crate) file: File,
    page: OnceLock<PageText>,
    facts: OnceLock<Result<Facts, Problem>>,
}

impl Source {
    fn new(file: File) -> Arc<Source> {
        Arc::new(Source { file, page: OnceLock::new(), facts: OnceLock::new() })
    }

    pub(crate) fn as_page(&self, files: &dyn Files) -> &PageText {
        self.page.get_or_init(|| PageText::read(files, &self.file))
    }

    pub(crate) fn as_copy(&self, files: &dyn Files) -> Result<&Facts, &Problem> {
        self.facts.get_or_init(|| Facts::learn(files, &self.file)).as_ref()
    }
}

#[derive(Clone)]
pub(crate) struct Content {
    /// Sorted by name.
    sources: Vec<Arc<Source>>,
    /// What could not be listed.
    pub(crate) problems: Vec<Problem>,
    pub(crate) exists: bool,
}

impl Content {
    pub(crate) fn list(files: &dyn Files) -> Content {
        let root = files.path(Root::Content);
        match files.list(Root::Content, root) {
            Some(found) => Content::new(found.files.into_iter().map(Source::new).collect(), found.problems),
            None => {
                let problems = vec![Problem::error(root, kinds::File::NoContentFolder)];
                Content { sources: Vec::new(), problems, exists: false }
            }
        }
    }

    fn new(mut sources: Vec<Arc<Source>>, problems: Vec<Problem>) -> Content {
        sources.sort_by(|a, b| (&a.file.name, &a.file.path).cmp(&(&b.file.name, &b.file.path)));
        Content { sources, problems, exists: true }
    }

    /// The same, with whatever is at or under these paths listed anew.
    pub(crate) fn relisted(&self, files: &dyn Files, changed: &[&PathBuf]) -> Content {
        /// Past this many paths, one walk of the whole folder is quicker than a walk for each.
        const MOST_RELISTED: usize = 32;
        // Through a symbolic link, a change shows at other paths too.
        let has_links = self.sources.iter().any(|source| source.file.linked_name.is_some());
        if has_links || !self.exists || changed.len() > MOST_RELISTED {
            return Content::list(files);
        }
        let (mut sources, mut problems) = (self.sources.clone(), self.problems.clone());
        for path in changed {
            let Some(Found { files: found, problems: more }) = files.list(Root::Content, path) else {
                return Content::list(files);
            };
            sources.retain(|source| !source.file.path.starts_with(path));
            sources.extend(found.into_iter().map(Source::new));
            problems.retain(|problem| !problem.path().starts_with(path));
            problems.extend(more);
        }
        Content::new(sources, problems)
    }

    /// The pages that were edited since `earlier`, if nothing changed that other pages depend on.
    pub(crate) fn edits_within_pages(&self, earlier: &Content, files: &dyn Files) -> Option<Vec<SourceId>> {
        if self.sources.len() != earlier.sources.len() || self.exists != earlier.exists {
            return None;
        }
        let mut edited: Vec<SourceId> = Vec::new();
        for (index, (new, old)) in self.sources.iter().zip(&earlier.sources).enumerate() {
            if Arc::ptr_eq(new, old) {
                continue;
            }
            if new.file != old.file || !old.page.get()?.has_summary_of(new.as_page(files)) {
                return None;
            }
            edited.push(SourceId(index));
        }
        Some(edited)
    }

    pub(crate) fn find(&self, file: &File) -> Option<SourceId> {
        let key = (&file.name, &file.path);
        self.sources
            .binary_search_by_key(&key, |source| (&source.file.name, &source.file.path))
            .ok()
            .map(SourceId)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (SourceId, &Source)> {
        self.sources.iter().enumerate().map(|(index, source)| (SourceId(index), &**source))
    }
}

impl Index<SourceId> for Content {
    type Output = Source;

    fn index(&self, SourceId(index): SourceId) -> &Source {
        &self.sources[index]
    }
}
