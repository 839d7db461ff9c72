//! One page from its source to its files. It needs no other page's text, so all can be rendered at once.

use std::ops::Range;

use lesson::Document;
use problem::{Problem, Proof};
use view::Bundle;

use super::Site;
use super::context::Subject;
use crate::links::{AnchorLink, Anchors, Linker};
use crate::navigation::Place;
use crate::plan::Page;
use crate::search::Entry;
use crate::theme::Sheet;
use crate::url::file_name;

/// Room for the template's own markup, beside an eighth more for the contents. To outgrow it takes thrice the memory.
const TEMPLATE_ALLOWANCE: usize = 12 * 1024;

#[derive(Default)]
pub(crate) struct Rendered {
    /// Each file's path and bytes: the page, then its single file and its former address, if it has them.
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) anchors: Anchors,
    pub(crate) bundle: Option<Bundle>,
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) proofs: Vec<Proof>,
}

/// A page between its text and its template.
#[derive(Default)]
pub(crate) struct Composed {
    /// Its place in the plan.
    pub(crate) index: usize,
    /// `None` if it has no text, or that cannot be read.
    document: Option<Document>,
    links: Vec<AnchorLink>,
    proofs: Vec<Proof>,
    problems: Vec<Problem>,
}

impl Composed {
    pub(crate) fn bytes(&self) -> usize {
        self.document.as_ref().map_or(0, |document| document.html.len())
    }
}

impl Site<'_> {
    /// `batch` holds places in the plan. Each page goes to `take` as soon as it is ready, in no set order.
    pub(crate) fn compose(&self, batch: Range<usize>, mut take: impl FnMut(Composed)) {
        for index in batch {
            let page = &self.plan.pages[index];
            match page.text() {
                Ok(text) if page.is_written() => take(self.compose_page(index, &text)),
                Ok(_) => take(Composed { index, ..Composed::default() }),
                Err(problem) => take(Composed { index, problems: vec![problem], ..Composed::default() }),
            }
        }
    }

    fn compose_page(&self, index: usize, text: &str) -> Composed {
        let page = &self.plan.pages[index];
        let (head, markdown) = text.split_at(page.front_matter.end);
        let mut linker = Linker::new(self.plan, index, &self.templates.ids, self.settings.broken_links);
        linker.is_searched = self.is_searched(page);
        let language = self.languages[page.language].for_lesson();
        let (mut document, mut faults) = lesson::render(markdown, head.len(), language, &mut linker);
        faults.extend(linker.faults);
        document.iter_mut().for_each(|document| self.offer_languages(page, document));
        let proofs = document.as_mut().map(|document| std::mem::take(&mut document.proofs));
        let proofs = proofs.unwrap_or_default().in_file(head);
        let problems = Problem::all(&page.source.path, faults).collect();
        Composed { index, document, links: linker.anchor_links, problems, proofs }
    }

    pub(crate) fn render_page(
        &self,
        Composed { index, document, links, problems, proofs }: Composed,
    ) -> Rendered {
        let page = &self.plan.pages[index];
        if !page.is_written() {
            return self.render_listing(index);
        }
        let mut rendered = document
            .as_ref()
            .map(|document| self.dress(page, &self.navigation.places[index], document))
            .unwrap_or_default();
        rendered.problems.extend(problems);
        rendered.proofs = proofs;
        rendered.entries = self.search_entries(page, document.as_ref());
        rendered.anchors = Anchors {
            takes_position: document
                .as_ref()
                .is_some_and(|document| document.kinds.iter().any(|kind| kind.reads_fragment())),
            ids: document.map(|document| document.ids),
            links,
        };
        rendered
    }

    pub(super) fn dress(&self, page: &Page, place: &Place, document: &Document) -> Rendered {
        let mut rendered =
            Rendered { bundle: document.bundle, sheets: Sheet::needed_by(document), ..Rendered::default() };
        let outputs = [
            (Some(page.output.clone()), false),
            (page.single_file_output(), true),
            (page.former_output.clone(), false),
        ];
        let expected_length = document.html.len() + document.html.len() / 8 + TEMPLATE_ALLOWANCE;
        for (output, is_single_file) in outputs {
            let Some(output) = output else { continue };
            let context = self.context(Subject { page, place, document, output: &output, is_single_file });
            let html = match self.templates.render(context, expected_length) {
                Ok(html) if is_single_file => self
                    .make_self_contained(page, &String::from_utf8_lossy(&html), &mut rendered.problems)
                    .into(),
                Ok(html) if page.is_not_found() => {
                    self.make_absolute(page, &String::from_utf8_lossy(&html)).into()
                }
                Ok(html) => html,
                Err(problems) => {
                    rendered.problems.extend(problems);
                    continue;
                }
            };
            rendered.files.push((output, html));
        }
        if let (Some(_), Some((_, html))) = (rendered.bundle, rendered.files.first())
            && memchr::memmem::find(html, file_name(&self.assets.styles.path).as_bytes()).is_none()
        {
            rendered.problems.push(self.templates.lack_assets());
        }
        rendered
    }
}
