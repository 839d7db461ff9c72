//! Checks links to places within files.

use foldhash::{HashMap, HashSet};
use problem::kinds::{AnchorMend, Link};
use problem::{Fault, Faults, Problem};

use super::Records;
use crate::copies::html_ids;
use crate::page::{AnchorLink, Anchors, MOST_CANDIDATES, Site, guess};
use crate::plan::{Generated, Target};
use crate::url::media_type;

pub(super) struct AnchorChecker<'a> {
    site: &'a Site,
    records: &'a Records,
    /// Every id in a finished file, which is costly to learn. `None` if it is not HTML, or cannot be made.
    finished_ids: HashMap<Target, Option<HashSet<String>>>,
}

impl<'a> AnchorChecker<'a> {
    pub(super) fn new(site: &'a Site, records: &'a Records) -> AnchorChecker<'a> {
        AnchorChecker { site, records, finished_ids: HashMap::default() }
    }

    pub(super) fn check_page(&mut self, page: usize) -> impl Iterator<Item = Problem> + use<'a> {
        let mut faults = Faults::default();
        for link in &self.records.of(self.site, page).anchors.links {
            faults.extend(self.check(link, faults.len()));
        }
        Problem::all(&self.site.plan.pages[page].source.path, faults)
    }

    fn check(&mut self, link: &AnchorLink, guesses_made: usize) -> Option<Fault> {
        let (site, &AnchorLink { place, severity, target, ref id }) = (self.site, link);
        if id.is_empty() || id.eq_ignore_ascii_case("top") {
            return None;
        }
        let (file, own_ids, takes_position) = match target {
            Target::Page(index) | Target::SingleFile(index) => {
                let Anchors { ids, takes_position, .. } = &self.records.of(site, index).anchors;
                (site.plan.pages[index].source.name.clone(), Some(ids.as_ref()?), *takes_position)
            }
            _ => (site.plan.output_of(target)?, None, false),
        };
        if own_ids.is_some_and(|ids| ids.contains(id)) || takes_position && view::Record::parse(id).is_some()
        {
            return None;
        }
        let finished_ids =
            self.finished_ids.entry(target).or_insert_with(|| finished_ids(site, target)).as_ref();
        if finished_ids.is_some_and(|ids| ids.contains(id)) {
            return None;
        }
        let is_elsewhere = own_ids.is_none() || site.theme.templates.ids.contains(id);
        let ids = if is_elsewhere { finished_ids? } else { own_ids? };
        // A set has no fixed order, so all of it is weighed or none.
        let candidates = (ids.len() <= MOST_CANDIDATES).then_some(ids).into_iter().flatten();
        let mend = match guess(id, candidates.map(String::as_str), guesses_made) {
            Some(guess) => AnchorMend::Guess { id: guess.to_owned() },
            None if id.starts_with('^') => AnchorMend::Block { id: id.clone() },
            None if is_elsewhere => AnchorMend::Id,
            None if takes_position && id.contains('.') => AnchorMend::Position,
            None => AnchorMend::Heading,
        };
        Some(Fault::new(place, severity, Link::NoAnchor { file, id: id.clone(), mend }))
    }
}

fn finished_ids(site: &Site, target: Target) -> Option<HashSet<String>> {
    let path = site.plan.output_of(target).filter(|path| media_type(path).starts_with("text/html"))?;
    let files = match target {
        Target::Page(index) | Target::SingleFile(index) => site.render(index).files,
        Target::Generated(index) if let Generated::NotFound(language) = site.plan.generated[index].1 => {
            site.render_not_found(&path, language).files
        }
        Target::Copy(index) => {
            return Some(html_ids(&*site.files, &site.plan.copies[index].file)?.into_iter().collect());
        }
        Target::Generated(_) | Target::Withheld(_) => return None,
    };
    let (_, html) = files.into_iter().find(|(output, _)| *output == path)?;
    Some(lesson::html::ids(&String::from_utf8_lossy(&html)).into_iter().collect())
}
