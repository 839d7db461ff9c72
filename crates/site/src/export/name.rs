//! Finds a page by its name as an author types it.

use problem::kinds::{self, Export};
use problem::{Guess, Problem, closest};

use crate::files::Root;
use crate::page::Site;
use crate::paths::{INDEX, page_stem};
use crate::plan::Page;
use crate::url::{file_name, folder};

/// The names that a page goes by, the surest first: its file's, its address, and that of the folder that it opens.
const NAMES: [fn(&Page) -> Option<&str>; 5] = [
    |page| Some(&page.source.name),
    |page| page_stem(&page.source.name),
    |page| Some(&page.output),
    |page| page.output.strip_suffix(".html"),
    |page| folder(&page.output).strip_suffix('/').filter(|_| file_name(&page.output) == INDEX),
];

/// The name of the page's file, be the page published or hidden.
pub(crate) fn find_page<'a>(site: &'a Site, typed: &str) -> Result<&'a str, Problem> {
    let root = site.files.path(Root::Content);
    if !site.content.exists {
        return Err(Problem::error(root, kinds::File::NoContentFolder));
    }
    let hidden = site.plan.withheld.iter().filter_map(|entry| entry.page.as_ref());
    let pages: Vec<&Page> = site.plan.pages.iter().filter(|page| page.is_written()).chain(hidden).collect();

    let whole = tidied(typed);
    let root_name = tidied(&root.to_string_lossy());
    let within = [&root_name, file_name(&root_name), "content"].iter().find_map(|root| under(&whole, root));
    let mut found = named(&pages, &whole);
    if found.is_empty()
        && let Some(within) = within
    {
        found = named(&pages, within);
    }
    let typed = typed.to_owned();
    match found[..] {
        [] => {
            let guess = guess(&pages, within.unwrap_or(&whole)).map(|page| Guess(page.source.name.clone()));
            Err(Problem::error(root, Export::NoSuchPage { typed, guess }))
        }
        [page] if is_excluded(site, page) => Err(Problem::error(&page.source.path, Export::Excluded)),
        [page] => Ok(&page.source.name),
        _ => {
            let pages = found.iter().map(|page| &page.source.name).collect();
            Err(Problem::error(root, Export::Ambiguous { typed, pages }))
        }
    }
}

fn is_excluded(site: &Site, page: &Page) -> bool {
    [&page.source.name]
        .into_iter()
        .chain(&page.source.linked_name)
        .any(|name| site.settings.exclude.fits(name))
}

/// A path as a file's name is kept: composed, with single `/` between its parts.
fn tidied(path: &str) -> String {
    let path = lesson::nfc(path.trim());
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    parts.join("/")
}

/// The rest of `path` after this folder, in any letter case.
fn under<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    let (start, rest) = path.split_at_checked(folder.len())?;
    rest.strip_prefix('/').filter(|_| start.to_lowercase() == folder.to_lowercase())
}

/// The pages that go by this name most surely. Letter case tells only between those.
fn named<'a>(pages: &[&'a Page], wanted: &str) -> Vec<&'a Page> {
    let lower_case = wanted.to_lowercase();
    for name_of in NAMES {
        let mut found: Vec<&Page> = pages.to_vec();
        found.retain(|page| name_of(page).is_some_and(|name| name.to_lowercase() == lower_case));
        if found.iter().any(|page| name_of(page) == Some(wanted)) {
            found.retain(|page| name_of(page) == Some(wanted));
        }
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// By a slip in the path, by the file's name in another folder, or by the title.
fn guess<'a>(pages: &[&'a Page], wanted: &str) -> Option<&'a Page> {
    // `.docx` is an ending, but what follows the dot in `1. Forks` is not.
    let is_ending = |ending: &str| ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    let stem =
        wanted.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(wanted, |(stem, _)| stem);
    let nearest = |wanted: &str, name_of: fn(&Page) -> Option<&str>| {
        let name = closest(wanted, pages.iter().filter_map(|page| name_of(page)))?;
        pages.iter().copied().find(|page| name_of(page) == Some(name))
    };
    nearest(stem, |page| page_stem(&page.source.name))
        .or_else(|| nearest(file_name(stem), |page| page_stem(file_name(&page.source.name))))
        .or_else(|| nearest(wanted, |page| Some(&page.title)))
}
