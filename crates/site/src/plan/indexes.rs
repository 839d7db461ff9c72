//! Gives every folder of pages an index: its `_index.md` or `README.md`, or else a list of its pages.

use std::collections::BTreeMap;
use std::path::Path;

use foldhash::HashSet;
use problem::kinds::Folder;
use problem::{Fault, Problem};

use super::page::Origin;
use super::{Page, Plan, Target};
use crate::input::{File, Settings};
use crate::language::Language;
use crate::paths::{INDEX, NOT_FOUND};
use crate::url::{ancestors, file_name, folder};

/// The first that a folder has is taken.
const STAND_INS: [&str; 2] = ["_index.html", "readme.html"];

/// The folders whose address is in use, in lower case and with their last `/`.
fn served_folders<'a>(pages: &'a [Page], copies: &'a [File]) -> HashSet<String> {
    let paths = pages.iter().map(|page| &page.output).chain(copies.iter().map(|file| &file.name));
    let parts = paths.flat_map(|path| ancestors(path).chain([path.as_str()]));
    // A host would serve a new `index.html` in place of the author's `index.htm`.
    let is_index = |path: &&str| {
        [INDEX, "index.htm", "index.php"].iter().any(|index| file_name(path).eq_ignore_ascii_case(index))
    };
    parts.filter(is_index).map(|path| folder(path).to_lowercase()).collect()
}

/// Drafts count too, so that no address depends on whether they are shown.
pub(super) fn promote_stand_ins(pages: &mut [Page], copies: &[File]) {
    let mut served = served_folders(pages, copies);
    for name in STAND_INS {
        for page in pages.iter_mut().filter(|page| file_name(&page.output).eq_ignore_ascii_case(name)) {
            if served.insert(folder(&page.output).to_lowercase()) {
                page.become_index();
            }
        }
    }
}

impl Plan {
    /// Whether the generator chose this address, which the owner of the output folder may be using already.
    pub(crate) fn is_added_page(&self, path: &str) -> bool {
        match self.outputs.get(path) {
            Some(&Target::Page(index)) => {
                let page = &self.pages[index];
                page.output == path && (!page.is_written() || page.former_output.is_some())
            }
            Some(Target::Generated(_)) => file_name(path) == NOT_FOUND && path != NOT_FOUND,
            _ => false,
        }
    }

    /// An author may think that a draft index hides its folder.
    pub(super) fn check_draft_indexes(&self) -> impl Iterator<Item = Problem> {
        self.drafts.iter().filter(|draft| file_name(&draft.output) == INDEX).filter_map(|draft| {
            let is_under = |page: &&Page| {
                page.language == draft.language
                    && page.is_listed()
                    && page.output.starts_with(folder(&draft.output))
            };
            let page = self.pages.iter().find(is_under)?.source.name.clone();
            Some(Problem::new(&draft.source.path, Fault::warning(1, Folder::DraftIndex { page })))
        })
    }

    pub(crate) fn add_listings(&mut self, content: &Path, settings: &Settings, languages: &[Language]) {
        let mut served = served_folders(&self.pages, &self.copies);
        let title = |folder: &str, language: usize| match folder {
            "" => settings.title.as_deref().unwrap_or(languages[language].string("page.index")).to_owned(),
            _ => file_name(folder.trim_end_matches('/')).to_owned(),
        };
        // By the folder in the output, a page within it.
        let mut folders: BTreeMap<&str, &Page> = BTreeMap::new();
        for page in self.pages.iter().filter(|page| page.is_listed()) {
            let start = page.language_folder().len();
            let ends = ancestors(page.shared_path()).map(|above| start + above.len() + 1);
            for end in ends.chain([start]) {
                folders.entry(&page.output[..end]).or_insert(page);
            }
        }
        let mut listings: Vec<Page> = Vec::new();
        for (&folder, page) in folders.iter().filter(|(folder, _)| served.insert(folder.to_lowercase())) {
            let shared = &folder[page.language_folder().len()..];
            let mut listing = page.listing(content, folder, &title(shared, page.language));
            // A part whose index is not translated keeps the original's name.
            if let Some(&Target::Page(original)) =
                self.outputs.get(listing.shared_path()).filter(|_| !shared.is_empty())
            {
                let original = &self.pages[original];
                (listing.title, listing.title_language) = (original.title.clone(), original.language);
            }
            listings.push(listing);
        }
        if let Some(page) = folders.values().next().filter(|_| !served.contains("")) {
            let mut entrance = Page::generated(content, INDEX, page.language, &title("", page.language));
            entrance.origin = Origin::Entrance;
            listings.push(entrance);
        }
        listings.into_iter().for_each(|page| self.add_page(page));
    }
}
