//! Finds the files in a folder, leaving out litter and whatever a link would pull in from outside.

use std::path::Path;

use problem::{Fault, Place, Problem, kinds};
use site::{File, Found, is_litter, nfc, unreadable};
use walkdir::{DirEntry, WalkDir};

/// A path's cost grows with its depth, and so does the number of paths in a chain of folders.
const DEEPEST: usize = 64;

/// The files at or under `within`. It is looked for from `root` down, so that its name is the one on the disk.
pub(crate) fn walk(root: &Path, within: &Path) -> Found {
    let mut found = Found::default();
    let is_wanted = |path: &Path| within == root || path.starts_with(within) || within.starts_with(path);
    // The depth of the linked folder being walked, if any.
    let mut linked_depth: Option<usize> = None;
    let mut walk = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                found.problems.extend(walk_problem(root, &error).filter(|problem| is_wanted(problem.path())));
                continue;
            }
        };
        linked_depth = linked_depth.filter(|&depth| entry.depth() > depth);
        let is_folder = entry.file_type().is_dir();
        let admitted =
            if is_wanted(entry.path()) { admit(root, &entry, linked_depth.is_some()) } else { Ok(None) };
        match admitted {
            Ok(Some(_)) if is_folder => {
                linked_depth = linked_depth.or(entry.path_is_symlink().then_some(entry.depth()))
            }
            // A file that stands where `within` has a folder is not under it.
            Ok(Some(file)) => found.files.extend(Some(file).filter(|file| file.path.starts_with(within))),
            refusal => {
                found.problems.extend(refusal.err().map(|fault| Problem::new(entry.path(), fault)));
                if is_folder {
                    walk.skip_current_dir();
                }
            }
        }
    }
    found
}

/// `None` for litter.
fn admit(root: &Path, entry: &DirEntry, is_behind_link: bool) -> Result<Option<File>, Fault> {
    let error = |why: kinds::File| Fault::error(Place::Whole, why);
    let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
    if is_litter(&entry.file_name().to_string_lossy()) {
        return Ok(None);
    }
    let mut linked_name: Option<String> = None;
    if entry.path_is_symlink() || is_behind_link {
        let real = path.canonicalize().ok().zip(root.canonicalize().ok());
        let name = real.and_then(|(target, root)| name_within(&root, &target));
        let name = name.filter(|name| !name.split('/').any(is_litter));
        linked_name =
            Some(name.ok_or_else(|| error(kinds::File::SymlinkLeaves { folder: root.to_owned() }))?);
    }
    // A few such links could name more files than any disk holds.
    if entry.path_is_symlink() && is_behind_link && is_folder {
        return Err(error(kinds::File::SymlinkWithinSymlink));
    }
    if is_folder && entry.depth() > DEEPEST {
        return Err(Fault::error(Place::Whole, kinds::Limit::FolderDepth { levels: DEEPEST }));
    }
    if !is_folder && !entry.file_type().is_file() {
        return Err(Fault::warning(Place::Whole, kinds::File::Special));
    }
    match name_within(root, path).filter(|name| !name.contains(char::is_control)) {
        Some(name) => Ok(Some(File { name, path: path.to_owned(), linked_name })),
        None => Err(error(kinds::File::NameNotText)),
    }
}

fn name_within(root: &Path, path: &Path) -> Option<String> {
    Some(nfc(path.strip_prefix(root).ok()?.to_str()?).replace(std::path::MAIN_SEPARATOR, "/"))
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
