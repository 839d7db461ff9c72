//! A page's text becomes a document, and the document goes through the template.

use std::borrow::Cow;

use diagram::Deal;
use lesson::{Document, Job};
use problem::{Fault, Faults, Place, Problem, Proof};
use view::Bundle;

use super::context::Subject;
use super::links::Linker;
use super::{Anchors, Site, Uses, homework};
use crate::copies::refusal;
use crate::plan::{Origin, Page, Relations};
use crate::search::{Entry, entries};
use crate::theme::Sheet;
use crate::url::{self, file_name};
use crate::weight::Weight;

/// Room for the template's own markup, beside an eighth more for the contents. To outgrow it takes thrice the memory.
const TEMPLATE_ALLOWANCE: usize = 12 * 1024;

/// What is made of a page only on request.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extra {
    SearchEntries,
    Proofs,
}

#[derive(Default)]
pub(crate) struct Rendered {
    /// Each file's path and bytes, in the order of [`Page::outputs`].
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// Empty unless they were the [`Extra`], as are the proofs.
    pub(crate) search_entries: Vec<Entry>,
    pub(crate) proofs: Vec<Proof>,
    pub(crate) record: Record,
}

/// What the last stage needs of a page. It is small, so it is kept when the HTML is not.
#[derive(Default)]
pub(crate) struct Record {
    pub(crate) anchors: Anchors,
    pub(crate) uses: Uses,
    pub(crate) bundle: Option<Bundle>,
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) worksheets: Vec<(Deal, Place)>,
    /// Only the front page is weighed.
    pub(crate) weight: Option<Weight>,
    pub(crate) problems: Vec<Problem>,
}

impl Site {
    /// `page` is a place in the plan.
    pub(crate) fn render(&self, page: usize) -> Rendered {
        self.render_with(page, None)
    }

    pub(crate) fn proofs(&self, page: usize) -> Vec<Proof> {
        self.render_with(page, Some(Extra::Proofs)).proofs
    }

    fn render_with(&self, page: usize, extra: Option<Extra>) -> Rendered {
        let mut rendered = Rendered::default();
        self.render_batch(&[page], extra, |_, only| rendered = only);
        rendered
    }

    /// Takes a few pages through the lesson's steps together, for the reason that [`lesson::render`] gives. Each
    /// goes to `take` with its place in the plan, in no set order.
    pub(crate) fn render_batch(
        &self,
        pages: &[usize],
        extra: Option<Extra>,
        mut take: impl FnMut(usize, Rendered),
    ) {
        let mut take = |page: usize, rendered: Rendered| take(page, self.weighed_if_front(page, rendered));
        let mut jobs: Vec<Job<Linker>> = Vec::with_capacity(pages.len());
        for &index in pages {
            let page = &self.plan.pages[index];
            if !page.is_written() {
                take(index, self.render_listing(index));
            } else if let Some((text, start)) = self.text_of(page) {
                let site = Linker::new(self, index, extra);
                let language = self.theme.languages[page.language].for_lesson();
                jobs.push(Job {
                    markdown: &text[start..],
                    start,
                    language,
                    habits: self.settings.habits,
                    site,
                });
            } else {
                take(index, Rendered::default());
            }
        }
        lesson::render(jobs, |linker, document, faults| {
            take(linker.index, self.finish(linker, document, faults))
        });
    }

    /// The page's file, and the offset of its Markdown. `None` if it has no file, or that cannot be read.
    pub(super) fn text_of(&self, page: &Page) -> Option<(&str, usize)> {
        let Origin::Written(source) = page.origin else { return None };
        let read = self.content[source].as_page(&*self.files);
        Some((read.text.as_ref()?, read.start))
    }

    fn weighed_if_front(&self, page: usize, mut rendered: Rendered) -> Rendered {
        if page == self.plan.front_page(&self.settings)
            && let Some((_, html)) = rendered.files.first()
        {
            let Record { bundle, sheets, weight, .. } = &mut rendered.record;
            *weight = Some(self.theme.assets.weigh(html, *bundle, sheets));
        }
        rendered
    }

