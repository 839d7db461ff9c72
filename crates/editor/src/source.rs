//! The file that is open for typing. Offsets are in bytes; only the browser counts in UTF-16.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) path: String,
    /// As the textarea has it. The file itself keeps its bytes until something is typed.
    pub(crate) text: String,
    pub(crate) selection: Range<usize>,
    /// Whether the author has put the cursor where it is.
    pub(crate) is_cursor_placed: bool,
    /// False for a picture, or text in an unknown encoding: typing would destroy it.
    pub(crate) is_editable: bool,
}

impl Source {
    /// The cursor starts at the end: a letter before the front matter would spoil it.
    pub(crate) fn open(path: &str, bytes: &[u8]) -> Source {
        let decoded = site::decode_text(bytes).ok();
        let (is_editable, text) = (decoded.is_some(), decoded.unwrap_or_default());
        Source {
            path: path.to_owned(),
            selection: text.len()..text.len(),
            text,
            is_cursor_placed: false,
            is_editable,
        }
    }

    /// `site` reads a file with its letters composed, while a pasted «й» may be «и» and a separate accent.
    pub(crate) fn cursor_in_file(&self) -> usize {
        site::nfc(&self.text[..self.text.floor_char_boundary(self.selection.start)]).len()
    }

    /// The place in the textarea of an offset in the file as `site` reads it.
    pub(crate) fn typed_offset(&self, in_file: usize) -> usize {
        let is_accent = |sign: char| ('\u{300}'..='\u{36f}').contains(&sign);
        if !self.text.contains(is_accent) {
            return in_file;
        }
        let (mut typed, mut composed): (usize, usize) = (0, 0);
        for (next_letter, _) in self.text.match_indices(|sign: char| !is_accent(sign)) {
            composed += site::nfc(&self.text[typed..next_letter]).len();
            typed = next_letter;
            if composed >= in_file {
                return typed;
            }
        }
        self.text.len()
    }
}

/// The one stretch of `old` that differs in `new`, and its length there.
pub(crate) fn difference(old: &str, new: &str) -> (Range<usize>, usize) {
    let same_start = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let (old_rest, new_rest) = (old.bytes().skip(same_start), new.bytes().skip(same_start));
    let same_end = old_rest.rev().zip(new_rest.rev()).take_while(|(a, b)| a == b).count();
    (same_start..old.len() - same_end, new.len() - same_end - same_start)
}

pub fn utf16_offset(text: &str, bytes: usize) -> usize {
    text[..text.floor_char_boundary(bytes)].encode_utf16().count()
}

pub fn byte_offset(text: &str, utf16_units: usize) -> usize {
    let mut units: usize = 0;
    for (offset, sign) in text.char_indices() {
        if units >= utf16_units {
            return offset;
        }
        units += sign.len_utf16();
    }
    text.len()
}
