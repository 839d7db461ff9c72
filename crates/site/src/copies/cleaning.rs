//! The bytes that readers get for a file.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};
use picture::{Cleaned, Format, Uncleanable};
use problem::kinds::{Limit, Picture};
use problem::{Fault, Problem};

use crate::files::{File, Files, read_whole, unreadable};
use crate::text::BOM;
use crate::url::media_type;

/// Of a file that must be cleaned.
const MOST_MEGABYTES: usize = 64;
/// Enough to tell a format by, even a drawing that opens with a long comment.
const START: u64 = 16 << 10;

pub(crate) enum Published {
    /// JPEG, PNG or WebP, whatever its name says.
    Photo(Cleaned),
    Drawing(Vec<u8>),
    Text(Language, Vec<u8>),
    /// There is nothing in it to clean.
    AsItIs {
        length: u64,
    },
}

/// Of a text that may name other files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Html,
    Css,
    /// JSON too.
    Script,
}

impl Language {
    fn of(name: &str) -> Option<Language> {
        match media_type(name) {
            kind if kind.contains("html") => Some(Language::Html),
            "text/css" => Some(Language::Css),
            kind if kind.ends_with("javascript") || kind.ends_with("json") => Some(Language::Script),
            _ => None,
        }
    }
}

impl Published {
    /// `None` for a file that goes out as it is.
    pub(crate) fn into_bytes(self) -> Option<Vec<u8>> {
        match self {
            Published::Photo(Cleaned { bytes, .. })
            | Published::Drawing(bytes)
            | Published::Text(_, bytes) => Some(bytes),
            Published::AsItIs { .. } => None,
        }
    }
}

pub(crate) fn published(files: &dyn Files, file: &File) -> Result<Published, Problem> {
    let read = |part: Range<u64>| files.read(file, part).map_err(|error| unreadable(&file.path, &error));
    let whole = || {
        let too_large = || Problem::error(&file.path, Limit::FileSize { megabytes: MOST_MEGABYTES });
        read_whole(files, file, MOST_MEGABYTES << 20)?.ok_or_else(too_large)
    };
    let length = files.length(file).map_err(|error| unreadable(&file.path, &error))?;
    let start = read(0..START)?;
    if Format::of(&start).is_some()
        && length <= (MOST_MEGABYTES << 20) as u64
        && let Some(photo) = picture::clean(&whole()?)
    {
        return Ok(Published::Photo(photo));
    }
    if Format::of(&start).is_some() {
        return Err(Problem::error(&file.path, Picture::TooHeavy { megabytes: MOST_MEGABYTES }));
    }
    // A part that cannot be read must not pass for a part with no location.
    let mut failure: Option<Problem> = None;
    let mut read_part =
        |part: Range<u64>| read(part).map_err(|problem| failure = Some(problem)).unwrap_or_default();
    if picture::holds_location(length, &mut read_part) {
        return Err(Problem::error(&file.path, Picture::HoldsLocation));
    }
    if let Some(problem) = failure {
        return Err(problem);
    }
    match Language::of(&file.name) {
        Some(language) => match cleaned_text(whole()?, language) {
            Ok(bytes) => Ok(Published::Text(language, bytes)),
            Err(fault) => Err(Problem::new(&file.path, fault)),
        },
        None if media_type(&file.name).starts_with("image/svg") || picture::is_svg(&start) => {
            let cleaned = picture::clean_svg(&whole()?);
            cleaned.map(Published::Drawing).map_err(|why| Problem::error(&file.path, refusal(why)))
        }
        None => Ok(Published::AsItIs { length }),
    }
}

pub(crate) fn refusal(why: Uncleanable) -> Picture {
    match why {
        Uncleanable::HoldsLocation => Picture::HoldsLocation,
        Uncleanable::MalformedSvg { line } => Picture::MalformedSvg { line },
        Uncleanable::Overpacked => Picture::Overpacked,
    }
}

/// A hand-written file is not ours to refuse for its encoding. Windows-1251 gives back any bytes that it was given.
pub(super) fn decoded(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    match UTF_8.decode(bytes) {
        (text, encoding, false) => (text, encoding),
        _ => (WINDOWS_1251.decode_without_bom_handling(bytes).0, WINDOWS_1251),
    }
}

/// Without HTML's comments, and with its `data:` pictures cleaned. A file that has neither keeps its bytes.
fn cleaned_text(bytes: Vec<u8>, language: Language) -> Result<Vec<u8>, Fault> {
    let (text, encoding) = decoded(&bytes);
    let uncommented =
        if language == Language::Html { lesson::html_without_comments(&text) } else { Cow::from(&*text) };
    let cleaned = picture::clean_data_urls(&uncommented).map_err(|(span, why)| {
        let offset = text.find(&uncommented[span]).unwrap_or(0);
        Fault::error(text[..offset].matches('\n').count() + 1, refusal(why))
    })?;
    if cleaned == text {
        return Ok(bytes.clone());
    }
    let mark = if encoding != WINDOWS_1251 && Encoding::for_bom(&bytes).is_some() { BOM } else { "" };
    Ok([mark.as_bytes(), &encoding.encode(&cleaned).0].concat())
}
