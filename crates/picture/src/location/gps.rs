//! EXIF's directory of GPS notes. A phone whose location is off writes one too, with no coordinates or with zeros.

use memchr::memmem;

use super::{File, big_endian};

const POINTER_TAG: u64 = 0x8825;
/// The kinds of value that a pointer may have: a number or a directory, of four bytes or eight.
const POINTER_KINDS: [u64; 4] = [4, 13, 16, 18];
/// Latitude and longitude, of the camera and of its subject.
const COORDINATE_TAGS: [u64; 4] = [2, 4, 20, 22];
const LAST_TAG: u64 = 31;
/// Windows adds this to any directory.
const PADDING_TAG: u64 = 0xea1c;
const MOST_ENTRIES: u64 = 40;

/// A TIFF structure, which is a file of its own or the EXIF inside another.
#[derive(Clone, Copy)]
struct Tiff {
    /// Its offsets count from here.
    start: u64,
    is_big_endian: bool,
    /// Bytes in an offset or a count: 4, or 8 in BigTIFF.
    width: usize,
}

/// Goes through a file's bytes in order, and remembers which structure they may belong to.
pub(super) struct Search {
    whole_file: Option<Tiff>,
    latest: Option<Tiff>,
}

impl Search {
    pub(super) fn new(first_bytes: &[u8]) -> Search {
        Search { whole_file: Tiff::at(0, first_bytes), latest: None }
    }

    /// `bytes` are the file's from `offset`. Only what starts in the first `own` of them is looked at.
    pub(super) fn finds(&mut self, file: &mut File, offset: u64, bytes: &[u8], own: usize) -> bool {
        let marks: [&[u8]; 5] = [b"II*\0", b"MM\0*", b"\x88\x25\0", b"\x25\x88", b"CMT4"];
        let mut places: Vec<usize> = marks.iter().flat_map(|mark| memmem::find_iter(bytes, mark)).collect();
        places.sort_unstable();
        for at in places.into_iter().take_while(|&at| at < own) {
            let (rest, place) = (&bytes[at..], offset + at as u64);
            if let Some(tiff) = Tiff::at(place, rest) {
                self.latest = Some(tiff);
            } else if let Some(canon) = rest.strip_prefix(b"CMT4") {
                // Canon's raw file keeps the directory as a structure of its own.
                if let (Some(tiff), Some(first)) = (Tiff::at(place + 4, canon), canon.get(4..8))
                    && tiff.has_coordinates(file, tiff.number(first)) == Some(true)
                {
                    return true;
                }
            } else if self.leads_to_coordinates(file, rest) {
                return true;
            }
        }
        false
    }

    /// A pointer that cannot be followed counts, as nothing shows that it is harmless.
    fn leads_to_coordinates(&self, file: &mut File, entry: &[u8]) -> bool {
        let unplaced = Tiff { start: 0, is_big_endian: entry[0] == 0x88, width: 4 };
        let mut is_pointer = unplaced.is_pointer(entry);
        let mut is_followed = false;
        for tiff in [self.whole_file, self.latest].into_iter().flatten().filter(|tiff| tiff.is_pointer(entry))
        {
            is_pointer = true;
            let target = entry.get(4 + tiff.width..4 + 2 * tiff.width);
            match target.and_then(|target| tiff.has_coordinates(file, tiff.number(target))) {
                Some(true) => return true,
                Some(false) => is_followed = true,
                None => {}
            }
        }
        is_pointer && !is_followed
    }
}

impl Tiff {
    fn at(start: u64, bytes: &[u8]) -> Option<Tiff> {
        let is_big_endian = bytes.starts_with(b"MM");
        let width = if matches!(bytes.get(2..4)?, b"+\0" | b"\0+") { 8 } else { 4 };
        (is_big_endian || bytes.starts_with(b"II")).then_some(Tiff { start, is_big_endian, width })
    }

    fn number(self, bytes: &[u8]) -> u64 {
        if self.is_big_endian {
            return big_endian(bytes);
        }
        bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    /// An entry is a tag, a kind of value, a count, and the value or its offset.
    fn is_pointer(self, entry: &[u8]) -> bool {
        entry.len() >= 4 + self.width
            && self.number(&entry[..2]) == POINTER_TAG
            && POINTER_KINDS.contains(&self.number(&entry[2..4]))
            && self.number(&entry[4..4 + self.width]) == 1
    }

    /// `None` if there is no GPS directory at this offset.
    fn has_coordinates(self, file: &mut File, directory: u64) -> Option<bool> {
        if directory == 0 {
            return Some(false);
        }
        let (count_length, entry_length) = (if self.width == 8 { 8 } else { 2 }, 4 + 2 * self.width);
        let bytes = file.bytes(self.start.checked_add(directory)?, 8 + MOST_ENTRIES * entry_length as u64);
        let count = Some(self.number(bytes.get(..count_length)?)).filter(|&count| count <= MOST_ENTRIES)?;
        for entry in bytes[count_length..].get(..count as usize * entry_length)?.chunks(entry_length) {
            let tag = self.number(&entry[..2]);
            if tag > LAST_TAG && tag != PADDING_TAG {
                return None;
            }
            let fractions = self.number(&entry[4..4 + self.width]).min(3);
            if COORDINATE_TAGS.contains(&tag) && fractions > 0 {
                // Degrees, minutes and seconds, each as a numerator and a denominator.
                let offset = self.start.checked_add(self.number(&entry[4 + self.width..]))?;
                let value = file.bytes(offset, 8 * fractions);
                if value.is_empty() || value.chunks(4).step_by(2).any(|numerator| numerator != [0; 4]) {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}
