//! Gives every folder of pages an index: its `_index.md` or `README.md`, or else a list of its pages.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::{HashMap, HashSet};

use super::host_files::INDEXES;
use super::{Copy, Origin, Page};
use crate::paths::INDEX;
use crate::source::Settings;
use crate::theme::Language;
use crate::url::{ancestors, file_name, folder};

/// The first that a folder has is taken.
const STAND_INS: [&str; 2] = ["_index.html", "readme.html"];

/// The folders whose address is in use, in lower case and with their last `/`.
fn served_folders(pages: &[Page], copies: &[Copy]) -> HashSet<String> {
    let paths = pages.iter().map(|page| &page.output).chain(copies.iter().map(|copy| &copy.file.name));
    let parts = paths.flat_map(|path| ancestors(path).chain([path.as_str()]));
    // A host would serve a new `index.html` in place of the author's `index.htm`.
    let is_index = |path: &&str| INDEXES.iter().any(|index| file_name(path).eq_ignore_ascii_case(index));
    parts.filter(is_index).map(|path| folder(path).to_lowercase()).collect()
}

/// Drafts count too, so that no address depends on whether they are shown.
pub(super) fn with_stand_ins_promoted(mut pages: Vec<Page>, copies: &[Copy]) -> Vec<Page> {
    let mut served = served_folders(&pages, copies);
    for name in STAND_INS {
        for page in pages.iter_mut().filter(|page| file_name(&page.output).eq_ignore_ascii_case(name)) {
            if served.insert(folder(&page.output).to_lowercase()) {
                page.become_index();
            }
        }
    }
    pages
}

/// A page for each folder that has pages and no index.
pub(super) fn listings(
    pages: &[Page],
    copies: &[Copy],
    root: &Path,
    settings: &Settings,
    languages: &[Language],
) -> Vec<Page> {
    let mut served = served_folders(pages, copies);
    let title = |folder: &str, language: usize| match folder {
        "" => settings.title.as_deref().unwrap_or(languages[language].string("page.index")).to_owned(),
        _ => file_name(folder.trim_end_matches('/')).to_owned(),
    };
    // By the folder in the output, a page within it.
    let mut folders: BTreeMap<&str, &Page> = BTreeMap::new();
    for page in pages.iter().filter(|page| page.is_listed()) {
        let start = page.language_folder().len();
        let ends = ancestors(page.shared_path()).map(|above| start + above.len() + 1);
        for end in ends.chain([start]) {
            folders.entry(&page.output[..end]).or_insert(page);
        }
    }
    let indexes = pages.iter().filter(|page| file_name(&page.output) == INDEX);
    let indexes: HashMap<&str, &Page> = indexes.map(|page| (page.output.as_str(), page)).collect();
    let mut listings: Vec<Page> = Vec::new();
    for (&folder, page) in folders.iter().filter(|(folder, _)| served.insert(folder.to_lowercase())) {
        let shared = &folder[page.language_folder().len()..];
        let mut listing = page.listing(root, folder, &title(shared, page.language));
        // A part whose index is not translated keeps the original's name.
        if !shared.is_empty()
            && let Some(original) = indexes.get(listing.shared_path())
        {
            (listing.title, listing.title_language) = (original.title.clone(), original.language);
            listing.summary.typeset_title = original.summary.typeset_title.clone();
        }
        listings.push(listing);
    }
    if !served.contains("")
        && let Some(page) = folders.values().next()
    {
        let entrance = Page::generated(root, INDEX, page.language, &title("", page.language));
        listings.push(Page { origin: Origin::Entrance, ..entrance });
    }
    listings
}
