//! The record of each page that has been rendered, kept until the page or the plan changes.

use std::sync::{Arc, OnceLock};

use crate::page::{Extra, Record, Rendered, Site};
use crate::parallel;

/// So few that their text and nodes stay in a core's cache from one step to the next.
const PAGES_IN_BATCH: usize = 8;

/// In the order of the plan's pages. A clone shares them.
#[derive(Clone)]
pub(crate) struct Records(Vec<Arc<OnceLock<Record>>>);

impl Records {
    pub(crate) fn new(pages: usize) -> Records {
        Records((0..pages).map(|_| Arc::default()).collect())
    }

    pub(crate) fn forget(&mut self, page: usize) {
        self.0[page] = Arc::default();
    }

    /// Renders a page for its files. Its record is moved here.
    pub(crate) fn render(&self, site: &Site, page: usize) -> Rendered {
        self.keep_record(page, site.render(page))
    }

    /// Likewise for many pages, on every core. Gives what `take` makes of each, in their order.
    pub(super) fn render_many<T: Send>(
        &self,
        site: &Site,
        pages: &[usize],
        extra: Option<Extra>,
        take: impl Fn(usize, Rendered) -> T + Sync,
    ) -> Vec<T> {
        let batches = parallel::map(pages.chunks(PAGES_IN_BATCH), |batch| {
            let mut taken: Vec<(usize, T)> = Vec::with_capacity(batch.len());
            site.render_batch(batch, extra, |page, rendered| {
                taken.push((page, take(page, self.keep_record(page, rendered))));
            });
            taken.sort_by_key(|(page, _)| *page);
            taken
        });
        batches.into_iter().flatten().map(|(_, result)| result).collect()
    }

    fn keep_record(&self, page: usize, mut rendered: Rendered) -> Rendered {
        self.0[page].get_or_init(|| std::mem::take(&mut rendered.record));
        rendered
    }

    /// Renders the page only if there is no record of it.
    pub(super) fn of(&self, site: &Site, page: usize) -> &Record {
        self.0[page].get_or_init(|| site.render(page).record)
    }

    pub(super) fn all(&self, site: &Site) -> Vec<&Record> {
        let missing: Vec<usize> = (0..self.0.len()).filter(|&page| self.0[page].get().is_none()).collect();
        self.render_many(site, &missing, None, |_, _| ());
        (0..self.0.len()).map(|page| self.of(site, page)).collect()
    }

    /// Renders at most this many of the pages that have no record, and tells whether that was all of them.
    pub(crate) fn add_some(&self, site: &Site, most: usize) -> bool {
        let mut missing = (0..self.0.len()).filter(|&page| self.0[page].get().is_none());
        let next: Vec<usize> = missing.by_ref().take(most).collect();
        self.render_many(site, &next, None, |_, _| ());
        missing.next().is_none()
    }

    /// With their pages' places in the plan.
    pub(super) fn so_far(&self) -> impl Iterator<Item = (usize, &Record)> {
        self.0.iter().enumerate().filter_map(|(page, record)| Some((page, record.get()?)))
    }
}
