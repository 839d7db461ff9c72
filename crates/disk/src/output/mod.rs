//! The output folder: a site is written beside the old one, and swapped in only if all went well.

mod cleanup;
mod export;
mod marker;
mod ownership;
mod retry;
mod staging;
mod swap;

use std::path::Path;

use site::{Course, Report};

use crate::Folders;
use staging::Staging;

pub use cleanup::abandon_builds;
pub use export::{ExportFile, name_in_content};

/// Writes the course that was loaded from `folders` into `out`. If the run fails, `out` stays as it was.
pub fn build(course: &Course, folders: &Folders, out: &Path) -> Report {
    let staging = match Staging::open(out, folders) {
        Ok(staging) => staging,
        Err(problem) => return course.check().clone().with([problem]),
    };
    let report = course.outputs(&staging);
    if report.summary.is_none() {
        return report;
    }
    report.with(staging.commit().err())
}
