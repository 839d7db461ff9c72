//! Finds a file by the name that a wiki link gives it, wherever in the site it is.

use problem::kinds::Dialect;

use crate::plan::{Page, Target, Targets};
use crate::url;

/// Rivals named in a message.
const MOST_NAMED: usize = 5;

/// The source's name. A whole path wins, from the page's folder and then from the top. Among files elsewhere, one
/// that is withheld is no rival to one that is not.
pub(super) fn find<'a>(targets: &'a Targets, page: &Page, written: &str) -> Result<&'a str, Dialect> {
    let name = lesson::nfc(written).to_lowercase();
    for from in [page.source.name.to_lowercase().as_str(), ""] {
        let whole = url::resolve(from, &name).map(|path| targets.sources_ending_with(&format!("/{path}")));
        if let Some([source, ..]) = whole {
            return Ok(source);
        }
    }
    let mut found = targets.sources_ending_with(&name);
    // Pasted text has no-break spaces, and Obsidian names its file with plain ones.
    if found.is_empty() {
        found = targets.sources_ending_with(&name.replace('\u{a0}', " "));
    }
    if found.is_empty() {
        found = targets.sources_with_alias(&name);
    }
    let is_withheld = |source: &str| targets.source(source).is_some_and(Target::is_withheld);
    let rivals: Vec<&String> = found.iter().take(MOST_NAMED).filter(|source| !is_withheld(source)).collect();
    match found.first() {
        None => Err(Dialect::NoSuchName { name: written.to_owned() }),
        Some(source) if rivals.len() <= 1 => Ok(source),
        Some(_) => Err(Dialect::Ambiguous { name: written.to_owned(), files: rivals.into_iter().collect() }),
    }
}
