//! Sends all that the plan lists to a sink: pages, copies, generated files, and last the worker that keeps them.

mod pages;

use std::collections::BTreeSet;
use std::ops::Range;

use problem::Problem;
use rayon::prelude::*;
use view::Bundle;

use crate::links::{Anchors, check_anchors};
use crate::output::{Sink, Written};
use crate::paths::WORKER;
use crate::plan::{Generated, Page};
use crate::render::{Asset, Search, Site};
use crate::report::Summary;
use crate::theme::Sheet;
use crate::weight::Weight;
use pages::{Sent, batches, send, send_batch};

/// With search on, the text of twice this many batches is in memory at once.
const WAVE: usize = 4;

struct Publisher<'a> {
    site: &'a Site<'a>,
    sink: &'a dyn Sink,
    /// The index of the default language's front page.
    front: usize,
    /// The widget's builds that some page loads.
    bundles: BTreeSet<Bundle>,
    /// The stylesheets that some page needs.
    sheets: Vec<Sheet>,
    search: Search<'a>,
    written: Vec<Written>,
    problems: &'a mut Vec<Problem>,
}

pub(crate) fn publish(site: &Site, sink: &dyn Sink, problems: &mut Vec<Problem>) -> Option<Summary> {
    let front = site.navigation.homes[site.settings.language].unwrap_or(0);
    let mut publisher = Publisher {
        site,
        sink,
        front,
        bundles: BTreeSet::new(),
        sheets: Vec::new(),
        search: Search::new(site),
        written: Vec::new(),
        problems,
    };
    let weight = publisher.pages();
    publisher.copies();
    publisher.small_copies();
    site.plan.generated.iter().for_each(|(path, file)| publisher.generated(path, *file));
    Some(Summary {
        pages: site.plan.pages.iter().filter(|page| page.is_written()).count(),
        front_page: site.plan.pages[front].output.clone(),
        weight: weight?,
    })
}

impl<'a> Publisher<'a> {
    /// Returns the front page's weight.
    fn pages(&mut self) -> Option<Weight> {
        let Publisher { site, front, .. } = *self;
        let pages = self.send_pages();
        let anchors: Vec<&Anchors> = pages.iter().map(|page| &page.rendered.anchors).collect();
        self.problems.extend(check_anchors(site.plan, &anchors, site));
        self.problems.extend(site.plan.cost_warnings());
        let weight = pages[front].weight;
        pages.into_iter().for_each(|page| self.note_page(page));
        weight
    }

    /// The search index takes pages in their order, so it reads each wave of them while the next is rendered.
    fn send_pages(&mut self) -> Vec<Sent> {
        let Publisher { site, sink, front, .. } = *self;
        // Left to itself rayon makes tasks of hundreds of pages, and a core that ends first stands idle.
        let send_all = |batches: &[Range<usize>]| -> Vec<Sent> {
            let tasks = batches.par_iter().with_max_len(1);
            tasks.flat_map_iter(|batch| send_batch(site, batch.clone(), front, sink)).collect()
        };
        let batches = batches(site.plan.pages.iter().map(Page::text_length));
        if !site.settings.has_search {
            return send_all(&batches);
        }
        let (mut pages, mut wave) = (Vec::with_capacity(site.plan.pages.len()), Vec::<Sent>::new());
        // An empty wave comes last, during which the last real one is indexed.
        for next in batches.chunks(WAVE).chain([&[][..]]) {
            let index_wave = || {
                for mut page in wave {
                    let entries = std::mem::take(&mut page.rendered.entries);
                    let mut write =
                        |path: &str, text: &str| page.results.push(sink.write(path, text.as_bytes()));
                    self.search.add(pages.len(), entries, &mut write);
                    pages.push(page);
                }
            };
            wave = rayon::join(index_wave, || send_all(next)).1;
        }
        pages
    }

    fn copies(&mut self) {
        let sink = self.sink;
        let results: Vec<_> = self.site.plan.copies.par_iter().map(|file| sink.copy(file)).collect();
        results.into_iter().for_each(|result| self.note(result));
    }

    fn small_copies(&mut self) {
        let sink = self.sink;
        let shown = self.site.plan.small_copies.par_iter().filter(|(_, copy)| copy.is_shown());
        let results: Vec<_> =
            shown.map(|(_, copy)| sink.small_copy(&copy.source.path, &copy.small)).collect();
        for result in results {
            let written = result.map(|(written, warning)| {
                self.problems.extend(warning);
                written
            });
            self.note(written);
        }
    }

    fn generated(&mut self, path: &str, file: Generated) {
        let Publisher { site, sink, .. } = *self;
        match file {
            Generated::NotFound(language) => {
                self.note_page(send(site, site.render_not_found(path, language), false, sink))
            }
            Generated::NotFoundScript => {
                self.note(sink.write(path, site.assets.not_found_script.text.as_bytes()))
            }
            Generated::Sitemap => self.note(sink.write(path, site.render_sitemap().as_bytes())),
            Generated::NoJekyll => self.note(sink.write(path, b"")),
            Generated::Asset => {
                let needed = self.needed_assets().into_iter().find(|asset| asset.path == path);
                needed.into_iter().for_each(|asset| self.note(sink.write(path, asset.text.as_bytes())));
            }
            // They have all gone out at once, which uses every core.
            Generated::SmallCopy => {}
            Generated::SearchIndex(language) => {
                let mut results = Vec::new();
                self.search.finish(language, path, &mut |path, text| {
                    results.push(sink.write(path, text.as_bytes()))
                });
                results.into_iter().for_each(|result| self.note(result));
            }
            Generated::Worker => self.worker(),
        }
    }

    fn worker(&mut self) {
        let Some(script) = &self.site.assets.worker_script else { return };
        let (worker, note) = self.site.render_worker(script, &self.written);
        self.problems.extend(note);
        self.problems.extend(self.sink.put(WORKER, worker.as_bytes()).err());
    }

    fn needed_assets(&self) -> Vec<&'a Asset> {
        self.site.assets.of_site(&Vec::from_iter(self.bundles.iter().copied()), &self.sheets)
    }

    fn note_page(&mut self, Sent { rendered, results, .. }: Sent) {
        self.bundles.extend(rendered.bundle);
        for sheet in rendered.sheets {
            if !self.sheets.contains(&sheet) {
                self.sheets.push(sheet);
            }
        }
        self.problems.extend(rendered.problems);
        results.into_iter().for_each(|result| self.note(result));
    }

    fn note(&mut self, result: Result<Written, Problem>) {
        match result {
            Ok(written) => self.written.push(written),
            Err(problem) => self.problems.push(problem),
        }
    }
}
