//! Which folders a build may write into, and what in them it may touch.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::marker;
use crate::url::ancestors;
use crate::{Problem, Sources};

pub(super) fn check_overlap(out: &Path, sources: &Sources) -> Result<(), Problem> {
    let real_out = real_path(out);
    for (what, source) in [("content", &sources.content), ("templates", &sources.templates)] {
        let real_source = real_path(source);
        if real_out.starts_with(&real_source) || real_source.starts_with(&real_out) {
            let cause = format!("the output folder overlaps the {what} folder, {}", source.display());
            return Err(Problem::error(
                out,
                0,
                cause,
                "choose an `--out` folder that is neither inside it nor around it",
            ));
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
    let mut entries = fs::read_dir(out).map_err(|error| {
        Problem::error(
            out,
            0,
            format!("cannot use this as the output folder: {error}"),
            "choose another `--out` folder",
        )
    })?;
    if let Some(files) = marker::read(out)? {
        return Ok(files);
    }
    let name =
        |entry: std::io::Result<fs::DirEntry>| Some(entry.ok()?.file_name().to_string_lossy().into_owned());
    match entries.by_ref().filter_map(name).find(|name| !name.starts_with('.') && name != "CNAME") {
        None => Ok(BTreeSet::new()),
        Some(name) => {
            let cause =
                format!("the output folder is not empty (it holds `{name}`), and krestiki did not make it");
            Err(Problem::error(
                out,
                0,
                cause,
                "choose a new or empty `--out` folder, or empty this one yourself",
            ))
        }
    }
}

/// Whatever stands in the way of writing `path` that is not among the build's `own` files.
pub(super) fn obstacle(out: &Path, path: &str, own: &BTreeSet<String>) -> Option<PathBuf> {
    // On a disk that ignores case, a page renamed from `A.md` to `a.md` finds its own old file.
    let is_own = |name: &str| own.contains(name) || own.iter().any(|other| is_same_file(out, other, name));
    for folder in ancestors(path) {
        if !fs::symlink_metadata(out.join(folder)).ok()?.is_dir() {
            return (!is_own(folder)).then(|| out.join(folder));
        }
    }
    let place = out.join(path);
    if !fs::symlink_metadata(&place).ok()?.is_dir() {
        return (!is_own(path)).then_some(place);
    }
    let files = WalkDir::new(&place).into_iter().flatten().filter(|entry| !entry.file_type().is_dir());
    let name = |file: &Path| {
        file.strip_prefix(out).unwrap_or(file).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    };
    files.map(walkdir::DirEntry::into_path).find(|file| !own.contains(&name(file)))
}

fn is_same_file(out: &Path, a: &str, b: &str) -> bool {
    a.len() == b.len()
        && a.to_lowercase() == b.to_lowercase()
        && real_path(&out.join(a)) == real_path(&out.join(b))
}

/// Removes one of the build's own files, and the folders that this leaves empty.
pub(super) fn remove(out: &Path, path: &str) -> Result<(), Problem> {
    let place = out.join(path);
    // If a folder has become a link, or the file a folder, what is there now is not ours.
    let is_behind_link = ancestors(path).any(|folder| out.join(folder).is_symlink());
    if is_behind_link || fs::symlink_metadata(&place).is_ok_and(|found| !found.is_file()) {
        return Ok(());
    }
    if place.exists() {
        fs::remove_file(&place).map_err(|error| Problem::unwritable(&place, &error))?;
    }
    ancestors(path).rev().try_for_each(|folder| fs::remove_dir(out.join(folder))).ok();
    Ok(())
}
