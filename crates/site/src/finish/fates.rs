//! What becomes of each file in the content folder, and why.

use std::path::PathBuf;

use problem::kinds::{Counted, KeptBack, Privacy, Published};
use problem::{Count, Noun, Problem};

use super::Checked;
use super::used::Used;
use crate::files::{File, Root};
use crate::page::Site;
use crate::paths::page_stem;

/// How many of the files that are kept back a build names.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Published(Published),
    KeptBack(KeptBack),
}

/// In the order of their paths.
pub(crate) fn fates(site: &Site, Checked { used, .. }: &Checked) -> Vec<(PathBuf, Fate)> {
    let plan = &site.plan;
    let mut all: Vec<(PathBuf, Fate)> = Vec::new();
    for page in plan.pages.iter().filter(|page| page.is_written()) {
        all.push((
            page.source.path.clone(),
            Fate::Published(Published::Page { output: page.output.clone() }),
        ));
    }
    for (&copy, why) in &used.copies {
        all.push((plan.copies[copy].file.path.clone(), Fate::Published(why.clone())));
    }
    all.extend(kept_back(site, used).map(|(file, why)| (file.path.clone(), Fate::KeptBack(why))));
    all.extend(site.settings.file.iter().map(|file| (file.path.clone(), Fate::KeptBack(KeptBack::Settings))));
    all.sort_by(|(one, _), (other, _)| one.cmp(other));
    all
}

/// What `exclude` skips is left out, as its author knows of it.
pub(super) fn note_on_kept_back(site: &Site, used: &Used) -> Option<Problem> {
    let kept = kept_back(site, used).filter(|(_, why)| *why != KeptBack::Excluded);
    let mut names: Vec<&str> = kept.map(|(file, _)| file.name.as_str()).collect();
    if names.is_empty() {
        return None;
    }
    names.sort_unstable();
    let pages = names.iter().filter(|name| page_stem(name).is_some()).count();
    let (files, pages) = (Count(names.len() - pages, Noun::File), Count(pages, Noun::Page));
    let note = Privacy::KeptBack {
        counts: match (files.0, pages.0) {
            (0, _) => Counted::OneKind { count: pages },
            (_, 0) => Counted::OneKind { count: files },
            _ => Counted::Both { files, pages },
        },
        first: names.iter().take(MOST_NAMED).collect(),
        more: if names.len() > MOST_NAMED { "…" } else { "" },
    };
    Some(Problem::note(site.files.path(Root::Content), note))
}

fn kept_back<'a>(site: &'a Site, used: &'a Used) -> impl Iterator<Item = (&'a File, KeptBack)> {
    let unused = site.plan.copies.iter().enumerate().filter(|(index, _)| !used.copies.contains_key(index));
    let withheld = site.plan.withheld.iter().map(|entry| (&entry.file, entry.why.clone()));
    unused.map(|(_, copy)| (&copy.file, KeptBack::Unused)).chain(withheld)
}
