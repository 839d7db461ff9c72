//! Finds a place in a file that cannot be cleaned: HEIC, TIFF, a camera's raw file, a video, a recording.
//!
//! A still picture is searched whole. A video is walked part by part, and only its notes are searched.

mod boxes;
mod gps;
mod matroska;
mod signs;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::Format;

/// TIFF and BigTIFF, which most raw files are too; the raw files of Olympus, Panasonic and Fujifilm; and others.
const STILLS: [&[u8]; 13] = [
    b"II*\0",
    b"MM\0*",
    b"II+\0",
    b"MM\0+",
    b"IIRO",
    b"IIRS",
    b"MMOR",
    b"IIU\0",
    b"FUJIFILMCCD-RAW",
    b"8BPS\0",
    b"GIF87a",
    b"GIF89a",
    b"\0\0\0\x0cJXL ",
];
/// A converter copies a recording's place into these, at one end of the file.
const RECORDINGS: [&[u8]; 6] = [b"ID3\x02", b"ID3\x03", b"ID3\x04", b"OggS\0", b"fLaC", b"RIFF"];

/// `read` gives the bytes in a range within `length`, or fewer if it cannot. The file's kind is told by its start.
pub fn holds_location(length: u64, read: &mut dyn FnMut(Range<u64>) -> Vec<u8>) -> bool {
    let mut file = File { length, read };
    let start = file.bytes(0, 64);
    let starts_as = |kinds: &[&[u8]]| kinds.iter().any(|kind| start.starts_with(kind));
    if starts_as(&STILLS) || Format::of(&start).is_some() || boxes::is_still(&start) {
        signs::search(&mut file, 0..length)
    } else if boxes::is_start(&start) {
        boxes::holds_location(&mut file)
    } else if start.starts_with(matroska::SIGNATURE) {
        matroska::holds_location(&mut file)
    } else {
        starts_as(&RECORDINGS) && signs::search_ends(&mut file, 0..length)
    }
}

pub(crate) fn is_in(bytes: &[u8]) -> bool {
    holds_location(bytes.len() as u64, &mut |range| bytes[range.start as usize..range.end as usize].to_vec())
}

struct File<'a> {
    length: u64,
    read: &'a mut dyn FnMut(Range<u64>) -> Vec<u8>,
}

impl File<'_> {
    /// Fewer than `count` at the file's end.
    fn bytes(&mut self, start: u64, count: u64) -> Vec<u8> {
        let end = start.saturating_add(count).min(self.length);
        if start < end { (self.read)(start..end) } else { Vec::new() }
    }
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
