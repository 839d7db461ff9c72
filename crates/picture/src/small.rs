//! The copy that a page shows in place of a large picture.

use crate::pixels::{Pixels, is_opaque_png};
use crate::{Cleaned, Format, Size};

const LONGEST_SIDE: usize = 1600;
/// Of a picture over twice as tall as it is wide, such as a long screenshot. It is read across, so its height is free.
const TALL_WIDTH: usize = 1080;
/// Part of a copy's name. Raise it whenever the same picture would give other bytes, as with a new codec.
pub const RECIPE: u64 = 2;

const HEAVIEST: usize = 390_000;
/// Tried in turn until the copy is light enough.
const QUALITIES: [u8; 7] = [80, 68, 55, 40, 28, 16, 8];

/// With these limits no copy needs over 500 MB. A JPEG is decoded at a fraction of its size.
const MOST_JPEG_MEGAPIXELS: usize = 110;
const MOST_OTHER_MEGAPIXELS: usize = 50;
/// For a progressive JPEG, which is held at full size, and for its file as it is read, cleaned and published.
/// The rest of the 500 MB is for the pixels, and for what the allocator has not yet given back of other pictures.
const MOST_HELD: u64 = 370_000_000;
/// As long as a JPEG's may be. Resizing takes memory for each row and column.
const LONGEST_STORED_SIDE: usize = 65_535;
/// In bytes of memory. A phone's usual photo takes far less.
const HEAVY_TO_MAKE: u64 = 100_000_000;

/// What is known of a copy before any pixel is decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallCopy {
    pub size: Size,
    format: Format,
    /// Whether making it takes so much memory that two such should not be made at once.
    pub is_heavy_to_make: bool,
}

impl Cleaned {
    /// Whether decoding would take too much memory.
    pub fn is_enormous(&self) -> bool {
        let most_megapixels =
            if self.format == Format::Jpeg { MOST_JPEG_MEGAPIXELS } else { MOST_OTHER_MEGAPIXELS };
        let is_too_large =
            |size: Size| size.megapixels() > most_megapixels || size.longest() > LONGEST_STORED_SIDE;
        let held = self.full_size_memory + 3 * self.bytes.len() as u64;
        self.size().is_some_and(is_too_large) || held > MOST_HELD
    }

    /// Roughly, in bytes: the file before and after cleaning, and its pixels.
    fn decoding_memory(&self, size: Size, wanted: Size) -> u64 {
        let area = |size: Size| size.width as u64 * size.height as u64;
        let pixels = match self.format {
            // Up to twice the wanted sides, in three colours, both apart and joined.
            Format::Jpeg => self.full_size_memory + 6 * area(size).min(4 * area(wanted)),
            _ => 4 * area(size),
        };
        2 * self.bytes.len() as u64 + pixels
    }

    /// Whether it is more than a page needs.
    pub fn is_large(&self) -> bool {
        self.bytes.len() > HEAVIEST || self.size().is_some_and(|size| fitted(size) != size)
    }
}

impl SmallCopy {
    /// `None` if the picture serves as it is, or no copy can be made of it.
    pub fn of(picture: &Cleaned) -> Option<SmallCopy> {
        let is_still = picture.format != Format::WebP && !picture.is_animated;
        if !(is_still && picture.is_whole && picture.is_large()) || picture.is_enormous() {
            return None;
        }
        let size = picture.size()?;
        // A heavy PNG is a photo or a scan; a light one is a drawing, whose edges JPEG would smear.
        let is_opaque = || !picture.has_transparency || is_opaque_png(&picture.bytes);
        let is_photo = picture.format == Format::Jpeg || picture.bytes.len() > HEAVIEST && is_opaque();
        let format = if is_photo { Format::Jpeg } else { Format::Png };
        let wanted = fitted(size);
        let is_heavy_to_make = picture.decoding_memory(size, wanted) > HEAVY_TO_MAKE;
        (is_photo || wanted != size).then_some(SmallCopy { size: wanted, format, is_heavy_to_make })
    }

    pub fn extension(self) -> &'static str {
        if self.format == Format::Jpeg { "jpg" } else { "png" }
    }

    /// Upright, and with the picture's colour profile. `None` if its pixels cannot be decoded.
    ///
    /// Shrinking can make a file heavier, as it turns a scan's black and white into greys. Then the picture itself is
    /// its copy.
    pub fn make(self, picture: &Cleaned) -> Option<Vec<u8>> {
        let bytes = self.shrink(picture)?;
        Some(if bytes.len() < picture.bytes.len() { bytes } else { picture.bytes.clone() })
    }

    fn shrink(self, picture: &Cleaned) -> Option<Vec<u8>> {
        let stored = picture.orientation.map_or(self.size, |orientation| orientation.turn(self.size));
        let mut pixels = match picture.format {
            Format::Jpeg => Pixels::from_jpeg(&picture.bytes, stored),
            _ => Pixels::from_png(&picture.bytes),
        }?
        .resized(stored);
        if let Some(orientation) = picture.orientation {
            pixels = pixels.turned(orientation);
        }
        if self.format == Format::Png {
            return pixels.to_png();
        }
        // A tall picture has more to say than a photo, and must stay sharp enough to read.
        let heaviest = HEAVIEST * (self.size.width * self.size.height).div_ceil(LONGEST_SIDE * LONGEST_SIDE);
        let (pixels, mut bytes) = (pixels.without_alpha(), Vec::new());
        for quality in QUALITIES {
            bytes = pixels.to_jpeg(quality)?;
            if bytes.len() <= heaviest.min(picture.bytes.len()) {
                break;
            }
            // A JPEG that is light enough serves better as it is than coarsened.
            if picture.format == Format::Jpeg && picture.bytes.len() <= heaviest {
                break;
            }
        }
        Some(bytes)
    }
}

/// The size at which a page shows a picture.
fn fitted(size: Size) -> Size {
    if size.height <= 2 * size.width || size.height <= LONGEST_SIDE {
        return size.within(LONGEST_SIDE);
    }
    let width = size.width.min(TALL_WIDTH);
    Size { width, height: (size.height as u64 * width as u64 / size.width as u64) as usize }
}
