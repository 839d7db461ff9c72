//! A WebP is a row of named chunks. Its header gives their total length, and which kinds there are.

use super::Cleaned;

const HEADER: usize = 12;
const FLAGS: usize = 20;
const HAS_EXIF: u8 = 0x08;
const HAS_XMP: u8 = 0x04;
const KEPT: [&[u8]; 7] = [b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"];

pub(super) fn clean(bytes: &[u8], out: &mut Cleaned) -> Option<()> {
    let end = length_of(bytes)?.saturating_add(8);
    out.bytes.extend(&bytes[..HEADER]);
    let outcome = copy_chunks(bytes.get(HEADER..end.min(bytes.len()))?, out);
    let length = out.bytes.len() as u32 - 8;
    out.bytes[4..8].copy_from_slice(&length.to_le_bytes());
    if out.bytes[HEADER..].starts_with(b"VP8X") {
        let exif = if out.orientation.is_some() { HAS_EXIF } else { 0 };
        let flags = out.bytes.get_mut(FLAGS)?;
        *flags = *flags & !(HAS_EXIF | HAS_XMP) | exif;
    }
    outcome.filter(|()| end <= bytes.len())
}

fn copy_chunks(mut rest: &[u8], out: &mut Cleaned) -> Option<()> {
    while !rest.is_empty() {
        let length = length_of(rest)?;
        let (chunk, after) = rest.split_at(rest.len().min(length.saturating_add(8 + length % 2)));
        let name = &chunk[..4];
        if KEPT.contains(&name) {
            out.bytes.extend(chunk);
        }
        let body = chunk[8..].get(..length)?;
        if name == b"EXIF"
            && let Some(exif) = out.reduce_exif(body)
        {
            out.bytes.extend([name, &(exif.len() as u32).to_le_bytes(), &exif].concat());
        }
        rest = after;
    }
    Some(())
}

fn length_of(chunk: &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(*chunk.get(4..)?.first_chunk()?) as usize)
}
