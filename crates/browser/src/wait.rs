//! Waiting on a condition, never for a fixed time.

use std::thread;
use std::time::{Duration, Instant};

/// Reached only when something is broken, so it can allow for a very busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(15);

#[track_caller]
pub fn wait_for(what: &str, is_done: impl FnMut() -> bool) {
    assert!(comes_true(is_done), "waited {PATIENCE:?} in vain for {what}");
}

pub(crate) fn comes_true(mut is_done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(POLL);
    }
    true
}
