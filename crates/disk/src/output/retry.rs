//! On Windows an antivirus or the search indexer holds a new file for a moment, and it cannot then be moved or removed.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

/// Five seconds in all.
const PAUSES_IN_MS: [u64; 9] = [10, 20, 50, 100, 200, 420, 700, 1500, 2000];

/// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`, which have no `ErrorKind`.
const HELD_ON_WINDOWS: [i32; 2] = [32, 33];

/// Tries `change` again for as long as its refusal may yet pass.
pub(super) fn with_retries<T>(change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(change, thread::sleep)
}

fn retry<T>(mut change: impl FnMut() -> io::Result<T>, mut wait: impl FnMut(Duration)) -> io::Result<T> {
    for pause in PAUSES_IN_MS {
        match change() {
            Err(error) if may_pass(&error) => wait(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    change()
}

/// On every system, since the disk may be a Windows one: a shared folder, or `/mnt/c` in WSL.
fn may_pass(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of a change that is refused so many times, and how long it was waited for.
    fn refused(times: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, Duration) {
        let (mut refusals, mut waited) = (std::iter::repeat_n(kind, times), Duration::ZERO);
        let outcome =
            retry(|| refusals.next().map_or(Ok(()), |kind| Err(kind.into())), |pause| waited += pause);
        (outcome.map_err(|error| error.kind()), waited)
    }

    #[test]
    fn only_a_refusal_that_may_pass_is_waited_for_and_not_for_ever() {
        use ErrorKind::{PermissionDenied, ResourceBusy, StorageFull};
        assert_eq!(refused(0, PermissionDenied), (Ok(()), Duration::ZERO));
        assert_eq!(refused(2, ResourceBusy), (Ok(()), Duration::from_millis(30)));
        assert_eq!(refused(9, PermissionDenied), (Ok(()), Duration::from_secs(5)));
        assert_eq!(refused(10, PermissionDenied), (Err(PermissionDenied), Duration::from_secs(5)));
        assert_eq!(refused(1, StorageFull), (Err(StorageFull), Duration::ZERO));
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_is_really_held_is_renamed_once_it_is_let_go() {
        use std::fs::{self, File};
        use std::os::windows::fs::OpenOptionsExt;
        for held in ["new", "old"] {
            let folder = tempfile::tempdir().unwrap();
            let path = |name: &str| folder.path().join(name);
            ["new", "old"].into_iter().for_each(|name| fs::write(path(name), name).unwrap());
            let mut holder = Some(File::options().read(true).share_mode(0).open(path(held)).unwrap());
            retry(|| fs::rename(path("new"), path("old")), |_| holder = None).unwrap();
            assert!(holder.is_none(), "the {held} file was no obstacle");
            assert_eq!(fs::read_to_string(path("old")).unwrap(), "new");
        }
    }
}
