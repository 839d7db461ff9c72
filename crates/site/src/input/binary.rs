//! Looks at a file that may be too large to read whole.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::time::SystemTime;

use problem::Problem;

use super::unreadable;

/// Changes when a file is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp(u64, Option<SystemTime>);

impl Stamp {
    pub(crate) fn length(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }

    pub(crate) fn of(path: &Path) -> Result<Stamp, Problem> {
        let found = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
        Ok(Stamp(found.len(), found.modified().ok()))
    }
}

/// The first and the last `length` bytes, or all of a shorter file.
pub(crate) fn read_ends(path: &Path, length: usize) -> Result<Vec<u8>, Problem> {
    let read = || -> io::Result<Vec<u8>> {
        let (mut file, length, mut bytes) = (fs::File::open(path)?, length as u64, Vec::new());
        (&file).take(length).read_to_end(&mut bytes)?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(length).max(length)))?;
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| unreadable(path, &error))
}
