//! Links to places within files, which can be checked only once every page is rendered.

use foldhash::{HashMap, HashSet};
use problem::kinds::{AnchorMend, Link};
use problem::{Fault, Faults, Problem, Severity};
use view::Record;

use super::diagnosis::{MOST_CANDIDATES, guess};
use crate::plan::{Plan, Target};

pub(crate) struct AnchorLink {
    pub(super) line: problem::Place,
    /// If it is broken.
    pub(super) severity: Severity,
    pub(super) target: Target,
    pub(super) id: String,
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

/// The site's files as readers get them.
pub(crate) trait Finished {
    /// Every id in a file, which is costly to learn. `None` if it is not HTML, or cannot be made.
    fn ids_in(&self, target: Target) -> Option<HashSet<String>>;

    /// Whether a template spells this id out, for some pages or all.
    fn is_in_theme(&self, id: &str) -> bool;
}

struct Checker<'a> {
    plan: &'a Plan,
    pages: &'a [&'a Anchors],
    finished: &'a dyn Finished,
    finished_ids: HashMap<Target, Option<HashSet<String>>>,
}

/// `pages` is in the order of the plan's pages.
pub(crate) fn check_anchors(plan: &Plan, pages: &[&Anchors], finished: &dyn Finished) -> Vec<Problem> {
    let mut checker = Checker { plan, pages, finished, finished_ids: HashMap::default() };
    let mut problems = Vec::new();
    for (page, anchors) in plan.pages.iter().zip(pages) {
        let mut faults = Faults::default();
        for link in &anchors.links {
            faults.extend(checker.check(link, faults.len()));
        }
        problems.extend(Problem::all(&page.source.path, faults));
    }
    problems
}

impl Checker<'_> {
    fn check(&mut self, link: &AnchorLink, guesses_made: usize) -> Option<Fault> {
        let AnchorLink { line, severity, target, ref id } = *link;
        if id.is_empty() || id.eq_ignore_ascii_case("top") {
            return None;
        }
        let (file, own_ids, takes_position) = match target {
            Target::Page(index) | Target::SingleFile(index) => {
                let Anchors { ids, takes_position, .. } = self.pages[index];
                (self.plan.pages[index].source.name.clone(), Some(ids.as_ref()?), *takes_position)
            }
            _ => (self.plan.output_of(target)?, None, false),
        };
        if own_ids.is_some_and(|ids| ids.contains(id)) || takes_position && Record::parse(id).is_some() {
            return None;
        }
        let finished_ids =
            self.finished_ids.entry(target).or_insert_with(|| self.finished.ids_in(target)).as_ref();
        if finished_ids.is_some_and(|ids| ids.contains(id)) {
            return None;
        }
        let is_elsewhere = own_ids.is_none() || self.finished.is_in_theme(id);
        let ids = if is_elsewhere { finished_ids? } else { own_ids? };
        // A set has no fixed order, so all of it is weighed or none.
        let candidates = (ids.len() <= MOST_CANDIDATES).then_some(ids).into_iter().flatten();
        let mend = match guess(id, candidates.map(String::as_str), guesses_made) {
            Some(guess) => AnchorMend::Guess { id: guess.to_owned() },
            None if is_elsewhere => AnchorMend::Id,
            None if takes_position && id.contains('.') => AnchorMend::Position,
            None => AnchorMend::Heading,
        };
        // The first release let links into a theme or a copied file pass, and content that built must still build.
        let severity = if is_elsewhere { Severity::Warning } else { severity };
        Some(Fault::new(line, severity, Link::NoAnchor { file, id: id.clone(), mend }))
    }
}
