//! A fraction, with each language's own decimal sign.

use crate::{Lang, Worded};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(String);

impl Decimal {
    pub fn new(number: f64, places: usize) -> Decimal {
        Decimal(format!("{number:.places$}"))
    }
}

impl Worded for Decimal {
    fn worded(&self, lang: Lang) -> String {
        self.0.replace('.', lang.choose(".", ","))
    }
}
