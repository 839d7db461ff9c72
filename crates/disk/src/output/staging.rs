//! Writes a site beside the old one, and swaps it in only when every check has passed.
//!
//! Files arrive by renaming, so none is ever half-written. There is no `fsync`: it costs ten times the
//! writes, and a rebuild mends a power cut.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use problem::Problem;
use problem::kinds::Output;
use site::Sink;
use site::paths::{NO_JEKYLL, WORKER, hash_in};

use super::cleanup::{TemporaryFiles, uninterrupted};
use super::marker::{self, MARKER};
use super::ownership;
use super::retry::with_retries;
use super::swap::{Swap, unwritable, with_folder};
use crate::Folders;

const SCRATCH: &str = ".krestiki-staging";
const LOCK: &str = ".krestiki-lock";

#[derive(Default)]
struct Progress {
    /// In the scratch folder, waiting to be moved.
    staged: Vec<String>,
    /// Already in place with the same bytes. They keep their dates, so hosts and caches see no change.
    unchanged: Vec<String>,
}

pub(super) struct Staging {
    out: PathBuf,
    /// What earlier builds wrote.
    own: BTreeSet<String>,
    /// The names at the top of the folder when the build began, in lower case. Nothing new needs checking.
    present: BTreeSet<String>,
    temporary: TemporaryFiles,
    progress: Mutex<Progress>,
}

impl Staging {
    pub(super) fn open(out: &Path, folders: &Folders) -> Result<Staging, Problem> {
        ownership::check_overlap(out, folders)?;
        let real_out = ownership::real_path(out);
        let created: Vec<PathBuf> =
            real_out.ancestors().take_while(|folder| !folder.exists()).map(Path::to_owned).collect();
        // `new/../dist` must not make `new`.
        let out = if out.components().any(|part| part == Component::ParentDir) && !out.exists() {
            &real_out
        } else {
            out
        };
        if created.is_empty() {
            ownership::own_files(out)?;
        }
        let refusal = |error: io::Error| match error.kind() {
            io::ErrorKind::WouldBlock => Problem::error(out, Output::Locked),
            _ => unwritable(out, &error),
        };
        let temporary = TemporaryFiles { scratch: out.join(SCRATCH), lock: out.join(LOCK), created };
        temporary.begin(|| lock(out)).map_err(refusal)?;
        let mut staging = Staging {
            out: out.to_owned(),
            own: BTreeSet::new(),
            present: BTreeSet::new(),
            temporary,
            progress: Mutex::default(),
        };
        staging.prepare().map_err(refusal)?;
        // Read under the lock: a build that has just finished may have changed it.
        staging.own = ownership::own_files(out)?;
        Ok(staging)
    }

    fn prepare(&mut self) -> io::Result<()> {
        let _whole = uninterrupted();
        if fs::symlink_metadata(&self.temporary.scratch).is_ok() {
            with_retries(|| fs::remove_dir_all(&self.temporary.scratch))?;
        }
        for entry in fs::read_dir(&self.out)? {
            self.present.insert(entry?.file_name().to_string_lossy().to_lowercase());
        }
        fs::create_dir(&self.temporary.scratch)
    }

    fn may_exist(&self, path: &str) -> bool {
        self.present.contains(&top(path).to_lowercase())
    }

    /// `is_same` compares what is to be written with a file; `write` writes it.
    fn stage(
        &self,
        path: &str,
        is_same: impl Fn(&Path) -> bool,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let place = self.out.join(path);
        let progress = || self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        if self.may_exist(path) {
            match ownership::obstacle(&self.out, path, &self.own) {
                // The owner's own copy serves, and stays theirs.
                Some(foreign) if foreign == place && (path == NO_JEKYLL || is_same(&place)) => {
                    return Ok(());
                }
                Some(foreign) => {
                    return Err(Problem::error(&foreign, Output::InTheWay { path: path.to_owned() }));
                }
                None if self.own.contains(path) && is_same(&place) => {
                    progress().unchanged.push(path.to_owned());
                    return Ok(());
                }
                None => {}
            }
        }
        let draft = self.temporary.scratch.join(path);
        let created = {
            let _whole = uninterrupted();
            with_folder(&draft, || File::create(&draft))
        };
        created.and_then(|mut file| write(&mut file)).map_err(|error| match error.kind() {
            // One report for the whole disk, not one for each file.
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => unwritable(&self.out, &error),
            _ => unwritable(&place, &error),
        })?;
        progress().staged.push(path.to_owned());
        Ok(())
    }

