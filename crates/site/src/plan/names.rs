//! Names that a disk would refuse.

use std::path::Path;

use problem::kinds::Output;
use problem::{Fault, Problem, Severity};

/// Linux counts a name's bytes. Windows and macOS count its UTF-16 units.
const LONGEST_NAME: usize = 255;

/// An error if this computer cannot write the path, and a warning if only a host could not.
pub(super) fn check(path: &str, source: &Path) -> Option<Problem> {
    let name =
        path.split('/').filter(|name| name.len() > LONGEST_NAME).max_by_key(|name| name.chars().count())?;
    let fits_here = cfg!(any(windows, target_os = "macos")) && name.encode_utf16().count() <= LONGEST_NAME;
    let severity = if fits_here { Severity::Warning } else { Severity::Error };
    Some(Problem::new(
        source,
        Fault::new(0, severity, Output::NameTooLong { name: name.to_owned(), longest: LONGEST_NAME }),
    ))
}
