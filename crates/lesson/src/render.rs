//! Takes pages through the steps together: all are read, then all are checked in one way, and so on. The processor
//! then keeps each step's code at hand. No page knows of another.

use problem::Faults;

use crate::model::Page;
use crate::read::{self, Comments, Source};
use crate::{Document, Language, Site, passages, passes, write};

/// Pages with this many nodes go on without waiting for more. A short table can ask for a great many.
const MOST_WAITING_NODES: usize = 50_000;

/// A page to render.
pub struct Job<'a, S> {
    pub markdown: &'a str,
    /// Where the Markdown starts in its file.
    pub first_line: usize,
    pub language: Language<'a>,
    pub site: S,
}

/// Hands each page to `take` as soon as it is written, in no set order. It has no document only past a limit.
pub fn render<S: Site>(jobs: Vec<Job<S>>, mut take: impl FnMut(S, Option<Document>, Faults)) {
    let mut faults: Vec<Faults> = jobs.iter().map(|_| Faults::default()).collect();
    let sources: Vec<_> = (jobs.iter().zip(&mut faults))
        .map(|(job, faults)| Source::new(job.markdown, job.first_line, Comments::Cut, faults))
        .collect();
    let mut waiting: Vec<(Page, Job<S>)> = Vec::with_capacity(jobs.len());
    for ((job, source), faults) in jobs.into_iter().zip(&sources).zip(faults) {
        match source.as_ref().map_err(Clone::clone).and_then(|source| read::page(source, faults)) {
            Ok(page) => waiting.push((page, job)),
            Err(excess) => take(job.site, None, [excess].into_iter().collect()),
        }
        if waiting.iter().map(|(page, _)| page.nodes.len()).sum::<usize>() > MOST_WAITING_NODES {
            finish(std::mem::take(&mut waiting), &mut take);
        }
    }
    finish(waiting, &mut take);
}

fn finish<S: Site>(mut pages: Vec<(Page, Job<S>)>, take: &mut impl FnMut(S, Option<Document>, Faults)) {
    for (page, Job { site, .. }) in &mut pages {
        passes::ids::run(page, site);
        if page.has_rich_text {
            passes::footnotes::run(page, site);
            passes::sections::run(page);
        }
        passes::wiki::run(page, site);
        passes::links::run(page, site);
        passes::pairing::run(page);
    }
    pages.iter_mut().for_each(|(page, _)| passes::proving::run(page));
    pages.iter_mut().for_each(|(page, _)| passes::sentences::run(page));
    for (page, Job { site, language, .. }) in pages.iter_mut().filter(|(page, _)| page.has_rich_text) {
        passes::formulas::run(page);
        passes::callouts::run(page, language.phrases);
        passes::raw_pictures::run(page, site);
        passes::pictures::run(page, site, language.typography);
    }
    for (mut page, Job { site, language, .. }) in pages {
        let mut faults = std::mem::take(&mut page.faults);
        let passages =
            if site.is_searched() { passages::read(&page, language.typography) } else { Vec::new() };
        let document = write::document(page, language).map_err(|excess| faults.push(excess)).ok();
        take(site, document.map(|document| Document { passages, ..document }), faults);
    }
}
