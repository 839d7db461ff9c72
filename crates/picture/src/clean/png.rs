//! A PNG is a row of named chunks, each with a checksum.

use super::Cleaned;

pub(super) const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Pixels, colours and animation.
const KEPT: [&[u8]; 18] = [
    b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT", b"cICP",
    b"mDCV", b"cLLI", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT",
];

pub(super) fn clean(bytes: &[u8], out: &mut Cleaned) -> Option<()> {
    let mut rest = &bytes[SIGNATURE.len()..];
    out.bytes.extend(SIGNATURE);
    loop {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let name = rest.get(4..8)?;
        // Of a chunk that is cut short, browsers draw what there is.
        let (chunk, after) = rest.split_at(rest.len().min(length.saturating_add(12)));
        if KEPT.contains(&name) {
            out.bytes.extend(chunk);
        }
        let body = chunk[8..].get(..length)?;
        match name {
            b"IEND" => return Some(()),
            b"IHDR" => out.has_transparency = matches!(body.get(9), Some(4 | 6)),
            b"tRNS" => out.has_transparency = true,
            b"acTL" => out.is_animated = true,
            b"eXIf" => {
                if let Some(exif) = out.reduce_exif(body) {
                    let named = [name, &exif].concat();
                    out.bytes.extend((exif.len() as u32).to_be_bytes());
                    out.bytes.extend(&named);
                    out.bytes.extend(crc32fast::hash(&named).to_be_bytes());
                }
            }
            _ => {}
        }
        rest = after;
    }
}
