//! Cleans the pictures that a text holds as `data:` URLs, whether the text is HTML, CSS, a script or Markdown.

mod escapes;
mod payload;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr_iter, memmem};

use crate::{Uncleanable, clean, is_svg, location, svg};
use payload::Url;

/// Of URLs within URLs.
const DEEPEST: usize = 4;
/// A picture that breaks off may lose a few last bytes, too few to be a note. It is an example in a text, and stays.
const HARMLESS_TAIL: usize = 32;
/// A script may hold a mere piece of a drawing, which cannot be read as XML. With none of these it stays.
const SIGNS_OF_NOTES: [&str; 10] =
    ["<!", "<?xpacket", "metadata", "data:", "rdf:", "xmp", "inkscape:", "sodipodi:", "content=", "\0"];

/// A picture is known by its bytes, whatever type it declares. The error has the place of the URL.
pub fn clean_data_urls(text: &str) -> Result<Cow<'_, str>, (Range<usize>, Uncleanable)> {
    clean_at_depth(text, 0)
}

/// `depth` counts the URLs that the text is inside.
pub(crate) fn clean_at_depth(text: &str, depth: usize) -> Result<Cow<'_, str>, (Range<usize>, Uncleanable)> {
    let mut out = String::new();
    let (mut copied, mut read): (usize, usize) = (0, 0);
    for colon in memchr_iter(b':', text.as_bytes()) {
        let Some(start) = colon.checked_sub("data".len()).filter(|&start| start >= read) else { continue };
        if !text.as_bytes()[start..colon].eq_ignore_ascii_case(b"data") {
            continue;
        }
        let Some(url) = Url::read(text, start) else { continue };
        read = url.payload.end;
        if let Some(cleaned) = cleaned(&url, depth + 1).map_err(|why| (start..read, why))? {
            out += &text[copied..url.payload.start];
            out += &url.encode(&cleaned);
            copied = read;
        }
    }
    Ok(if copied == 0 { text.into() } else { (out + &text[copied..]).into() })
}

/// `None` if it is clean as it is.
fn cleaned(url: &Url, depth: usize) -> Result<Option<Vec<u8>>, Uncleanable> {
    let bytes = url.bytes.as_slice();
    if depth > DEEPEST {
        return Err(Uncleanable::Overpacked);
    }
    let cleaned = if let Some(picture) = clean(bytes) {
        let tail = bytes.strip_prefix(picture.bytes.as_slice());
        if !picture.is_whole && tail.is_some_and(|tail| tail.len() < HARMLESS_TAIL) {
            return Ok(None);
        }
        picture.bytes
    } else if location::is_in(bytes) {
        return Err(Uncleanable::HoldsLocation);
    } else if url.declares_svg || is_svg(bytes) {
        let has = |sign: &&str| memmem::find(bytes, sign.as_bytes()).is_some();
        match svg::clean_at_depth(bytes, depth) {
            Err(Uncleanable::MalformedSvg { .. }) if !SIGNS_OF_NOTES.iter().any(has) => return Ok(None),
            outcome => outcome?,
        }
    } else if let Ok(text) = str::from_utf8(bytes) {
        // A page or a stylesheet may have pictures of its own.
        clean_at_depth(text, depth).map_err(|(_, why)| why)?.into_owned().into_bytes()
    } else {
        return Ok(None);
    };
    Ok((cleaned != bytes).then_some(cleaned))
}
