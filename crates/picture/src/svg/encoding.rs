//! A drawing's bytes as text, and that text as the same bytes again.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    Utf16 {
        is_big_endian: bool,
    },
    /// Such as windows-1251. Its markup is ASCII, so each other byte can stand for the character of its number.
    Bytes,
}

impl Encoding {
    pub(super) fn decode(bytes: &[u8]) -> (Encoding, Cow<'_, str>) {
        if let [0xfe, 0xff, ..] | [0xff, 0xfe, ..] = bytes {
            let is_big_endian = bytes[0] == 0xfe;
            let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            return (Encoding::Utf16 { is_big_endian }, String::from_utf16_lossy(&units).into());
        }
        match str::from_utf8(bytes) {
            Ok(text) => (Encoding::Utf8, text.into()),
            Err(_) => (Encoding::Bytes, bytes.iter().copied().map(char::from).collect()),
        }
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf16 { is_big_endian } => {
                let pair = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                text.encode_utf16().flat_map(pair).collect()
            }
            Encoding::Bytes => text.chars().map(|sign| sign as u8).collect(),
        }
    }
}
