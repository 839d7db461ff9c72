//! Pictures on their way out: each is cleaned, and a page shows a small copy of a large one.
//!
//! A copy's name holds a hash of its picture, so the output folder is all that one build must leave for the next.

mod survey;
mod svg;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use picture::{Cleaned, Format, SmallCopy};
use problem::{Problem, kinds};

use crate::input::{read_bytes, read_ends};
use crate::paths::ASSETS_FOLDER;

pub(crate) use survey::{Small, Survey};

const MOST_MEGABYTES: usize = 64;
/// What a picture in a page may cost a reader with no warning.
const MOST_SHOWN_KILOBYTES: usize = 400;
/// At some 400 KB each, this bounds the memory.
const MOST_REMEMBERED: usize = 256;

/// `None` for a file that is published as it is.
pub(crate) fn cleaned(source: &Path) -> Result<Option<Cleaned>, Problem> {
    if Format::of(&read_ends(source, 12)?).is_none() {
        return Ok(None);
    }
    Ok(read_bytes(source, MOST_MEGABYTES << 20)?.and_then(|bytes| picture::clean(&bytes)))
}

/// The warning for a picture whose readers get this many bytes, if that is too many.
pub(crate) fn costly(source: &Path, bytes: usize) -> Option<Problem> {
    (bytes > MOST_SHOWN_KILOBYTES * 1000)
        .then(|| Problem::warning(source, kinds::Picture::Costly { kilobytes: bytes.div_ceil(1000) }))
}

/// A small copy's bytes.
#[derive(Clone)]
pub(crate) struct Made {
    pub(crate) bytes: Vec<u8>,
    /// Given if the picture could not be decoded, and so stands in for its own copy, or if the copy is heavy.
    pub(crate) warning: Option<Problem>,
}

/// Whether a copy is worth holding in memory once it is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Once,
    Again,
}

/// `earlier` gives what the last build wrote under the copy's name.
pub(crate) fn small_copy(
    source: &Path,
    small: &Small,
    need: Need,
    earlier: impl FnOnce() -> Option<Vec<u8>>,
) -> Result<Made, Problem> {
    type Slot = Arc<OnceLock<Vec<u8>>>;
    static REMEMBERED: Mutex<BTreeMap<String, Slot>> = Mutex::new(BTreeMap::new());
    let slot: Slot = {
        let mut all = REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = all.get(&small.path).cloned().unwrap_or_default();
        if need == Need::Again && all.insert(small.path.clone(), slot.clone()).is_none() {
            let other = all.keys().find(|&path| *path != small.path).cloned();
            other.filter(|_| all.len() > MOST_REMEMBERED).and_then(|path| all.remove(&path));
        }
        slot
    };
    let read = || cleaned(source)?.ok_or_else(|| Problem::error(source, kinds::File::ChangedMeanwhile));
    // It stays empty if no copy can be made.
    let bytes = slot.get_or_init(|| {
        let make = || small.copy.make(&read().ok().filter(|picture| small.is_of(picture))?);
        earlier().filter(|bytes| is_finished(bytes, small.copy)).or_else(make).unwrap_or_default()
    });
    if !bytes.is_empty() {
        return Ok(Made { bytes: bytes.clone(), warning: costly(source, bytes.len()) });
    }
    Ok(Made { bytes: read()?.bytes, warning: Some(Problem::warning(source, kinds::Picture::Undecodable)) })
}

/// Not cut short by a power cut, nor a picture that stood in for its copy.
fn is_finished(bytes: &[u8], copy: SmallCopy) -> bool {
    picture::clean(bytes)
        .is_some_and(|old| old.is_whole && old.size() == Some(copy.size) && SmallCopy::of(&old).is_none())
}

/// What the preview sends at `path` for a picture on disk: its small copy if that is the path's, or else itself.
pub(crate) fn previewed(path: &str, source: &Path) -> Result<Option<Vec<u8>>, Problem> {
    let survey = if path.starts_with(ASSETS_FOLDER) { Survey::of(path, source)? } else { Survey::default() };
    match survey.small.filter(|small| small.path == path) {
        Some(small) => Ok(Some(small_copy(source, &small, Need::Again, || None)?.bytes)),
        None => Ok(cleaned(source)?.map(|picture| picture.bytes)),
    }
}
