//! Notices changes by looking, which works alike on every system and disk, and for a folder that appears later.

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use walkdir::WalkDir;

const SHORTEST_REST: Duration = Duration::from_millis(100);

/// Each file's path, size and time of change.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub(super) struct Watcher<'a> {
    folders: [&'a Path; 2],
    known: Listing,
}

impl Watcher<'_> {
    pub(super) fn new(folders: [&Path; 2]) -> Watcher<'_> {
        Watcher { folders, known: list(folders) }
    }

    pub(super) fn wait_for_change(&mut self) {
        loop {
            let started = Instant::now();
            let listing = list(self.folders);
            if listing != self.known {
                self.known = listing;
                return;
            }
            // However large the site, looking takes at most a tenth of the time.
            sleep(SHORTEST_REST.max(started.elapsed() * 9));
        }
    }
}

fn list(folders: [&Path; 2]) -> Listing {
    let walk = |folder: &Path| {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        entries.filter_entry(|entry| {
            entry.depth() == 0 || !site::is_litter(&entry.file_name().to_string_lossy())
        })
    };
    let files = folders.into_iter().flat_map(walk).flatten().filter(|entry| !entry.file_type().is_dir());
    files
        .filter_map(|entry| {
            entry.metadata().ok().map(|found| (entry.into_path(), found.len(), found.modified().ok()))
        })
        .collect()
}