    pub(super) fn commit(mut self) -> Result<(), Problem> {
        let Progress { mut staged, unchanged } =
            std::mem::take(self.progress.get_mut().unwrap_or_else(PoisonError::into_inner));
        let new: BTreeSet<String> = staged.iter().cloned().chain(unchanged).collect();
        let (stale_assets, stale): (Vec<&String>, Vec<&String>) =
            self.own.difference(&new).partition(|path| is_hashed(path));
        // A page must never be there before its assets, nor the worker before its files.
        staged.sort_by_cached_key(|path| (!is_hashed(path), path == WORKER, path.clone()));
        let mut moves: Vec<&str> =
            staged.iter().map(|path| if self.may_exist(path) { path } else { top(path) }).collect();
        let mut moved: BTreeSet<&str> = BTreeSet::new();
        moves.retain(|path| moved.insert(path));

        let _whole = uninterrupted();
        Swap::run(&self.out, &self.temporary.scratch, |swap| {
            // Until the end the marker lists old and new, so that after a kill the next build knows them all.
            self.mark(swap, self.own.union(&new))?;
            stale.iter().try_for_each(|path| swap.remove(path))?;
            moves.iter().try_for_each(|path| swap.put(path))?;
            stale_assets.iter().try_for_each(|path| swap.remove(path))?;
            if self.own.is_subset(&new) { Ok(()) } else { self.mark(swap, new.iter()) }
        })
    }

    fn mark<'a>(&self, swap: &mut Swap, paths: impl Iterator<Item = &'a String>) -> Result<(), Problem> {
        fs::write(self.temporary.scratch.join(MARKER), marker::text(paths))
            .map_err(|error| unwritable(&self.out, &error))?;
        swap.put(MARKER)
    }
}

impl Sink for Staging {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        let is_same = |place: &Path| {
            let has_same_length =
                fs::metadata(place).is_ok_and(|old| old.is_file() && old.len() == bytes.len() as u64);
            has_same_length && fs::read(place).is_ok_and(|old| old == bytes)
        };
        self.stage(path, is_same, |draft| draft.write_all(bytes))
    }

    fn is_taken(&self, path: &str) -> bool {
        self.may_exist(path) && ownership::obstacle(&self.out, path, &self.own).is_some()
    }

    fn copy(&self, path: &str, source: &site::File) -> Result<(), Problem> {
        let source = &source.path;
        let is_same = |place: &Path| place.is_file() && has_same_bytes(source, place).unwrap_or(false);
        // Not `fs::copy`, which would carry over a read-only flag.
        self.stage(path, is_same, |draft| io::copy(&mut File::open(source)?, draft).map(drop))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        self.temporary.end();
    }
}

fn lock(out: &Path) -> io::Result<File> {
    fs::create_dir_all(out)?;
    let lock = File::options().create(true).append(true).read(true).open(out.join(LOCK))?;
    // Some network disks cannot lock, which is no reason not to build.
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        _ => Ok(lock),
    }
}

fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

fn is_hashed(path: &str) -> bool {
    hash_in(path).is_some()
}

fn has_same_bytes(a: &Path, b: &Path) -> io::Result<bool> {
    let (mut a, mut b) = (BufReader::new(File::open(a)?), BufReader::new(File::open(b)?));
    loop {
        let (left, right) = (a.fill_buf()?, b.fill_buf()?);
        let length = left.len().min(right.len());
        if length == 0 || left[..length] != right[..length] {
            return Ok(left.is_empty() && right.is_empty());
        }
        a.consume(length);
        b.consume(length);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stage(project: &Path, files: &[&str], text: &str) -> Staging {
        let folders = Folders {
            content: project.join("content"),
            templates: project.join("templates"),
            earlier_output: None,
        };
        let staging = Staging::open(&project.join("dist"), &folders).unwrap();
        files.iter().for_each(|path| staging.put(path, text.as_bytes()).unwrap());
        staging
    }

    fn tree(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
        entries.map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok())).collect()
    }

    /// From outside, no failure can be timed to come after the checks, as that of a file held open on Windows does.
    #[test]
    fn a_failure_half_way_through_the_swap_is_undone() {
        let folder = tempfile::tempdir().unwrap();
        let project = folder.path();
        stage(project, &["a", "b/stale", "c", "d/old", "z"], "old").commit().unwrap();
        let before = tree(project);
        let staging = stage(project, &["a", "c/inner", "d/new/inner", "e/inner", "z"], "new");
        fs::remove_file(staging.temporary.scratch.join("z")).unwrap();
        assert!(staging.commit().is_err());
        assert_eq!(tree(project), before);
    }
}
