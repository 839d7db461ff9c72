//! A picture as a document shows it: cropped, flipped and turned. What is cropped off is gone from the file.

use crate::exif::Orientation;
use crate::pixels::Pixels;
use crate::{Format, Size, clean};

/// The length of a side, in the units of [`Framing::cuts`].
pub const WHOLE: u32 = 100_000;

/// The picture is decoded at full size, and held twice while it is turned.
const MOST_MEGAPIXELS: usize = 64;
const QUALITY: u8 = 90;

/// Applied in the order of its fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Framing {
    /// From the left, top, right and bottom.
    pub cuts: [u32; 4],
    /// Left to right, and top to bottom.
    pub flips: [bool; 2],
    /// Clockwise.
    pub quarter_turns: u8,
    /// The width and height at which the cropped picture is shown before it is turned, in any unit.
    pub frame: Option<(u32, u32)>,
}

impl Framing {
    pub fn changes_anything(self) -> bool {
        Framing { frame: None, ..self } != Framing::default()
    }

    /// In the picture's own format. `None` unless it is a still JPEG or PNG that can be decoded, and some of it is left.
    pub fn apply(self, bytes: &[u8]) -> Option<Vec<u8>> {
        let picture = clean(bytes).filter(|picture| !picture.is_animated && !picture.is_enormous())?;
        let stored = Size::stored(&picture.bytes).filter(|size| size.megapixels() <= MOST_MEGAPIXELS)?;
        let mut pixels = match picture.format {
            Format::Jpeg => Pixels::from_jpeg(&picture.bytes, stored)?,
            Format::Png => Pixels::from_png(&picture.bytes)?,
            Format::WebP => return None,
        };
        // Some programs frame a photo as it is stored, and some as its camera says to show it. The frame's shape tells.
        if let Some(orientation) = picture.orientation
            && self.misfit(orientation.turn(stored)) < self.misfit(stored)
        {
            pixels = pixels.turned(orientation);
        }
        pixels = self.cropped(pixels)?;
        // EXIF's numbers for the two flips, and for one, two and three quarter turns.
        let flips = [2, 4].into_iter().zip(self.flips).filter(|(_, is_on)| *is_on).map(|(number, _)| number);
        for number in flips.chain([None, Some(6), Some(3), Some(8)][usize::from(self.quarter_turns % 4)]) {
            pixels = pixels.turned(Orientation(number));
        }
        if picture.format == Format::Jpeg { pixels.to_jpeg(QUALITY) } else { pixels.to_png() }
    }

    /// The first column and row that are kept, and the size from there. A cut goes to the nearest pixel's edge.
    fn kept(self, size: Size) -> Option<(usize, usize, Size)> {
        let pixels = |cut: u32, length: usize| {
            ((u64::from(cut.min(WHOLE)) * length as u64 + u64::from(WHOLE / 2)) / u64::from(WHOLE)) as usize
        };
        let [left, right] = [0, 2].map(|side| pixels(self.cuts[side], size.width));
        let [top, bottom] = [1, 3].map(|side| pixels(self.cuts[side], size.height));
        let (width, height) = (size.width.checked_sub(left + right)?, size.height.checked_sub(top + bottom)?);
        (width > 0 && height > 0).then_some((left, top, Size { width, height }))
    }

    /// How many times the frame would stretch a picture of this size.
    fn misfit(self, size: Size) -> f64 {
        let (Some((width, height)), Some((.., kept))) = (self.frame, self.kept(size)) else {
            return f64::MAX;
        };
        let stretch = f64::from(width) * kept.height as f64 / (f64::from(height) * kept.width as f64);
        stretch.max(1.0 / stretch)
    }

    fn cropped(self, pixels: Pixels) -> Option<Pixels> {
        let (left, top, size) = self.kept(pixels.size)?;
        let mut bytes = Vec::with_capacity(size.width * size.height * pixels.channels);
        for row in pixels.bytes.chunks(pixels.size.width * pixels.channels).skip(top).take(size.height) {
            bytes.extend(&row[left * pixels.channels..][..size.width * pixels.channels]);
        }
        Some(Pixels { size, bytes, ..pixels })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three columns and two rows, numbered in reading order.
    fn framed(framing: Framing) -> Option<(usize, Vec<u8>)> {
        let size = Size { width: 3, height: 2 };
        let png =
            Pixels { size, channels: 1, bytes: vec![1, 2, 3, 4, 5, 6], profile: None }.to_png().unwrap();
        let pixels = Pixels::from_png(&framing.apply(&png)?).unwrap();
        Some((pixels.size.width, pixels.bytes))
    }

    #[test]
    fn a_picture_is_cropped_then_flipped_then_turned() {
        let left = Framing { cuts: [33_333, 0, 0, 0], ..Framing::default() };
        assert_eq!(framed(left), Some((2, vec![2, 3, 5, 6])));
        assert_eq!(framed(Framing { cuts: [0, 50_000, 33_333, 0], ..left }), Some((2, vec![4, 5])));
        assert_eq!(framed(Framing { quarter_turns: 1, ..left }), Some((2, vec![5, 2, 6, 3])));
        assert_eq!(
            framed(Framing { flips: [true, false], quarter_turns: 3, ..left }),
            Some((2, vec![2, 5, 3, 6]))
        );
        assert_eq!(framed(Framing { cuts: [60_000, 0, 60_000, 0], ..left }), None);
    }

    #[test]
    fn the_frames_shape_tells_whether_a_photo_was_turned_before_it_was_cropped() {
        let size = Size { width: 40, height: 16 };
        let jpeg = Pixels { size, channels: 1, bytes: vec![0; 640], profile: None }.to_jpeg(80).unwrap();
        let exif = [crate::exif::PREFIX, &Orientation(6).to_exif()].concat();
        let photo = [&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], &exif, &jpeg[2..]].concat();
        for (width, height) in [(20, 16), (8, 40)] {
            let frame = Some((width as u32 * 3, height as u32 * 3));
            let framed =
                Framing { cuts: [50_000, 0, 0, 0], frame, ..Framing::default() }.apply(&photo).unwrap();
            assert_eq!(clean(&framed).unwrap().size(), Some(Size { width, height }));
        }
    }
}
