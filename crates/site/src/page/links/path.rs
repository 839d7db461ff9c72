//! What the path of a Markdown link names. The ways of other tools are tried only where the plain one finds nothing.

use super::wiki;
use crate::page::Site;
use crate::paths::page_stem;
use crate::plan::{Page, Target};
use crate::url::{self, ancestors};

/// `path` is decoded.
pub(super) fn find(site: &Site, page: &Page, path: &str) -> Option<Target> {
    let targets = &site.plan.targets;
    let in_output = |from: &str| targets.output_or_index(&url::resolve(from, path)?);
    let as_written = url::resolve(&page.source.name, path)
        .and_then(|name| targets.source(&name))
        .or_else(|| in_output(&page.output))
        .or_else(|| in_output(&page.source.name));
    let found = as_written
        .or_else(|| without_ending(site, &page.output, path))
        .or_else(|| without_ending(site, &page.source.name, path))
        .or_else(|| former_source(site, page, path))
        .or_else(|| as_in_hugo(site, page, path))
        .or_else(|| as_in_obsidian(site, page, path));
    found.map(|target| site.plan.past_alias(target))
}

/// `page` or `/part/page/`.
fn without_ending(site: &Site, from: &str, path: &str) -> Option<Target> {
    let (targets, name) = (&site.plan.targets, url::resolve(from, path)?);
    let stem = name.trim_end_matches('/');
    targets.output(&format!("{stem}.html")).or_else(|| targets.source(&format!("{stem}.md")))
}

/// `old.md`, which is now some page's alias.
fn former_source(site: &Site, page: &Page, path: &str) -> Option<Target> {
    let stem = page_stem(path)?;
    let alias = |from: &String| {
        let target = site.plan.targets.output(&url::resolve(from, &format!("{stem}.html"))?)?;
        (site.plan.past_alias(target) != target).then_some(target)
    };
    [&page.output, &page.source.name].into_iter().find_map(alias)
}

/// Hugo makes a folder of each page, so its links start one level deeper. An `_index.md` above the page gives it away.
fn as_in_hugo(site: &Site, page: &Page, path: &str) -> Option<Target> {
    let (targets, name) = (&site.plan.targets, &page.source.name);
    let mut indexes =
        ancestors(name).map(|above| format!("{above}/_index.md")).chain(["_index.md".to_owned()]);
    if page_stem(path).is_some() || !indexes.any(|index| targets.source(&index).is_some()) {
        return None;
    }
    let from = format!("{}/", page_stem(name)?);
    targets.output_or_index(&url::resolve(&from, path)?).or_else(|| without_ending(site, &from, path))
}

/// Obsidian finds a file by its name, whatever the kind of link.
fn as_in_obsidian(site: &Site, page: &Page, path: &str) -> Option<Target> {
    if !site.settings.habits.is_vault {
        return None;
    }
    site.plan.targets.source(wiki::find(&site.plan.targets, page, path).ok()?)
}
