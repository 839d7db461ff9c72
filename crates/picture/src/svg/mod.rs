//! An SVG loses its notes, and the photos inside it are cleaned. All else stays, byte for byte.

mod encoding;
mod notes;
#[cfg(test)]
mod tests;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use xmlparser::{Token, Tokenizer};

use crate::{Uncleanable, data_urls};
use encoding::Encoding;

const GZIP: &[u8] = b"\x1f\x8b";
/// In bytes, of a gzipped drawing.
const MOST_UNPACKED: usize = 64 << 20;
/// How far the root element is looked for, in bytes.
const LONGEST_PROLOGUE: usize = 16 << 10;

/// Whether a file's first element is `<svg>`, as names lie. A few kilobytes of its start are enough.
pub fn is_svg(start: &[u8]) -> bool {
    let mut start = start[..start.len().min(LONGEST_PROLOGUE)].to_vec();
    if start.starts_with(GZIP) {
        let packed = std::mem::take(&mut start);
        // The stream is cut short, so an error is expected, after what could be unpacked.
        _ = MultiGzDecoder::new(packed.as_slice()).take(LONGEST_PROLOGUE as u64).read_to_end(&mut start);
    }
    let (_, text) = Encoding::decode(start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start));
    for token in Tokenizer::from(notes::from_first_sign(&text)).map_while(Result::ok) {
        match token {
            Token::ElementStart { local: name, .. }
            | Token::DtdStart { name, .. }
            | Token::EmptyDtd { name, .. } => return name.as_str() == "svg",
            _ => {}
        }
    }
    false
}

/// The drawing keeps its encoding, and stays gzipped if it was.
pub fn clean_svg(bytes: &[u8]) -> Result<Vec<u8>, Uncleanable> {
    clean_at_depth(bytes, 0)
}

/// `depth` counts the `data:` URLs that the drawing is inside.
pub(crate) fn clean_at_depth(bytes: &[u8], depth: usize) -> Result<Vec<u8>, Uncleanable> {
    if !bytes.starts_with(GZIP) {
        return clean_unpacked(bytes, depth);
    }
    let damaged = |_| Uncleanable::MalformedSvg { line: 1 };
    let mut unpacked = Vec::new();
    // Many packed drawings inside one would multiply the limit, and no browser shows them there.
    let limit = if depth == 0 { MOST_UNPACKED } else { bytes.len() * 20 };
    MultiGzDecoder::new(bytes).take(limit as u64 + 1).read_to_end(&mut unpacked).map_err(damaged)?;
    if unpacked.len() > limit {
        return Err(Uncleanable::Overpacked);
    }
    // Always packed anew, as gzip's own header may hold a name, a time and a comment.
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&clean_unpacked(&unpacked, depth)?).map_err(damaged)?;
    packer.finish().map_err(damaged)
}

fn clean_unpacked(bytes: &[u8], depth: usize) -> Result<Vec<u8>, Uncleanable> {
    let (encoding, text) = Encoding::decode(bytes);
    let drawing = notes::cut(&text).map_err(|offset| {
        let line = 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count();
        Uncleanable::MalformedSvg { line }
    })?;
    let drawing = data_urls::clean_at_depth(&drawing, depth).map_err(|(_, why)| why)?;
    Ok(encoding.encode(&drawing))
}
