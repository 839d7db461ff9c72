//! The files that go out: those that pages, the theme and the settings name, and those that these name in turn.
//!
//! Nothing is traced from a hidden page, or from a file that is not used itself.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use foldhash::HashSet;
use problem::kinds::Published;
use problem::{Fault, Place, Problem};

use crate::files::File;
use crate::page::{Site, Uses};
use crate::parallel;
use crate::paths::{ASSETS_FOLDER, INDEX};
use crate::plan::Target;
use crate::url::{self, folder, media_type};

/// Indexes into the plan's copies.
#[derive(Default)]
pub(super) struct Used {
    /// With the first reason found for each.
    pub(super) copies: BTreeMap<usize, Published>,
    /// Those that pages show as pictures.
    pub(super) shown: BTreeSet<usize>,
    /// About private files and hidden pages that the theme or another file names.
    pub(super) problems: Vec<Problem>,
}

struct Tracer<'a> {
    site: &'a Site,
    used: Used,
    /// Each file to look into, and the folder of the page that loads it, from which a script's addresses may start.
    unread: Vec<(usize, &'a str)>,
    queued: HashSet<(usize, &'a str)>,
}

/// Each page is its source's name, its path in the output, and what it uses.
pub(super) fn trace<'a>(site: &'a Site, pages: impl Iterator<Item = (&'a str, &'a str, &'a Uses)>) -> Used {
    let mut tracer = Tracer { site, used: Used::default(), unread: Vec::new(), queued: HashSet::default() };
    for (name, output, uses) in pages {
        for &copy in &uses.copies {
            tracer.add(copy, output, || Published::UsedBy { name: name.to_owned() });
        }
        tracer.used.shown.extend(&uses.shown);
    }
    if let Some(logo) = site.plan.logo {
        tracer.add(logo, INDEX, || Published::Logo);
        tracer.used.shown.insert(logo);
    }
    for (name, file) in site.theme.files.own() {
        // Stylesheets are published in `assets`, and a script may count from there or from the site's root.
        let starts: &[&str] = if name.ends_with(".css") { &[ASSETS_FOLDER] } else { &[ASSETS_FOLDER, INDEX] };
        for reference in file.references() {
            let place: Place = reference.span.into();
            for from in starts {
                tracer.follow(from, &reference.url, INDEX, (&file.path, place), || Published::ByTheme);
            }
        }
    }
    for (index, copy) in site.plan.copies.iter().enumerate() {
        if let Some(why) = &copy.always {
            tracer.add(index, &copy.file.name, || why.clone());
        }
    }
    while !tracer.unread.is_empty() {
        tracer.read_waiting_files();
    }
    tracer.used
}

impl<'a> Tracer<'a> {
    fn add(&mut self, copy: usize, page: &'a str, why: impl FnOnce() -> Published) {
        self.used.copies.entry(copy).or_insert_with(why);
        if self.queued.insert((copy, folder(page))) {
            self.unread.push((copy, folder(page)));
        }
    }

    fn read_waiting_files(&mut self) {
        let (site, waiting) = (self.site, std::mem::take(&mut self.unread));
        let all_facts = parallel::map(&waiting, |&(copy, _)| site.facts(copy));
        for ((copy, page), facts) in waiting.into_iter().zip(all_facts) {
            let (file, Ok(facts)) = (&site.plan.copies[copy].file, facts) else { continue };
            // An HTML file or a stylesheet is a page to what it loads.
            let page = if facts.is_script { page } else { folder(&file.name) };
            let is_page = media_type(&file.name).contains("html");
            for address in &facts.urls {
                if is_page {
                    self.used.problems.extend(hidden_page_named(site, file, address));
                }
                for from in [folder(&file.name), page] {
                    let why = || Published::UsedBy { name: file.name.clone() };
                    self.follow(from, address, page, (&file.path, Place::Whole), why);
                }
            }
        }
    }

    /// `written_at` is the file and the place to blame if the address names a private file.
    fn follow(
        &mut self,
        from: &str,
        address: &str,
        page: &'a str,
        written_at: (&Path, Place),
        why: impl FnOnce() -> Published,
    ) {
        let Site { plan, settings, .. } = self.site;
        match plan.source_named(from, address, settings.base_url.as_ref()) {
            Some(Target::Copy(copy)) => self.add(copy, page, why),
            Some(Target::Withheld(index)) if plan.withheld[index].is_private_file() => {
                let (path, place) = written_at;
                let refusal = plan.withheld[index].refusal(&url::decode(address));
                self.used.problems.push(Problem::new(path, Fault::error(place, refusal)));
            }
            _ => {}
        }
    }
}

/// The problem of a link from a hand-written page to a hidden one.
fn hidden_page_named(site: &Site, file: &File, address: &str) -> Option<Problem> {
    let target = site.plan.source_named(&file.name, address, site.settings.base_url.as_ref());
    let Some(Target::Withheld(index)) = target else { return None };
    let withheld = &site.plan.withheld[index];
    let fault = Fault::new(Place::Whole, site.settings.broken_links, withheld.refusal(&url::decode(address)));
    withheld.page.is_some().then(|| Problem::new(&file.path, fault))
}
