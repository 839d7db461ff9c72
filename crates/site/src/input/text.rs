//! Text files as people save them become one clean form: UTF-8, composed, with `\n` line ends.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fs;
use std::io::Read;
use std::path::Path;

use diagram::Fault;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Problem;

const MEGABYTE: usize = 1024 * 1024;
const LARGEST_TEXT: usize = 4 * MEGABYTE;
const SAVE_AS_UTF_8: &str = "save the file as UTF-8 (in Notepad: File, Save As, Encoding)";

pub(crate) fn read_text(path: &Path) -> Result<String, Problem> {
    let Some(bytes) = read_bytes(path, LARGEST_TEXT)? else {
        let cause = format!("the file is larger than the limit of {} MB", LARGEST_TEXT / MEGABYTE);
        return Err(Problem::error(path, 1, cause, "shorten it, or split it into several"));
    };
    decode(bytes).map_err(|fault| Problem::new(path, fault))
}

/// `None` if the file is larger than `limit`.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Problem> {
    let read = || {
        let file = fs::File::open(path)?;
        let Some(size) = usize::try_from(file.metadata()?.len()).ok().filter(|&size| size <= limit) else {
            return Ok(None);
        };
        let mut bytes = Vec::with_capacity(size);
        file.take(size as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    };
    read().map_err(|error| Problem::unreadable(path, &error))
}

fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    let wide: String;
    let text = match (bytes.as_slice(), memchr::memchr(0, &bytes)) {
        ([0xff, 0xfe, ..], _) | ([0xfe, 0xff, ..], _) | (_, Some(_)) => {
            wide = utf_16(&bytes).ok_or_else(|| {
                let line = line_of(&bytes, memchr::memchr(0, &bytes).unwrap_or(0));
                Fault::error(line, "the file has zero bytes, yet is not valid UTF-16", SAVE_AS_UTF_8)
            })?;
            wide.as_str()
        }
        _ => simdutf8::compat::from_utf8(&bytes).map_err(|error| not_utf_8(&bytes, error.valid_up_to()))?,
    };
    let text = text.trim_start_matches('\u{feff}');
    let text = match memchr::memchr(b'\r', text.as_bytes()) {
        None => text.to_owned(),
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
    };
    // 0xCC and 0xCD start the combining accents, which is how macOS may write «й» and «ё».
    Ok(if memchr::memchr2(0xcc, 0xcd, text.as_bytes()).is_some() { nfc(&text).into_owned() } else { text })
}

fn utf_16(bytes: &[u8]) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    // Without a byte order mark, the high halves of Latin and Cyrillic letters give the order away.
    let is_high =
        |half: usize| pairs.iter().filter(|pair| matches!(pair[half], 0 | 4)).count() * 2 > pairs.len();
    let unit = match pairs.first()? {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ if is_high(1) => u16::from_le_bytes,
        _ if is_high(0) => u16::from_be_bytes,
        _ => return None,
    };
    let text: String =
        char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().ok()?;
    (!text.contains('\0')).then_some(text)
}

/// One-byte encodings cannot be told apart for certain, so none is guessed at.
fn not_utf_8(bytes: &[u8], valid: usize) -> Fault {
    if bytes[..valid].iter().filter(|byte| !byte.is_ascii()).count() > 3 {
        let cause = "this line is not UTF-8, though the text above is: it may be damaged, or pasted from a Windows-1251 file";
        return Fault::error(line_of(bytes, valid), cause, "type the line again, and save the file as UTF-8");
    }
    Fault::error(
        line_of(bytes, valid),
        "the file is not UTF-8: it looks like Windows-1251 (\"ANSI\")",
        SAVE_AS_UTF_8,
    )
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &bytes[..offset]).count() + 1
}

pub(crate) fn nfc(text: &str) -> Cow<'_, str> {
    let is_plain = text.chars().all(|sign| matches!(sign, '\0'..'\u{300}' | 'Ѐ'..='џ'));
    if is_plain || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// Turns offsets in a text into line numbers.
pub(crate) struct Lines<'a> {
    text: &'a str,
    first: usize,
    ends: OnceCell<Vec<usize>>,
}

impl Lines<'_> {
    /// `first` is the number of the text's first line in its file.
    pub(crate) fn new(text: &str, first: usize) -> Lines<'_> {
        Lines { text, first, ends: OnceCell::new() }
    }

    pub(crate) fn at(&self, offset: usize) -> usize {
        let ends = self.ends.get_or_init(|| memchr::memchr_iter(b'\n', self.text.as_bytes()).collect());
        self.first + ends.partition_point(|&end| end < offset)
    }
}
