//! The site generator. Data goes one way: discover, read, parse, check, render, write.
//!
//! Only `input` reads the disk and only `output` writes it. Every run reports all the problems it finds.

mod clashes;
mod html;
mod input;
mod language;
mod links;
mod markdown;
mod navigation;
mod output;
mod pipeline;
mod plan;
mod problem;
#[cfg(test)]
mod properties;
mod render;
mod theme;
mod typography;
mod url;
mod weight;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use input::is_litter;
pub use output::Served;
pub use problem::{Problem, Report, Summary};
pub use theme::Stock;
pub use url::{BaseUrl, media_type};
pub use weight::Weight;

use output::{Discard, Memory, Staging};
use pipeline::Audience;

/// Where a site comes from.
#[derive(Clone, Debug)]
pub struct Sources {
    pub content: PathBuf,
    /// Its files override the stock ones by name. It need not exist.
    pub templates: PathBuf,
    /// Overrides the one in `site.toml`.
    pub base_url: Option<BaseUrl>,
}

/// Writes the site into `out`. If there is any error, `out` stays as it was.
pub fn build(sources: &Sources, stock: &Stock, out: &Path) -> Report {
    let staging = match Staging::open(out, sources) {
        Ok(staging) => staging,
        Err(problem) => return check(sources, stock).with([problem]),
    };
    let report = pipeline::run(sources, stock, Audience::Readers, &staging);
    if report.summary.is_none() {
        return report;
    }
    report.with(staging.commit().err())
}

/// Does all that [`build`] does but write.
pub fn check(sources: &Sources, stock: &Stock) -> Report {
    pipeline::run(sources, stock, Audience::Readers, &Discard)
}

/// Builds into memory, with no service worker. The files are keyed by their paths within the site.
pub fn preview(sources: &Sources, stock: &Stock, with_drafts: bool) -> (Report, BTreeMap<String, Served>) {
    let memory = Memory::default();
    (pipeline::run(sources, stock, Audience::Author { with_drafts }, &memory), memory.into_files())
}
