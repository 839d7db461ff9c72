//! The map on every page: the parts of the course, with the way down to this page unfolded.
//!
//! It is written here and not by a template, from rows made once, as it has dozens of links on each of many pages.

use std::fmt::Write;

use lesson::html::escaped;

use super::Site;
use crate::plan::{Page, Plan};
use crate::theme::Language;
use crate::url;

/// Of more neighbours than this, a page shows those around it.
const MOST_IN_LIST: usize = 24;

/// Each page's row, by its place in the plan.
pub(crate) struct MapRows {
    rows: Vec<Row>,
    /// Whether some title has a formula, which any page may then show.
    pub(super) has_formulas: bool,
}

struct Row {
    /// From the site's root.
    url: String,
    /// All that follows the link's `href`.
    rest: String,
}

impl MapRows {
    pub(crate) fn new(plan: &Plan, languages: &[Language]) -> MapRows {
        let row = |(index, page): (usize, &Page)| {
            let Language { typography, code, .. } = &languages[page.title_language];
            let title = match &page.summary.typeset_title {
                // A row is a flex box, which would set each formula apart from its words.
                Some(typeset) => format!("<span>{}</span>", typeset.html(typography)),
                None => escaped(&typography.apply(&page.title)),
            };
            let lang = if page.title_language == page.language {
                String::new()
            } else {
                format!(" lang=\"{code}\"")
            };
            let class = if plan.navigation.is_part(index) { " class=\"part\"" } else { "" };
            let tasks = plan.done_name(index).map(|name| format!(" data-tasks=\"{name}\""));
            let tasks = tasks.unwrap_or_default();
            Row { url: url::encode(&page.output), rest: format!("{class}{tasks}{lang}>{title}</a>") }
        };
        MapRows {
            rows: plan.pages.iter().enumerate().map(row).collect(),
            has_formulas: plan.pages.iter().any(|page| page.summary.typeset_title.is_some()),
        }
    }
}

struct Writer<'a> {
    site: &'a Site,
    page: &'a Page,
    /// The page's place in the plan, if it is on the map.
    current: Option<usize>,
    root: &'a str,
    html: String,
}

impl Site {
    /// `None` where there is too little to map. `root` is the way from the page to the site's root.
    pub(super) fn course_map(&self, page: &Page, root: &str) -> Option<String> {
        let navigation = &self.plan.navigation;
        let tops = &navigation.tops[page.language];
        if !navigation.is_course || tops.is_empty() {
            return None;
        }
        let current = navigation.translation(page, page.language);
        let mut way = navigation.way_to(current);
        let front = navigation.root_index(page.language);
        way.retain(|&step| Some(step) != front);

        let mut writer = Writer { site: self, page, current, root, html: String::with_capacity(4096) };
        writer.html += "<ol>";
        if let Some(front) = front {
            writer.link(front);
            writer.html += "</li>";
        }
        writer.items(tops, &way);
        Some(writer.html + "</ol>")
    }
}

impl Writer<'_> {
    /// `way` starts at one of the `neighbours`, if the page is among or under them.
    fn items(&mut self, neighbours: &[usize], way: &[usize]) {
        let relations = &self.site.plan.navigation.relations;
        let middle = way.first().map_or(0, |&step| relations[step].rank);
        let end = (middle + MOST_IN_LIST / 2).max(MOST_IN_LIST).min(neighbours.len());
        let start = end.saturating_sub(MOST_IN_LIST);
        self.gap(neighbours[..start].last(), "course.earlier");
        for &index in &neighbours[start..end] {
            self.link(index);
            if way.first() == Some(&index) && !relations[index].children.is_empty() {
                self.html += "<ol>";
                self.items(&relations[index].children, &way[1..]);
                self.html += "</ol>";
            }
            self.html += "</li>";
        }
        self.gap(neighbours.get(end), "course.later");
    }

    fn link(&mut self, index: usize) {
        let Row { url, rest } = &self.site.map_rows.rows[index];
        let current = if self.current == Some(index) { " aria-current=\"page\"" } else { "" };
        self.html.extend(["\n<li><a href=\"", self.root, url, "\"", current, rest]);
    }

    /// Leads to the nearest page that is left out.
    fn gap(&mut self, beyond: Option<&usize>, key: &str) {
        let Some(&index) = beyond else { return };
        let label = escaped(self.site.theme.languages[self.page.language].string(key));
        let (root, url) = (self.root, &self.site.map_rows.rows[index].url);
        write!(self.html, "\n<li><a href=\"{root}{url}\" class=\"gap\">{label}</a></li>").ok();
    }
}
