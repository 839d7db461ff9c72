//! Takes a page through every step, in order.

use problem::Faults;

use crate::model::Page;
use crate::read::{self, Source};
use crate::{Document, Language, Site, passages, passes, write};

/// `start` is the byte offset of the Markdown in its file, and each fault has a span in that file.
/// There is no document only past a limit, or if it is in doubt what is a comment.
pub fn render(
    markdown: &str,
    start: usize,
    language: Language,
    site: &mut dyn Site,
) -> (Option<Document>, Faults) {
    let mut faults = Faults::default();
    let source = match Source::new(markdown, start, &mut faults) {
        Ok(source) => source,
        Err(excess) => return (None, [excess].into_iter().collect()),
    };
    let mut page = match read::page(&source, faults) {
        Ok(page) => page,
        Err(excess) => return (None, [excess].into_iter().collect()),
    };
    run_passes(&mut page, language, site);
    let mut faults = std::mem::take(&mut page.faults);
    let passages = if site.is_searched() { passages::read(&page, language.typography) } else { Vec::new() };
    let document = write::document(page, language).map_err(|excess| faults.push(excess)).ok();
    (document.map(|document| Document { passages, ..document }), faults)
}

fn run_passes(page: &mut Page, language: Language, site: &mut dyn Site) {
    passes::ids::run(page, site);
    if page.has_rich_text {
        passes::footnotes::run(page, site);
        passes::sections::run(page);
    }
    passes::wiki::run(page, site);
    passes::links::run(page, site);
    passes::pairing::run(page);
    passes::proving::run(page);
    passes::sentences::run(page);
    if page.has_rich_text {
        passes::formulas::run(page);
        passes::callouts::run(page, language.phrases);
        passes::raw_pictures::run(page, site);
        passes::pictures::run(page, site, language.typography);
    }
}
