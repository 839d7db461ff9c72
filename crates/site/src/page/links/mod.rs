//! Turns an author's internal links into relative URLs, proves that they lead somewhere, and notes the files used.

mod diagnosis;
mod fragment;
mod path;
mod wiki;

use foldhash::HashSet;
use lesson::html::Attribute;
use problem::{Fault, Faults, Place, Severity, kinds};

use super::{Extra, Site, Uses};
use crate::plan::{Page, Purpose, Target};
use crate::url::{self, Link};

use fragment::Fragment;

pub(crate) use diagnosis::{MOST_CANDIDATES, guess};

/// A link to a place within a file, which can be checked only once that file is rendered.
pub(crate) struct AnchorLink {
    pub(crate) place: Place,
    /// If it is broken.
    pub(crate) severity: Severity,
    pub(crate) target: Target,
    pub(crate) id: String,
}

/// What a page's own text offers to links, and what it asks of other files.
#[derive(Default)]
pub(crate) struct Anchors {
    /// `None` if the page could not be rendered, and so nothing is known.
    pub(crate) ids: Option<HashSet<String>>,
    /// A page with an analysis board takes a position as its fragment.
    pub(crate) takes_position: bool,
    pub(crate) links: Vec<AnchorLink>,
}

/// How a link is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Markdown,
    Wiki,
    RawHtml,
}

/// The site as one page sees it.
pub(super) struct Linker<'a> {
    site: &'a Site,
    /// The page's place in the plan.
    pub(super) index: usize,
    extra: Option<Extra>,
    pub(super) anchor_links: Vec<AnchorLink>,
    pub(super) uses: Uses,
    pub(super) faults: Faults,
}

impl lesson::Site for Linker<'_> {
    fn reserves(&self, id: &str) -> bool {
        self.site.theme.templates.ids.contains(id)
    }

    fn title(&self) -> &str {
        &self.page().title
    }

    fn is_title_of_answers(&self, title: &str) -> bool {
        self.site.theme.languages[self.page().language].answers.fit_title(title)
    }

    fn is_searched(&self) -> bool {
        // Not even `--drafts` indexes a draft.
        self.extra == Some(Extra::SearchEntries) && self.page().is_listed() && !self.page().is_draft
    }

    fn lists_proofs(&self) -> bool {
        self.extra == Some(Extra::Proofs)
    }

    fn is_edited(&self) -> bool {
        self.site.is_for_editor()
    }

    fn link(&mut self, written: &str, place: Place) -> Option<String> {
        let (site, page) = (self.site, self.page());
        self.follow(written, place, Form::Markdown, |path| path::find(site, page, path))
    }

    fn picture(&mut self, url: &str, place: Place) -> Option<lesson::Picture> {
        let from = &self.page().output;
        let (path, _) = url::destination(from, url)?;
        let Some(Target::Copy(copy)) = self.site.plan.targets.output(&path) else { return None };
        self.uses.shown.insert(copy);
        if let Some(format) = self.site.facts(copy).ok().and_then(|facts| facts.unshown_format) {
            let name = url::file_name(&path).to_owned();
            self.faults.push(Fault::error(place, kinds::Picture::NotForBrowsers { name, format }));
        }
        let (shown, size) = self.site.shown(copy);
        let url = if shown == path { url.to_owned() } else { url::relative(from, shown) };
        size.map(|size| lesson::Picture { url, width: size.width, height: size.height })
    }

    fn find(&mut self, name: &str, place: Place) -> Option<String> {
        let targets = &self.site.plan.targets;
        let source = match wiki::find(targets, self.page(), name) {
            Ok(source) => source,
            Err(why) => {
                self.faults.push(Fault::warning(place, why));
                return None;
            }
        };
        if let Some(Target::Withheld(index)) = targets.source(source) {
            self.refuse(index, name, place);
            return None;
        }
        Some(format!("/{}", url::encode(source)))
    }

    fn wiki_link(&mut self, found: &str, place: Place) -> Option<String> {
        let targets = &self.site.plan.targets;
        self.follow(found, place, Form::Wiki, |path| targets.source(path.strip_prefix('/')?))
    }

    fn check_raw_link(&mut self, attribute: &Attribute, place: Place) {
        let (targets, page, written) = (&self.site.plan.targets, self.page(), attribute.value.as_str());
        let href = self.follow(written, place, Form::RawHtml, |path| {
            targets.output_or_index(&url::resolve(&page.output, path)?)
        });
        let (Some(right), Some((path, link))) = (href, url::destination(&page.output, written)) else {
            return;
        };
        if link.path.starts_with('/') || targets.output(&path).is_none() {
            self.faults
                .push(Fault::warning(place, kinds::Link::FragileRawHtml { link: written.to_owned(), right }));
        }
    }
}

