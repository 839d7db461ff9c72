//! Gathers the problems of every stage, and finds each in its file.

use std::path::Path;

use foldhash::HashMap;
use problem::kinds::{self, KeptBack};
use problem::{Place, Problem};

use super::anchors::AnchorChecker;
use super::used::{self, Used};
use super::{Records, fates, keys};
use crate::files::{File, Root};
use crate::page::{Record, Site};
use crate::paths::page_stem;
use crate::plan::{Generated, Origin, Page, is_never_read};
use crate::report::{Report, Summary};
use crate::source::{Settings, Source};
use crate::text::read_text;
use crate::url::file_name;

pub(crate) struct Checked {
    pub(super) used: Used,
    pub(crate) report: Report,
}

impl Checked {
    pub(crate) fn new(site: &Site, records: &Records) -> Checked {
        let (plan, all) = (&*site.plan, records.all(site));
        let not_found = not_found_records(site);
        let pages = plan
            .pages
            .iter()
            .zip(&all)
            .map(|(page, record)| (&*page.source.name, &*page.output, &record.uses));
        let stand_ins = not_found.iter().map(|(path, record)| (*path, *path, &record.uses));
        let used = used::trace(site, pages.chain(stand_ins));

        let mut problems = of_whole_site(site);
        problems.extend(of_listing(site));
        let mut anchors = AnchorChecker::new(site, records);
        for page in 0..plan.pages.len() {
            problems.extend(of_page(site, records, page, &mut anchors));
        }
        for draft in plan.withheld.iter().filter(|entry| entry.why == KeptBack::Draft) {
            problems.extend(draft.page.iter().flat_map(|page| of_head(site, page)));
        }
        problems.extend(not_found.iter().flat_map(|(_, record)| record.problems.clone()));
        problems.extend(keys::given_away(&plan.pages, &all));
        problems.extend(of_copies(site, &used));
        problems.extend(fates::note_on_kept_back(site, &used));

        let front = plan.front_page(&site.settings);
        let summary = all.get(front).and_then(|record| record.weight).map(|weight| Summary {
            pages: plan.pages.iter().filter(|page| page.is_written()).count(),
            front_page: plan.pages[front].output.clone(),
            weight,
        });
        let report = Report { problems: Vec::new(), summary, is_strict: site.options.is_strict };
        Checked { used, report: report.with(located(site, problems)) }
    }
}

fn not_found_records(site: &Site) -> Vec<(&str, Record)> {
    let mut records: Vec<(&str, Record)> = Vec::new();
    for (path, file) in &site.plan.generated {
        if let Generated::NotFound(language) = *file {
            records.push((path, site.render_not_found(path, language).record));
        }
    }
    records
}

/// What no page can be trusted under: the problems of the settings, the theme and the plan.
pub(super) fn of_whole_site(site: &Site) -> Vec<Problem> {
    let missing = site.content.problems.iter().filter(|_| !site.content.exists);
    missing
        .chain(&site.settings.problems)
        .chain(&site.theme.problems)
        .chain(&site.plan.problems)
        .cloned()
        .collect()
}

/// What could not be listed, but for what would have stayed out anyway.
fn of_listing(site: &Site) -> impl Iterator<Item = Problem> {
    let matters = |problem: &&Problem| {
        let within = problem.path().strip_prefix(site.files.path(Root::Content)).unwrap_or(problem.path());
        let name = lesson::nfc(&within.to_string_lossy()).replace(std::path::MAIN_SEPARATOR, "/");
        // It may be a folder itself.
        !is_never_read(&format!("{name}/"), &site.settings)
    };
    site.content.problems.iter().filter(matters).cloned()
}

pub(super) fn of_page(
    site: &Site,
    records: &Records,
    page: usize,
    anchors: &mut AnchorChecker,
) -> Vec<Problem> {
    let mut problems = of_head(site, &site.plan.pages[page]);
    problems.extend_from_slice(&records.of(site, page).problems);
    problems.extend(anchors.check_page(page));
    problems
}

/// All that bears on one page and the files that it uses.
pub(crate) fn of_page_alone(site: &Site, records: &Records, page: usize) -> Vec<Problem> {
    let mut problems = of_whole_site(site);
    problems.extend(of_page(site, records, page, &mut AnchorChecker::new(site, records)));
    let uses = &records.of(site, page).uses;
    for &copy in &uses.copies {
        problems.extend(of_copy(site, copy, uses.shown.contains(&copy)));
    }
    problems
}

pub(super) fn of_head(site: &Site, page: &Page) -> Vec<Problem> {
    let Origin::Written(source) = page.origin else { return Vec::new() };
    site.content[source].as_page(&*site.files).problems.clone()
}

fn of_copies(site: &Site, used: &Used) -> Vec<Problem> {
    let file = |copy: usize| &site.plan.copies[copy].file;
    let going_out: Vec<&File> = used.copies.keys().map(|&copy| file(copy)).collect();
    let mut problems = site.plan.path_problems_with(&going_out);
    problems.extend_from_slice(&used.problems);
    problems.extend(site.plan.copies.iter().filter_map(|copy| misnamed_by_notepad(&copy.file)));
    for &copy in used.copies.keys() {
        problems.extend(of_copy(site, copy, used.shown.contains(&copy)));
    }
    problems
}

fn of_copy(site: &Site, copy: usize, is_shown: bool) -> Vec<Problem> {
    let path = &site.plan.copies[copy].file.path;
    match site.facts(copy) {
        Ok(facts) => {
            let cost = facts.cost_warning.iter().filter(|_| is_shown);
            facts.warning.iter().chain(cost).map(|why| Problem::warning(path, why.clone())).collect()
        }
        Err(problem) => vec![problem.clone()],
    }
}

fn misnamed_by_notepad(file: &File) -> Option<Problem> {
    let meant = file
        .name
        .strip_suffix(".txt")
        .filter(|&meant| page_stem(meant).is_some() || Settings::is_named(meant))?;
    Some(Problem::warning(&file.path, kinds::File::EndsInTxt { meant: file_name(meant).to_owned() }))
}

/// In the order of files and lines, each once, and with its line and column.
pub(crate) fn located(site: &Site, mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort();
    problems.dedup();
    let needs_no_text = |problems: &[Problem]| problems.iter().all(|problem| problem.place() == Place::Whole);
    if needs_no_text(&problems) {
        return problems;
    }
    let sources: HashMap<&Path, &Source> =
        site.content.iter().map(|(_, source)| (&*source.file.path, source)).collect();
    for in_one_file in problems.chunk_by_mut(|a, b| a.path() == b.path()) {
        if needs_no_text(in_one_file) {
            continue;
        }
        let path = in_one_file[0].path().to_owned();
        let read: Option<String>;
        let text = match sources.get(&*path) {
            Some(source) if page_stem(&source.file.name).is_some() => {
                source.as_page(&*site.files).text.as_deref()
            }
            Some(source) => {
                read = read_text(&*site.files, &source.file).ok();
                read.as_deref()
            }
            None => site.theme.files.text_at(&path),
        };
        if let Some(text) = text {
            Problem::locate(in_one_file, text);
        }
    }
    problems
}
