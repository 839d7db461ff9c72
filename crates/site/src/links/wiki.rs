//! Finds a file by the name that a wiki link gives it, wherever in the site it is.

use foldhash::HashSet;
use problem::kinds::Dialect;

use crate::plan::{Page, Plan, Target};
use crate::url::{self, file_name, folder};

/// Rivals named in a message.
const MOST_NAMED: usize = 5;

/// The source's name. A whole path wins, from the page's folder and then from the top.
/// The files that an ambiguous name fits are added to `rivals`.
pub(super) fn find<'a>(
    plan: &'a Plan,
    page: &Page,
    written: &str,
    rivals: &mut HashSet<&'a str>,
) -> Result<&'a str, Dialect> {
    let name = lesson::nfc(written).to_lowercase();
    let from = page.source.name.to_lowercase();
    let namesakes = plan.namesakes(file_name(&name));
    let at = |path: Option<String>| {
        let path = path?;
        let first = namesakes.partition_point(|(other, _)| other.as_str() < folder(&path));
        namesakes.get(first).filter(|(other, _)| other == folder(&path))
    };
    let whole = at(url::resolve(&from, &name)).or_else(|| at(url::resolve("", &name)));
    let ending = format!("/{}", folder(&name));
    let found: Vec<&str> = whole
        .map_or(namesakes, std::slice::from_ref)
        .iter()
        .filter(|(folder, _)| whole.is_some() || folder.ends_with(&ending))
        .map(|(_, source)| source.as_str())
        .take(MOST_NAMED)
        .collect();
    let name = written.to_owned();
    match found[..] {
        [] => Err(Dialect::NoSuchName { name }),
        [source] if plan.sources.get(source) == Some(&Target::Draft) => Err(Dialect::NamesDraft { name }),
        [source] => Ok(source),
        _ => {
            rivals.extend(&found);
            Err(Dialect::Ambiguous { name, files: found.into_iter().collect() })
        }
    }
}
