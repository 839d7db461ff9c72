//! The one door for writing: to a folder, to memory for the preview, or nowhere for a check.

mod marker;
mod ownership;
mod staging;
mod swap;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use problem::Problem;
use xxhash_rust::xxh3::xxh3_64;

use crate::input::{File, read_bytes};

pub(crate) use staging::Staging;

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

    fn write(&self, path: &str, bytes: &[u8]) -> Result<Written, Problem> {
        self.put(path, bytes)?;
        Ok(Written { path: path.to_owned(), size: bytes.len(), hash: xxh3_64(bytes) })
    }

    fn copy(&self, file: &File) -> Result<Written, Problem> {
        if let Some(bytes) = read_bytes(&file.path, LARGEST_HELD)? {
            return self.write(&file.name, &bytes);
        }
        self.stream(&file.name, &file.path)?;
        // It is never kept offline, so its exact size and hash do not matter.
        Ok(Written { path: file.name.clone(), size: LARGEST_HELD + 1, hash: 0 })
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
    Large(PathBuf),
}

impl Served {
    pub fn read(&self) -> std::io::Result<Vec<u8>> {
        match self {
            Served::Bytes(bytes) => Ok(bytes.clone()),
            Served::Large(path) => fs::read(path),
        }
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

impl Sink for Memory {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.insert(path, Served::Bytes(bytes.to_vec()))
    }

    fn stream(&self, path: &str, source: &Path) -> Result<(), Problem> {
        self.insert(path, Served::Large(source.to_owned()))
    }
}
