//! The service worker: the theme's script, told which files to keep and what to show for the rest.

use problem::Problem;
use problem::kinds::Delivery;
use xxhash_rust::xxh3::Xxh3;

use super::budget::{Budget, Kept, MOST_BYTES, MOST_FILES, Priority};
use crate::files::Root;
use crate::page::Site;
use crate::text::marked_as_utf_8;
use crate::url;

/// Of the files that are kept when used, the worker is told no more than this many.
const MOST_LISTED: usize = 300;
/// The worker puts the site's address in its place.
const SCOPE: &str = "%scope%/";

/// The worker, and a note if a first visit will not keep all that readers need.
pub(super) fn worker(site: &Site, script: &str, files: &[Kept]) -> (String, Option<Problem>) {
    let Budget { at_once, when_used } = Budget::share(files);
    let mut version = Xxh3::new();
    for file in at_once.iter().chain(&when_used) {
        version.update(file.path.as_bytes());
        version.update(&file.hash.to_le_bytes());
    }
    // Pages need no list, as each holds its own path.
    let parts: Vec<&Kept> = when_used.iter().copied().filter(|file| file.priority > Priority::Page).collect();
    let paths = |files: &[&Kept]| list(files.iter().map(|file| format!("\"{}\"", url::encode(&file.path))));
    let build = format!(
        "{{version: \"{:016x}\", isWhole: {}, files: {}, sizes: {}, whenUsed: {}, isListCut: {}, notKept: {}}}",
        version.digest(),
        when_used.is_empty(),
        paths(&at_once),
        list(at_once.iter().map(|file| file.size.to_string())),
        paths(&parts[..parts.len().min(MOST_LISTED)]),
        parts.len() > MOST_LISTED,
        not_kept_pages(site),
    );
    (marked_as_utf_8(format!("const BUILD = {build};\n{script}")), note_on(site, &when_used))
}

fn note_on(site: &Site, when_used: &[&Kept]) -> Option<Problem> {
    let count = |wanted: Priority| when_used.iter().filter(|file| file.priority == wanted).count();
    let first = when_used.first().filter(|file| file.priority < Priority::Spare)?;
    let note = Delivery::KeptWhenUsed {
        pages: count(Priority::Page),
        files: count(Priority::Part),
        first: first.path.clone(),
        megabytes: MOST_BYTES >> 20,
        most: MOST_FILES,
    };
    Some(Problem::note(site.files.path(Root::Content), note))
}

/// Each language's folder and page. The default language comes last, as its folder holds the others.
fn not_kept_pages(site: &Site) -> String {
    let (languages, default) = (&site.theme.languages, site.settings.language);
    let has_folder =
        |&language: &usize| language != default && site.plan.navigation.homes[language].is_some();
    let others = (0..languages.len()).filter(has_folder);
    let folders = others.map(|language| (language, format!("{}/", languages[language].code)));
    list(folders.chain([(default, String::new())]).filter_map(|(language, folder)| {
        // Rust's escapes are JavaScript's too.
        Some(format!("[{folder:?},{:?}]", site.render_not_kept(language, SCOPE)?))
    }))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<String>>().join(","))
}
