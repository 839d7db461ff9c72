//! The one door for writing: to a folder, to memory for the preview, or nowhere for a check.

mod marker;
mod ownership;
mod patience;
mod proofs;
mod staging;
mod swap;
mod traces;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use problem::{Problem, Proof};
use xxhash_rust::xxh3::xxh3_64;

use crate::input::{File, read_bytes};
use crate::pictures::{self, Made, Need, Small};

pub(crate) use proofs::Proofs;
pub(crate) use staging::Staging;
pub use traces::abandon_builds;

/// A larger file is streamed.
pub(crate) const LARGEST_HELD: usize = 2 * 1024 * 1024;

/// What is remembered of a file once it has gone out.
pub(crate) struct Written {
    pub(crate) path: String,
    pub(crate) size: usize,
    pub(crate) hash: u64,
}

pub(crate) trait Sink: Sync {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem>;

    /// For a file too large to hold in memory.
    fn stream(&self, path: &str, source: &Path) -> Result<(), Problem>;

    /// The sentences that were checked in a source file. Few runs want them.
    fn note_proofs(&self, _source: &Path, _proofs: Vec<Proof>) {}

    /// Whether something that no build wrote stands at this path.
    fn is_taken(&self, _path: &str) -> bool {
        false
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<Written, Problem> {
        self.put(path, bytes)?;
        Ok(Written { path: path.to_owned(), size: bytes.len(), hash: xxh3_64(bytes) })
    }

    /// What the last build wrote at this path.
    fn earlier(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// Also gives the warning about a picture that could not be made smaller.
    fn small_copy(&self, source: &Path, small: &Small) -> Result<(Written, Option<Problem>), Problem> {
        let Made { bytes, warning } =
            pictures::small_copy(source, small, Need::Once, || self.earlier(&small.path))?;
        Ok((self.write(&small.path, &bytes)?, warning))
    }

    fn copy(&self, file: &File) -> Result<Written, Problem> {
        if let Some(picture) = pictures::cleaned(&file.path)? {
            return self.write(&file.name, &picture.bytes);
        }
        if let Some(bytes) = read_bytes(&file.path, LARGEST_HELD)? {
            return self.write(&file.name, &bytes);
        }
        self.refer(&file.name, &file.path)
    }

    fn refer(&self, path: &str, source: &Path) -> Result<Written, Problem> {
        self.stream(path, source)?;
        // It is past the offline budget, so its exact size and hash do not matter.
        Ok(Written { path: path.to_owned(), size: LARGEST_HELD + 1, hash: 0 })
    }
}

pub(crate) struct Discard;

impl Sink for Discard {
    fn put(&self, _: &str, _: &[u8]) -> Result<(), Problem> {
        Ok(())
    }

    fn stream(&self, _: &str, _: &Path) -> Result<(), Problem> {
        Ok(())
    }
}

/// A file of a previewed site.
#[derive(Clone, Debug)]
pub enum Served {
    Bytes(Vec<u8>),
    /// A copied file, or the picture that a small copy is made from.
    Large(PathBuf),
}

impl Served {
    pub fn read(&self) -> std::io::Result<Vec<u8>> {
        match self {
            Served::Bytes(bytes) => Ok(bytes.clone()),
            Served::Large(source) => self.picture("")?.map_or_else(|| fs::read(source), Ok),
        }
    }

    /// If the file at `path` in the site is a picture, its bytes as they are published: cleaned, or the small copy.
    pub fn picture(&self, path: &str) -> std::io::Result<Option<Vec<u8>>> {
        let Served::Large(source) = self else { return Ok(None) };
        pictures::previewed(path, source).map_err(|problem| std::io::Error::other(problem.to_string()))
    }
}

#[derive(Default)]
pub(crate) struct Memory(Mutex<BTreeMap<String, Served>>);

impl Memory {
    pub(crate) fn into_files(self) -> BTreeMap<String, Served> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn insert(&self, path: &str, file: Served) -> Result<(), Problem> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), file);
        Ok(())
    }
}

/// Files stay on disk, and pictures untouched, until a browser asks for them.
impl Sink for Memory {
    fn copy(&self, file: &File) -> Result<Written, Problem> {
        self.refer(&file.name, &file.path)
    }

    fn small_copy(&self, source: &Path, small: &Small) -> Result<(Written, Option<Problem>), Problem> {
        Ok((self.refer(&small.path, source)?, None))
    }

    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.insert(path, Served::Bytes(bytes.to_vec()))
    }

    fn stream(&self, path: &str, source: &Path) -> Result<(), Problem> {
        self.insert(path, Served::Large(source.to_owned()))
    }
}
