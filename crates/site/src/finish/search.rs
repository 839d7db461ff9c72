//! The search index as files. Each is a classic script, since nothing else loads from disk.

use serde_json::Value;

use super::Records;
use crate::page::{Extra, Rendered, Site};
use crate::parallel;
use crate::paths::hash_in;
use crate::plan::Generated;
use crate::search::{Entry, Index};
use crate::text::marked_as_utf_8;
use crate::theme::Asset;

/// The words of twice this many pages are in memory at once.
const PAGES_AT_A_TIME: usize = 128;

/// A file of the index.
pub(super) struct SearchFile {
    pub(super) path: String,
    pub(super) text: String,
    pub(super) is_catalogue: bool,
}

/// Renders every page, and hands it to `take_page` with its place in the plan. If search is on, the files of its
/// index go to `take_file`.
pub(super) fn render_and_index<T: Send>(
    site: &Site,
    records: &Records,
    take_page: impl Fn(usize, Rendered) -> T + Sync,
    mut take_file: impl FnMut(SearchFile) + Send,
) -> Vec<T> {
    let pages: Vec<usize> = (0..site.plan.pages.len()).collect();
    if !site.settings.has_search {
        return records.render_many(site, &pages, None, take_page);
    }
    let take_entries = |page: usize, mut rendered: Rendered| {
        let entries = std::mem::take(&mut rendered.search_entries);
        (site.plan.pages[page].language, entries, take_page(page, rendered))
    };
    let mut indexes: Vec<Index> = site.theme.languages.iter().map(|_| Index::default()).collect();
    let mut results: Vec<T> = Vec::with_capacity(pages.len());
    let mut waiting: Vec<(usize, Vec<Entry>, T)> = Vec::new();
    // An index takes pages in their order, so it reads each lot while the next is rendered. The last lot is empty.
    for next in pages.chunks(PAGES_AT_A_TIME).chain([&[][..]]) {
        let index_waiting = || {
            for (language, entries, result) in waiting {
                for entry in entries {
                    indexes[language].add(entry, &mut |json| send_part(json, &mut take_file));
                }
                results.push(result);
            }
        };
        ((), waiting) = parallel::join(index_waiting, || {
            records.render_many(site, next, Some(Extra::SearchEntries), take_entries)
        });
    }
    for (path, file) in &site.plan.generated {
        if let Generated::SearchIndex(language) = *file {
            let index = std::mem::take(&mut indexes[language]);
            let catalogue =
                index.finish(strings(site, language), &mut |json| send_part(json, &mut take_file));
            take_file(SearchFile {
                path: path.clone(),
                text: marked_as_utf_8(script(&catalogue)),
                is_catalogue: true,
            });
        }
    }
    results
}

/// What the search says to a reader.
fn strings(site: &Site, language: usize) -> Value {
    let language = &site.theme.languages[language];
    let keys = ["found", "nothing", "more", "results"];
    keys.into_iter().map(|key| (key, language.string(&format!("search.{key}")))).collect()
}

/// Gives the hash in its name, thanks to which a catalogue never meets a part of another edition.
fn send_part(json: &str, take_file: &mut impl FnMut(SearchFile)) -> String {
    let Asset { path, text } = Asset::new("search-part", "js", script(json));
    let hash = hash_in(&path).unwrap_or_default().to_owned();
    take_file(SearchFile { path, text, is_catalogue: false });
    hash
}

/// Half of such a file does not parse, and so gives nothing.
fn script(json: &str) -> String {
    format!("document.currentScript.found=({json})\n")
}
