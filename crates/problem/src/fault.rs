//! What is wrong at a place in some text, before it is known which file that is.

use crate::kinds::Limit;
use crate::{Count, Kind, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    Error,
    Warning,
    /// Nothing is wrong, so even a strict run passes. It is shown on one line.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub place: Place,
    pub severity: Severity,
    pub kind: Box<Kind>,
}

impl Fault {
    pub fn new(place: impl Into<Place>, severity: Severity, kind: impl Into<Kind>) -> Fault {
        Fault { place: place.into(), severity, kind: Box::new(kind.into()) }
    }

    pub fn error(place: impl Into<Place>, kind: impl Into<Kind>) -> Fault {
        Fault::new(place, Severity::Error, kind)
    }

    pub fn warning(place: impl Into<Place>, kind: impl Into<Kind>) -> Fault {
        Fault::new(place, Severity::Warning, kind)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The same fault at another place, such as that of a block's words in their page.
    pub fn map_place<P: Into<Place>>(self, map: impl FnOnce(Place) -> P) -> Fault {
        Fault { place: map(self.place).into(), ..self }
    }

    /// One, unless it stands for those that [`Faults`](crate::Faults) only counted.
    pub(crate) fn count(&self) -> usize {
        match *self.kind {
            Kind::Limit(Limit::Problems { rest: Count(number, _), .. }) => number,
            _ => 1,
        }
    }
}
