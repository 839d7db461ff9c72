//! The service worker: the theme's script, told which files to keep and what to show for the rest.

use problem::Problem;
use problem::kinds::Delivery;
use xxhash_rust::xxh3::Xxh3;

use super::budget::{Budget, MOST_BYTES, MOST_FILES, Priority};
use super::context::Subject;
use super::relink::rebased;
use super::{Site, marked_as_utf_8};
use crate::output::Written;
use crate::url;

/// Of the files that are kept when used, the worker is told no more than this many.
const MOST_LISTED: usize = 300;
/// The worker puts the site's address in its place.
const SCOPE: &str = "%scope%/";

impl Site<'_> {
    /// The worker, and a note if a first visit will not keep all that readers need.
    pub(crate) fn render_worker(&self, script: &str, files: &[Written]) -> (String, Option<Problem>) {
        let Budget { at_once, when_used } = Budget::share(self, files);
        let mut version = Xxh3::new();
        for file in at_once.iter().chain(when_used.iter().map(|(_, file)| file)) {
            version.update(file.path.as_bytes());
            version.update(&file.hash.to_le_bytes());
        }
        // Pages need no list, as each holds its own path.
        let parts: Vec<&Written> = when_used
            .iter()
            .filter(|(priority, _)| *priority > Priority::Page)
            .map(|(_, file)| *file)
            .collect();
        let paths =
            |files: &[&Written]| list(files.iter().map(|file| format!("\"{}\"", url::encode(&file.path))));
        let build = format!(
            "{{version: \"{:016x}\", isWhole: {}, files: {}, sizes: {}, whenUsed: {}, isListCut: {}, notKept: {}}}",
            version.digest(),
            when_used.is_empty(),
            paths(&at_once),
            list(at_once.iter().map(|file| file.size.to_string())),
            paths(&parts[..parts.len().min(MOST_LISTED)]),
            parts.len() > MOST_LISTED,
            self.not_kept_pages(),
        );
        (marked_as_utf_8(format!("const BUILD = {build};\n{script}")), self.note_on(&when_used))
    }

    fn note_on(&self, when_used: &[(Priority, &Written)]) -> Option<Problem> {
        let count = |wanted: Priority| when_used.iter().filter(|(priority, _)| *priority == wanted).count();
        let (_, first) = when_used.first().filter(|(priority, _)| *priority < Priority::Spare)?;
        let note = Delivery::KeptWhenUsed {
            pages: count(Priority::Page),
            files: count(Priority::Part),
            first: first.path.clone(),
            megabytes: MOST_BYTES >> 20,
            most: MOST_FILES,
        };
        Some(Problem::note(self.content, note))
    }

    /// Each language's folder and page. The default language comes last, as its folder holds the others.
    fn not_kept_pages(&self) -> String {
        let default = self.settings.language;
        let has_folder = |&language: &usize| language != default && self.navigation.homes[language].is_some();
        let others = (0..self.languages.len()).filter(has_folder);
        let folders = others.map(|language| (language, format!("{}/", self.languages[language].code)));
        list(folders.chain([(default, String::new())]).filter_map(|(language, folder)| {
            // Rust's escapes are JavaScript's too.
            Some(format!("[{folder:?},{:?}]", self.not_kept_page(language)?))
        }))
    }

    /// `None` if the author's template needs what only a real page has; the browser then shows its own page.
    fn not_kept_page(&self, language: usize) -> Option<String> {
        let (page, place, document) = self.notice(language, "page.not_kept");
        let subject = Subject {
            page: &page,
            place: &place,
            document: &document,
            output: &page.output,
            is_single_file: false,
        };
        let html = self.templates.render(self.context(subject), 0).ok()?;
        Some(rebased(&page, &String::from_utf8_lossy(&html), SCOPE))
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<String>>().join(","))
}
