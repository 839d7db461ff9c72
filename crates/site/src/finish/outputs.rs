//! Sends the whole site to a sink: pages and their search index, then the other files, and last the worker.

use std::collections::{BTreeMap, BTreeSet};

use problem::Problem;
use view::Bundle;
use xxhash_rust::xxh3::xxh3_64;

use super::budget::{Kept, MOST_BYTES, Priority};
use super::search::{SearchFile, render_and_index};
use super::sitemap::sitemap;
use super::worker::worker;
use super::{Checked, Records};
use crate::copies::published;
use crate::files::{File, read_whole};
use crate::page::{Rendered, Site};
use crate::parallel;
use crate::paths::{NOT_FOUND, WORKER};
use crate::plan::Generated;
use crate::theme::Sheet;

/// Where a site goes. It only takes files, from several threads at once.
pub trait Sink: Sync {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem>;

    /// For a file that goes out as it is, and is too large to hold in memory.
    fn copy(&self, path: &str, source: &File) -> Result<(), Problem>;

    /// Whether something that no build wrote stands at this path. An index that the generator adds gives way to it.
    fn is_taken(&self, _path: &str) -> bool {
        false
    }
}

/// What is remembered of the files that have gone out.
#[derive(Default)]
pub(crate) struct Sent {
    kept: Vec<Kept>,
    problems: Vec<Problem>,
}

impl Sent {
    /// A file with no `priority` is not kept offline.
    fn put(&mut self, sink: &dyn Sink, path: &str, bytes: &[u8], priority: Option<Priority>) {
        match (sink.put(path, bytes), priority) {
            (Ok(()), Some(priority)) => self.kept.push(Kept {
                path: path.to_owned(),
                size: bytes.len(),
                hash: xxh3_64(bytes),
                priority,
            }),
            (Ok(()), None) => {}
            (Err(problem), _) => self.problems.push(problem),
        }
    }

    fn add(&mut self, others: Vec<Sent>) {
        for Sent { kept, problems } in others {
            self.kept.extend(kept);
            self.problems.extend(problems);
        }
    }
}

pub(crate) fn send_pages(site: &Site, records: &Records, sink: &dyn Sink) -> Sent {
    let send_page = |index: usize, rendered: Rendered| {
        let (page, mut sent) = (&site.plan.pages[index], Sent::default());
        let is_home = site.plan.navigation.homes.contains(&Some(index));
        for (path, html) in &rendered.files {
            let priority = match page.single_file_output() {
                Some(single_file) if single_file == *path => Priority::Spare,
                _ if is_home => Priority::Essential,
                _ => Priority::Page,
            };
            if !(page.has_added_address(path) && sink.is_taken(path)) {
                sent.put(sink, path, html, Some(priority));
            }
        }
        sent
    };
    let mut sent = Sent::default();
    let pages = render_and_index(site, records, send_page, |SearchFile { path, text, is_catalogue }| {
        let priority = if is_catalogue { Priority::Essential } else { Priority::Part };
        sent.put(sink, &path, text.as_bytes(), Some(priority));
    });
    sent.add(pages);
    sent
}

/// Gives the problems of all the sending.
pub(crate) fn send_rest(
    site: &Site,
    records: &Records,
    checked: &Checked,
    mut sent: Sent,
    sink: &dyn Sink,
) -> Vec<Problem> {
    if checked.report.has_errors() {
        return sent.problems;
    }
    // By path, as two files with the same picture share a small copy.
    let mut small_copies: BTreeMap<&str, usize> = BTreeMap::new();
    for &copy in &checked.used.shown {
        if let Some(small) = site.facts(copy).ok().and_then(|facts| facts.small.as_ref()) {
            small_copies.entry(&small.path).or_insert(copy);
        }
    }
    let reported = |result: Result<Sent, Problem>| {
        result.unwrap_or_else(|problem| Sent { kept: Vec::new(), problems: vec![problem] })
    };
    sent.add(parallel::map(checked.used.copies.keys(), |&copy| {
        reported(send_copy(site, copy, &small_copies, sink))
    }));
    sent.add(parallel::map(small_copies.values(), |&copy| reported(send_small_copy(site, copy, sink))));
    send_generated(site, records, &mut sent, sink);
    if let Some(script) = &site.theme.assets.worker_script {
        let (worker, note) = worker(site, script, &sent.kept);
        sent.problems.extend(note);
        sent.put(sink, WORKER, worker.as_bytes(), None);
    }
    sent.problems
}

