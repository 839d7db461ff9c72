//! The template variables that are the same for the pages of a folder, made once for each folder.

use std::sync::OnceLock;

use foldhash::HashMap;
use tera::Value;

use crate::navigation::Navigation;
use crate::paths::INDEX;
use crate::plan::Page;
use crate::url::{file_name, folder};

#[derive(Clone)]
pub(super) struct Surroundings {
    pub(super) site: Value,
    pub(super) menu: Value,
    pub(super) trail: Value,
}

/// By language and folder.
pub(crate) struct Folders<'a>(HashMap<(usize, &'a str), OnceLock<Surroundings>>);

impl<'a> Folders<'a> {
    pub(crate) fn new(pages: &'a [Page]) -> Folders<'a> {
        Folders(pages.iter().map(|page| ((page.language, folder(&page.output)), OnceLock::new())).collect())
    }

    pub(super) fn shared(
        &self,
        page: &Page,
        navigation: &Navigation,
        make: impl FnOnce() -> Surroundings,
    ) -> Surroundings {
        // An index page has another parent and other URLs, and a menu marks its own page.
        let is_ordinary = page.is_written()
            && page.is_listed()
            && file_name(&page.output) != INDEX
            && !navigation.is_in_menu(page);
        match self.0.get(&(page.language, folder(&page.output))).filter(|_| is_ordinary) {
            Some(shared) => shared.get_or_init(make).clone(),
            None => make(),
        }
    }
}
