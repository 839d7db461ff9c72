//! Every file that the site will hold, and what must be known before any page is rendered.

mod clashes;
mod indexes;
mod names;
mod not_found;
mod page;
mod pictures;
mod text;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::OnceLock;

use foldhash::HashMap;
use problem::{Faults, Problem, kinds};
use rayon::prelude::*;

use crate::input::{File, Settings, Visibility};
use crate::paths::{ASSETS_FOLDER, INDEX, NO_JEKYLL, SITEMAP, WORKER};
use crate::url::file_name;
use page::page_stem;

pub(crate) use page::{Codes, Origin, Page};
pub(crate) use pictures::PlannedCopy;

/// What a link can lead to. The numbers are indexes into the plan's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Page(usize),
    SingleFile(usize),
    Copy(usize),
    Generated(usize),
    Draft,
}

/// A file that has no source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Generated {
    /// In this language.
    NotFound(usize),
    NotFoundScript,
    Sitemap,
    NoJekyll,
    /// Written only if some page loads it.
    Asset,
    SmallCopy,
    /// A language's catalogue. The parts that it lists are named by their hashes, so they cannot be planned.
    SearchIndex(usize),
    Worker,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) pages: Vec<Page>,
    /// The pages that are left out.
    pub(crate) drafts: Vec<Page>,
    pub(crate) copies: Vec<File>,
    /// With their paths, in the order in which they are made.
    pub(crate) generated: Vec<(String, Generated)>,
    /// By the source's name.
    pub(crate) sources: BTreeMap<String, Target>,
    /// By the path in the output.
    pub(crate) outputs: HashMap<String, Target>,
    /// By the path in the output.
    pictures: BTreeMap<String, pictures::Picture>,
    /// By the path in the output.
    pub(crate) small_copies: BTreeMap<String, PlannedCopy>,
    /// Needed only once a link is broken.
    by_lower_case: OnceLock<HashMap<String, String>>,
    /// Needed only for wiki links.
    by_file_name: OnceLock<HashMap<String, Vec<(String, String)>>>,
}

impl Plan {
    pub(crate) fn new(
        files: Vec<File>,
        codes: Codes,
        with_drafts: bool,
        problems: &mut Vec<Problem>,
    ) -> Plan {
        let (pages, mut copies): (Vec<File>, Vec<File>) =
            files.into_iter().partition(|file| page_stem(&file.name).is_some());
        copies.retain(|file| !Settings::is_named(&file.name));
        problems.extend(copies.iter().filter_map(misnamed_by_notepad));

        let room = text::Room::default();
        let surveyed: Vec<(Page, Faults)> =
            pages.into_par_iter().with_max_len(32).map(|file| Page::survey(file, codes, &room)).collect();
        let mut pages: Vec<Page> = Vec::with_capacity(surveyed.len());
        for (page, faults) in surveyed {
            problems.extend(Problem::all(&page.source.path, faults));
            pages.push(page);
        }
        indexes::promote_stand_ins(&mut pages, &copies);

        let mut plan = Plan { copies, ..Plan::default() };
        for page in pages {
            let target = match page.front_matter.visibility {
                Visibility::Hidden if !with_drafts => Target::Draft,
                _ => Target::Page(plan.pages.len()),
            };
            plan.sources.insert(page.source.name.clone(), target);
            if let Target::Page(_) = target { plan.add_page(page) } else { plan.drafts.push(page) }
        }
        plan.list_copies();
        problems.extend(plan.check_draft_indexes());
        plan
    }

    fn add_page(&mut self, page: Page) {
        let index = self.pages.len();
        self.outputs.insert(page.output.clone(), Target::Page(index));
        self.outputs.extend(page.former_output.clone().map(|output| (output, Target::Page(index))));
        self.outputs.extend(page.single_file_output().map(|output| (output, Target::SingleFile(index))));
        self.pages.push(page);
    }

    fn list_copies(&mut self) {
        for (index, file) in self.copies.iter().enumerate() {
            self.sources.insert(file.name.clone(), Target::Copy(index));
            self.outputs.insert(file.name.clone(), Target::Copy(index));
        }
    }

    pub(crate) fn remove_copies(&mut self, indexes: &BTreeSet<usize>) {
        for (index, file) in std::mem::take(&mut self.copies).into_iter().enumerate() {
            if indexes.contains(&index) {
                self.sources.remove(&file.name);
                self.outputs.remove(&file.name);
            } else {
                self.copies.push(file);
            }
        }
        self.list_copies();
        // The search for them may have filled these from the plan as it then stood.
        self.by_lower_case.take();
        self.by_file_name.take();
    }

