//! The service worker: the theme's script, told which files to keep.

use xxhash_rust::xxh3::Xxh3;

use super::marked_as_utf_8;
use crate::output::{LARGEST_HELD, Written};
use crate::paths::{NOT_FOUND, SITEMAP};
use crate::url;

/// A site of at most this many bytes is kept whole; of a larger one, the pages that were visited.
const OFFLINE_LIMIT: usize = LARGEST_HELD;

/// `essentials` are kept whatever the site's size.
pub(crate) fn worker(script: &str, files: &[Written], essentials: &[&str]) -> String {
    // A host may refuse to serve these, and a reader never needs them.
    let is_for_readers = |path: &str| {
        !matches!(path, "CNAME" | SITEMAP | NOT_FOUND) && !path.starts_with('.') && !path.contains("/.")
    };
    let mut kept: Vec<&Written> = files.iter().filter(|file| is_for_readers(&file.path)).collect();
    let is_whole = kept.iter().map(|file| file.size).sum::<usize>() <= OFFLINE_LIMIT;
    kept.retain(|file| is_whole || essentials.contains(&file.path.as_str()));
    kept.sort_by_key(|file| &file.path);

    let mut version = Xxh3::new();
    for file in &kept {
        version.update(file.path.as_bytes());
        version.update(&file.hash.to_le_bytes());
    }
    // Percent-encoding leaves nothing that could end a string.
    let paths: Vec<String> = kept.iter().map(|file| format!("\"{}\"", url::encode(&file.path))).collect();
    let build = format!(
        "{{version: \"{:016x}\", isWhole: {is_whole}, files: [{}]}}",
        version.digest(),
        paths.join(",")
    );
    marked_as_utf_8(format!("const BUILD = {build};\n{script}"))
}
