//! The record of each page that has been rendered, kept until the page or the plan changes.

use std::sync::{Arc, OnceLock};

use crate::page::{Record, Rendered, Site};
use crate::parallel;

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
    pub(super) fn render(&self, site: &Site, page: usize, wants_search_entries: bool) -> Rendered {
        let mut rendered = site.render(page, wants_search_entries);
        self.0[page].get_or_init(|| std::mem::take(&mut rendered.record));
        rendered
    }

    /// Renders the page only if there is no record of it.
    pub(super) fn of(&self, site: &Site, page: usize) -> &Record {
        self.0[page].get_or_init(|| site.render(page, false).record)
    }

    pub(super) fn all(&self, site: &Site) -> Vec<&Record> {
        let missing = (0..self.0.len()).filter(|&page| self.0[page].get().is_none());
        parallel::map(missing, |page| self.of(site, page));
        (0..self.0.len()).map(|page| self.of(site, page)).collect()
    }

    /// With their pages' places in the plan.
    pub(super) fn so_far(&self) -> impl Iterator<Item = (usize, &Record)> {
        self.0.iter().enumerate().filter_map(|(page, record)| Some((page, record.get()?)))
    }
}