    /// An index for each language whose pages have the field.
    pub(crate) fn add_search(&mut self, settings: &Settings, codes: &[&str]) {
        for (language, code) in codes.iter().enumerate().filter(|_| settings.has_search) {
            if language == settings.language || self.pages.iter().any(|page| page.language == language) {
                let path = format!("{ASSETS_FOLDER}search-{code}.js");
                self.generated.push((path, Generated::SearchIndex(language)));
            }
        }
    }

    pub(crate) fn add_generated<'a>(&mut self, settings: &Settings, assets: impl Iterator<Item = &'a str>) {
        // The author's own sitemap takes the place of the stock one.
        if settings.base_url.is_some() && !self.outputs.contains_key(SITEMAP) {
            self.generate(SITEMAP, Generated::Sitemap);
        }
        self.generate(NO_JEKYLL, Generated::NoJekyll);
        assets.for_each(|path| self.generate(path, Generated::Asset));
        self.generate(WORKER, Generated::Worker);
    }

    fn generate(&mut self, path: &str, file: Generated) {
        if file != Generated::Asset {
            self.outputs.entry(path.to_owned()).or_insert(Target::Generated(self.generated.len()));
        }
        self.generated.push((path.to_owned(), file));
    }

    /// The outputs that cannot be written, here or on some host.
    pub(crate) fn check_paths(&self) -> Vec<Problem> {
        let single_files = self
            .pages
            .iter()
            .filter_map(|page| Some((page.single_file_output()?.into(), &*page.source.path)));
        // An added index takes only a path that is free.
        let written = || self.pages.iter().filter(|page| page.is_written());
        let sourced: Vec<(Cow<str>, &Path)> = single_files
            .chain(written().map(|page| {
                (page.former_output.as_ref().unwrap_or(&page.output).as_str().into(), &*page.source.path)
            }))
            .chain(self.copies.iter().map(|file| (file.name.as_str().into(), &*file.path)))
            .collect();
        let generated = self.generated.iter().map(|(path, _)| (path.as_str(), None));
        let mut problems =
            clashes::find(generated.chain(sourced.iter().map(|(path, source)| (&**path, Some(*source)))));
        problems.extend(sourced.iter().filter_map(|(path, source)| names::check(path, source)));
        problems.extend(
            written().map(|page| &page.source).chain(&self.copies).flat_map(names::check_for_windows),
        );
        problems
    }

    /// A folder stands for its index page, which must be named for a link to work from disk.
    pub(crate) fn find_output(&self, path: &str) -> Option<Target> {
        let index = || format!("{path}/{INDEX}").replace("//", "/");
        self.outputs.get(path).or_else(|| self.outputs.get(index().trim_start_matches('/'))).copied()
    }

    pub(crate) fn output_of(&self, target: Target) -> Option<String> {
        match target {
            Target::Page(index) => Some(self.pages[index].output.clone()),
            Target::SingleFile(index) => self.pages[index].single_file_output(),
            Target::Copy(index) => Some(self.copies[index].name.clone()),
            Target::Generated(index) => Some(self.generated[index].0.clone()),
            Target::Draft => None,
        }
    }

    /// The sources with this file name in lower case, a page's ending being optional: each one's folder in lower
    /// case, and its name, in order.
    pub(crate) fn namesakes(&self, name: &str) -> &[(String, String)] {
        let by_file_name = self.by_file_name.get_or_init(|| {
            let mut all: HashMap<String, Vec<(String, String)>> = HashMap::default();
            for source in self.sources.keys() {
                let lower = source.to_lowercase();
                for name in [Some(file_name(&lower)), page_stem(file_name(&lower))].into_iter().flatten() {
                    all.entry(name.to_owned())
                        .or_default()
                        .push((crate::url::folder(&lower).to_owned(), source.clone()));
                }
            }
            all.values_mut().for_each(|namesakes| namesakes.sort());
            all
        });
        by_file_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The source or output whose name differs from this one only in letter case.
    pub(crate) fn in_other_case(&self, name: &str) -> Option<&str> {
        let names = || self.pages.iter().map(|page| &page.output).chain(self.sources.keys());
        let by_lower_case = self
            .by_lower_case
            .get_or_init(|| names().map(|name| (name.to_lowercase(), name.clone())).collect());
        by_lower_case.get(&name.to_lowercase()).map(String::as_str).filter(|&other| other != name)
    }
}

fn misnamed_by_notepad(file: &File) -> Option<Problem> {
    let meant = file
        .name
        .strip_suffix(".txt")
        .filter(|&meant| page_stem(meant).is_some() || Settings::is_named(meant))?;
    Some(Problem::warning(&file.path, kinds::File::EndsInTxt { meant: file_name(meant).to_owned() }))
}
