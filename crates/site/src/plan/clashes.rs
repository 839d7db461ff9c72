//! Sources that need one path in the output, or paths that Windows and macOS take for one.

use std::path::Path;

use foldhash::{HashMap, HashMapExt};
use problem::kinds::{Clash, Output, Rival};
use problem::{Fault, Problem};

use crate::url::ancestors;

#[derive(Clone, Copy)]
struct Claim<'a> {
    path: &'a str,
    is_folder: bool,
    /// `None` for the generator.
    source: Option<&'a Path>,
}

/// Each file is a path in the output, and its source if it has one.
pub(super) fn find<'a>(files: impl Iterator<Item = (&'a str, Option<&'a Path>)>) -> Vec<Problem> {
    let mut owners: HashMap<String, Claim> = HashMap::with_capacity(files.size_hint().0);
    let first_clash = |(path, source)| {
        let folders = ancestors(path).map(|path| Claim { path, is_folder: true, source });
        folders.chain([Claim { path, is_folder: false, source }]).find_map(|claim| {
            let key = claim.path.to_lowercase();
            match owners.get(&key) {
                Some(&rival) => clash(claim, rival),
                None => owners.insert(key, claim).and(None),
            }
        })
    };
    files.filter_map(first_clash).collect()
}

fn clash(claim: Claim, rival: Claim) -> Option<Problem> {
    let how = if claim.is_folder != rival.is_folder {
        Some(Clash::FileAndFolder)
    } else if claim.path != rival.path {
        Some(Clash::LetterCase)
    } else if claim.is_folder {
        return None;
    } else {
        None
    };
    let rival = rival.source.map_or(Rival::Generator, |path| Rival::Source { path: path.to_owned() });
    Some(Problem::new(
        claim.source?,
        Fault::error(1, Output::Shared { rival, path: claim.path.to_owned(), how }),
    ))
}
