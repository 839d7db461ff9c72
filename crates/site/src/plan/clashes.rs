//! Sources that need one path in the output, or paths that Windows and macOS take for one.

use std::borrow::Cow;
use std::path::Path;

use foldhash::{HashMap, HashMapExt};
use problem::kinds::{Clash, Output, Rival};
use problem::{Fault, Problem};

use super::{Generated, Page, forbidden_names};
use crate::files::File;
use crate::url::ancestors;

#[derive(Clone, Copy)]
struct Claim<'a> {
    path: &'a str,
    is_folder: bool,
    /// `None` for the generator.
    source: Option<&'a Path>,
}

/// The outputs that cannot be written, here or on some host.
pub(super) fn check_paths(
    pages: &[Page],
    copies: &[&File],
    generated: &[(String, Generated)],
) -> Vec<Problem> {
    // An added index takes only a path that is free.
    let written = || pages.iter().filter(|page| page.is_written());
    let mut sourced: Vec<(Cow<str>, &Path)> = Vec::with_capacity(pages.len() + copies.len());
    sourced
        .extend(written().filter_map(|page| Some((page.single_file_output()?.into(), &*page.source.path))));
    sourced.extend(
        written().map(|page| (page.own_output.as_ref().unwrap_or(&page.output).into(), &*page.source.path)),
    );
    sourced.extend(copies.iter().map(|file| (Cow::from(&file.name), &*file.path)));

    let generated = generated.iter().map(|(path, _)| (path.as_str(), None));
    let mut problems = find(generated.chain(sourced.iter().map(|(path, source)| (&**path, Some(*source)))));
    problems.extend(sourced.iter().filter_map(|(path, source)| forbidden_names::check(path, source)));
    let sources = written().map(|page| &page.source).chain(copies.iter().copied());
    problems.extend(sources.flat_map(forbidden_names::check_for_windows));
    problems
}

/// Each file is a path in the output, and its source if it has one.
fn find<'a>(files: impl Iterator<Item = (&'a str, Option<&'a Path>)>) -> Vec<Problem> {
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
