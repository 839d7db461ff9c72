//! WebM and Matroska are trees of elements, each with a number for its kind and its length.

use super::{File, big_endian, signs};

pub(super) const SIGNATURE: &[u8] = b"\x1a\x45\xdf\xa3";

const SEGMENT: u64 = 0x1853_8067;
const TAGS: u64 = 0x1254_c367;
const TAG: u64 = 0x7373;
const SIMPLE_TAG: u64 = 0x67c8;
const TAG_NAME: u64 = 0x45a3;
const TAG_STRING: u64 = 0x4487;
const TAG_BINARY: u64 = 0x4485;
const ATTACHMENTS: u64 = 0x1941_a469;
const CLUSTER: u64 = 0x1f43_b675;
/// How much of a tag's name or value tells whether it is a place.
const TELLING: u64 = 256;

pub(super) fn holds_location(file: &mut File) -> bool {
    let (mut at, mut names_place): (u64, bool) = (0, false);
    while at < file.length {
        let Some(Header { kind, body, length }) = Header::read(file, at) else {
            return signs::search_ends(file, 0..file.length);
        };
        // A live recording gives no length for what it is still writing.
        let Some(length) = length.filter(|_| !matches!(kind, SEGMENT | TAGS | TAG | SIMPLE_TAG)) else {
            at = body;
            continue;
        };
        let end = body.saturating_add(length);
        if end > file.length && kind != CLUSTER {
            return signs::search_ends(file, 0..file.length);
        }
        let is_place = match kind {
            TAG_NAME => {
                let name = String::from_utf8_lossy(&file.bytes(body, length.min(TELLING))).to_uppercase();
                names_place =
                    ["LOCATION", "LATITUDE", "GPSCOORDINATES"].iter().any(|word| name.contains(word));
                false
            }
            TAG_STRING if names_place => {
                let value = file.bytes(body, length.min(TELLING));
                value.iter().any(|sign| !b"+-0./ \0".contains(sign))
            }
            TAG_STRING | TAG_BINARY | ATTACHMENTS => signs::search_ends(file, body..end),
            _ => false,
        };
        if is_place {
            return true;
        }
        at = end;
    }
    false
}

struct Header {
    kind: u64,
    body: u64,
    length: Option<u64>,
}

impl Header {
    /// `None` if no element starts here.
    fn read(file: &mut File, at: u64) -> Option<Header> {
        let bytes = file.bytes(at, 12);
        let kind = number_at(&bytes).filter(|kind| kind.len() <= 4)?;
        let length = number_at(&bytes[kind.len()..])?;
        let unknown: u64 = (1 << (7 * length.len())) - 1;
        Some(Header {
            kind: big_endian(kind),
            body: at + (kind.len() + length.len()) as u64,
            length: Some(big_endian(length) & unknown).filter(|&length| length != unknown),
        })
    }
}

/// The zero bits that a number starts with tell how many more bytes it has.
fn number_at(bytes: &[u8]) -> Option<&[u8]> {
    let first = bytes.first().filter(|&&first| first != 0)?;
    bytes.get(..=first.leading_zeros() as usize)
}
