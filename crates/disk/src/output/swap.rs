//! Changes to the output folder, each in one step, which can all be undone if a later one fails.

use std::path::{Path, PathBuf};
use std::{fs, io};

use problem::Problem;
use problem::kinds::Output;
use site::ancestors;

use super::retry::with_retries;

pub(super) struct Swap<'a> {
    out: &'a Path,
    /// On the same disk. New files wait there under their own paths, and old ones under hidden names.
    scratch: &'a Path,
    /// Each path that was changed, and whether its old file is kept.
    journal: Vec<(&'a str, bool)>,
}

impl<'a> Swap<'a> {
    /// If `changes` fails, the folder is put back as it was.
    pub(super) fn run(
        out: &'a Path,
        scratch: &'a Path,
        changes: impl FnOnce(&mut Swap<'a>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut swap = Swap { out, scratch, journal: Vec::new() };
        // If undoing fails too, it stops short of the marker, which then lets the next build mend all.
        changes(&mut swap).inspect_err(|_| drop(swap.undo()))
    }

    /// Moves a file, or a new folder, in from the scratch folder.
    pub(super) fn put(&mut self, path: &'a str) -> Result<(), Problem> {
        let (place, kept) = (self.out.join(path), self.kept());
        let has_old = place.is_file();
        let put = || {
            if has_old {
                // Some disks have no hard links.
                fs::hard_link(&place, &kept)
                    .or_else(|_| with_retries(|| fs::copy(&place, &kept)).map(drop))?;
            }
            replace(&self.scratch.join(path), &place)
        };
        put().map_err(|error| unwritable(&place, &error))?;
        self.journal.push((path, has_old));
        Ok(())
    }

    /// Removes one of the build's own files, and the folders that this leaves empty.
    pub(super) fn remove(&mut self, path: &'a str) -> Result<(), Problem> {
        // If a folder has become a link, or the file anything else, what is there now is not ours.
        if ancestors(path).any(|folder| self.out.join(folder).is_symlink()) {
            return Ok(());
        }
        let place = self.out.join(path);
        if fs::symlink_metadata(&place).is_ok_and(|found| found.is_file()) {
            with_retries(|| fs::rename(&place, self.kept())).map_err(|error| unwritable(&place, &error))?;
            self.journal.push((path, true));
        }
        self.prune(path);
        Ok(())
    }

    fn undo(&mut self) -> io::Result<()> {
        while let Some((path, has_old)) = self.journal.pop() {
            if has_old {
                replace(&self.kept(), &self.out.join(path))?;
            } else {
                with_retries(|| fs::rename(self.out.join(path), self.kept()))?;
                self.prune(path);
            }
        }
        Ok(())
    }

    /// Where the old file of the journal's next entry is kept.
    fn kept(&self) -> PathBuf {
        self.scratch.join(format!(".old-{}", self.journal.len()))
    }

    fn prune(&self, path: &str) {
        ancestors(path).rev().try_for_each(|folder| fs::remove_dir(self.out.join(folder))).ok();
    }
}

/// An empty folder in the way holds nothing to lose.
fn replace(new: &Path, place: &Path) -> io::Result<()> {
    with_retries(|| {
        with_folder(place, || fs::rename(new, place))
            .or_else(|error| fs::remove_dir(place).map_err(|_| error).and_then(|()| fs::rename(new, place)))
    })
}

/// Makes the file's folder only if the action finds it missing, which saves a call for most files.
pub(super) fn with_folder<T>(file: &Path, action: impl Fn() -> io::Result<T>) -> io::Result<T> {
    match (action(), file.parent()) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| action())
        }
        (result, _) => result,
    }
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::InvalidFilename => Problem::error(path, Output::PathRefused { error: error.into() }),
        _ => Problem::error(path, Output::Unwritable { error: error.into() }),
    }
}