fn send_copy(
    site: &Site,
    copy: usize,
    small_copies: &BTreeMap<&str, usize>,
    sink: &dyn Sink,
) -> Result<Sent, Problem> {
    let (files, file, mut sent) = (&*site.files, &site.plan.copies[copy].file, Sent::default());
    let priority = match &site.facts(copy).map_err(Clone::clone)?.small {
        Some(small) if small_copies.contains_key(small.path.as_str()) => Priority::Original,
        Some(_) => Priority::Spare,
        None => Priority::Part,
    };
    let bytes = match published(files, file)?.into_bytes() {
        Some(cleaned) => Some(cleaned),
        None => read_whole(files, file, MOST_BYTES)?,
    };
    match bytes {
        Some(bytes) => sent.put(sink, &file.name, &bytes, Some(priority)),
        None => {
            sink.copy(&file.name, file)?;
            // It is past the offline budget, so its exact size and hash do not matter.
            sent.kept.push(Kept { path: file.name.clone(), size: MOST_BYTES + 1, hash: 0, priority });
        }
    }
    Ok(sent)
}

fn send_small_copy(site: &Site, copy: usize, sink: &dyn Sink) -> Result<Sent, Problem> {
    let (file, mut sent) = (&site.plan.copies[copy].file, Sent::default());
    if let Some(small) = &site.facts(copy).map_err(Clone::clone)?.small {
        let made = site.small_copies.get(&*site.files, file, small)?;
        sent.problems.extend(made.warning.map(|why| Problem::warning(&file.path, why)));
        sent.put(sink, &small.path, &made.bytes, Some(Priority::Part));
    }
    Ok(sent)
}

fn send_generated(site: &Site, records: &Records, sent: &mut Sent, sink: &dyn Sink) {
    let (mut bundles, mut sheets): (BTreeSet<Bundle>, Vec<Sheet>) = (BTreeSet::new(), Vec::new());
    for record in records.all(site) {
        bundles.extend(record.bundle);
        for sheet in &record.sheets {
            if !sheets.contains(sheet) {
                sheets.push(*sheet);
            }
        }
    }
    for asset in site.theme.assets.of_site(&Vec::from_iter(bundles), &sheets) {
        sent.put(sink, &asset.path, asset.text.as_bytes(), Some(Priority::Essential));
    }
    for (path, file) in &site.plan.generated {
        let gives_way = matches!(file, Generated::NotFound(_) | Generated::Alias(_))
            && path != NOT_FOUND
            && sink.is_taken(path);
        if !gives_way && let Some(bytes) = for_the_host(site, path, *file) {
            sent.put(sink, path, &bytes, None);
        }
    }
}

/// The bytes of a generated file that no reader needs offline; `None` for any other.
pub(super) fn for_the_host(site: &Site, path: &str, file: Generated) -> Option<Vec<u8>> {
    match file {
        Generated::NotFound(language) => {
            site.render_not_found(path, language).files.pop().map(|(_, html)| html)
        }
        Generated::NotFoundScript => Some(site.theme.assets.not_found_script.text.clone().into()),
        Generated::Alias(page) => Some(site.render_alias(path, page).into()),
        Generated::Sitemap => Some(sitemap(site).into()),
        Generated::NoJekyll => Some(Vec::new()),
        Generated::Asset | Generated::SearchIndex(_) | Generated::Worker => None,
    }
}
