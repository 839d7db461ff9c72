//! The pages of each language as a tree in reading order. A page links only to its near relations.

use foldhash::HashMap;

use super::Page;
use crate::paths::INDEX;
use crate::url::{ancestors, file_name};

/// The most pages in the menu, and the most letters in their titles.
const MENU_LENGTH: usize = 5;
const MENU_WIDTH: usize = 70;
/// A site with no more written pages than this in any language needs no map.
const MOST_PLAIN_PAGES: usize = 2;

/// A page's relations, as indexes into the plan's pages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Relations {
    /// The nearest index page above.
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    /// How many come before it among the top pages, or else among its parent's children.
    pub(crate) rank: usize,
    pub(crate) previous: Option<usize>,
    pub(crate) next: Option<usize>,
}

pub(crate) struct Navigation {
    pub(crate) relations: Vec<Relations>,
    /// For each language, its front page: `index`, or else the first in order.
    pub(crate) homes: Vec<Option<usize>>,
    /// For each language, the pages with nothing but the root's index above them.
    pub(crate) tops: Vec<Vec<usize>>,
    /// For each language, the first of those.
    pub(crate) menus: Vec<Vec<usize>>,
    pub(crate) is_course: bool,
    default_language: usize,
    /// For each language.
    by_shared_path: Vec<HashMap<String, usize>>,
}

/// One step of a page's path: those with an `order` come first, then by name.
type SortKey = (bool, Option<i64>, String);

impl Navigation {
    pub(super) fn new(pages: &[Page], languages: usize, default_language: usize) -> Navigation {
        let listed = || pages.iter().enumerate().filter(|(_, page)| page.is_listed());
        let mut navigation = Navigation {
            relations: vec![Relations::default(); pages.len()],
            homes: vec![None; languages],
            tops: vec![Vec::new(); languages],
            menus: Vec::new(),
            is_course: false,
            default_language,
            by_shared_path: vec![HashMap::default(); languages],
        };
        for (index, page) in listed() {
            navigation.by_shared_path[page.language].insert(page.shared_path().to_owned(), index);
        }
        let mut order: Vec<usize> = listed().map(|(index, _)| index).collect();
        order.sort_by_cached_key(|&index| (pages[index].language, navigation.sort_key(pages, &pages[index])));
        for in_one_language in order.chunk_by(|&a, &b| pages[a].language == pages[b].language) {
            navigation.is_course |=
                in_one_language.iter().filter(|&&index| pages[index].is_written()).count() > MOST_PLAIN_PAGES;
            navigation.link(pages, in_one_language);
        }
        navigation.menus = (0..languages).map(|language| navigation.menu(pages, language)).collect();
        navigation
    }

    pub(crate) fn translation(&self, page: &Page, language: usize) -> Option<usize> {
        self.find(language, page.shared_path())
    }

    pub(crate) fn root_index(&self, language: usize) -> Option<usize> {
        self.find(language, INDEX)
    }

    /// Whether it is an index page below the root, with pages under it.
    pub(crate) fn is_part(&self, index: usize) -> bool {
        !self.relations[index].children.is_empty()
            && (0..self.homes.len()).all(|language| self.root_index(language) != Some(index))
    }

    /// This page and the index pages above it, from the top.
    pub(crate) fn way_to(&self, last: Option<usize>) -> Vec<usize> {
        let mut way: Vec<usize> = std::iter::successors(last, |&step| self.relations[step].parent).collect();
        way.reverse();
        way
    }

    fn link(&mut self, pages: &[Page], order: &[usize]) {
        for (position, &index) in order.iter().enumerate() {
            let page = &pages[index];
            let folders = ancestors(page.shared_path()).rev().chain([""]);
            let parent = folders
                .filter_map(|folder| self.find(page.language, &index_of(folder)))
                .find(|&other| other != index);
            self.homes[page.language].get_or_insert(index);
            let mut rank = 0;
            if let Some(parent) = parent {
                rank = self.relations[parent].children.len();
                self.relations[parent].children.push(index);
            }
            if page.shared_path() != INDEX && parent == self.root_index(page.language) {
                rank = self.tops[page.language].len();
                self.tops[page.language].push(index);
            }
            let own = &mut self.relations[index];
            (own.parent, own.rank) = (parent, rank);
            own.previous = position.checked_sub(1).map(|position| order[position]);
            own.next = order.get(position + 1).copied();
        }
    }

    fn menu(&self, pages: &[Page], language: usize) -> Vec<usize> {
        let mut width: usize = 0;
        let fits = |&index: &usize| {
            width += pages[index].title.chars().count();
            width <= MENU_WIDTH
        };
        let tops = self.tops[language].iter().copied().filter(|&index| Some(index) != self.homes[language]);
        tops.take(MENU_LENGTH).take_while(fits).collect()
    }

    fn find(&self, language: usize, shared_path: &str) -> Option<usize> {
        self.by_shared_path[language].get(shared_path).copied()
    }

    /// A translation that has no `order`, or is missing, takes that of the default language.
    fn order(&self, pages: &[Page], language: usize, shared_path: &str) -> Option<i64> {
        let order_in = |language: usize| pages[self.find(language, shared_path)?].summary.order;
        order_in(language).or_else(|| order_in(self.default_language))
    }

    /// A folder takes the `order` of its index page, which comes before all else in it.
    fn sort_key(&self, pages: &[Page], page: &Page) -> Vec<SortKey> {
        let step = |path: &str, name: &str| {
            let order = self.order(pages, page.language, path);
            (order.is_none(), order, natural(name))
        };
        let path = page.shared_path();
        let mut key: Vec<SortKey> =
            ancestors(path).map(|folder| step(&index_of(folder), file_name(folder))).collect();
        if file_name(path) != INDEX {
            key.push(step(path, file_name(path).trim_end_matches(".html")));
        }
        key
    }
}

fn index_of(folder: &str) -> String {
    if folder.is_empty() { INDEX.to_owned() } else { format!("{folder}/{INDEX}") }
}

/// A name that sorts as people expect: 2 before 10, and «ё» beside «е».
fn natural(name: &str) -> String {
    const WIDEST_NUMBER: usize = 12;
    let signs: Vec<char> = name.to_lowercase().replace('ё', "е\u{10ffff}").chars().collect();
    let mut key = String::with_capacity(name.len() + WIDEST_NUMBER);
    for run in signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n('0', WIDEST_NUMBER.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}
