//! What a reader's browser must be told to know which lessons are done.

use std::collections::BTreeMap;
use std::iter::successors;

use xxhash_rust::xxh3::xxh3_64;

use super::{Navigation, Origin, Page};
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

/// A part of the course, which is done when all its lessons are.
pub(crate) struct Part {
    /// Kept as a lesson's name is, so a part is no longer done once one of its lessons changes.
    pub(crate) name: String,
    /// The task sets of the lessons under it, at any depth.
    pub(crate) lessons: Vec<String>,
}

/// By the place of its index page in the plan. An exercise on that page is no lesson, and does not count.
pub(super) fn parts(task_sets: &[Option<String>], navigation: &Navigation) -> BTreeMap<usize, Part> {
    let mut lessons: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    // Backwards, so that it is known of an index page whether there are lessons under it.
    let firsts = navigation.homes.iter();
    let in_order = firsts.flat_map(|&first| successors(first, |&page| navigation.relations[page].next));
    for page in in_order.collect::<Vec<usize>>().into_iter().rev() {
        let Some(set) = task_sets[page].as_ref().filter(|_| !lessons.contains_key(&page)) else { continue };
        for above in navigation.way_to(navigation.relations[page].parent) {
            if navigation.is_part(above) {
                lessons.entry(above).or_default().push(set.clone());
            }
        }
    }
    let named = |(index, mut lessons): (usize, Vec<String>)| {
        lessons.sort_unstable();
        (index, Part { name: short_name(&lessons.join(" "), 8), lessons })
    };
    lessons.into_iter().map(named).collect()
}

/// By this the front page knows that the page where a reader stopped still exists.
pub(crate) fn page_name(page: &Page) -> String {
    short_name(&page.output, 5)
}

/// What a pupil's message calls its page: the same on the site, in a single file, in a translation and after an edit.
pub(crate) fn homework_name(page: &Page) -> String {
    short_name(page.shared_path(), 8)
}

/// Readers' browsers hold these, so they must not change from release to release.
fn short_name(text: &str, length: usize) -> String {
    format!("{:016x}", xxh3_64(text.as_bytes()))[..length].to_owned()
}
