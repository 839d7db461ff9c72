//! The faults of one text. Past a thousand of a severity they are only counted, so no text can fill the memory
//! with them, and no flood of warnings can hide an error.

use crate::kinds::Limit;
use crate::{Count, Fault, Kind, Noun, Severity};

const MOST_KEPT: usize = 1000;

#[derive(Debug, Default)]
pub struct Faults {
    kept: Vec<Fault>,
    kept_by_severity: [usize; Severity::Note as usize + 1],
    /// The last line and the gravest severity among the rest, and their number.
    rest: Option<(Fault, usize)>,
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        let number = match *fault.kind {
            Kind::Limit(Limit::Problems { rest: Count(number, _) }) => number,
            _ if self.kept_by_severity[fault.severity as usize] < MOST_KEPT => {
                self.kept_by_severity[fault.severity as usize] += 1;
                return self.kept.push(fault);
            }
            _ => 1,
        };
        let (line, severity) = (fault.line, fault.severity);
        let (rest, total) = self.rest.get_or_insert((fault, 0));
        (rest.line, rest.severity) = (rest.line.max(line), rest.severity.min(severity));
        *total += number;
    }

    /// The same faults, all as warnings.
    pub fn softened(self) -> Faults {
        self.into_iter().map(|fault| Fault { severity: Severity::Warning, ..fault }).collect()
    }

    /// How many are kept.
    pub fn len(&self) -> usize {
        self.kept.len()
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty() && self.rest.is_none()
    }

    pub fn has_errors(&self) -> bool {
        self.kept.iter().chain(self.rest.iter().map(|(rest, _)| rest)).any(Fault::is_error)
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
        self.kept.extend(self.rest.map(|(Fault { line, severity, .. }, number)| {
            Fault::new(line, severity, Limit::Problems { rest: Count(number, Noun::Problem) })
        }));
        self.kept.into_iter()
    }
}
