//! A JPEG is a row of marked segments. What follows its end, such as a second picture or a video, is dropped.

use memchr::{memchr, memchr_iter};

use super::Cleaned;
use crate::exif;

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
        if marker == SCAN {
            let is_marker = |&at: &usize| !matches!(rest.get(at + 1), Some(0 | 0xd0..=0xd7 | 0xff));
            let (scan, after) = rest.split_at(memchr_iter(0xff, rest).find(is_marker).unwrap_or(rest.len()));
            out.bytes.extend(scan);
            rest = after;
        }
    }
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
