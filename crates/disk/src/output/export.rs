//! The file that an export writes. It is written aside and renamed, and takes the place only of an earlier export.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use problem::Problem;
use problem::kinds::Export;

use super::ownership::real_path;
use super::retry::with_retries;
use crate::Folders;

/// No export is as large, so a larger file is not read.
const MOST_BYTES: u64 = 256 << 20;

/// A place that is safe to write to.
pub struct ExportFile {
    shown: PathBuf,
    real: PathBuf,
}

impl ExportFile {
    pub fn claim(file: &Path, folders: &Folders) -> Result<ExportFile, Problem> {
        let real = real_path(file);
        for folder in [&folders.content, &folders.templates] {
            if real.starts_with(real_path(folder)) {
                return Err(Problem::error(file, Export::AmongSources { folder: folder.clone() }));
            }
        }
        match is_free(&real) {
            Ok(true) => Ok(ExportFile { shown: file.to_owned(), real }),
            Ok(false) => Err(Problem::error(file, Export::NotOurs)),
            Err(error) => Err(unwritable(file, &error)),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Problem> {
        let aside = self.real.with_file_name(format!(".krestiki-export-{}", std::process::id()));
        let written =
            write_whole(&aside, bytes).and_then(|()| with_retries(|| fs::rename(&aside, &self.real)));
        written.map_err(|error| {
            fs::remove_file(&aside).ok();
            unwritable(&self.shown, &error)
        })
    }
}

/// The path within the content folder of a file that is named from elsewhere, as when it is dropped on a terminal.
pub fn name_in_content(path: &Path, folders: &Folders) -> Option<PathBuf> {
    // A link is a page under its own name, so only its folder is resolved.
    let real = real_path(&Path::new(".").join(path.parent()?)).join(path.file_name()?);
    let within = real.strip_prefix(real_path(&folders.content)).ok()?;
    real.is_file().then(|| within.to_owned())
}

/// Whether to write here would lose nothing.
fn is_free(path: &Path) -> io::Result<bool> {
    let metadata = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        found => found?,
    };
    if !metadata.is_file() || metadata.len() > MOST_BYTES {
        return Ok(false);
    }
    Ok(metadata.len() == 0 || site::is_export(&fs::read(path)?))
}

fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

fn unwritable(file: &Path, error: &io::Error) -> Problem {
    Problem::error(file, Export::Unwritable { why: error.into() })
}
