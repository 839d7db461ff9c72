//! What users stored with each release, for both test programs.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(crate) const FORMATS: [&str; 2] = ["format-1", "format-2"];

pub(crate) fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

/// Copies a file, or a folder with all that it holds.
pub(crate) fn copy(name: &str, to: &Path) {
    let from = path(name);
    for file in WalkDir::new(&from).into_iter().map(Result::unwrap).filter(|file| file.path().is_file()) {
        // Joining an empty path would add a slash.
        let copy: PathBuf = to.iter().chain(file.path().strip_prefix(&from).unwrap()).collect();
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file.path(), copy).unwrap();
    }
}
