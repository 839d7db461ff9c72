//! The picture files that the page will have: one for each picture and each way in which it is cropped.

use std::collections::HashMap;

use picture::{Format, Framing, Size};
use problem::kinds::{Import, Loss};

use super::Read;
use crate::Picture;
use crate::package::Package;

/// Of all the pictures that are cropped or turned. One file may be cropped any number of times.
const MOST_MEGAPIXELS: usize = 1_000;

pub(super) struct Media<'a> {
    package: Package<'a>,
    folder: String,
    known: HashMap<(String, Option<Framing>), Result<String, Loss>>,
    pictures: Vec<Picture>,
    pixels: u64,
}

impl<'a> Media<'a> {
    pub(super) fn new(package: Package<'a>, page: &str) -> Media<'a> {
        let folder = format!("{page}-files");
        Media { package, folder, known: HashMap::new(), pictures: Vec::new(), pixels: 0 }
    }

    pub(super) fn into_pictures(self) -> Vec<Picture> {
        self.pictures
    }

    /// Its path from the page, or why it is left out.
    pub(super) fn picture(&mut self, part: &str, framing: Framing) -> Read<Result<String, Loss>> {
        let key = (part.to_owned(), framing.changes_anything().then_some(framing));
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let made = match self.package.bytes(part)? {
            Some(bytes) => self.add(bytes, key.1)?,
            None => Err(Loss::MissingPicture),
        };
        self.known.insert(key, made.clone());
        Ok(made)
    }

    fn add(&mut self, mut bytes: Vec<u8>, framing: Option<Framing>) -> Read<Result<String, Loss>> {
        let extension = match Format::of(&bytes) {
            Some(Format::Jpeg) => "jpg",
            Some(Format::Png) => "png",
            Some(Format::WebP) => "webp",
            None if bytes.starts_with(b"GIF8") => "gif",
            None if bytes.starts_with(b"BM") => "bmp",
            None => return Ok(Err(Loss::PictureFormat)),
        };
        let Some(size) = Size::stored(&bytes) else { return Ok(Err(Loss::MissingPicture)) };
        if let Some(framing) = framing {
            self.pixels = self.pixels.saturating_add((size.width as u64).saturating_mul(size.height as u64));
            if self.pixels > MOST_MEGAPIXELS as u64 * 1_000_000 {
                return Err(Import::TooManyCrops { megapixels: MOST_MEGAPIXELS });
            }
            let Some(framed) = framing.apply(&bytes) else { return Ok(Err(Loss::Uncroppable)) };
            bytes = framed;
        }
        let path = format!("{}/{}.{extension}", self.folder, self.pictures.len() + 1);
        self.pictures.push(Picture { path: path.clone(), bytes });
        Ok(Ok(path))
    }
}
