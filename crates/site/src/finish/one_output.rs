//! One file of the site, made when it is asked for and with as little other work as can be.

use std::sync::OnceLock;

use foldhash::HashMap;
use problem::Problem;

use super::anchors::AnchorChecker;
use super::outputs::for_the_host;
use super::search::{SearchFile, render_and_index};
use super::used::{self, Used};
use super::{Checked, Records, check, located};
use crate::copies::published;
use crate::files::File;
use crate::page::Site;
use crate::paths::ASSETS_FOLDER;
use crate::plan::{Generated, Target};

#[derive(Debug, PartialEq, Eq)]
pub enum Output {
    Bytes(Vec<u8>),
    /// A source that goes out as it is.
    File(File),
    /// It cannot be made. These are its problems, the errors among them.
    Broken(Vec<Problem>),
}

/// The search index by path, made whole when any of it is first asked for.
#[derive(Default)]
pub(crate) struct SearchFiles(OnceLock<HashMap<String, String>>);

/// `None` if the site has no such file. The worker is not to be had alone, as it lists all the others.
pub(crate) fn output_at<'a>(
    site: &Site,
    records: &Records,
    search: &SearchFiles,
    checked: impl FnOnce() -> &'a Checked,
    path: &str,
) -> Option<Output> {
    if path.starts_with(ASSETS_FOLDER)
        && let Some(asset) = site.theme.assets.all().into_iter().find(|asset| asset.path == path)
    {
        return Some(Output::Bytes(asset.text.clone().into()));
    }
    match site.plan.targets.output(path) {
        Some(Target::Page(index) | Target::SingleFile(index)) => page(site, records, index, path),
        Some(Target::Copy(copy)) => {
            find_used(site, records, checked, |used| used.copies.contains_key(&copy).then_some(copy))?;
            let file = &site.plan.copies[copy].file;
            Some(match published(&*site.files, file) {
                Ok(published) => {
                    published.into_bytes().map_or_else(|| Output::File(file.clone()), Output::Bytes)
                }
                Err(problem) => Output::Broken(located(site, vec![problem])),
            })
        }
        Some(Target::Generated(index)) => match site.plan.generated[index].1 {
            Generated::SearchIndex(_) => search.get(site, records, path),
            Generated::NotFound(_) if let Some(broken) = broken(site, check::of_whole_site(site)) => {
                Some(broken)
            }
            file => for_the_host(site, path, file).map(Output::Bytes),
        },
        Some(Target::Withheld(index)) => {
            let withheld = &site.plan.withheld[index];
            broken(
                site,
                check::of_head(site, withheld.page.as_ref().filter(|_| withheld.has_doubtful_head())?),
            )
        }
        None => match path.strip_prefix(ASSETS_FOLDER)?.split('.').next()? {
            "search-part" => search.get(site, records, path),
            "picture" => small_copy(site, records, checked, path),
            _ => None,
        },
    }
}

fn page(site: &Site, records: &Records, index: usize, path: &str) -> Option<Output> {
    let rendered = records.render(site, index);
    let html = rendered.files.into_iter().find(|(output, _)| output == path);
    broken(site, bearing_on_page(site, records, index)).or(html.map(|(_, html)| Output::Bytes(html)))
}

/// The page's own problems, and those that no page can be trusted under.
pub(super) fn bearing_on_page(site: &Site, records: &Records, index: usize) -> Vec<Problem> {
    let source = &site.plan.pages[index].source.path;
    let mut problems = check::of_whole_site(site);
    problems.extend(site.plan.path_problems.iter().filter(|problem| problem.path() == source).cloned());
    problems.extend(check::of_page(site, records, index, &mut AnchorChecker::new(site, records)));
    problems
}

/// `None` if none of the problems is an error.
fn broken(site: &Site, problems: Vec<Problem>) -> Option<Output> {
    problems.iter().any(Problem::is_error).then(|| Output::Broken(located(site, problems)))
}

/// A browser asks for a file just after the page that uses it, so the other pages seldom need rendering.
fn find_used<'a>(
    site: &Site,
    records: &Records,
    checked: impl FnOnce() -> &'a Checked,
    find: impl Fn(&Used) -> Option<usize>,
) -> Option<usize> {
    let pages = records.so_far().map(|(index, record)| {
        let page = &site.plan.pages[index];
        (page.source.name.as_str(), page.output.as_str(), &record.uses)
    });
    find(&used::trace(site, pages)).or_else(|| find(&checked().used))
}

fn small_copy<'a>(
    site: &Site,
    records: &Records,
    checked: impl FnOnce() -> &'a Checked,
    path: &str,
) -> Option<Output> {
    let small = |copy: usize| site.facts(copy).ok()?.small.as_ref().filter(|small| small.path == path);
    let copy = find_used(site, records, checked, |used| {
        used.shown.iter().copied().find(|&copy| small(copy).is_some())
    })?;
    Some(match site.small_copies.get(&*site.files, &site.plan.copies[copy].file, small(copy)?) {
        Ok(made) => Output::Bytes(made.bytes),
        Err(problem) => Output::Broken(vec![problem]),
    })
}

impl SearchFiles {
    fn get(&self, site: &Site, records: &Records, path: &str) -> Option<Output> {
        let all = self.0.get_or_init(|| {
            let mut all: HashMap<String, String> = HashMap::default();
            render_and_index(
                site,
                records,
                |_, _| (),
                |SearchFile { path, text, .. }| {
                    all.insert(path, text);
                },
            );
            all
        });
        all.get(path).map(|text| Output::Bytes(text.clone().into()))
    }
}
