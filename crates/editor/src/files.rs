//! A course's files in memory, and changes to them. A path starts with `content/` or `templates/`.

use std::collections::BTreeMap;

pub use bytes::Bytes;
use problem::kinds::Opening;

pub const CONTENT: &str = "content/";
pub const TEMPLATES: &str = "templates/";
pub const MOST_FILES: usize = 10_000;
/// The page and the worker each hold the course, and a download holds it once more.
pub const MOST_MEGABYTES: usize = 256;

pub type Tree = BTreeMap<String, Bytes>;

/// What each path is to hold; `None` removes its file.
pub type Changes = BTreeMap<String, Option<Bytes>>;

/// Returns the changes that undo these.
pub(crate) fn apply(tree: &mut Tree, changes: &Changes) -> Changes {
    let mut undoing = Changes::new();
    for (path, bytes) in changes {
        let before = match bytes {
            Some(bytes) => tree.insert(path.clone(), bytes.clone()),
            None => tree.remove(path),
        };
        undoing.insert(path.clone(), before);
    }
    undoing
}

/// The changes that make this tree from nothing.
pub(crate) fn whole(tree: &Tree) -> Changes {
    tree.iter().map(|(path, bytes)| (path.clone(), Some(bytes.clone()))).collect()
}

/// Takes the length of each file.
pub fn check_limits(lengths: impl IntoIterator<Item = u64>) -> Result<(), Opening> {
    let (mut files, mut bytes): (usize, u64) = (0, 0);
    for length in lengths {
        files += 1;
        bytes = bytes.saturating_add(length);
    }
    if files > MOST_FILES {
        return Err(Opening::TooManyFiles { most: MOST_FILES });
    }
    if bytes > (MOST_MEGABYTES as u64) << 20 {
        return Err(Opening::TooLarge { megabytes: MOST_MEGABYTES });
    }
    Ok(())
}

/// The path as the author is shown it: within the content folder, if it is there.
pub(crate) fn shown(path: &str) -> &str {
    path.strip_prefix(CONTENT).unwrap_or(path)
}

/// The folder with its last `/`, and the file's name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// The name without its ending, and the ending with its dot.
pub(crate) fn split_ending(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('.').filter(|&dot| dot > 0).unwrap_or(name.len()))
}

/// Whether the site passes it over, as it does `.obsidian`. It is kept with the course all the same.
pub(crate) fn is_litter(path: &str) -> bool {
    path.split('/').any(site::is_litter)
}

pub(crate) fn is_page(path: &str) -> bool {
    path.starts_with(CONTENT) && site::paths::page_stem(path).is_some() && !is_litter(path)
}

/// Whatever its capitals, as on Windows, and be it a file or a folder.
pub(crate) fn is_taken(tree: &Tree, path: &str) -> bool {
    let path = path.to_lowercase();
    let is_same_or_within =
        |other: &str| other.strip_prefix(&path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    tree.keys().any(|other| is_same_or_within(&other.to_lowercase()))
}

/// This path or, if it is taken, the first free one such as `name-2.md`.
pub(crate) fn free_path(tree: &Tree, path: &str) -> String {
    let (folder, name) = split(path);
    let (stem, ending) = split_ending(name);
    let (mut free, mut number) = (path.to_owned(), 1);
    while is_taken(tree, &free) {
        number += 1;
        free = format!("{folder}{stem}-{number}{ending}");
    }
    free
}

/// Words as a file's name that any system and any address take. Empty if they have no letter or digit.
pub(crate) fn name_from(words: &str) -> String {
    const MOST_LETTERS: usize = 60;
    let words: String = site::nfc(words).to_lowercase().chars().take(MOST_LETTERS).collect();
    let parts: Vec<&str> =
        words.split(|sign: char| !sign.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    parts.join("-")
}
