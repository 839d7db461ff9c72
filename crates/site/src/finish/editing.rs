//! What an editor asks of a course: its pages in order, and one of them as it is being typed.

use problem::Problem;

use super::one_output::bearing_on_page;
use super::{Records, located};
use crate::options::Audience;
use crate::page::Site;
use crate::plan::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageEntry {
    /// Its source's, within the content folder.
    pub name: String,
    pub output: String,
    pub title: String,
    /// The code of its language.
    pub language: String,
    /// As its front matter says.
    pub order: Option<i64>,
    /// It is hidden, and listed only because drafts were asked for.
    pub is_draft: bool,
}

#[derive(Debug)]
pub struct Preview {
    /// The page's path in the site, from which its links lead.
    pub output: String,
    /// The page as the site has it, but with its styles, scripts and pictures inside, no search, and `data-from` on
    /// its parts. `None` if a problem is an error.
    pub html: Option<String>,
    /// The page's own, and those of the settings and the theme.
    pub problems: Vec<Problem>,
}

pub(crate) fn preview(site: &Site, records: &Records, name: &str) -> Option<Preview> {
    let Target::Page(index) = site.plan.targets.source(name)? else { return None };
    let problems = located(site, bearing_on_page(site, records, index));
    let mut html: Option<String> = None;
    if !problems.iter().any(Problem::is_error) {
        let mut framed = site.clone();
        framed.options.audience = Audience::Editor;
        let file = framed.render(index).files.into_iter().next();
        html = file.and_then(|(_, bytes)| String::from_utf8(bytes).ok());
    }
    Some(Preview { output: site.plan.pages[index].output.clone(), html, problems })
}

/// The default language comes first, and the pages that navigation leaves out come last.
pub(crate) fn outline(site: &Site) -> Vec<PageEntry> {
    let (pages, navigation) = (&site.plan.pages, &site.plan.navigation);
    let mut firsts: Vec<usize> = navigation.homes.iter().flatten().copied().collect();
    firsts.sort_by_key(|&first| pages[first].language != site.settings.language);
    let mut order: Vec<usize> = Vec::with_capacity(pages.len());
    for first in firsts {
        order.extend(std::iter::successors(Some(first), |&page| navigation.relations[page].next));
    }
    order.extend((0..pages.len()).filter(|&page| !pages[page].is_listed()));
    let written = order.into_iter().map(|index| &pages[index]).filter(|page| page.is_written());
    written
        .map(|page| PageEntry {
            name: page.source.name.clone(),
            output: page.output.clone(),
            title: page.title.clone(),
            language: site.theme.languages[page.language].code.clone(),
            order: page.summary.order,
            is_draft: page.is_draft,
        })
        .collect()
}
