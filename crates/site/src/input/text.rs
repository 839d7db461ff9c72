//! Text files as people save them become one clean form: UTF-8, composed, with `\n` line ends.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use lesson::nfc;
use problem::kinds::{File, Limit};
use problem::{Fault, Problem};

const MEGABYTE: usize = 1024 * 1024;
const LARGEST_TEXT: usize = 4 * MEGABYTE;

pub(crate) fn read_text(path: &Path) -> Result<String, Problem> {
    let Some(bytes) = read_bytes(path, LARGEST_TEXT)? else {
        return Err(Problem::new(
            path,
            Fault::error(1, Limit::FileSize { megabytes: LARGEST_TEXT / MEGABYTE }),
        ));
    };
    decode(bytes).map_err(|fault| Problem::new(path, fault))
}

/// `None` if the file is larger than `limit`.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, Problem> {
    let read = || {
        let mut file = fs::File::open(path)?;
        let Some(size) = usize::try_from(file.metadata()?.len()).ok().filter(|&size| size <= limit) else {
            return Ok(None);
        };
        let mut bytes: Vec<u8> = vec![0; size];
        file.read_exact(&mut bytes)?;
        Ok(Some(bytes))
    };
    read().map_err(|error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => Problem::error(path, File::ChangedMeanwhile),
        _ => unreadable(path, &error),
    })
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::error(path, File::Unreadable { error: error.into() })
}

fn decode(bytes: Vec<u8>) -> Result<String, Fault> {
    let wide: String;
    let text = match (bytes.as_slice(), memchr::memchr(0, &bytes)) {
        ([0xff, 0xfe, ..], _) | ([0xfe, 0xff, ..], _) | (_, Some(_)) => {
            wide = utf_16(&bytes).ok_or_else(|| {
                let line = line_of(&bytes, memchr::memchr(0, &bytes).unwrap_or(0));
                Fault::error(line, File::ZeroBytes)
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
    let began_well = bytes[..valid].iter().filter(|byte| !byte.is_ascii()).count() > 3;
    Fault::error(line_of(bytes, valid), if began_well { File::DamagedLine } else { File::Windows1251 })
}

fn line_of(bytes: &[u8], offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &bytes[..offset]).count() + 1
}
