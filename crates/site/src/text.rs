//! Text files as people save them become one clean form: UTF-8, composed, with `\n` line ends.

use lesson::nfc;
use problem::kinds::{self, Limit};
use problem::{Fault, Problem};

use crate::files::{File, Files, read_whole};

/// A server's `charset=windows-1251` beats `<meta charset>`; a byte order mark beats both.
pub(crate) const BOM: &str = "\u{feff}";
const MOST_MEGABYTES: usize = 4;

pub(crate) fn read_text(files: &dyn Files, file: &File) -> Result<String, Problem> {
    let text = match read_whole(files, file, MOST_MEGABYTES << 20)? {
        Some(bytes) => decode_text(&bytes),
        None => Err(Fault::error(1, Limit::FileSize { megabytes: MOST_MEGABYTES })),
    };
    text.map_err(|fault| Problem::new(&file.path, fault))
}

/// Takes UTF-8, and UTF-16 that has a byte order mark. Other encodings cannot be told apart for certain.
pub fn decode_text(bytes: &[u8]) -> Result<String, Fault> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 with no mark is often valid UTF-8, and only its zero bytes give it away.
    if is_malformed || memchr::memchr(0, text.as_bytes()).is_some() {
        let good = text.split([char::REPLACEMENT_CHARACTER, '\0']).next().unwrap_or_default();
        return Err(Fault::error(good.matches('\n').count() + 1, kinds::File::NotUtf8));
    }
    let mut text = text.trim_start_matches(BOM).to_owned();
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // 0xCC and 0xCD start the combining accents, which is how macOS may write «й» and «ё».
    if memchr::memchr2(0xcc, 0xcd, text.as_bytes()).is_some() {
        text = nfc(&text).into_owned();
    }
    Ok(text)
}

/// Text that reads the same whatever charset a server declares.
pub(crate) fn marked_as_utf_8(text: String) -> String {
    if text.is_ascii() { text } else { BOM.to_owned() + &text }
}
