//! Which folders a build may write into, and what in them it may touch.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use problem::Problem;
use problem::kinds::Output;
use site::ancestors;
use walkdir::WalkDir;

use super::marker;
use crate::Folders;
use site::is_system_litter;

pub(super) fn check_overlap(out: &Path, folders: &Folders) -> Result<(), Problem> {
    let real_out = real_path(out);
    for source in [&folders.content, &folders.templates] {
        let real_source = real_path(source);
        if real_out.starts_with(&real_source) || real_source.starts_with(&real_out) {
            return Err(Problem::error(out, Output::Overlaps { source: source.clone() }));
        }
    }
    Ok(())
}

/// The path with every link and `..` resolved, as far as it exists.
pub(super) fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            Component::Normal(name) => {
                real = real.join(name).canonicalize().unwrap_or_else(|_| real.join(name))
            }
            root => real.push(root),
        }
    }
    real
}

/// The files that earlier builds wrote into an existing folder. Refuses a folder that is someone else's.
pub(super) fn own_files(out: &Path) -> Result<BTreeSet<String>, Problem> {
    let mut entries = fs::read_dir(out)
        .map_err(|error| Problem::error(out, Output::Unusable { error: (&error).into() }))?;
    if let Some(files) = marker::read(out)? {
        return Ok(files);
    }
    let name =
        |entry: std::io::Result<fs::DirEntry>| Some(entry.ok()?.file_name().to_string_lossy().into_owned());
    match entries
        .by_ref()
        .filter_map(name)
        .find(|name| !name.starts_with('.') && name != "CNAME" && !is_system_litter(name))
    {
        None => Ok(BTreeSet::new()),
        Some(name) => Err(Problem::error(out, Output::NotOurs { name })),
    }
}

/// Whatever stands in the way of writing `path` that is not among the build's `own` files.
pub(super) fn obstacle(out: &Path, path: &str, own: &BTreeSet<String>) -> Option<PathBuf> {
    let is_own = |file: &Path| {
        // On a disk that ignores case, a page renamed from `A.md` to `a.md` finds its own old file.
        let as_stored = || name_within(&real_path(out), &real_path(file));
        !file.is_symlink() && (own.contains(&name_within(out, file)) || own.contains(&as_stored()))
    };
    for place in ancestors(path).chain([path]).map(|part| out.join(part)) {
        if !fs::symlink_metadata(&place).ok()?.is_dir() {
            return Some(place).filter(|place| !is_own(place));
        }
    }
    let inside = WalkDir::new(out.join(path)).sort_by_file_name().into_iter().flatten();
    inside
        .filter(|entry| !entry.file_type().is_dir())
        .map(walkdir::DirEntry::into_path)
        .find(|file| !is_own(file))
}

fn name_within(folder: &Path, file: &Path) -> String {
    file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
