//! Finds the files in a folder, leaving out litter and whatever a link would pull in from outside.

use std::path::{Path, PathBuf};

use lesson::nfc;
use problem::{Fault, Problem, kinds};
use walkdir::{DirEntry, WalkDir};

use super::unreadable;

#[derive(Clone, Debug)]
pub(crate) struct File {
    /// Within its folder: composed Unicode, with `/` between the parts.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

/// Whether a file or folder of this name is left behind by an editor or a system, and is no part of a site.
pub fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !matches!(name, ".well-known" | ".htaccess");
    is_hidden
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#')
        || ["~", ".bak", ".swp"].iter().any(|ending| name.ends_with(ending))
        || is_system_litter(name)
}

/// What Windows and macOS put into a folder unasked.
pub(crate) fn is_system_litter(name: &str) -> bool {
    ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// The files under `root`, sorted by name.
pub(crate) fn discover(root: &Path, problems: &mut Vec<Problem>) -> Vec<File> {
    let mut files = Vec::new();
    // The depth of the linked folder being walked, if any.
    let mut linked_depth: Option<usize> = None;
    let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                problems.extend(walk_problem(root, &error));
                continue;
            }
        };
        linked_depth = linked_depth.filter(|&depth| entry.depth() > depth);
        let is_folder = entry.file_type().is_dir();
        match admit(root, &entry, linked_depth.is_some()) {
            Ok(Some(_)) if is_folder => {
                linked_depth = linked_depth.or(entry.path_is_symlink().then_some(entry.depth()))
            }
            Ok(Some(name)) => files.push(File { name, path: entry.into_path() }),
            refusal => {
                problems.extend(refusal.err().map(|fault| Problem::new(entry.path(), fault)));
                if is_folder {
                    walk.skip_current_dir();
                }
            }
        }
    }
    files.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
    files
}

/// The entry's name within `root`; `None` for litter.
fn admit(root: &Path, entry: &DirEntry, is_behind_link: bool) -> Result<Option<String>, Fault> {
    if is_litter(&entry.file_name().to_string_lossy()) {
        return Ok(None);
    }
    if entry.path_is_symlink() {
        let inside = entry.path().canonicalize().ok().zip(root.canonicalize().ok());
        let is_published = |path: &Path| !path.iter().any(|name| is_litter(&name.to_string_lossy()));
        if !inside.is_some_and(|(target, root)| target.strip_prefix(root).is_ok_and(is_published)) {
            return Err(Fault::error(0, kinds::File::SymlinkLeaves { folder: root.to_owned() }));
        }
        // A few such links could name more files than any disk holds.
        if is_behind_link && entry.file_type().is_dir() {
            return Err(Fault::error(0, kinds::File::SymlinkWithinSymlink));
        }
    }
    if !entry.file_type().is_dir() && !entry.file_type().is_file() {
        return Err(Fault::warning(0, kinds::File::Special));
    }
    let relative = entry.path().strip_prefix(root).ok().and_then(Path::to_str);
    match relative.filter(|name| !name.contains(char::is_control)) {
        Some(name) => Ok(Some(nfc(name).replace(std::path::MAIN_SEPARATOR, "/"))),
        None => Err(Fault::error(0, kinds::File::NameNotText)),
    }
}

fn walk_problem(root: &Path, error: &walkdir::Error) -> Option<Problem> {
    let path = error.path().unwrap_or(root);
    if error.depth() > 0 && is_litter(&path.file_name()?.to_string_lossy()) {
        return None;
    }
    Some(match error.io_error() {
        None => Problem::error(path, kinds::File::SymlinkLoops),
        Some(_) if path.is_symlink() && !path.exists() => Problem::warning(path, kinds::File::SymlinkDangles),
        Some(error) => unreadable(path, error),
    })
}
