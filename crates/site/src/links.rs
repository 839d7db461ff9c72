//! Turns an author's internal links into relative URLs, and proves that they lead somewhere.

use std::collections::HashSet;

use diagram::{Fault, Severity, closest};
use view::Record;

use crate::Problem;
use crate::plan::{Page, Plan, Target};
use crate::url::{self, INDEX, Link, file_name, folder};

/// Bounds on "did you mean", which is costly: links to a page, names to a link, and bytes to a name.
const MOST_GUESSES: usize = 20;
const MOST_CANDIDATES: usize = 200;
const LONGEST_GUESSED: usize = 255;

/// A link to a place within a page, which can be checked only once every page is rendered.
pub(crate) struct AnchorLink {
    line: usize,
    page: usize,
    id: String,
}

/// What a page offers to links, and what it asks of other pages.
#[derive(Default)]
pub(crate) struct Anchors {
    /// `None` if the page could not be rendered, and so nothing is known.
    pub(crate) ids: Option<HashSet<String>>,
    /// A page with an analysis board takes a position as its fragment.
    pub(crate) takes_position: bool,
    pub(crate) links: Vec<AnchorLink>,
}

/// Follows the links of one page.
pub(crate) struct Linker<'a> {
    plan: &'a Plan,
    page: usize,
    severity: Severity,
    pub(crate) anchor_links: Vec<AnchorLink>,
    pub(crate) faults: Vec<Fault>,
}

impl<'a> Linker<'a> {
    pub(crate) fn new(plan: &'a Plan, page: usize, severity: Severity) -> Linker<'a> {
        Linker { plan, page, severity, anchor_links: Vec::new(), faults: Vec::new() }
    }

    /// The URL to write for a Markdown link or image; `None` to keep what the author wrote.
    pub(crate) fn rewrite(&mut self, written: &str, line: usize) -> Option<String> {
        let (plan, page) = (self.plan, self.page());
        self.follow(written, line, |path| {
            let in_output = |from: &str| find_output(plan, &url::resolve(from, path)?);
            let source =
                url::resolve(&page.source.name, path).and_then(|name| plan.sources.get(&name).copied());
            source.or_else(|| in_output(&page.output)).or_else(|| in_output(&page.source.name))
        })
    }

    /// Checks a URL in raw HTML, which passes through unchanged and so must be right as it stands.
    pub(crate) fn check_raw(&mut self, written: &str, line: usize) {
        let (plan, page) = (self.plan, self.page());
        let href = self.follow(written, line, |path| find_output(plan, &url::resolve(&page.output, path)?));
        let path = Link::internal(written).map(|link| url::decode(link.path)).unwrap_or_default();
        let names_a_file =
            url::resolve(&page.output, &path).is_some_and(|path| plan.outputs.contains_key(&path));
        if let Some(href) = href.filter(|_| !path.is_empty() && (path.starts_with('/') || !names_a_file)) {
            let cause = format!(
                "`{written}` will not work from disk or from every host, and raw HTML is not rewritten"
            );
            self.faults.push(Fault::warning(line, cause, format!("write `{href}`")));
        }
    }

    fn page(&self) -> &'a Page {
        &self.plan.pages[self.page]
    }

    fn follow(
        &mut self,
        written: &str,
        line: usize,
        find: impl Fn(&str) -> Option<Target>,
    ) -> Option<String> {
        let Some(link) = Link::internal(written) else {
            let scheme = written.split_once(':').map_or("", |(scheme, _)| scheme);
            if !written.starts_with("//") && (scheme.len() == 1 || scheme.eq_ignore_ascii_case("file")) {
                let mend = "copy the file into the content folder and link to it by name";
                self.report(line, written, "it is a path on your own computer", mend);
            }
            return None;
        };
        let path = url::decode(link.path);
        let target = if path.is_empty() { Some(Target::Page(self.page)) } else { find(&path) };
        let Some(output) = target.and_then(|target| self.output_of(target)) else {
            let (why, mend) = self.diagnose(&path);
            self.report(line, written, why, &mend);
            return None;
        };
        let mut href =
            if path.is_empty() { String::new() } else { url::relative(&self.page().output, &output) };
        href += link.query;
        match (link.fragment, target) {
            (Some(fragment), Some(Target::Page(page) | Target::SingleFile(page))) => {
                let id = url::decode(fragment);
                href += &url::fragment(&id);
                self.anchor_links.push(AnchorLink { line, page, id });
            }
            (Some(fragment), _) => href = href + "#" + fragment,
            (None, _) => {}
        }
        Some(href)
    }