    fn finish(&self, linker: Linker, document: Option<Document>, mut faults: Faults) -> Rendered {
        let is_searched = lesson::Site::is_searched(&linker);
        let Linker { index, anchor_links, mut uses, faults: link_faults, .. } = linker;
        let page = &self.plan.pages[index];
        faults.extend(link_faults);
        let (Some(mut document), Some((text, start))) = (document, self.text_of(page)) else {
            let problems = Problem::all(&page.source.path, faults).collect();
            return Rendered { record: Record { problems, ..Record::default() }, ..Rendered::default() };
        };
        faults.extend(clean_data_pictures(&mut document, text).err());
        faults.extend(homework::idle_blocks(&document));
        self.offer_languages(page, &mut document);

        let mut problems: Vec<Problem> = Problem::all(&page.source.path, faults).collect();
        if document.has_raw_html {
            problems.extend(self.add_named_files(page, &document.html, &mut uses));
        }
        let mut rendered =
            self.through_template(page, &self.plan.navigation.relations[index], &document, uses);
        if is_searched {
            let answers = &self.theme.languages[page.language].answers;
            rendered.search_entries =
                entries(&url::encode(&page.output), &page.title, &document.passages, answers);
        }
        rendered.record.problems.extend(problems);
        rendered.record.anchors = Anchors {
            takes_position: document.kinds.iter().any(|kind| kind.reads_fragment()),
            ids: Some(document.ids),
            links: anchor_links,
        };
        rendered.record.worksheets = document.worksheets;
        rendered.proofs = document.proofs.in_file(&text[..start]);
        rendered
    }

    pub(super) fn through_template(
        &self,
        page: &Page,
        relations: &Relations,
        document: &Document,
        uses: Uses,
    ) -> Rendered {
        let (templates, assets) = (&self.theme.templates, &self.theme.assets);
        let mut record =
            Record { uses, bundle: document.bundle, sheets: self.sheets(document), ..Record::default() };
        let mut files: Vec<(String, Vec<u8>)> = Vec::new();
        let expected_length = document.html.len() + document.html.len() / 8 + TEMPLATE_ALLOWANCE;
        for (output, is_single_file) in page.outputs() {
            let context =
                self.context(Subject { page, relations, document, output: &output, is_single_file });
            let mut html = match templates.render(context, expected_length) {
                Ok(html) => html,
                Err(problems) => {
                    record.problems.extend(problems);
                    continue;
                }
            };
            if files.is_empty() && templates.has_own {
                let refused = self.add_named_files(page, &String::from_utf8_lossy(&html), &mut record.uses);
                record.problems.extend(refused);
            }
            if is_single_file || self.is_for_editor() {
                let linked = String::from_utf8_lossy(&html);
                html = self.make_self_contained(page, &linked, &record.uses, &mut record.problems).into();
            } else if page.is_not_found() {
                html = self.make_absolute(page, &String::from_utf8_lossy(&html)).into();
            }
            files.push((output, html));
        }
        if document.bundle.is_some()
            && let Some((_, html)) = files.first()
            && memchr::memmem::find(html, file_name(&assets.styles.path).as_bytes()).is_none()
        {
            record.problems.push(templates.lack_assets());
        }
        Rendered { files, record, ..Rendered::default() }
    }
}

/// Cleans each picture that is written into the page as a `data:` address. `text` is the page's file.
fn clean_data_pictures(document: &mut Document, text: &str) -> Result<(), Fault> {
    let (lead, sections) = document.html.split_at(document.lead_length);
    let clean = |html| {
        picture::clean_data_urls(html).map_err(|(span, why)| {
            let url: &str = &html[span];
            let place = text.find(url).map_or(Place::Whole, |start| (start..start + url.len()).into());
            Fault::error(place, refusal(why))
        })
    };
    let (lead, sections) = (clean(lead)?, clean(sections)?);
    if matches!(lead, Cow::Owned(_)) || matches!(sections, Cow::Owned(_)) {
        (document.lead_length, document.html) = (lead.len(), [lead, sections].concat());
    }
    Ok(())
}
