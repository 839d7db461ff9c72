//! The one way in for a course's files, whether they are on a disk or in a browser's memory.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use problem::{Problem, kinds};

/// The two folders of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Content,
    /// Its files override the stock ones by name. It need not exist.
    Templates,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Within its root: composed Unicode, with `/` between the parts.
    pub name: String,
    /// As messages show it. It starts with its root's path.
    pub path: PathBuf,
    /// If it is reached through a symbolic link, the name of the file that is really read.
    pub linked_name: Option<String>,
}

/// What a folder holds, in any order, and what could not be listed.
#[derive(Debug, Default)]
pub struct Found {
    pub files: Vec<File>,
    pub problems: Vec<Problem>,
}

pub trait Files: Send + Sync {
    fn path(&self, root: Root) -> &Path;

    /// The files at or under `within`, which starts with the root's path, but for [litter](is_litter).
    /// `None` if there is no such root.
    fn list(&self, root: Root, within: &Path) -> Option<Found>;

    fn length(&self, file: &File) -> io::Result<u64>;

    /// As much of this part as the file has.
    fn read(&self, file: &File, part: Range<u64>) -> io::Result<Vec<u8>>;

    /// Whether there is a folder at this path, even one that is litter.
    fn has_folder(&self, _path: &Path) -> bool {
        false
    }

    /// What an earlier build wrote at this path of the site. It only saves work, and never changes a result.
    fn earlier_output(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }
}

/// `None` if the file is larger than `limit`.
pub(crate) fn read_whole(files: &dyn Files, file: &File, limit: usize) -> Result<Option<Vec<u8>>, Problem> {
    let bytes = files.read(file, 0..limit as u64 + 1).map_err(|error| unreadable(&file.path, &error))?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::error(path, kinds::File::Unreadable { error: error.into() })
}

/// Whether a file or folder of this name is left behind by an editor or a system, and is no part of a site.
pub fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !matches!(name, ".well-known" | ".htaccess");
    is_hidden
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#')
        || ["~", ".bak", ".swp"].iter().any(|ending| name.ends_with(ending))
        || is_system_litter(name)
}

/// What Windows and macOS put into a folder unasked.
pub fn is_system_litter(name: &str) -> bool {
    ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
}
