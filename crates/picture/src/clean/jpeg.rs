//! A JPEG is a row of marked segments. What follows its end, such as a second picture or a video, is dropped.

use memchr::{memchr, memchr_iter};

use super::Cleaned;
use crate::exif;

const PROGRESSIVE_FRAME: u8 = 0xc2;
const LOSSLESS_FRAME: u8 = 0xc3;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const JFIF: u8 = 0xe0;
const EXIF: u8 = 0xe1;
const PROFILE: u8 = 0xe2;
const ADOBE: u8 = 0xee;

pub(super) fn clean(bytes: &[u8], out: &mut Cleaned) -> Option<()> {
    let (start, mut rest) = bytes.split_at(2);
    out.bytes.extend(start);
    loop {
        // Like browsers, pass over stray bytes and padding.
        rest = &rest[memchr(0xff, rest)? + 1..];
        let marker = *rest.first()?;
        match marker {
            END => {
                out.bytes.extend([0xff, END]);
                return Some(());
            }
            0 | 1 | 0xd0..=0xd8 | 0xff => continue,
            _ => {}
        }
        let length = usize::from(u16::from_be_bytes(*rest[1..].first_chunk()?));
        let body = rest.get(3..=length)?;
        rest = &rest[1 + length..];
        if let Some(kept) = kept(marker, body, out) {
            out.bytes.extend([0xff, marker]);
            out.bytes.extend((kept.len() as u16 + 2).to_be_bytes());
            out.bytes.extend(kept);
        }
        out.full_size_memory = out.full_size_memory.max(full_size_memory(marker, body).unwrap_or(0));
        if marker == SCAN {
            let is_marker = |&at: &usize| !matches!(rest.get(at + 1), Some(0 | 0xd0..=0xd7 | 0xff));
            let (scan, after) = rest.split_at(memchr_iter(0xff, rest).find(is_marker).unwrap_or(rest.len()));
            out.bytes.extend(scan);
            rest = after;
        }
    }
}

/// In bytes. `None` unless the segment starts a frame that cannot be decoded row by row.
fn full_size_memory(marker: u8, body: &[u8]) -> Option<u64> {
    let sample_bytes = match marker {
        PROGRESSIVE_FRAME => 2,
        LOSSLESS_FRAME => 10,
        _ => return None,
    };
    let side = |at: usize| Some(u64::from(u16::from_be_bytes(*body.get(at..)?.first_chunk()?)));
    // Colour often has fewer samples than brightness, which has one for each pixel.
    let components = body.get(6..)?.chunks_exact(3);
    let densities = components.map(|component| u64::from(component[1] >> 4) * u64::from(component[1] & 15));
    let samples = (side(1)? * side(3)? * densities.clone().sum::<u64>()).checked_div(densities.max()?)?;
    Some(samples * sample_bytes)
}

fn kept(marker: u8, body: &[u8], out: &mut Cleaned) -> Option<Vec<u8>> {
    match marker {
        // Without its thumbnail.
        JFIF if body.starts_with(b"JFIF\0") => Some([body.get(..12)?, &[0, 0]].concat()),
        EXIF if body.starts_with(exif::PREFIX) => Some([exif::PREFIX, &out.reduce_exif(body)?].concat()),
        PROFILE if body.starts_with(b"ICC_PROFILE\0") => Some(body.to_vec()),
        ADOBE if body.starts_with(b"Adobe") => Some(body.get(..12)?.to_vec()),
        // Frames, tables and scans.
        0xc0..=0xdf => Some(body.to_vec()),
        _ => None,
    }
}
