//! What a reader's browser must be told to know which lessons are done.

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::plan::Page;

/// For each page that has exercises, a name for its path and the set of them. The browser keeps it once all are
/// solved, so a lesson stays done when they are reordered, and is no longer done when one is added.
pub(crate) struct TaskSets(Vec<Option<String>>);

impl TaskSets {
    pub(crate) fn survey(pages: &[Page]) -> TaskSets {
        let name = |page: &Page| {
            // A page that cannot be read is reported when it is rendered.
            let tasks = lesson::tasks(&page.text().ok()?[page.front_matter.end..]);
            let all = tasks.iter().fold(page.shared_path().to_owned(), |all, task| all + " " + task);
            (!tasks.is_empty()).then(|| short_name(&all, 8))
        };
        TaskSets(pages.par_iter().map(name).collect())
    }

    pub(crate) fn of(&self, page: usize) -> Option<&str> {
        self.0[page].as_deref()
    }
}

/// By this the front page knows that the page where a reader stopped still exists.
pub(crate) fn page_name(page: &Page) -> String {
    short_name(&page.output, 5)
}

/// Readers' browsers hold these, so they must not change from release to release.
fn short_name(text: &str, length: usize) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))[..length].to_owned()
}
