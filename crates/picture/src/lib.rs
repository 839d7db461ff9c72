//! Pictures as bytes: their size, the same picture with nothing private in it, and a small copy for a page.
//!
//! There is no disk here, and the same bytes give the same result on every processor.

mod clean;
mod data_urls;
mod exif;
mod framing;
mod location;
mod pixels;
mod small;
mod svg;
#[cfg(test)]
mod tests;
mod unshown;

pub use clean::{Cleaned, Format, clean};
pub use data_urls::clean_data_urls;
pub use framing::{Framing, WHOLE};
pub use location::holds_location;
pub use small::{RECIPE, SmallCopy};
pub use svg::{clean_svg, is_svg};
pub use unshown::unshown_format;

/// Why a picture cannot be published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncleanable {
    /// It is, or has inside it, a file of a kind that is not cleaned, and that file records a place.
    HoldsLocation,
    /// It is not XML from this line on, so its notes cannot be told from its drawing.
    MalformedSvg { line: usize },
    /// It has pictures within pictures too many levels deep, or unpacks to too much.
    Overpacked,
}

/// In pixels. Neither side is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// As the file's header gives it, before any turning. Also knows GIF and BMP.
    pub fn stored(bytes: &[u8]) -> Option<Size> {
        let imagesize::ImageSize { width, height } = imagesize::blob_size(bytes).ok()?;
        (width > 0 && height > 0).then_some(Size { width, height })
    }

    pub fn megapixels(self) -> usize {
        self.width.saturating_mul(self.height) / 1_000_000
    }

    fn longest(self) -> usize {
        self.width.max(self.height)
    }

    /// With the same shape, and never larger.
    fn within(self, side: usize) -> Size {
        let longest = self.longest().max(side);
        let scale = |length: usize| ((length * side + longest / 2) / longest).max(1);
        Size { width: scale(self.width), height: scale(self.height) }
    }
}
