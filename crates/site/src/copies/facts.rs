//! What the rest of the site must know of a file that is used. No pixel is decoded for it.

use picture::{Cleaned, Size};
use problem::Problem;
use problem::kinds::Picture;

use super::cleaning::{Language, Published, decoded, published};
use super::small::{Small, cost_warning};
use super::svg_size;
use crate::files::{File, Files, unreadable};
use crate::references::{Reference, in_css, in_html, in_script};
use crate::url::media_type;

/// How much of a picture is read to find its size.
const HEADER: u64 = 64 << 10;
/// A shorter file is a placeholder, not a damaged picture.
const SHORTEST_PICTURE: usize = 64;

#[derive(Default)]
pub(crate) struct Facts {
    /// Of what a page shows: the small copy, if there is one.
    pub(crate) size: Option<Size>,
    pub(crate) small: Option<Small>,
    pub(crate) warning: Option<Picture>,
    /// Given only if a page shows it.
    pub(crate) cost_warning: Option<Picture>,
    /// The name of its format, if it is a picture that few browsers show.
    pub(crate) unshown_format: Option<&'static str>,
    /// The addresses that it names.
    pub(crate) urls: Vec<String>,
    /// A script's addresses may start from the page that loads it.
    pub(crate) is_script: bool,
}

impl Facts {
    pub(crate) fn learn(files: &dyn Files, file: &File) -> Result<Facts, Problem> {
        let urls = |references: Vec<Reference>| references.into_iter().map(|found| found.url).collect();
        Ok(match published(files, file)? {
            Published::Photo(photo) => Facts::of_photo(&photo),
            Published::Drawing(bytes) => Facts {
                size: svg_size::of(&bytes),
                cost_warning: cost_warning(bytes.len()),
                urls: urls(in_html(&decoded(&bytes).0)),
                ..Facts::default()
            },
            Published::Text(language, bytes) => {
                let find = match language {
                    Language::Html => in_html,
                    Language::Css => in_css,
                    Language::Script => in_script,
                };
                Facts {
                    urls: urls(find(&decoded(&bytes).0)),
                    is_script: language == Language::Script,
                    ..Facts::default()
                }
            }
            Published::AsItIs { length } if media_type(&file.name).starts_with("image/") => {
                let header = files.read(file, 0..HEADER).map_err(|error| unreadable(&file.path, &error))?;
                Facts::of_other_picture(&file.name, &header, usize::try_from(length).unwrap_or(usize::MAX))
            }
            Published::AsItIs { .. } => Facts::default(),
        })
    }

    fn of_photo(photo: &Cleaned) -> Facts {
        let (small, size) = (Small::of(photo), photo.size());
        let warning = match size {
            Some(Size { width, height }) if photo.is_enormous() => Some(Picture::Enormous { width, height }),
            Some(_) if photo.is_whole => None,
            _ => Some(Picture::Damaged),
        };
        Facts {
            size: small.as_ref().map(Small::size).or(size),
            cost_warning: cost_warning(photo.bytes.len()).filter(|_| small.is_none() && warning.is_none()),
            small,
            warning,
            ..Facts::default()
        }
    }

    fn of_other_picture(name: &str, header: &[u8], length: usize) -> Facts {
        if let Some(format) = picture::unshown_format(header) {
            return Facts { unshown_format: Some(format), ..Facts::default() };
        }
        let size = Size::stored(header);
        // AVIF and icons start with a zero, and browsers show them under any name.
        let should_have_size =
            matches!(media_type(name), "image/jpeg" | "image/png" | "image/webp" | "image/gif")
                && header.len() >= SHORTEST_PICTURE
                && header[0] != 0;
        if should_have_size && size.is_none() {
            return Facts { warning: Some(Picture::Damaged), ..Facts::default() };
        }
        Facts { size, cost_warning: cost_warning(length), ..Facts::default() }
    }
}

/// What fragments can point at in a hand-written page. `None` if it cannot be published.
pub(crate) fn html_ids(files: &dyn Files, file: &File) -> Option<Vec<String>> {
    let bytes = published(files, file).ok()?.into_bytes()?;
    Some(lesson::html::ids(&decoded(&bytes).0))
}
