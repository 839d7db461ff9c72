//! Quick looks at a page, with its comments or without. Nothing is proved or reported, and nothing here is published.

use std::collections::HashMap;

use foldhash::HashSet;
use problem::Faults;

use crate::model::{Item, Page};
use crate::read::{self, Comments, Source};
use crate::{Language, Site, passes, write};

/// The ids that a page loses with its comments, each with the new id of its heading if that is still shown.
pub type MovedIds = HashMap<String, Option<String>>;

/// By a heading's line: its id, and then its others.
type HeadingIds = HashMap<usize, Vec<String>>;

/// HTML that has all of the page's links. `None` past a limit.
pub fn skim(markdown: &str, comments: Comments, language: Language, site: &mut dyn Site) -> Option<String> {
    let source = Source::new(markdown, 1, comments, &mut Faults::default()).ok()?;
    let mut page = with_ids(&source, site)?;
    passes::wiki::run(&mut page, site);
    passes::links::run(&mut page, site);
    Some(write::document(page, language).ok()?.html)
}

/// The first release showed comments, so links may use ids that came from them. `None` past a limit.
pub fn moved_ids(markdown: &str, site: &dyn Site) -> Option<MovedIds> {
    let (old_ids, old_headings) = ids(markdown, Comments::Kept, site)?;
    let (new_ids, new_headings) = ids(markdown, Comments::Cut, site)?;
    let mut moved: MovedIds = old_ids.difference(&new_ids).map(|id| (id.clone(), None)).collect();
    for (line, ids) in old_headings {
        for old in ids {
            moved.entry(old).and_modify(|new| *new = new_headings.get(&line).map(|ids| ids[0].clone()));
        }
    }
    Some(moved)
}

fn ids(markdown: &str, comments: Comments, site: &dyn Site) -> Option<(HashSet<String>, HeadingIds)> {
    let source = Source::new(markdown, 1, comments, &mut Faults::default()).ok()?;
    let page = with_ids(&source, site)?;
    let headings = page.nodes.iter().filter_map(|node| {
        let Item::HeadingStart(index) = node.item else { return None };
        let heading = &page.headings[index];
        Some((page.lines.at(node.offset), [std::slice::from_ref(&heading.id), &heading.other_ids].concat()))
    });
    let headings = headings.collect();
    Some((page.ids, headings))
}

fn with_ids<'a>(source: &'a Source, site: &dyn Site) -> Option<Page<'a>> {
    let mut page = read::page(source, Faults::default()).ok()?;
    passes::ids::run(&mut page, site);
    passes::footnotes::run(&mut page, site);
    Some(page)
}
