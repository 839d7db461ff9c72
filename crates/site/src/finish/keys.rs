//! A worksheet that withholds its answers must not have them printed by another published page.

use foldhash::HashMap;
use problem::kinds::Worksheet;
use problem::{Fault, Problem};

use crate::page::Record;
use crate::plan::Page;

/// `records` are those of `pages`.
pub(super) fn given_away(pages: &[Page], records: &[&Record]) -> Vec<Problem> {
    let published = || pages.iter().zip(records).filter(|(page, _)| !page.is_draft);
    // By a worksheet's tasks, the pages that withhold their answers.
    let mut withholding: HashMap<_, Vec<&Page>> = HashMap::default();
    for (page, record) in published() {
        for (deal, _) in record.worksheets.iter().filter(|(deal, _)| deal.withholds_answers()) {
            let found = withholding.entry(deal.key()).or_default();
            if found.last().is_none_or(|last| last.output != page.output) {
                found.push(page);
            }
        }
    }
    let mut problems: Vec<Problem> = Vec::new();
    for (page, record) in published() {
        for (deal, place) in record.worksheets.iter().filter(|(deal, _)| deal.prints_answers()) {
            // On one page the author sees both, and may want the key at its end.
            let mut others = withholding.get(deal.key()).into_iter().flatten();
            if let Some(other) = others.find(|other| other.output != page.output) {
                let why = Worksheet::KeyGivenAway { page: other.source.name.clone() };
                problems.push(Problem::new(&page.source.path, Fault::error(*place, why)));
            }
        }
    }
    problems
}
