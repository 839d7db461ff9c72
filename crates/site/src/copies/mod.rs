//! Files other than pages on their way out. Each loses what is private in it, or stops the build if it cannot.

mod cleaning;
mod facts;
mod small;
mod svg_size;

pub(crate) use cleaning::{published, refusal};
pub(crate) use facts::{Facts, html_ids};
pub(crate) use small::SmallCopies;
