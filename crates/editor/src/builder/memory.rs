//! The builder's copy of the course as `site` reads it, and the place where a site is gathered.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use problem::{Problem, kinds};
use site::{File, Files, Found, Root, Sink};

use crate::files::{Bytes, Tree, is_litter};

#[derive(Default)]
pub(super) struct Memory(Mutex<Tree>);

impl Memory {
    pub(super) fn tree(&self) -> MutexGuard<'_, Tree> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, file: &File) -> io::Result<Bytes> {
        self.tree().get(&*file.path.to_string_lossy()).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Files for Memory {
    fn path(&self, root: Root) -> &Path {
        Path::new(match root {
            Root::Content => "content",
            Root::Templates => "templates",
        })
    }

    fn list(&self, _: Root, within: &Path) -> Option<Found> {
        let (tree, start) = (self.tree(), within.to_string_lossy().into_owned());
        let near =
            tree.range(start.clone()..).map(|(path, _)| path).take_while(|path| path.starts_with(&start));
        let mut found = Found::default();
        for path in near.filter(|path| Path::new(path).starts_with(within) && !is_litter(path)) {
            let name = path.split_once('/').map_or("", |(_, name)| name).to_owned();
            if name.contains(char::is_control) {
                found.problems.push(Problem::error(Path::new(path), kinds::File::NameNotText));
            } else {
                found.files.push(File { name, path: PathBuf::from(path), linked_name: None });
            }
        }
        Some(found)
    }

    fn has_folder(&self, path: &Path) -> bool {
        let start = format!("{}/", path.to_string_lossy().replace('\\', "/"));
        self.tree().range(start.clone()..).next().is_some_and(|(first, _)| first.starts_with(&start))
    }

    fn length(&self, file: &File) -> io::Result<u64> {
        Ok(self.bytes(file)?.len() as u64)
    }

    fn read(&self, file: &File, part: Range<u64>) -> io::Result<Vec<u8>> {
        let bytes = self.bytes(file)?;
        let within = |offset: u64| offset.min(bytes.len() as u64) as usize;
        Ok(bytes[within(part.start)..within(part.end)].to_vec())
    }
}

pub(super) struct Gathered<'a> {
    pub(super) sources: &'a Memory,
    pub(super) site: Memory,
}

impl Sink for Gathered<'_> {
    fn put(&self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.site.tree().insert(path.to_owned(), Bytes::copy_from_slice(bytes));
        Ok(())
    }

    fn copy(&self, path: &str, source: &File) -> Result<(), Problem> {
        let bytes = self.sources.bytes(source).map_err(|error| site::unreadable(&source.path, &error))?;
        self.site.tree().insert(path.to_owned(), bytes);
        Ok(())
    }
}
