//! MP4, MOV, M4A, 3GP, HEIC and AVIF are trees of boxes, each with its length and a name of four letters.

use super::{File, big_endian, signs};

const STILL_BRANDS: [&[u8]; 7] = [b"mif1", b"msf1", b"heic", b"heix", b"hevc", b"avif", b"avis"];
/// The way down to the tables of samples.
const ENTERED: [&[u8]; 5] = [b"moov", b"trak", b"mdia", b"minf", b"stbl"];
/// Sound, frames and their tables, which are most of a file and may hold any bytes.
const MEDIA: [&[u8]; 12] = [
    b"mdat", b"moof", b"sidx", b"mfra", b"stts", b"ctts", b"stsc", b"stsz", b"stss", b"stco", b"co64",
    b"sdtp",
];
/// A dashboard camera's route. With no points it has a version and a count.
const ROUTE: &[u8] = b"gps ";
const EMPTY_ROUTE: u64 = 8;

pub(super) fn is_start(start: &[u8]) -> bool {
    match start.get(4..8) {
        Some(b"ftyp" | b"styp" | b"moov" | b"mdat") => true,
        // These are words too, but no text starts with a zero.
        Some(b"free" | b"skip" | b"wide" | b"pnot") => start[0] == 0,
        _ => false,
    }
}

pub(super) fn is_still(start: &[u8]) -> bool {
    start.get(4..8) == Some(b"ftyp") && start[8..].chunks(4).any(|brand| STILL_BRANDS.contains(&brand))
}

pub(super) fn holds_location(file: &mut File) -> bool {
    let (mut at, mut after_media): (u64, u64) = (0, 0);
    while at < file.length {
        let Some(Header { name, body, end }) = Header::read(file, at) else {
            return signs::search_ends(file, after_media..file.length);
        };
        if ENTERED.contains(&name.as_slice()) {
            at = body;
            continue;
        }
        if MEDIA.contains(&name.as_slice()) {
            after_media = end;
        } else if name == ROUTE && end - body > EMPTY_ROUTE || signs::search_ends(file, at..end) {
            return true;
        }
        at = end;
    }
    false
}

struct Header {
    name: [u8; 4],
    body: u64,
    end: u64,
}

impl Header {
    /// `None` if no box starts here.
    fn read(file: &mut File, at: u64) -> Option<Header> {
        let bytes = file.bytes(at, 16);
        let name: [u8; 4] = *bytes.get(4..)?.first_chunk()?;
        let (header, length) = match big_endian(&bytes[..4]) {
            0 => (8, file.length - at),
            1 => (16, big_endian(bytes.get(8..16)?)),
            length => (8, length),
        };
        let (body, end) = (at + header, at.saturating_add(length).min(file.length));
        (body <= end && name.iter().all(|&letter| letter >= b' ')).then_some(Header { name, body, end })
    }
}
