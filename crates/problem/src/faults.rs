//! The faults of one text. Past a limit for each severity they are only counted, so no text can fill the memory
//! with them, and no flood of warnings can hide an error.

use crate::kinds::Limit;
use crate::{Count, Fault, Kind, Noun, Place, Severity};

const MOST_KEPT: usize = 10_000;

#[derive(Debug, Default)]
pub struct Faults {
    kept: Vec<Fault>,
    tallies: [Tally; SEVERITIES.len()],
}

/// The faults of one severity.
#[derive(Debug, Default)]
struct Tally {
    kept: usize,
    /// The last place among the rest, and their number.
    rest: Option<(Place, usize)>,
}

const SEVERITIES: [(Severity, Noun); 3] =
    [(Severity::Error, Noun::Error), (Severity::Warning, Noun::Warning), (Severity::Note, Noun::Problem)];

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        let tally = &mut self.tallies[fault.severity as usize];
        let is_count = matches!(*fault.kind, Kind::Limit(Limit::Problems { .. }));
        if tally.kept < MOST_KEPT && !is_count {
            tally.kept += 1;
            self.kept.push(fault);
        } else {
            let (place, number) = tally.rest.unwrap_or((fault.place, 0));
            tally.rest = Some((place.max(fault.place), number + fault.count()));
        }
    }

    /// How many are kept.
    pub fn len(&self) -> usize {
        self.kept.len()
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty() && self.tallies.iter().all(|tally| tally.rest.is_none())
    }

    pub fn has_errors(&self) -> bool {
        let errors = &self.tallies[Severity::Error as usize];
        errors.kept > 0 || errors.rest.is_some()
    }
}

impl Extend<Fault> for Faults {
    fn extend<I: IntoIterator<Item = Fault>>(&mut self, faults: I) {
        faults.into_iter().for_each(|fault| self.push(fault));
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Faults {
        let mut all = Faults::default();
        all.extend(faults);
        all
    }
}

impl IntoIterator for Faults {
    type Item = Fault;
    type IntoIter = std::vec::IntoIter<Fault>;

    fn into_iter(mut self) -> Self::IntoIter {
        for (tally, (severity, noun)) in self.tallies.into_iter().zip(SEVERITIES) {
            if let Some((place, number)) = tally.rest {
                let rest = Limit::Problems { rest: Count(number, noun), most: MOST_KEPT };
                self.kept.push(Fault::new(place, severity, rest));
            }
        }
        self.kept.into_iter()
    }
}
