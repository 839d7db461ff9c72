//! Signs of a place in a file that cannot be cleaned: HEIC, TIFF, a camera's raw file, a video.

use memchr::memmem;

const SIGNS: [&[u8]; 4] = [
    // EXIF's pointer to its GPS notes, in both byte orders.
    b"\x88\x25\0\x04\0\0\0\x01",
    b"\x25\x88\x04\0\x01\0\0\0",
    b"GPSLatitude",
    b"quicktime.location.ISO6709",
];

pub fn holds_location(bytes: &[u8]) -> bool {
    // Four bytes turn up by chance in any video, so what follows the name of an MP4 box must fit too.
    let has_box = |name: &[u8], fits: fn(&[u8]) -> bool| {
        memmem::find_iter(bytes, name).any(|at| fits(&bytes[at + name.len()..]))
    };
    SIGNS.iter().any(|sign| memmem::find(bytes, sign).is_some())
        || has_box(b"\xa9xyz", |rest| matches!(rest, [0, _, _, _, b'+' | b'-', ..]))
        || has_box(b"loci", |rest| rest.starts_with(&[0; 4]))
}
