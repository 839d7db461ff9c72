//! Keeps only the parts of a file that are known to draw it, so a location has nowhere to hide. No pixel changes.

mod jpeg;
mod png;
mod webp;

use crate::Size;
use crate::exif::Orientation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
}

impl Format {
    /// By the first twelve bytes, as names lie.
    pub fn of(bytes: &[u8]) -> Option<Format> {
        match bytes {
            [0xff, 0xd8, 0xff, ..] => Some(Format::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Format::WebP),
            _ => bytes.starts_with(png::SIGNATURE).then_some(Format::Png),
        }
    }
}

pub struct Cleaned {
    pub bytes: Vec<u8>,
    /// Whether the file went on to its proper end. If not, `bytes` has what came before the damage.
    pub is_whole: bool,
    pub(crate) format: Format,
    pub(crate) orientation: Option<Orientation>,
    pub(crate) is_animated: bool,
    pub(crate) has_transparency: bool,
    /// What a JPEG's decoder must hold at full size, however small a copy is wanted.
    pub(crate) full_size_memory: u64,
}

impl Cleaned {
    /// As a browser shows it.
    pub fn size(&self) -> Option<Size> {
        let stored = Size::stored(&self.bytes)?;
        // Chromium does not turn a WebP.
        let orientation = self.orientation.filter(|_| self.format != Format::WebP);
        Some(orientation.map_or(stored, |orientation| orientation.turn(stored)))
    }

    /// What to write in place of this EXIF, if anything.
    fn reduce_exif(&mut self, exif: &[u8]) -> Option<Vec<u8>> {
        let orientation = Orientation::read(exif).filter(|_| self.orientation.is_none())?;
        self.orientation = Some(orientation);
        Some(orientation.to_exif())
    }
}

/// `None` for any other format.
pub fn clean(bytes: &[u8]) -> Option<Cleaned> {
    let format = Format::of(bytes)?;
    let mut out = Cleaned {
        bytes: Vec::with_capacity(bytes.len()),
        is_whole: false,
        format,
        orientation: None,
        is_animated: false,
        has_transparency: false,
        full_size_memory: 0,
    };
    let end = match format {
        Format::Jpeg => jpeg::clean(bytes, &mut out),
        Format::Png => png::clean(bytes, &mut out),
        Format::WebP => webp::clean(bytes, &mut out),
    };
    out.is_whole = end.is_some();
    Some(out)
}
