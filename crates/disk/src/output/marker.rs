//! The file by which a build knows its own output: a heading line, then one relative path to a line.

use std::collections::BTreeSet;
use std::path::{Component, Path};
use std::{fs, io};

use problem::kinds::Output;
use problem::{Fault, Problem};
use site::paths::NO_JEKYLL;

use site::{is_litter, unreadable};

pub(super) const MARKER: &str = ".krestiki";
const HEADING: &str = "krestiki output 1: a build wrote the files below, and may replace or remove them";

/// `None` if the folder has no marker.
pub(super) fn read(out: &Path) -> Result<Option<BTreeSet<String>>, Problem> {
    let path = out.join(MARKER);
    let text = match fs::read(&path) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(unreadable(&path, &error)),
    };
    let damaged = |line: usize| Problem::new(&path, Fault::error(line, Output::DamagedMarker));
    // Git on Windows may have changed the line ends, which `lines` forgives, and Notepad added a byte order mark.
    let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    if lines.next() != Some((1, HEADING)) {
        return Err(damaged(1));
    }
    let entries = lines.filter(|(_, entry)| !entry.is_empty());
    entries
        .map(|(line, entry)| is_possible(entry).then(|| entry.to_owned()).ok_or_else(|| damaged(line)))
        .collect::<Result<_, _>>()
        .map(Some)
}

/// Whether a build could have written this path. Nothing else is ever removed, whatever the marker says.
fn is_possible(entry: &str) -> bool {
    let is_ours = |name: &str| !name.starts_with('.') || !is_litter(name) || name == NO_JEKYLL;
    Path::new(entry)
        .components()
        .all(|part| matches!(part, Component::Normal(name) if is_ours(&name.to_string_lossy())))
}

pub(super) fn text<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    [HEADING].into_iter().chain(paths.map(String::as_str)).flat_map(|line| [line, "\n"]).collect()
}
