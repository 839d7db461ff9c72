//! Names that a disk would refuse.

use std::path::Path;

use problem::kinds::{Folder, Forbidden, Output};
use problem::{Fault, Problem, Severity};

use crate::files::File;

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

/// Each warning is about one name, be it the file's or that of a folder above it.
pub(super) fn check_for_windows(source: &File) -> impl Iterator<Item = Problem> {
    let names = source.name.rsplit('/').zip(source.path.ancestors());
    names.filter_map(|(name, path)| {
        Some(Problem::warning(path, Folder::NotOnWindows { why: forbidden(name)? }))
    })
}

pub(super) fn forbidden(name: &str) -> Option<Forbidden> {
    if let Some(sign) =
        name.chars().find(|&sign| matches!(sign, '<' | '>' | ':' | '"' | '\\' | '|' | '?' | '*'))
    {
        return Some(Forbidden::Sign { sign });
    }
    let word = name.split('.').next().unwrap_or(name).trim_end_matches(' ');
    if let b"CON"
    | b"PRN"
    | b"AUX"
    | b"NUL"
    | [b'C', b'O', b'M', b'1'..=b'9']
    | [b'L', b'P', b'T', b'1'..=b'9'] = word.to_ascii_uppercase().as_bytes()
    {
        return Some(Forbidden::Device { word: word.to_owned() });
    }
    name.ends_with(['.', ' ']).then_some(Forbidden::Ending)
}