impl<'a> Linker<'a> {
    pub(super) fn new(site: &'a Site, index: usize, extra: Option<Extra>) -> Linker<'a> {
        Linker {
            site,
            index,
            extra,
            anchor_links: Vec::new(),
            uses: Uses::default(),
            faults: Faults::default(),
        }
    }

    fn page(&self) -> &'a Page {
        &self.site.plan.pages[self.index]
    }

    /// The URL to write. `find` gives what a decoded path names.
    fn follow(
        &mut self,
        written: &str,
        place: Place,
        form: Form,
        find: impl Fn(&str) -> Option<Target>,
    ) -> Option<String> {
        let plan = &*self.site.plan;
        let severity = if form == Form::Wiki { Severity::Warning } else { self.site.settings.broken_links };
        let Some(link) = Link::internal(written) else {
            self.note_external(written, place, severity);
            return None;
        };
        let path = url::decode(link.path);
        let target = match if path.is_empty() { Some(Target::Page(self.index)) } else { find(&path) } {
            Some(Target::Withheld(index)) => {
                self.refuse(index, &url::decode(written), place);
                return None;
            }
            Some(target) => target,
            None => {
                let why = diagnosis::internal(plan, self.page(), written, &path, self.faults.len());
                self.faults.push(Fault::new(place, severity, why));
                return None;
            }
        };
        if let Target::Copy(copy) = target {
            self.uses.copies.insert(copy);
        }
        let output = plan.output_of(target)?;
        let mut href =
            if path.is_empty() { String::new() } else { url::relative(&self.page().output, &output) };
        href += link.query;
        if let Some(fragment) = link.fragment {
            let Fragment { id, href: ending } = match target {
                Target::Page(page) | Target::SingleFile(page) => {
                    Fragment::find(self.site, page, fragment, form == Form::RawHtml)
                }
                // What a fragment means in any other file is that file's affair.
                _ => Fragment { id: url::decode(fragment), href: format!("#{fragment}") },
            };
            href += &ending;
            self.anchor_links.push(AnchorLink { place, severity, target, id });
        }
        Some(href)
    }

    /// A link that names a host may still name a file of this site.
    fn note_external(&mut self, written: &str, place: Place, severity: Severity) {
        let Site { plan, settings, .. } = self.site;
        match plan.source_named("", written, settings.base_url.as_ref()) {
            Some(Target::Copy(copy)) => {
                self.uses.copies.insert(copy);
            }
            Some(Target::Withheld(index)) => self.refuse(index, &url::decode(written), place),
            _ => self.faults.extend(diagnosis::external(written).map(|why| Fault::new(place, severity, why))),
        }
    }

    fn refuse(&mut self, index: usize, link: &str, place: Place) {
        let withheld = &self.site.plan.withheld[index];
        self.uses.refused.insert(index);
        // The slip in that page's head is the one error to mend, and the link may well be right.
        // An export does not report that error, so it must stop here.
        if withheld.has_doubtful_head() && self.page().purpose == Purpose::Site {
            return;
        }
        let severity =
            if withheld.is_private_file() { Severity::Error } else { self.site.settings.broken_links };
        self.faults.push(Fault::new(place, severity, withheld.refusal(link)));
    }
}