    fn output_of(&self, target: Target) -> Option<String> {
        match target {
            Target::Page(index) => Some(self.plan.pages[index].output.clone()),
            Target::SingleFile(index) => self.plan.pages[index].single_file_output(),
            Target::Copy(index) => Some(self.plan.copies[index].name.clone()),
            Target::Draft => None,
        }
    }

    /// Why a path leads nowhere, and the mend.
    fn diagnose(&self, path: &str) -> (&'static str, String) {
        let page = self.page();
        if path.contains('\\') {
            return ("a web address has no backslashes", format!("write `{}`", path.replace('\\', "/")));
        }
        let Some(name) = url::resolve(&page.source.name, path) else {
            return (
                "it leads out of the content folder",
                "copy the file into the content folder".to_owned(),
            );
        };
        if let Some(&target) = self.plan.sources.get(&name) {
            return match self.output_of(target) {
                None => ("that page is a draft", "remove the link, or `draft` from that page".to_owned()),
                Some(output) => (
                    "raw HTML is not rewritten",
                    format!("write `{}`, or use a Markdown link", url::relative(&page.output, &output)),
                ),
            };
        }
        let as_written = |name: &str| url::decode(&url::relative(&page.source.name, name));
        if let Some(real) = self.plan.in_other_case(&name) {
            return (
                "its letter case differs, which works on Windows but not on a host",
                format!("write `{}`", as_written(real)),
            );
        }
        let siblings = self
            .plan
            .sources
            .range(folder(&name).to_owned()..)
            .map(|(other, _)| other.as_str())
            .take(MOST_CANDIDATES);
        let siblings = siblings.filter(|other| folder(other) == folder(&name)).map(file_name);
        let guess = match self.plan.sources.get_key_value(&format!("{name}.md")) {
            Some((page, _)) => Some(file_name(page)),
            None => guess(file_name(&name), siblings, self.faults.len()),
        };
        let mend = guess
            .map(|guess| format!("did you mean `{}`?", as_written(&format!("{}{guess}", folder(&name)))));
        (
            "there is no such file",
            mend.unwrap_or_else(|| "add the file to the content folder, or correct the link".to_owned()),
        )
    }

    fn report(&mut self, line: usize, written: &str, why: &str, mend: &str) {
        let cause = format!("broken link `{}`: {why}", url::decode(written));
        self.faults.push(Fault { severity: self.severity, ..Fault::error(line, cause, mend) });
    }
}

fn guess<'a>(name: &str, candidates: impl Iterator<Item = &'a str>, guesses_made: usize) -> Option<&'a str> {
    let is_affordable = guesses_made < MOST_GUESSES && name.len() <= LONGEST_GUESSED;
    is_affordable.then(|| closest(name, candidates.filter(|other| other.len() <= LONGEST_GUESSED)))?
}

/// A folder stands for its index page, which must be named for the link to work from disk.
pub(crate) fn find_output(plan: &Plan, path: &str) -> Option<Target> {
    let index = || format!("{path}/{INDEX}").replace("//", "/");
    plan.outputs.get(path).or_else(|| plan.outputs.get(index().trim_start_matches('/'))).copied()
}

/// `pages` is in the order of the plan's pages. `template_ids` are on every page.
pub(crate) fn check_anchors(
    plan: &Plan,
    pages: &[&Anchors],
    template_ids: &HashSet<String>,
    severity: Severity,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (page, anchors) in plan.pages.iter().zip(pages) {
        let on_other_pages = problems.len();
        for AnchorLink { line, page: target, id } in &anchors.links {
            let Anchors { ids: Some(ids), takes_position, .. } = pages[*target] else { continue };
            let is_top = id.is_empty() || id.eq_ignore_ascii_case("top");
            if is_top
                || ids.contains(id)
                || template_ids.contains(id)
                || *takes_position && Record::parse(id).is_some()
            {
                continue;
            }
            // A set has no fixed order, so all of it is weighed or none.
            let candidates = (ids.len() <= MOST_CANDIDATES).then_some(ids).into_iter().flatten();
            let mend = match guess(id, candidates.map(String::as_str), problems.len() - on_other_pages) {
                Some(guess) => format!("did you mean `#{guess}`?"),
                None if *takes_position && id.contains('.') => {
                    "set the position up on the analysis board, and copy its address from `#` on".to_owned()
                }
                None => {
                    "a heading's anchor is its text in lower case, with hyphens for spaces and no punctuation"
                        .to_owned()
                }
            };
            let cause = format!("broken link: {} has no anchor `#{id}`", plan.pages[*target].source.name);
            problems.push(Problem::new(
                &page.source.path,
                Fault { severity, ..Fault::error(*line, cause, mend) },
            ));
        }
    }
    problems
}
