//! The ways in which a place is written down. Each is too long to turn up in pixels by chance.

use std::ops::Range;

use memchr::{memchr2_iter, memmem};

use super::{File, gps};

const PIECE: u64 = 1 << 20;
/// So that a sign which starts in one piece is seen whole.
const OVERLAP: u64 = 512;
/// Notes are at one end of whatever holds them.
const END: u64 = 2 << 20;

/// Whether what follows a sign's name is a place.
type Fits = fn(&[u8]) -> bool;

const SIGNS: [(&[u8], Fits); 13] = [
    // XMP.
    (b"GPSLatitude", is_nonzero_value),
    (b"GPSLongitude", is_nonzero_value),
    (b"GpsLatitude", is_nonzero_value),
    (b"GPSCoordinates", is_nonzero_value),
    // Videos and recordings.
    (b"quicktime.location.ISO6709", |_| true),
    (b"\xa9xyz", |rest| matches!(rest, [0, _, _, _, b'+' | b'-', ..]) && is_nonzero_value(&rest[4..])),
    // A language, then the place's name, its role, and two coordinates.
    (b"loci\0\0\0\0", |rest| rest.iter().skip(2).take(10).any(|&byte| byte != 0)),
    // Packed notes of JPEG XL and PNG. They are not unpacked, so nothing shows that they are harmless.
    (b"brobExif", |_| true),
    (b"brobxml ", |_| true),
    (b"XML:com.adobe.xmp\0\x01", |_| true),
    (b"Raw profile type exif", |_| true),
    (b"Raw profile type APP1", |_| true),
    (b"Raw profile type xmp", |_| true),
];

pub(super) fn search(file: &mut File, range: Range<u64>) -> bool {
    let mut exif: Option<gps::Search> = None;
    for start in range.clone().step_by(PIECE as usize) {
        let bytes = file.bytes(start, (range.end - start).min(PIECE + OVERLAP));
        let exif = exif.get_or_insert_with(|| gps::Search::new(if start == 0 { &bytes } else { &[] }));
        let has_sign = |(name, fits): &(&[u8], Fits)| {
            memmem::find_iter(&bytes, name).any(|at| fits(&bytes[at + name.len()..]))
        };
        if SIGNS.iter().any(has_sign)
            || memchr2_iter(b'+', b'-', &bytes).any(|at| starts_with_coordinates(&bytes[at..]))
            || exif.finds(file, start, &bytes, PIECE as usize)
        {
            return true;
        }
    }
    false
}

pub(super) fn search_ends(file: &mut File, range: Range<u64>) -> bool {
    if range.end.saturating_sub(range.start) <= 2 * END {
        return search(file, range);
    }
    search(file, range.start..range.start + END) || search(file, range.end - END..range.end)
}

/// An attribute's value or an element's text, with a digit other than zero.
fn is_nonzero_value(rest: &[u8]) -> bool {
    let value = rest.iter().take(64).skip_while(|sign| b"=> \t\r\n".contains(sign));
    let unquoted = value.enumerate().filter(|(index, sign)| *index > 0 || !b"\"'".contains(sign));
    let mut signs = unquoted.map(|(_, sign)| sign).take_while(|sign| !b"\"'<\0".contains(sign));
    signs.any(|sign| matches!(sign, b'1'..=b'9'))
}

/// As ISO 6709 writes them: `+55.7558+037.6173/`, perhaps with a height before the stroke.
fn starts_with_coordinates(bytes: &[u8]) -> bool {
    let Some(latitude) = signed_decimal(bytes) else { return false };
    let Some(longitude) = signed_decimal(&bytes[latitude..]) else { return false };
    let (both, rest) = bytes.split_at(latitude + longitude);
    // A sum in a title, such as `-1.5+2.5`, is short and has no stroke.
    let is_sure = both.len() >= "+0.0000+0.0000".len() || rest.starts_with(b"/");
    is_sure && both.iter().any(|sign| matches!(sign, b'1'..=b'9'))
}

/// The length of the number that the bytes start with, if it has a sign and a fraction.
fn signed_decimal(bytes: &[u8]) -> Option<usize> {
    let digits = |from: usize| bytes.iter().skip(from).take_while(|sign| sign.is_ascii_digit()).count();
    let point = 1 + digits(1);
    let has_point = matches!(bytes.first()?, b'+' | b'-') && point > 1 && bytes.get(point) == Some(&b'.');
    (has_point && digits(point + 1) > 0).then(|| point + 1 + digits(point + 1))
}
