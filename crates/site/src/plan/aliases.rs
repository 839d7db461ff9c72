//! Gives each alias that can be a path, and is free, a small page that leads to the real one.

use foldhash::{HashMap, HashSet};
use problem::kinds::Link;
use problem::{Fault, Problem};

use super::host_files::INDEXES;
use super::{Copy, Generated, Page, forbidden_names};
use crate::files::is_litter;
use crate::paths::{ASSETS_FOLDER, INDEX, NOT_FOUND, page_stem};
use crate::theme::Language;
use crate::url::{self, Link as Address, ancestors, file_name, folder};

/// In bytes. It is within what any disk takes for one name.
const LONGEST_PATH: usize = 255;

/// Adds the pages to `generated`. Gives a warning for each former address that something else has taken.
pub(super) fn add(
    generated: &mut Vec<(String, Generated)>,
    pages: &[Page],
    copies: &[Copy],
    languages: &[Language],
) -> Vec<Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    if pages.iter().all(|page| page.summary.aliases.is_empty()) {
        return problems;
    }
    let mut taken = Taken::default();
    for (index, page) in pages.iter().enumerate() {
        page.outputs().for_each(|(path, _)| taken.add(&path, Some(index)));
    }
    let others = copies.iter().map(|copy| &copy.file.name).chain(generated.iter().map(|(path, _)| path));
    others.for_each(|path| taken.add(path, None));

    // Each alias gets its likeliest path before any gets its second.
    let mut seconds: Vec<(String, usize)> = Vec::new();
    for (index, page) in pages.iter().enumerate() {
        for alias in &page.summary.aliases {
            let mut paths = paths(&alias.name, page, &languages[page.language].code).into_iter();
            let Some(path) = paths.next() else { continue };
            seconds.extend(paths.map(|path| (path, index)));
            if taken.is_free(&path) {
                taken.add(&path, Some(index));
                generated.push((path, Generated::Alias(index)));
            } else if is_address(&alias.name) && taken.files.get(&path.to_lowercase()) != Some(&Some(index)) {
                let why = Link::TakenAlias { alias: alias.name.clone() };
                problems.push(Problem::new(&page.source.path, Fault::warning(alias.place, why)));
            }
        }
    }
    for (path, index) in seconds {
        if taken.is_free(&path) {
            taken.add(&path, Some(index));
            generated.push((path, Generated::Alias(index)));
        }
    }
    problems
}

/// Whether it is plainly more than a name for wiki links.
fn is_address(alias: &str) -> bool {
    alias.starts_with('/') || alias.ends_with('/') || is_html(alias) || page_stem(alias).is_some()
}

fn is_html(path: &str) -> bool {
    path.ends_with(".html") || path.ends_with(".htm")
}

/// The paths that an alias may mean, the likeliest first. One that does not start with `/` is beside its page, as in
/// Hugo, or else is written from the top.
fn paths(alias: &str, page: &Page, language_code: &str) -> Vec<String> {
    if Address::internal(alias).is_none() {
        return Vec::new();
    }
    let alias = url::decode(alias);
    let is_name = !alias.contains('/') && !is_address(&alias);
    let starts = [Some(page.shared_path()), (!is_name && !alias.starts_with('.')).then_some("")];
    let mut paths: Vec<String> = Vec::new();
    for path in starts.into_iter().flatten().filter_map(|from| url::resolve(from, &alias)) {
        let is_whole_address = alias.starts_with('/') && page_stem(&alias).is_none();
        let path = if is_whole_address { path } else { format!("{}{path}", page.language_folder()) };
        if let Some(stem) = page_stem(&path) {
            paths.push(format!("{}.html", stem.strip_suffix(&format!(".{language_code}")).unwrap_or(stem)));
        } else if is_html(&path) {
            paths.push(path);
        } else if file_name(&path).is_empty() {
            paths.push(path + INDEX);
        } else {
            paths.extend([format!("{path}.html"), format!("{path}/{INDEX}")]);
        }
    }
    paths.retain(|path| can_be_written(path));
    paths
}

fn can_be_written(path: &str) -> bool {
    let is_name = |name: &str| !is_litter(name) && forbidden_names::forbidden(name).is_none();
    path.len() <= LONGEST_PATH
        && !path.contains(|sign: char| sign.is_control() || sign == '#')
        && path.split('/').all(is_name)
        && !path.to_lowercase().starts_with(ASSETS_FOLDER)
        && !file_name(path).eq_ignore_ascii_case(NOT_FOUND)
}

/// The keys are in lower case, as Windows and macOS compare names.
#[derive(Default)]
struct Taken {
    /// With the page that each one shows or leads to.
    files: HashMap<String, Option<usize>>,
    /// With their spelling.
    folders: HashMap<String, String>,
    /// The folders that have an index under any name, with their last `/`.
    served: HashSet<String>,
}

impl Taken {
    fn add(&mut self, path: &str, page: Option<usize>) {
        self.files.entry(path.to_lowercase()).or_insert(page);
        for above in ancestors(path) {
            self.folders.entry(above.to_lowercase()).or_insert_with(|| above.to_owned());
        }
        if is_index(path) {
            self.served.insert(folder(path).to_lowercase());
        }
    }

    fn is_free(&self, path: &str) -> bool {
        let key = path.to_lowercase();
        let can_be_folder = |above: &str| {
            let key = above.to_lowercase();
            !self.files.contains_key(&key) && self.folders.get(&key).is_none_or(|spelling| spelling == above)
        };
        let is_second_index = is_index(path) && self.served.contains(folder(&key));
        !self.files.contains_key(&key)
            && !self.folders.contains_key(&key)
            && !is_second_index
            && ancestors(path).all(can_be_folder)
    }
}

fn is_index(path: &str) -> bool {
    INDEXES.iter().any(|index| file_name(path).eq_ignore_ascii_case(index))
}
