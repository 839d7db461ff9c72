//! Tells whether the content folder is one of Obsidian's.

use crate::files::{File, Files, Root};

const SETTINGS_FOLDER: &str = ".obsidian";
const MOST_READ_BYTES: u64 = 64 << 10;

/// A vault that is kept in Git often leaves its settings out. Its clone must still give the same site.
pub(super) fn is_vault(files: &dyn Files) -> bool {
    let root = files.path(Root::Content);
    if files.has_folder(&root.join(SETTINGS_FOLDER)) {
        return true;
    }
    let ignored = File { name: ".gitignore".to_owned(), path: root.join(".gitignore"), linked_name: None };
    if !files.length(&ignored).is_ok_and(|length| length > 0) {
        return false;
    }
    let bytes = files.read(&ignored, 0..MOST_READ_BYTES).unwrap_or_default();
    String::from_utf8_lossy(&bytes)
        .lines()
        .any(|line| line.trim().split('/').any(|name| name == SETTINGS_FOLDER))
}
