//! Which files a reader's browser keeps at the first visit, and which only once they are used.

use crate::paths::{NOT_FOUND, SITEMAP};

/// What a first visit may download beyond the page itself.
pub(super) const MOST_BYTES: usize = 2 << 20;
/// Bounds the worker's list, and the requests of a first visit.
pub(super) const MOST_FILES: usize = 1000;

/// In the order of their claim on the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    /// Kept whatever the budget.
    Essential,
    Page,
    /// What pages show or link to.
    Part,
    /// Repeats what is kept already, or is a large photo that no page shows, so nothing is said if it does not fit.
    Spare,
    /// A photo that pages show through its small copy, and so never worth a first visit's download.
    Original,
}

/// A file that has gone out, and that a reader may need offline.
pub(super) struct Kept {
    pub(super) path: String,
    pub(super) size: usize,
    pub(super) hash: u64,
    pub(super) priority: Priority,
}

/// Both lists are in the order of priority.
#[derive(Default)]
pub(super) struct Budget<'a> {
    pub(super) at_once: Vec<&'a Kept>,
    pub(super) when_used: Vec<&'a Kept>,
}

impl<'a> Budget<'a> {
    pub(super) fn share(files: &'a [Kept]) -> Budget<'a> {
        let mut ranked: Vec<&Kept> = files.iter().filter(|file| !is_for_the_host(&file.path)).collect();
        // Pages go from the top of the site down, and other files from the smallest up.
        ranked.sort_by_cached_key(|&file| {
            let rank =
                if file.priority == Priority::Page { file.path.matches('/').count() } else { file.size };
            (file.priority, rank, &file.path)
        });

        let (mut budget, mut spent) = (Budget::default(), 0);
        for file in ranked {
            let fits = spent + file.size <= MOST_BYTES && budget.at_once.len() < MOST_FILES;
            if fits && file.priority != Priority::Original || file.priority == Priority::Essential {
                spent += file.size;
                budget.at_once.push(file);
            } else {
                budget.when_used.push(file);
            }
        }
        budget
    }
}

/// A host may refuse to serve these.
fn is_for_the_host(path: &str) -> bool {
    matches!(path, "CNAME" | "_headers" | "_redirects" | SITEMAP | NOT_FOUND)
        || path.starts_with('.')
        || path.contains("/.")
}
