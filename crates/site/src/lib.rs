//! The site generator. Data goes one way: discover, plan, render each page, write.
//!
//! Only `input` and `output` touch files, and only `output` writes. Every run reports all the problems it finds.

mod input;
mod language;
mod links;
mod look;
mod navigation;
mod output;
mod paths;
mod pictures;
mod pipeline;
mod plan;
mod private_files;
mod progress;
#[cfg(test)]
mod properties;
mod publish;
mod render;
mod report;
mod search;
mod sources;
mod theme;
mod url;
mod url_lists;
mod weight;

use std::collections::BTreeMap;
use std::path::Path;

pub use input::is_litter;
pub use output::{Served, abandon_builds};
pub use pipeline::Options;
pub use problem::{Problem, Proof};
pub use report::{Report, Summary};
pub use sources::Sources;
pub use theme::Stock;
pub use url::{BaseUrl, media_type};
pub use weight::Weight;

/// [`Options::build`] with the default options.
pub fn build(sources: &Sources, stock: &Stock, out: &Path) -> Report {
    Options::default().build(sources, stock, out)
}

/// [`Options::check`] with the default options.
pub fn check(sources: &Sources, stock: &Stock) -> Report {
    Options::default().check(sources, stock)
}

/// [`Options::preview`] with the default options.
pub fn preview(sources: &Sources, stock: &Stock, with_drafts: bool) -> (Report, BTreeMap<String, Served>) {
    Options { with_drafts, ..Options::default() }.preview(sources, stock)
}
