//! What a build under way has put on the disk, and must take away however it ends.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::retry::with_retries;

/// Whoever adds to an output folder holds this for reading, so that an interruption falls between two changes.
/// Each build's lock is held here until it ends.
static UNDER_WAY: RwLock<Vec<(TemporaryFiles, File)>> = RwLock::new(Vec::new());

#[derive(Clone, PartialEq, Eq)]
pub(super) struct TemporaryFiles {
    pub(super) scratch: PathBuf,
    pub(super) lock: PathBuf,
    /// The folders made for the output, innermost first. They go only if they are empty.
    pub(super) created: Vec<PathBuf>,
}

impl TemporaryFiles {
    /// `claim` makes the first of them, the lock. If it fails, the lock and the scratch folder are another build's.
    pub(super) fn begin<E>(&self, claim: impl FnOnce() -> Result<File, E>) -> Result<(), E> {
        let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
        claim().map(|lock| under_way.push((self.clone(), lock))).inspect_err(|_| self.remove_folders())
    }

    pub(super) fn end(&self) {
        let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
        under_way.extract_if(.., |(other, _)| other == self).for_each(|(_, lock)| self.remove(lock));
    }

    /// What cannot be cleaned up now is cleaned up by the next build.
    fn remove(&self, lock: File) {
        with_retries(|| fs::remove_dir_all(&self.scratch)).ok();
        with_retries(|| fs::remove_file(&self.lock)).ok();
        // On some Windows disks a removed file stays in its folder until it is closed.
        drop(lock);
        self.remove_folders();
    }

    fn remove_folders(&self) {
        self.created.iter().try_for_each(fs::remove_dir).ok();
    }
}

/// Holds off [`abandon_builds`] for as long as it is kept.
pub(super) fn uninterrupted() -> RwLockReadGuard<'static, Vec<(TemporaryFiles, File)>> {
    UNDER_WAY.read().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process, for Ctrl+C or SIGTERM. Each output folder is left whole, old or new, with no staging files.
pub fn abandon_builds(exit_code: i32) -> ! {
    let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
    under_way.drain(..).for_each(|(temporary, lock)| temporary.remove(lock));
    std::process::exit(exit_code)
}
