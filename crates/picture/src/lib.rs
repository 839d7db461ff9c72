//! Pictures as bytes: their size, the same picture with nothing private in it, and a small copy for a page.
//!
//! There is no disk here, and the same bytes give the same result on every processor.

mod clean;
mod exif;
mod location;
mod pixels;
mod small;
#[cfg(test)]
mod tests;

pub use clean::{Cleaned, Format, clean};
pub use location::holds_location;
pub use small::{RECIPE, SmallCopy};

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
