//! The copies that pages show in place of large pictures.
//!
//! A copy's name holds a hash of its picture, so the output folder is all that one build must leave for the next.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use picture::{Cleaned, RECIPE, Size, SmallCopy};
use problem::Problem;
use problem::kinds::{self, Picture};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::cleaning::{Published, published};
use crate::files::{File, Files};
use crate::paths::hashed;

/// What a picture in a page may cost a reader with no warning.
const MOST_SHOWN_KILOBYTES: usize = 400;
/// At some 400 KB each, this bounds the memory.
const MOST_REMEMBERED: usize = 128;

/// What is known of a copy before it is made.
#[derive(Clone)]
pub(crate) struct Small {
    pub(crate) path: String,
    copy: SmallCopy,
}

impl Small {
    pub(super) fn of(photo: &Cleaned) -> Option<Small> {
        let copy = SmallCopy::of(photo)?;
        let hash = xxh3_64_with_seed(&photo.bytes, RECIPE);
        Some(Small { path: hashed("picture", hash, copy.extension()), copy })
    }

    pub(super) fn size(&self) -> Size {
        self.copy.size
    }

    /// Not cut short by a power cut, nor a picture that stood in for its copy.
    fn is_finished(&self, bytes: &[u8]) -> bool {
        picture::clean(bytes).is_some_and(|old| {
            old.is_whole && old.size() == Some(self.size()) && SmallCopy::of(&old).is_none()
        })
    }
}

pub(crate) struct Made {
    pub(crate) bytes: Vec<u8>,
    /// Given if the picture could not be decoded, and so stands in for its own copy, or if the copy is heavy.
    pub(crate) warning: Option<Picture>,
}

/// `None` within if the picture cannot be decoded.
type Slot = Arc<OnceLock<Result<Option<Vec<u8>>, Problem>>>;

/// The latest copies, by path. A preview and single files ask for the same ones again and again.
#[derive(Default)]
pub(crate) struct SmallCopies {
    latest: Mutex<VecDeque<(String, Slot)>>,
    /// Held while a copy that takes much memory is made, so that there is one at a time.
    heavy_turn: Mutex<()>,
}

impl SmallCopies {
    pub(crate) fn get(&self, files: &dyn Files, file: &File, small: &Small) -> Result<Made, Problem> {
        let read = || match published(files, file)? {
            Published::Photo(photo) if Small::of(&photo).is_some_and(|now| now.path == small.path) => {
                Ok(photo)
            }
            _ => Err(Problem::error(&file.path, kinds::File::ChangedMeanwhile)),
        };
        let make = || match files.earlier_output(&small.path).filter(|bytes| small.is_finished(bytes)) {
            Some(bytes) => Ok(Some(bytes)),
            None => {
                let _turn = small.copy.is_heavy_to_make.then(|| self.heavy_turn.lock());
                Ok(small.copy.make(&read()?))
            }
        };
        match self.slot(&small.path).get_or_init(make).clone() {
            Ok(Some(bytes)) => Ok(Made { warning: cost_warning(bytes.len()), bytes }),
            Ok(None) => Ok(Made { bytes: read()?.bytes, warning: Some(Picture::Undecodable) }),
            Err(problem) => Err(problem),
        }
    }

    fn slot(&self, path: &str) -> Slot {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // A file that could not be read may be readable now.
        latest.retain(|(_, slot)| !slot.get().is_some_and(Result::is_err));
        if let Some((_, slot)) = latest.iter().find(|(other, _)| other == path) {
            return Arc::clone(slot);
        }
        let slot = Slot::default();
        latest.truncate(MOST_REMEMBERED - 1);
        latest.push_front((path.to_owned(), Arc::clone(&slot)));
        slot
    }
}

/// For a picture whose readers get this many bytes, if that is too many.
pub(super) fn cost_warning(bytes: usize) -> Option<Picture> {
    (bytes > MOST_SHOWN_KILOBYTES * 1000).then(|| Picture::Costly { kilobytes: bytes.div_ceil(1000) })
}
