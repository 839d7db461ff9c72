//! What a build under way has put on the disk, and must take away however it ends.

use std::fs;
use std::path::PathBuf;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::patience::patiently;

/// Whoever adds to an output folder holds this for reading, so that an interruption falls between two changes.
static UNDER_WAY: RwLock<Vec<Traces>> = RwLock::new(Vec::new());

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Traces {
    pub(super) scratch: PathBuf,
    pub(super) lock: PathBuf,
    /// The folders made for the output, innermost first. They go only if they are empty.
    pub(super) created: Vec<PathBuf>,
}

impl Traces {
    /// `claim` makes the first of them. If it fails, the lock and the scratch folder are another build's.
    pub(super) fn begin<T, E>(&self, claim: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
        claim().inspect(|_| under_way.push(self.clone())).inspect_err(|_| self.remove_folders())
    }

    pub(super) fn end(&self) {
        let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
        under_way.retain(|other| other != self);
        self.remove();
    }

    /// What cannot be cleaned up now is cleaned up by the next build.
    fn remove(&self) {
        patiently(|| fs::remove_dir_all(&self.scratch)).ok();
        patiently(|| fs::remove_file(&self.lock)).ok();
        self.remove_folders();
    }

    fn remove_folders(&self) {
        self.created.iter().try_for_each(fs::remove_dir).ok();
    }
}

/// Holds off [`abandon_builds`] for as long as it is kept.
pub(super) fn uninterrupted() -> RwLockReadGuard<'static, Vec<Traces>> {
    UNDER_WAY.read().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process, for Ctrl+C. Each output folder is left whole, old or new, with no staging files.
pub fn abandon_builds(exit_code: i32) -> ! {
    let under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
    under_way.iter().for_each(Traces::remove);
    std::process::exit(exit_code)
}
