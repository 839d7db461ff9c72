//! Turns an author's internal links into relative URLs, and proves that they lead somewhere.

mod anchors;
mod diagnosis;
mod wiki;

use foldhash::HashSet;
use lesson::html::Attribute;
use problem::{Fault, Faults, Severity, kinds};

use crate::plan::{Page, Plan, Target};
use crate::url::{self, Link};

pub(crate) use anchors::{AnchorLink, Anchors, Finished, check_anchors};

/// The site as one page sees it.
pub(crate) struct Linker<'a> {
    plan: &'a Plan,
    /// The page's place in the plan.
    index: usize,
    template_ids: &'a HashSet<String>,
    /// That of a broken link.
    severity: Severity,
    pub(crate) is_searched: bool,
    pub(crate) anchor_links: Vec<AnchorLink>,
    /// The sources that an ambiguous wiki link may mean.
    pub(crate) rivals: HashSet<&'a str>,
    pub(crate) faults: Faults,
}

impl lesson::Site for Linker<'_> {
    fn reserves(&self, id: &str) -> bool {
        self.template_ids.contains(id)
    }

    fn is_searched(&self) -> bool {
        self.is_searched
    }

    fn link(&mut self, written: &str, line: problem::Place) -> Option<String> {
        let (plan, page) = (self.plan, self.page());
        self.follow(written, line, self.severity, |path| {
            let in_output = |from: &str| plan.find_output(&url::resolve(from, path)?);
            let source =
                url::resolve(&page.source.name, path).and_then(|name| plan.sources.get(&name).copied());
            source.or_else(|| in_output(&page.output)).or_else(|| in_output(&page.source.name))
        })
    }

    fn picture(&mut self, url: &str) -> Option<lesson::Picture> {
        let from = &self.page().output;
        let path = url::resolve(from, &url::decode(Link::internal(url)?.path))?;
        let (shown, size) = self.plan.show_picture(&path)?;
        let url = if shown == path { url.to_owned() } else { url::relative(from, shown) };
        Some(lesson::Picture { url, width: size.width, height: size.height })
    }

    fn find(&mut self, name: &str, line: problem::Place) -> Option<String> {
        let found = wiki::find(self.plan, self.page(), name, &mut self.rivals);
        let source = found.map_err(|why| self.faults.push(Fault::warning(line, why))).ok()?;
        Some(format!("/{}", url::encode(source)))
    }

    fn wiki_link(&mut self, found: &str, line: problem::Place) -> Option<String> {
        let plan = self.plan;
        self.follow(found, line, Severity::Warning, |path| plan.sources.get(path.strip_prefix('/')?).copied())
    }

    fn check_raw_link(&mut self, attribute: &Attribute, line: problem::Place) {
        let (plan, page, written) = (self.plan, self.page(), attribute.value.as_str());
        let severity = if attribute.was_unchecked { Severity::Warning } else { self.severity };
        let href =
            self.follow(written, line, severity, |path| plan.find_output(&url::resolve(&page.output, path)?));
        let path = Link::internal(written).map(|link| url::decode(link.path)).unwrap_or_default();
        let names_a_file =
            url::resolve(&page.output, &path).is_some_and(|path| plan.outputs.contains_key(&path));
        if let Some(right) = href.filter(|_| !path.is_empty() && (path.starts_with('/') || !names_a_file)) {
            self.faults
                .push(Fault::warning(line, kinds::Link::FragileRawHtml { link: written.to_owned(), right }));
        }
    }
}

impl<'a> Linker<'a> {
    pub(crate) fn new(
        plan: &'a Plan,
        index: usize,
        template_ids: &'a HashSet<String>,
        severity: Severity,
    ) -> Linker<'a> {
        Linker {
            plan,
            index,
            template_ids,
            severity,
            is_searched: false,
            anchor_links: Vec::new(),
            rivals: HashSet::default(),
            faults: Faults::default(),
        }
    }

    fn page(&self) -> &'a Page {
        &self.plan.pages[self.index]
    }

    fn follow(
        &mut self,
        written: &str,
        line: problem::Place,
        severity: Severity,
        find: impl Fn(&str) -> Option<Target>,
    ) -> Option<String> {
        let Some(link) = Link::internal(written) else {
            self.faults.extend(diagnosis::external(written).map(|why| Fault::new(line, severity, why)));
            return None;
        };
        let path = url::decode(link.path);
        let target = if path.is_empty() { Some(Target::Page(self.index)) } else { find(&path) };
        let Some((target, output)) = target.and_then(|target| Some((target, self.plan.output_of(target)?)))
        else {
            let why = diagnosis::internal(self.plan, self.page(), written, &path, self.faults.len());
            self.faults.push(Fault::new(line, severity, why));
            return None;
        };
        let mut href =
            if path.is_empty() { String::new() } else { url::relative(&self.page().output, &output) };
        href += link.query;
        if let Some(fragment) = link.fragment {
            let id = url::decode(fragment);
            // What a fragment means in any other file is that file's affair.
            let is_page = matches!(target, Target::Page(_) | Target::SingleFile(_));
            href += &if is_page { lesson::fragment(&id) } else { format!("#{fragment}") };
            self.anchor_links.push(AnchorLink { line, severity, target, id });
        }
        Some(href)
    }
}
