//! What a reader's browser must be told to know which lessons are done.

use xxhash_rust::xxh3::xxh3_64;

use super::{Origin, Page};
use crate::files::Files;
use crate::parallel;
use crate::source::Content;

/// For each page that has exercises, a name for its path and the set of them. The browser keeps it once all are
/// solved, so a lesson stays done when they are reordered, and is no longer done when one is added.
pub(super) fn task_sets(pages: &[Page], files: &dyn Files, content: &Content) -> Vec<Option<String>> {
    parallel::map(pages, |page| {
        let Origin::Written(source) = page.origin else { return None };
        let tasks = content[source].as_page(files).tasks();
        let all = tasks.iter().fold(page.shared_path().to_owned(), |all, task| all + " " + task);
        (!tasks.is_empty()).then(|| short_name(&all, 8))
    })
}

/// By this the front page knows that the page where a reader stopped still exists.
pub(crate) fn page_name(page: &Page) -> String {
    short_name(&page.output, 5)
}

/// Readers' browsers hold these, so they must not change from release to release.
fn short_name(text: &str, length: usize) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))[..length].to_owned()
}
