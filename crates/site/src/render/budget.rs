//! Which files a reader's browser keeps at the first visit, and which only once they are used.

use foldhash::HashMap;

use super::Site;
use crate::output::{LARGEST_HELD, Written};
use crate::paths::{NOT_FOUND, SITEMAP};
use crate::plan::{Generated, Target};

/// What a first visit may download beyond the page itself.
pub(super) const MOST_BYTES: usize = LARGEST_HELD;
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

/// `None` for a file that no reader needs.
fn priority_of_generated(file: Generated) -> Option<Priority> {
    match file {
        Generated::Asset | Generated::SearchIndex(_) => Some(Priority::Essential),
        Generated::SmallCopy => Some(Priority::Part),
        Generated::NotFound(_) | Generated::NotFoundScript => None,
        Generated::Sitemap | Generated::NoJekyll | Generated::Worker => None,
    }
}

/// Both lists are in the order of priority.
#[derive(Default)]
pub(super) struct Budget<'a> {
    pub(super) at_once: Vec<&'a Written>,
    pub(super) when_used: Vec<(Priority, &'a Written)>,
}

impl<'a> Budget<'a> {
    pub(super) fn share(site: &Site, files: &'a [Written]) -> Budget<'a> {
        let generated: HashMap<&str, Generated> =
            site.plan.generated.iter().map(|(path, file)| (path.as_str(), *file)).collect();
        let priority = |path: &str| match (generated.get(path), site.plan.outputs.get(path)) {
            (Some(&file), _) => priority_of_generated(file),
            _ if is_for_the_host(path) => None,
            (_, Some(&Target::Page(page))) if site.navigation.homes.contains(&Some(page)) => {
                Some(Priority::Essential)
            }
            (_, Some(Target::Page(_))) => Some(Priority::Page),
            (_, Some(Target::SingleFile(_))) => Some(Priority::Spare),
            _ => Some(match site.plan.small_copy_of(path) {
                Some(copy) if copy.is_shown() => Priority::Original,
                Some(_) => Priority::Spare,
                None => Priority::Part,
            }),
        };
        let mut ranked: Vec<(Priority, &Written)> =
            files.iter().filter_map(|file| Some((priority(&file.path)?, file))).collect();
        // Pages go from the top of the site down, and other files from the smallest up.
        ranked.sort_by_cached_key(|&(priority, file)| {
            let rank = if priority == Priority::Page { file.path.matches('/').count() } else { file.size };
            (priority, rank, &file.path)
        });

        let (mut budget, mut spent) = (Budget::default(), 0);
        for (priority, file) in ranked {
            let fits = spent + file.size <= MOST_BYTES && budget.at_once.len() < MOST_FILES;
            if fits && priority != Priority::Original || priority == Priority::Essential {
                spent += file.size;
                budget.at_once.push(file);
            } else {
                budget.when_used.push((priority, file));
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
