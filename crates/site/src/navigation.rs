//! The pages of each language as a tree in reading order. A page links only to its near relations.

use std::collections::HashMap;

use crate::paths::INDEX;
use crate::plan::Page;
use crate::url::{ancestors, file_name};

/// The most pages in the menu that every page carries, and the most letters in their titles.
const MENU_LENGTH: usize = 5;
const MENU_WIDTH: usize = 70;

/// A page's relations, as indexes into the plan's pages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    /// The nearest index page above.
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    pub(crate) previous: Option<usize>,
    pub(crate) next: Option<usize>,
}

pub(crate) struct Navigation<'a> {
    pub(crate) places: Vec<Place>,
    /// For each language, its front page: `index`, or else the first in order.
    pub(crate) homes: Vec<Option<usize>>,
    /// For each language, the first pages under its front page.
    pub(crate) menus: Vec<Vec<usize>>,
    by_shared_path: HashMap<(usize, &'a str), usize>,
}

/// One step of a page's path: those with an `order` come first, then by name.
type SortKey = (bool, Option<i64>, String);

impl<'a> Navigation<'a> {
    pub(crate) fn new(pages: &'a [Page], languages: usize) -> Navigation<'a> {
        let listed = || pages.iter().enumerate().filter(|(_, page)| page.is_listed());
        let mut navigation = Navigation {
            places: vec![Place::default(); pages.len()],
            homes: vec![None; languages],
            menus: vec![Vec::new(); languages],
            by_shared_path: listed()
                .map(|(index, page)| ((page.language, page.shared_path()), index))
                .collect(),
        };
        let mut order: Vec<usize> = listed().map(|(index, _)| index).collect();
        order.sort_by_cached_key(|&index| (pages[index].language, navigation.sort_key(&pages[index], pages)));
        for in_one_language in order.chunk_by(|&a, &b| pages[a].language == pages[b].language) {
            navigation.link(in_one_language, pages);
        }
        navigation
    }

    pub(crate) fn translation(&self, page: &Page, language: usize) -> Option<usize> {
        self.by_shared_path.get(&(language, page.shared_path())).copied()
    }

    fn link(&mut self, order: &[usize], pages: &[Page]) {
        let mut is_menu_full = false;
        for (position, &index) in order.iter().enumerate() {
            let page = &pages[index];
            let folders = ancestors(page.shared_path()).rev().chain([""]);
            let parent = folders
                .filter_map(|folder| self.index_of(page.language, folder))
                .find(|&other| other != index);
            let home = *self.homes[page.language].get_or_insert(index);
            let menu = &mut self.menus[page.language];
            if index != home
                && parent.is_none_or(|parent| pages[parent].shared_path() == INDEX)
                && !is_menu_full
            {
                let width: usize =
                    menu.iter().chain([&index]).map(|&item| pages[item].title.chars().count()).sum();
                is_menu_full = menu.len() == MENU_LENGTH || width > MENU_WIDTH;
                menu.extend((!is_menu_full).then_some(index));
            }
            if let Some(parent) = parent {
                self.places[parent].children.push(index);
            }
            let place = &mut self.places[index];
            place.parent = parent;
            place.previous = position.checked_sub(1).map(|position| order[position]);
            place.next = order.get(position + 1).copied();
        }
    }

    fn index_of(&self, language: usize, folder: &str) -> Option<usize> {
        let path = if folder.is_empty() { INDEX.to_owned() } else { format!("{folder}/{INDEX}") };
        self.by_shared_path.get(&(language, path.as_str())).copied()
    }

    /// A folder takes the `order` of its index page, which comes before all else in it.
    fn sort_key(&self, page: &Page, pages: &[Page]) -> Vec<SortKey> {
        let step = |order: Option<i64>, name: &str| (order.is_none(), order, natural(name));
        let folder_order = |folder: &str| pages[self.index_of(page.language, folder)?].front_matter.order;
        let path = page.shared_path();
        let mut key: Vec<SortKey> =
            ancestors(path).map(|folder| step(folder_order(folder), file_name(folder))).collect();
        if file_name(path) != INDEX {
            key.push(step(page.front_matter.order, file_name(path).trim_end_matches(".html")));
        }
        key
    }
}

/// A name that sorts as people expect: 2 before 10, and «ё» beside «е».
fn natural(name: &str) -> String {
    const WIDEST_NUMBER: usize = 12;
    let signs: Vec<char> = name.to_lowercase().replace('ё', "е\u{10ffff}").chars().collect();
    let mut key = String::new();
    for run in signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n('0', WIDEST_NUMBER.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}
