//! Which build the preview shows. A page carries the version that it came from, and reloads when there is another.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A closed tab keeps its thread no longer than this. An open one asks again.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub(super) struct Version {
    number: Mutex<u128>,
    changed: Condvar,
}

impl Version {
    /// Counts on from the time, so that a restarted preview repeats no version.
    pub(super) fn new() -> Version {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Version { number: Mutex::new(now.as_nanos()), changed: Condvar::new() }
    }

    pub(super) fn current(&self) -> String {
        self.number().to_string()
    }

    /// Makes every open page reload.
    pub(super) fn bump(&self) {
        *self.number() += 1;
        self.changed.notify_all();
    }

    /// The current version, as soon as it is not `known`, or after [`LONGEST_WAIT`].
    pub(super) fn wait_for_other_than(&self, known: &str) -> String {
        let is_known = |number: &mut u128| number.to_string() == known;
        let waited = self.changed.wait_timeout_while(self.number(), LONGEST_WAIT, is_known);
        let (number, _) = waited.unwrap_or_else(PoisonError::into_inner);
        number.to_string()
    }

    fn number(&self) -> MutexGuard<'_, u128> {
        self.number.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
