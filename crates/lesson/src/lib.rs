//! One page of a site. `read` makes its Markdown into a model, each of the `passes` checks or adds one thing, and
//! `write` turns the model into typeset HTML.
//!
//! There is no disk, thread or clock here. What a page must know of its site comes through [`Site`].

pub mod html;
mod length;
mod model;
mod passages;
mod passes;
#[cfg(test)]
mod properties;
mod read;
mod site;
mod skim;
mod tasks;
mod text;
mod typography;
mod write;

use problem::Faults;

pub use length::css_pixels;
pub use model::Heading;
pub use passages::Passage;
pub use read::{Comments, first_heading, may_have_comments, without_comments};
pub use site::{Language, Picture, Site};
pub use skim::{MovedIds, moved_ids, skim};
pub use tasks::tasks;
pub use text::{Lines, fragment, nfc};
pub use typography::Typography;
pub use write::Document;

/// `first_line` is where the Markdown starts in its file. Gives no document only past a limit.
pub fn render(
    markdown: &str,
    first_line: usize,
    language: Language,
    site: &mut dyn Site,
) -> (Option<Document>, Faults) {
    let mut faults = Faults::default();
    let source = read::Source::new(markdown, first_line, Comments::Cut, &mut faults);
    let mut page = match source.as_ref().map_err(Clone::clone).and_then(|source| read::page(source, faults)) {
        Ok(page) => page,
        Err(excess) => return (None, [excess].into_iter().collect()),
    };
    passes::ids::run(&mut page, site);
    if page.has_rich_text {
        passes::footnotes::run(&mut page, site);
        passes::sections::run(&mut page);
    }
    passes::wiki::run(&mut page, site);
    passes::links::run(&mut page, site);
    passes::pairing::run(&mut page);
    passes::proving::run(&mut page);
    passes::sentences::run(&mut page);
    if page.has_rich_text {
        passes::formulas::run(&mut page);
        passes::callouts::run(&mut page, language.phrases);
        passes::raw_pictures::run(&mut page, site);
        passes::pictures::run(&mut page, site, language.typography);
    }
    let mut faults = std::mem::take(&mut page.faults);
    let passages = if site.is_searched() { passages::read(&page, language.typography) } else { Vec::new() };
    let document = write::document(page, language).map_err(|excess| faults.push(excess)).ok();
    (document.map(|document| Document { passages, ..document }), faults)
}
