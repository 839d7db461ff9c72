//! Zip archives: a saved course, and a site to publish.

use std::io::{Cursor, Read, Write};

use problem::kinds::Opening;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files::{Bytes, MOST_FILES, Tree, check_limits};
use crate::opening::course_paths;

/// Past this size, an archive may unpack to only so many times its own length.
const SUSPECT_BYTES: u64 = 32 << 20;
const MOST_GROWTH: u64 = 100;

/// Not compressed, so that saving is quick and the result is never taken for a bomb.
pub fn of_course(files: &Tree) -> Bytes {
    pack(files, |_| CompressionMethod::Stored)
}

pub(crate) fn of_site(files: &Tree) -> Bytes {
    pack(files, |path| match site::media_type(path).split('/').next() {
        Some("image" | "audio" | "video") => CompressionMethod::Stored,
        _ => CompressionMethod::Deflated,
    })
}

fn pack(files: &Tree, method: impl Fn(&str) -> CompressionMethod) -> Bytes {
    let write = || -> Result<Vec<u8>, ZipError> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            archive.start_file(path, SimpleFileOptions::default().compression_method(method(path)))?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("memory takes any bytes, and a tree has no name twice").into()
}

/// The course in an archive. Every limit is checked before anything is unpacked.
pub fn open_course(bytes: &[u8]) -> Result<Tree, Opening> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
    // Folders are entries too.
    if archive.len() > 2 * MOST_FILES {
        return Err(Opening::TooManyFiles { most: MOST_FILES });
    }
    let (mut names, mut lengths): (Vec<String>, Vec<u64>) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(refusal)?;
        // Explorer writes names in the system's code page, and does not say which that is.
        names.push(str::from_utf8(entry.name_raw()).map_err(|_| Opening::NamesUnknown)?.to_owned());
        lengths.push(entry.size());
    }
    check_limits(lengths.iter().copied().filter(|&length| length > 0))?;
    let unpacked: u64 = lengths.iter().sum();
    if unpacked > SUSPECT_BYTES.max(MOST_GROWTH * bytes.len() as u64) {
        return Err(Opening::Bomb { megabytes: (unpacked >> 20) as usize });
    }
    if archive.has_duplicate_names() {
        return Err(Opening::Damaged);
    }
    let chosen = course_paths(&names)?;
    check_limits(chosen.iter().map(|&(index, _)| lengths[index]))?;

    let mut files = Tree::new();
    for (index, path) in chosen {
        let mut file: Vec<u8> = Vec::new();
        let entry = archive.by_index(index).map_err(refusal)?;
        // The stated length may be a lie.
        let read = entry.take(lengths[index] + 1).read_to_end(&mut file);
        if read.is_err() || file.len() as u64 != lengths[index] {
            return Err(Opening::Damaged);
        }
        files.insert(path, file.into());
    }
    Ok(files)
}

fn refusal(error: ZipError) -> Opening {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Opening::Encrypted,
        _ => Opening::Damaged,
    }
}
