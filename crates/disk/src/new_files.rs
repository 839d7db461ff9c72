//! Adds files to an author's folder, and never overwrites one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Debug)]
pub enum NotWritten {
    Exists(PathBuf),
    Failed(io::Error),
}

/// Writes every file or, if any is already there, none.
pub fn write_new(files: &[(PathBuf, &[u8])]) -> Result<(), NotWritten> {
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(NotWritten::Exists(path.clone()));
    }
    let write = |(path, bytes): &(PathBuf, &[u8])| -> io::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        File::create_new(path)?.write_all(bytes)
    };
    files.iter().try_for_each(write).map_err(NotWritten::Failed)
}
