//! Where a `data:` URL ends, and which bytes it holds.
//!
//! White space may end a URL, as in `srcset`, or be part of it, as in base64 broken over lines. So the URL is read
//! up to the first space, and on from there only if that much is not a whole picture.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode, percent_encode};

use super::escapes::{escaped_sign, joint, percent_byte};
use crate::clean;

/// As forgiving as a browser.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);
/// What is left means nothing to any text around a URL.
const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'/').remove(b':').remove(b'=').remove(b'+');
const QUOTES: [&str; 10] = ["\\\"", "\\'", "\"", "'", "`", "&quot;", "&apos;", "&#34;", "&#39;", "&#x27;"];

pub(super) struct Url {
    /// In the text, after the comma.
    pub(super) payload: Range<usize>,
    pub(super) bytes: Vec<u8>,
    pub(super) declares_svg: bool,
    is_base64: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    FirstSpace,
    End,
}

impl Url {
    /// `None` if the `data:` at `start` is only a word.
    pub(super) fn read(text: &str, start: usize) -> Option<Url> {
        let after_colon = start + "data:".len();
        let comma = after_colon + text[after_colon..].find([',', ':', '<', '>', '{', '}', '\n'])?;
        let rest = text[comma..].strip_prefix(',')?;
        let kind = text[after_colon..comma].trim().to_ascii_lowercase();
        let is_base64 = kind.strip_suffix("base64").is_some_and(|kind| kind.trim_end().ends_with(';'));
        let has_type =
            kind.split(';').next().is_some_and(|name| name.contains('/') && !name.contains([' ', '"', '\'']));
        if !is_base64 && !has_type && !rest.starts_with(['%', '<']) {
            return None;
        }
        let closer = closer_after(&text[..start]);
        let read = |reach: Reach| if is_base64 { base64(rest, reach) } else { plain(rest, closer, reach) };
        let (mut bytes, mut length) = read(Reach::FirstSpace);
        if !is_whole_picture(&bytes) {
            (bytes, length) = read(Reach::End);
        }
        let payload = comma + 1..comma + 1 + length;
        Some(Url { payload, bytes, declares_svg: kind.contains("svg"), is_base64 })
    }

    /// A payload that can stand in place of this URL's own.
    pub(super) fn encode(&self, bytes: &[u8]) -> String {
        if self.is_base64 { STANDARD.encode(bytes) } else { percent_encode(bytes, ENCODED).to_string() }
    }
}

fn is_whole_picture(bytes: &[u8]) -> bool {
    bytes.trim_ascii_end().ends_with(b"</svg>") || clean(bytes).is_some_and(|picture| picture.is_whole)
}

/// What closes the quote or the bracket that `before` ends with.
fn closer_after(before: &str) -> Option<&'static str> {
    let before = before.trim_ascii_end();
    if before.ends_with('(') {
        return Some(")");
    }
    QUOTES.into_iter().find(|quote| before.ends_with(quote))
}

/// The bytes, and the length of the text that holds them.
fn base64(text: &str, reach: Reach) -> (Vec<u8>, usize) {
    let text = text.as_bytes();
    let mut digits = Vec::new();
    let (mut at, mut end, mut is_padded): (usize, usize, bool) = (0, 0, false);
    while let Some(&first) = text.get(at) {
        let rest = &text[at..];
        let other = match first {
            b'%' => percent_byte(rest).map(|byte| (char::from(byte), 3)),
            b'&' | b'\\' => escaped_sign(rest),
            b'"' | b'\'' => joint(rest).map(|length| (' ', length)),
            _ => None,
        };
        let (sign, length) = other.unwrap_or((char::from(first), 1));
        at += length;
        match sign {
            'A'..='Z' | 'a'..='z' | '0'..='9' | '+' | '/' if !is_padded => digits.push(sign as u8),
            '=' => is_padded = true,
            ' ' | '\t' | '\r' | '\n' if reach == Reach::End => continue,
            _ => break,
        }
        end = at;
    }
    // A lone last digit is less than a byte.
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    (BASE64.decode(digits).unwrap_or_default(), end)
}

/// The bytes of a percent-encoded payload, and its length.
fn plain(text: &str, closer: Option<&str>, reach: Reach) -> (Vec<u8>, usize) {
    let mut text = &text.as_bytes()[..plain_length(text.as_bytes(), closer, reach)];
    // A fragment is no part of the picture.
    if let Some(at) = text.iter().rposition(|sign| !sign.is_ascii_alphanumeric() && !b"-_".contains(sign))
        && text[at] == b'#'
    {
        text = &text[..at];
    }
    // Beside bare angle brackets, an entity is the drawing's own.
    let has_own_entities = text.contains(&b'<');
    let (mut unescaped, mut at): (Vec<u8>, usize) = (Vec::new(), 0);
    while let Some(&first) = text.get(at) {
        match escaped_sign(&text[at..]).filter(|_| first != b'&' || !has_own_entities) {
            Some((sign, length)) => {
                unescaped.extend(sign.encode_utf8(&mut [0; 4]).bytes());
                at += length;
            }
            None => {
                unescaped.push(first);
                at += 1;
            }
        }
    }
    (percent_decode(&unescaped).collect(), text.len())
}

fn plain_length(text: &[u8], closer: Option<&str>, reach: Reach) -> usize {
    let ends_at_space = reach == Reach::FirstSpace || closer.is_none();
    let (mut at, mut brackets): (usize, usize) = (0, 0);
    while let Some(&sign) = text.get(at) {
        let is_end = match closer {
            Some(")") => sign == b')' && brackets == 0,
            Some(quote) => text[at..].starts_with(quote.as_bytes()),
            None => b"\"<>".contains(&sign) || sign == b')' && brackets == 0,
        };
        if is_end || ends_at_space && sign.is_ascii_whitespace() {
            break;
        }
        match sign {
            b'(' => brackets += 1,
            b')' => brackets = brackets.saturating_sub(1),
            b'\\' if text.get(at + 1).is_some_and(u8::is_ascii) => at += 1,
            _ => {}
        }
        at += 1;
    }
    at
}
