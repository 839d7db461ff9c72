//! The template variables that are the same for the pages of a folder, made once for each folder.

use std::sync::OnceLock;

use foldhash::HashMap;
use tera::Value;

use crate::paths::INDEX;
use crate::plan::{Page, Plan};
use crate::url::{file_name, folder};

#[derive(Clone)]
pub(super) struct Surroundings {
    pub(super) site: Value,
    pub(super) menu: Value,
    pub(super) trail: Value,
}

/// By the folder in the output, with the language of its first page.
pub(crate) struct SurroundingsByFolder(HashMap<String, (usize, OnceLock<Surroundings>)>);

impl SurroundingsByFolder {
    pub(crate) fn new(plan: &Plan) -> SurroundingsByFolder {
        let empty = |page: &Page| (folder(&page.output).to_owned(), (page.language, OnceLock::new()));
        SurroundingsByFolder(plan.pages.iter().rev().map(empty).collect())
    }

    pub(super) fn of(&self, page: &Page, plan: &Plan, make: impl FnOnce() -> Surroundings) -> Surroundings {
        // An index page has another parent and other URLs, and a menu marks its own page.
        let is_in_menu =
            plan.navigation.menus[page.language].iter().any(|&item| plan.pages[item].output == page.output);
        let is_ordinary =
            page.is_written() && page.is_listed() && file_name(&page.output) != INDEX && !is_in_menu;
        match self.0.get(folder(&page.output)) {
            Some((language, shared)) if is_ordinary && *language == page.language => {
                shared.get_or_init(make).clone()
            }
            _ => make(),
        }
    }
}
