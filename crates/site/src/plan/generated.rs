//! The files that have no source.

use std::collections::BTreeSet;

use super::{Copy, Page};
use crate::options::{Audience, Options};
use crate::paths::{ASSETS_FOLDER, NO_JEKYLL, NOT_FOUND, SITEMAP, WORKER};
use crate::source::Settings;
use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generated {
    /// In this language.
    NotFound(usize),
    /// Chooses among the 404 pages.
    NotFoundScript,
    /// Leads from a former address to the page with this place in the plan.
    Alias(usize),
    Sitemap,
    NoJekyll,
    /// Written only if some page loads it.
    Asset,
    /// A language's catalogue. The parts that it lists are named by their hashes, so they cannot be planned.
    SearchIndex(usize),
    Worker,
}

/// An author's own 404 page or sitemap takes the place of the stock one.
pub(super) fn list(
    pages: &[Page],
    copies: &[Copy],
    settings: &Settings,
    theme: &Theme,
    options: &Options,
) -> Vec<(String, Generated)> {
    let is_free = |path: &str| {
        pages.iter().all(|page| page.output != path) && copies.iter().all(|copy| copy.file.name != path)
    };
    let code = |language: usize| &theme.languages[language].code;
    let mut all: Vec<(String, Generated)> = Vec::new();
    if settings.has_search {
        let searched: BTreeSet<usize> =
            pages.iter().map(|page| page.language).chain([settings.language]).collect();
        for language in searched {
            all.push((
                format!("{ASSETS_FOLDER}search-{}.js", code(language)),
                Generated::SearchIndex(language),
            ));
        }
    }
    if options.audience == Audience::Author || settings.base_url.is_some() {
        let mut others: BTreeSet<usize> =
            pages.iter().filter(|page| page.is_listed()).map(|page| page.language).collect();
        others.remove(&settings.language);
        let in_folders = others.iter().map(|&language| (format!("{}/{NOT_FOUND}", code(language)), language));
        for (path, language) in in_folders.chain([(NOT_FOUND.to_owned(), settings.language)]) {
            if is_free(&path) {
                all.push((path, Generated::NotFound(language)));
            }
        }
        if !others.is_empty() {
            all.push((theme.assets.not_found_script.path.clone(), Generated::NotFoundScript));
        }
    }
    if settings.base_url.is_some() && is_free(SITEMAP) {
        all.push((SITEMAP.to_owned(), Generated::Sitemap));
    }
    all.push((NO_JEKYLL.to_owned(), Generated::NoJekyll));
    // To name an asset is to make it, and one that no page needs can clash only with a file in its folder.
    let shares_folder = copies.iter().any(|copy| copy.file.name.to_lowercase().starts_with(ASSETS_FOLDER));
    let assets = if shares_folder { theme.assets.all() } else { theme.assets.of_site(&[], &[]) };
    all.extend(assets.into_iter().map(|asset| (asset.path.clone(), Generated::Asset)));
    all.push((WORKER.to_owned(), Generated::Worker));
    all
}
