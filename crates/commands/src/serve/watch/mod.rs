//! Learns from the system's file events what the author has changed, and gathers the events of one save.

mod root;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use problem::Lang;
use problem::kinds::Command;

use crate::console;
use root::{Notice, Root};

/// The steps of one save follow each other more closely than this.
const QUIET: Duration = Duration::from_millis(2);
/// How long a save that seems half done, or a stream of changes, can hold back what is known.
const LONGEST_GATHERING: Duration = Duration::from_millis(100);
/// No event tells of a folder that is not there yet, or of a link that now leads elsewhere.
const ROOT_CHECK_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Changes {
    /// Files and folders that were written, added, removed or renamed: sorted, each once, and spelled under the
    /// watched folder as it was given. A folder stands for all that is in it. A file that a symlink also leads to
    /// is named only by its own path.
    Paths(Vec<PathBuf>),
    /// Anything may have changed: events were lost, or a watched folder itself came, went or was replaced.
    Unknown,
}

pub(super) struct Watcher {
    roots: [Root; 2],
    sender: Sender<Notice>,
    notices: Receiver<Notice>,
    lang: Lang,
}

impl Watcher {
    /// The folders need not exist. Should the system refuse to watch later on, that is printed in `lang`.
    pub(super) fn new(folders: [&Path; 2], lang: Lang) -> Result<Watcher, Command> {
        let (sender, notices) = channel();
        let mut roots = folders.map(Root::new);
        for root in &mut roots {
            root.watch(&sender)?;
        }
        Ok(Watcher { roots, sender, notices, lang })
    }

    /// Whatever changes after this has returned is told by a later call.
    pub(super) fn wait(&mut self) -> Changes {
        loop {
            let changes = self.notices.recv_timeout(ROOT_CHECK_INTERVAL).ok().map(|first| self.gather(first));
            if self.renew_stale_watches() {
                return Changes::Unknown;
            }
            if let Some(changes) = changes {
                return changes;
            }
        }
    }

    fn gather(&mut self, first: Notice) -> Changes {
        let deadline = Instant::now() + LONGEST_GATHERING;
        let mut paths = BTreeSet::new();
        let (mut are_events_lost, mut refusal) = (false, None);
        let mut next = Some(first);
        while let Some(notice) = next {
            match notice {
                Notice::Changed(path) => drop(paths.insert(path)),
                Notice::EventsLost => are_events_lost = true,
                Notice::Refused(kind) => refusal = Some(kind),
            }
            next = self.next_of_same_save(&paths, deadline);
        }
        if are_events_lost || names_a_lost_folder(&paths) {
            // They may have told of new folders, which are then not watched.
            self.roots.iter_mut().for_each(Root::unwatch);
            return Changes::Unknown;
        }
        if let Some(kind) = refusal {
            console::refuse(kind, self.lang);
            return Changes::Unknown;
        }
        Changes::Paths(paths.into_iter().collect())
    }

    fn next_of_same_save(&self, paths: &BTreeSet<PathBuf>, deadline: Instant) -> Option<Notice> {
        let time_left = deadline.checked_duration_since(Instant::now())?;
        match self.notices.recv_timeout(QUIET) {
            Ok(notice) => Some(notice),
            Err(_) if seems_half_saved(paths) => self.notices.recv_timeout(time_left).ok(),
            Err(_) => None,
        }
    }

    /// Whether there were any.
    fn renew_stale_watches(&mut self) -> bool {
        let mut has_renewed = false;
        for root in self.roots.iter_mut().filter(|root| root.is_stale()) {
            has_renewed = true;
            if let Err(kind) = root.watch(&self.sender) {
                console::refuse(kind, self.lang);
            }
        }
        has_renewed
    }
}

/// An editor first empties the file or moves it aside, and then writes it.
fn seems_half_saved(paths: &BTreeSet<PathBuf>) -> bool {
    let present: Vec<_> = paths.iter().filter_map(|path| path.metadata().ok()).collect();
    present.is_empty() || present.iter().any(|found| found.is_file() && found.len() == 0)
}

/// Whether something changed in a folder that is gone, with no word of its going. Wine calls a renamed folder by
/// its old name.
fn names_a_lost_folder(paths: &BTreeSet<PathBuf>) -> bool {
    let mut folders = paths.iter().filter_map(|path| path.parent());
    folders.any(|folder| !paths.contains(folder) && !folder.exists())
}
