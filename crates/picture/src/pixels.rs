//! A decoded picture, and what is done to it.

use std::io::Cursor;

use jpeg_decoder::PixelFormat;

use crate::Size;
use crate::exif::Orientation;

pub(crate) struct Pixels {
    pub(crate) size: Size,
    /// Grey, grey and alpha, RGB or RGBA, with a byte for each.
    pub(crate) channels: usize,
    pub(crate) bytes: Vec<u8>,
    pub(crate) profile: Option<Vec<u8>>,
}

impl Pixels {
    /// Decodes no more detail than `wanted` needs, which saves most of the time and memory.
    pub(crate) fn from_jpeg(bytes: &[u8], wanted: Size) -> Option<Pixels> {
        let mut decoder = jpeg_decoder::Decoder::new(bytes);
        let (width, height) = decoder.scale(wanted.width as u16, wanted.height as u16).ok()?;
        let channels = match decoder.info()?.pixel_format {
            PixelFormat::L8 => 1,
            PixelFormat::RGB24 => 3,
            PixelFormat::L16 | PixelFormat::CMYK32 => return None,
        };
        let size = Size { width: width.into(), height: height.into() };
        let bytes =
            decoder.decode().ok().filter(|bytes| bytes.len() == size.width * size.height * channels)?;
        Some(Pixels { size, channels, bytes, profile: decoder.icc_profile() })
    }

    pub(crate) fn from_png(bytes: &[u8]) -> Option<Pixels> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        Some(Pixels {
            size: Size { width: frame.width as usize, height: frame.height as usize },
            channels: frame.color_type.samples(),
            bytes,
            profile: reader.info().icc_profile.as_deref().map(<[u8]>::to_vec),
        })
    }

    fn at(&self, x: usize, y: usize) -> &[u8] {
        &self.bytes[(y * self.size.width + x) * self.channels..][..self.channels]
    }

    /// Each new pixel is the mean of the area that it covers. A clear pixel lends no colour.
    pub(crate) fn resized(&self, size: Size) -> Pixels {
        let columns = shares(self.size.width, size.width);
        let alpha = self.channels.is_multiple_of(2).then_some(self.channels - 1);
        let area = self.size.width as u64 * self.size.height as u64;
        let mut bytes = Vec::with_capacity(size.width * size.height * self.channels);
        for rows in shares(self.size.height, size.height) {
            for columns in &columns {
                let (mut sums, mut total) = ([0_u64; 3], 0_u64);
                for &(y, down) in &rows {
                    for &(x, across) in columns {
                        let pixel = self.at(x, y);
                        let weight = down * across * alpha.map_or(1, |alpha| u64::from(pixel[alpha]));
                        total += weight;
                        sums.iter_mut()
                            .zip(pixel)
                            .for_each(|(sum, &value)| *sum += weight * u64::from(value));
                    }
                }
                let colours = &sums[..alpha.unwrap_or(self.channels)];
                bytes.extend(colours.iter().map(|sum| ((sum + total / 2) / total.max(1)) as u8));
                bytes.extend(alpha.map(|_| ((total + area / 2) / area) as u8));
            }
        }
        Pixels { size, bytes, channels: self.channels, profile: self.profile.clone() }
    }

    pub(crate) fn turned(self, orientation: Orientation) -> Pixels {
        let size = orientation.turn(self.size);
        let mut bytes = Vec::with_capacity(self.bytes.len());
        for y in 0..size.height {
            for x in 0..size.width {
                let (x, y) = orientation.source(x, y, self.size);
                bytes.extend(self.at(x, y));
            }
        }
        Pixels { size, bytes, ..self }
    }

    pub(crate) fn without_alpha(self) -> Pixels {
        if !self.channels.is_multiple_of(2) {
            return self;
        }
        let channels = self.channels - 1;
        let bytes = self.bytes.chunks(self.channels).flat_map(|pixel| &pixel[..channels]).copied().collect();
        Pixels { channels, bytes, ..self }
    }

    pub(crate) fn to_jpeg(&self, quality: u8) -> Option<Vec<u8>> {
        use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
        let mut out = Vec::new();
        let mut encoder = Encoder::new(&mut out, quality);
        encoder.set_sampling_factor(SamplingFactor::F_2_2);
        if let Some(profile) = &self.profile {
            encoder.add_icc_profile(profile).ok()?;
        }
        let colours = if self.channels == 1 { ColorType::Luma } else { ColorType::Rgb };
        encoder.encode(&self.bytes, self.size.width as u16, self.size.height as u16, colours).ok()?;
        Some(out)
    }

    pub(crate) fn to_png(&self) -> Option<Vec<u8>> {
        use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
        let mut info = png::Info::with_size(self.size.width as u32, self.size.height as u32);
        info.color_type = [Grayscale, GrayscaleAlpha, Rgb, Rgba][self.channels - 1];
        info.icc_profile = self.profile.as_deref().map(Into::into);
        let mut out = Vec::new();
        let mut writer = png::Encoder::with_info(&mut out, info).ok()?.write_header().ok()?;
        writer.write_image_data(&self.bytes).ok()?;
        writer.finish().ok()?;
        Some(out)
    }
}

/// Screenshots and exported photos often have an alpha channel that hides nothing. It is read a row at a time.
pub(crate) fn is_opaque_png(bytes: &[u8]) -> bool {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let Ok(mut reader) = decoder.read_info() else { return false };
    let channels = reader.output_color_type().0.samples();
    loop {
        match reader.next_row() {
            Ok(Some(row)) if row.data().chunks(channels).all(|pixel| pixel.last() == Some(&u8::MAX)) => {}
            Ok(None) => return true,
            _ => return false,
        }
    }
}

/// For each new pixel along a side, the old ones that it covers and how much of each. The shares add up to `old`.
fn shares(old: usize, new: usize) -> Vec<Vec<(usize, u64)>> {
    let (old, new) = (old as u64, new as u64);
    let covered = |index: u64| {
        let (start, end) = (index * old, (index + 1) * old);
        let share = |at: u64| (at as usize, end.min((at + 1) * new) - start.max(at * new));
        (start / new..end.div_ceil(new)).map(share).collect()
    };
    (0..new).map(covered).collect()
}
