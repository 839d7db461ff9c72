//! The system's watch on one folder, which may come, go or be replaced while the preview runs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher,
};
use problem::kinds::Command;
use same_file::Handle;

pub(super) enum Notice {
    Changed(PathBuf),
    EventsLost,
    Refused(Command),
}

pub(super) struct Root {
    /// As it was given: it may be relative, or a symlink.
    path: PathBuf,
    /// What the path led to when the watch was set.
    folder: Option<Handle>,
    watcher: Option<RecommendedWatcher>,
}

impl Root {
    pub(super) fn new(path: &Path) -> Root {
        Root { path: path.to_owned(), folder: None, watcher: None }
    }

    /// Watches the folder that the path leads to now, if there is one.
    pub(super) fn watch(&mut self, notices: &Sender<Notice>) -> Result<(), Command> {
        self.unwatch();
        self.folder = self.open();
        let (Some(_), Ok(real_path)) = (&self.folder, self.path.canonicalize()) else {
            return Ok(());
        };
        let (given, real, notices) = (self.path.clone(), real_path.clone(), notices.clone());
        let forward = move |event: notify::Result<Event>| {
            for notice in translate(event, &given, &real) {
                notices.send(notice).ok();
            }
        };
        // `CORE` leaves out reading. A symlink may only lead within the folder, which is watched anyway.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let watched = RecommendedWatcher::new(forward, config).and_then(|mut watcher| {
            watcher.watch(&real_path, RecursiveMode::Recursive)?;
            Ok(watcher)
        });
        match watched {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(_) if !real_path.exists() => {}
            Err(error) => return Err(refusal(&self.path, error)),
        }
        Ok(())
    }

    pub(super) fn unwatch(&mut self) {
        self.watcher = None;
        self.folder = None;
    }

    /// Whether the path now leads elsewhere, or the system has ended the watch.
    pub(super) fn is_stale(&self) -> bool {
        // Asking also closes a gap. On Linux the watcher's thread tells of a new folder before it watches that
        // folder, but answers only afterwards: so a file put there is either found by the caller or told of later.
        let has_ended =
            |watcher: &RecommendedWatcher| watcher.watched_paths().is_ok_and(|paths| paths.is_empty());
        self.watcher.as_ref().is_some_and(has_ended) || self.open() != self.folder
    }

    /// An empty folder counts as none. It may be being deleted, which on some Windows disks waits until it is closed.
    fn open(&self) -> Option<Handle> {
        let has_entries = self.path.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        if has_entries { Handle::from_path(&self.path).ok() } else { None }
    }
}

/// The system spells paths under `real`, and the notices under `given`.
fn translate(event: notify::Result<Event>, given: &Path, real: &Path) -> Vec<Notice> {
    let event = match event {
        Ok(event) if event.need_rescan() => return vec![Notice::EventsLost],
        Ok(event) => event,
        Err(error) if matches!(error.kind, ErrorKind::MaxFilesWatch) => {
            return vec![Notice::Refused(refusal(given, error))];
        }
        // A folder that cannot be read is reported by the build, and a watch that has ended is found by `is_stale`.
        Err(_) => return Vec::new(),
    };
    let mut notices = Vec::new();
    for path in &event.paths {
        let Ok(inner) = path.strip_prefix(real) else { continue };
        let is_litter = inner.iter().any(|name| site::is_litter(&name.to_string_lossy()));
        // Windows also calls a folder modified when something in it is, be that litter.
        let is_echo = event.kind == EventKind::Modify(ModifyKind::Any) && path.is_dir();
        // What becomes of the root itself is found by `is_stale`.
        if !is_litter && !is_echo && path != real {
            notices.push(Notice::Changed(given.join(inner)));
        }
    }
    notices
}

fn refusal(folder: &Path, error: notify::Error) -> Command {
    let folder = folder.to_owned();
    match error.kind {
        ErrorKind::MaxFilesWatch => Command::WatchLimit { folder },
        ErrorKind::Io(error) => Command::CannotWatch { folder, why: (&error).into() },
        _ => Command::CannotWatch { folder, why: (&io::Error::other(error)).into() },
    }
}
