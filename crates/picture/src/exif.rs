//! The one thing that is kept of a camera's notes: which way is up.

use crate::Size;

pub(crate) const PREFIX: &[u8] = b"Exif\0\0";
const ORIENTATION_TAG: u16 = 0x0112;
const ENTRY_LENGTH: usize = 12;

/// EXIF's number, from 2 to 8: an upright picture needs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orientation(pub(crate) u8);

impl Orientation {
    pub(crate) fn read(exif: &[u8]) -> Option<Orientation> {
        let tiff = exif.strip_prefix(PREFIX).unwrap_or(exif);
        let is_big = tiff.starts_with(b"MM");
        let short = |at: usize| {
            let pair: [u8; 2] = *tiff.get(at..)?.first_chunk()?;
            Some(if is_big { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) })
        };
        let long: [u8; 4] = *tiff.get(4..)?.first_chunk()?;
        let list = if is_big { u32::from_be_bytes(long) } else { u32::from_le_bytes(long) } as usize;
        let mut entries = (0..usize::from(short(list)?)).map(|index| list + 2 + index * ENTRY_LENGTH);
        let value = short(entries.find(|&at| short(at) == Some(ORIENTATION_TAG))? + 8)?;
        (2..=8).contains(&value).then_some(Orientation(value as u8))
    }

    /// EXIF that says nothing else.
    pub(crate) fn to_exif(self) -> Vec<u8> {
        [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[self.0], &[0; 6]].concat()
    }

    pub(crate) fn turn(self, size: Size) -> Size {
        if self.0 >= 5 { Size { width: size.height, height: size.width } } else { size }
    }

    /// Where the pixel that is shown at a place is stored.
    pub(crate) fn source(self, x: usize, y: usize, stored: Size) -> (usize, usize) {
        let (x, y) = if self.0 >= 5 { (y, x) } else { (x, y) };
        (
            if matches!(self.0, 2 | 3 | 7 | 8) { stored.width - 1 - x } else { x },
            if matches!(self.0, 3 | 4 | 6 | 7) { stored.height - 1 - y } else { y },
        )
    }
}
