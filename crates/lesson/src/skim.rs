//! A quick look at a page, with its comments or without. Nothing is proved or reported, and nothing here is published.

use problem::Faults;

use crate::read::{self, Comments, Source};
use crate::{Language, Site, passes, write};

/// HTML that has all of the page's links. `None` past a limit.
pub fn skim(markdown: &str, comments: Comments, language: Language, site: &mut dyn Site) -> Option<String> {
    let source = Source::new(markdown, 0, comments, &mut Faults::default()).ok()?;
    let mut page = read::page(&source, Faults::default()).ok()?;
    passes::ids::run(&mut page, site);
    passes::footnotes::run(&mut page, site);
    passes::wiki::run(&mut page, site);
    passes::links::run(&mut page, site);
    Some(write::document(page, language).ok()?.html)
}
