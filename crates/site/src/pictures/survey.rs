//! What is known of a copied file before any page is rendered. No pixel is decoded for it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use picture::{Cleaned, Format, RECIPE, Size, SmallCopy, holds_location};
use problem::Problem;
use problem::kinds::Picture;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{MOST_MEGABYTES, cleaned, svg};
use crate::input::{Stamp, read_ends};
use crate::paths::hashed;
use crate::url::media_type;

/// Cameras write their notes at one end of a file.
const SEARCHED: usize = 4 << 20;
/// A shorter file is a placeholder, not a damaged picture.
const SHORTEST_PICTURE: usize = 64;

#[derive(Clone, Default)]
pub(crate) struct Survey {
    /// Of what a page shows: the small copy, if there is one.
    pub(crate) size: Option<Size>,
    pub(crate) small: Option<Small>,
    /// Of the file as it is published; `None` if it is no picture.
    pub(crate) bytes: Option<usize>,
    pub(crate) warning: Option<Picture>,
}

#[derive(Clone)]
pub(crate) struct Small {
    pub(crate) path: String,
    pub(super) copy: SmallCopy,
}

impl Small {
    fn of(picture: &Cleaned) -> Option<Small> {
        let copy = SmallCopy::of(picture)?;
        let hash = xxh3_64_with_seed(&picture.bytes, RECIPE);
        Some(Small { path: hashed("picture", hash, copy.extension()), copy })
    }

    pub(super) fn is_of(&self, picture: &Cleaned) -> bool {
        Small::of(picture).is_some_and(|small| small.path == self.path)
    }
}

impl Survey {
    /// Remembered while the file stays as it is, so that a preview's rebuild reads no picture.
    pub(crate) fn of(name: &str, source: &Path) -> Result<Survey, Problem> {
        static KNOWN: Mutex<BTreeMap<PathBuf, (Stamp, Survey)>> = Mutex::new(BTreeMap::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let stamp = Stamp::of(source)?;
        if let Some((_, survey)) = known().get(source).filter(|(then, _)| *then == stamp) {
            return Ok(survey.clone());
        }
        let survey = match cleaned(source)? {
            Some(picture) => Survey::of_cleaned(&picture),
            None => Survey::of_other(name, source, stamp.length())?,
        };
        known().insert(source.to_owned(), (stamp, survey.clone()));
        Ok(survey)
    }

    fn of_cleaned(picture: &Cleaned) -> Survey {
        let (small, size) = (Small::of(picture), picture.size());
        let warning = match size {
            Some(Size { width, height }) if picture.is_enormous() => {
                Some(Picture::Enormous { width, height })
            }
            Some(_) if picture.is_whole => None,
            _ => Some(Picture::Damaged),
        };
        Survey {
            size: small.as_ref().map(|small| small.copy.size).or(size),
            small,
            bytes: Some(picture.bytes.len()),
            warning,
        }
    }

    fn of_other(name: &str, source: &Path, length: usize) -> Result<Survey, Problem> {
        let kind = media_type(name);
        if !kind.starts_with("image/") && !kind.starts_with("video/") {
            return Ok(Survey::default());
        }
        let ends = read_ends(source, SEARCHED)?;
        let size = if kind.starts_with("image/svg") { svg::size(&ends) } else { Size::stored(&ends) };
        // AVIF and icons start with a zero, and browsers show them under any name.
        let should_have_size = matches!(kind, "image/jpeg" | "image/png" | "image/webp" | "image/gif")
            && ends.len() >= SHORTEST_PICTURE
            && ends[0] != 0;
        let warning = if Format::of(&ends).is_some() {
            Some(Picture::TooHeavy { megabytes: MOST_MEGABYTES })
        } else if holds_location(ends.len() as u64, &mut |at| {
            ends[at.start as usize..at.end as usize].to_vec()
        }) {
            Some(Picture::HoldsLocation)
        } else {
            (should_have_size && size.is_none()).then_some(Picture::Damaged)
        };
        Ok(Survey { size, small: None, bytes: kind.starts_with("image/").then_some(length), warning })
    }
}
