//! Takes pages through the steps together: all are read, then all are proved, and so on. No page knows of another.
//!
//! A step's code then stays in the processor's cache, which docs/performance.md shows to be worth the trouble.

use problem::Faults;

use crate::model::Page;
use crate::read::{self, Source};
use crate::{Document, Habits, Language, Site, passages, passes, write};

/// Pages with this many nodes go on without waiting for more. A short table can ask for a great many.
const MOST_WAITING_NODES: usize = 50_000;

/// A page to render.
pub struct Job<'a, S> {
    pub markdown: &'a str,
    /// The byte offset of the Markdown in its file. Each fault has a span in that file.
    pub start: usize,
    pub language: Language<'a>,
    pub habits: Habits,
    pub site: S,
}

/// Hands each page to `take` as soon as it is written, in no set order. It has no document only past a limit, or if
/// it is in doubt what is a comment.
pub fn render<S: Site>(jobs: Vec<Job<S>>, mut take: impl FnMut(S, Option<Document>, Faults)) {
    let mut faults: Vec<Faults> = jobs.iter().map(|_| Faults::default()).collect();
    let sources: Vec<_> = jobs
        .iter()
        .zip(&mut faults)
        .map(|(job, faults)| Source::new(job.markdown, job.start, faults))
        .collect();
    let mut waiting: Vec<(Page, Job<S>)> = Vec::with_capacity(jobs.len());
    for ((job, source), faults) in jobs.into_iter().zip(&sources).zip(faults) {
        match source.as_ref().map_err(Clone::clone).and_then(|source| read::page(source, job.habits, faults))
        {
            Ok(page) => waiting.push((page, job)),
            Err(refusal) => take(job.site, None, [refusal].into_iter().collect()),
        }
        if waiting.iter().map(|(page, _)| page.nodes.len()).sum::<usize>() > MOST_WAITING_NODES {
            check_and_write(std::mem::take(&mut waiting), &mut take);
        }
    }
    check_and_write(waiting, &mut take);
}

fn check_and_write<S: Site>(
    mut pages: Vec<(Page, Job<S>)>,
    take: &mut impl FnMut(S, Option<Document>, Faults),
) {
    for (page, Job { site, .. }) in &mut pages {
        passes::ids::run(page, &|id| site.reserves(id));
        if page.has_rich_text {
            passes::footnotes::run(page, &|id| site.reserves(id));
            passes::sections::run(page);
        }
        passes::wiki::run(page, site);
        passes::links::run(page, site);
        passes::pairing::run(page);
    }
    for (page, _) in &mut pages {
        passes::proving::run(page);
    }
    for (page, Job { site, .. }) in &mut pages {
        passes::sentences::run(page, site.lists_proofs());
    }
    for (page, Job { site, language, .. }) in pages.iter_mut().filter(|(page, _)| page.has_rich_text) {
        passes::formulas::run(page);
        passes::callouts::run(page, site, language.phrases);
        passes::raw_pictures::run(page, site);
        passes::pictures::run(page, site, language.typography);
    }
    for (mut page, Job { site, language, .. }) in pages {
        let mut faults = std::mem::take(&mut page.faults);
        let passages =
            if site.is_searched() { passages::read(&page, language.typography) } else { Vec::new() };
        let document = write::document(page, site.title(), language, site.is_edited())
            .map_err(|excess| faults.push(excess))
            .ok();
        take(site, document.map(|document| Document { passages, ..document }), faults);
    }
}
