//! The search index as files. Each is a classic script, since nothing else loads from disk.

use lesson::Document;
use serde_json::Value;

use super::assets::Asset;
use super::{Site, marked_as_utf_8};
use crate::input::Visibility;
use crate::paths::hash_in;
use crate::plan::Page;
use crate::search::{Entry, Index, entries};
use crate::url;

/// Takes a file's path and text.
type Write<'a> = &'a mut dyn FnMut(&str, &str);

impl Site<'_> {
    /// Not even `--drafts` indexes a draft.
    pub(super) fn is_searched(&self, page: &Page) -> bool {
        self.settings.has_search && page.is_listed() && page.front_matter.visibility != Visibility::Hidden
    }

    pub(super) fn search_entries(&self, page: &Page, document: Option<&Document>) -> Vec<Entry> {
        let Some(document) = document.filter(|_| self.is_searched(page)) else { return Vec::new() };
        let answers = self.languages[page.language].string("search.answers");
        entries(&url::encode(&page.output), &page.title, &document.passages, answers)
    }
}

/// Each language's index, as it grows.
pub(crate) struct Search<'a> {
    site: &'a Site<'a>,
    indexes: Vec<Index>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(site: &'a Site) -> Search<'a> {
        Search { site, indexes: site.languages.iter().map(|_| Index::default()).collect() }
    }

    /// `page` is an index into the plan.
    pub(crate) fn add(&mut self, page: usize, entries: Vec<Entry>, write: Write) {
        let index = &mut self.indexes[self.site.plan.pages[page].language];
        entries.into_iter().for_each(|entry| index.add(entry, &mut |json| write_part(json, write)));
    }

    /// Writes the rest of a language's index, and its catalogue at `path`.
    pub(crate) fn finish(&mut self, language: usize, path: &str, write: Write) {
        let strings = &self.site.languages[language];
        let said = ["found", "nothing", "more", "results"];
        let said: Value =
            said.into_iter().map(|key| (key, strings.string(&format!("search.{key}")))).collect();
        let index = std::mem::take(&mut self.indexes[language]);
        let catalogue = index.finish(said, &mut |json| write_part(json, write));
        write(path, &marked_as_utf_8(script(&catalogue)));
    }
}

/// Gives the hash in its name, thanks to which a catalogue never meets a part of another edition.
fn write_part(json: &str, write: Write) -> String {
    let part = Asset::new("search-part", "js", script(json));
    write(&part.path, &part.text);
    hash_in(&part.path).unwrap_or_default().to_owned()
}

/// Half of such a file does not parse, and so gives nothing.
fn script(json: &str) -> String {
    format!("document.currentScript.found=({json})\n")
}
