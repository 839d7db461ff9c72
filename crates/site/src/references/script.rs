//! Any string in a script or in JSON may be an address. One that is put together as the script runs cannot be found.

use super::Reference;

/// A longer string is data, and not a file's name.
const LONGEST_ADDRESS: usize = 1024;

pub(crate) fn in_script(script: &str) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    let mut at: usize = 0;
    while let Some(skipped) = script[at..].find(['"', '\'', '`', '/']) {
        let (before, rest) = script.split_at(at + skipped);
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + "/**/".len())
        } else if rest.starts_with('/') {
            if starts_pattern(before) { quoted(rest).1 } else { 1 }
        } else {
            let (inside, length) = quoted(rest);
            let span = before.len()..before.len() + length;
            found.extend(addresses(inside).into_iter().map(|url| Reference { url, span: span.clone() }));
            length
        };
        at = before.len() + length;
    }
    found
}

/// Whether a `/` after this text opens a regular expression, and does not divide.
fn starts_pattern(before: &str) -> bool {
    let before = before.trim_end();
    before.ends_with("return")
        || !before.ends_with(|sign: char| sign.is_alphanumeric() || ")]_$<".contains(sign))
}

/// What stands between the sign that `text` starts with and its partner, and the length with both.
fn quoted(text: &str) -> (&str, usize) {
    let (quote, mut is_escaped) = (text.as_bytes()[0], false);
    for (at, byte) in text.bytes().enumerate().skip(1) {
        if !is_escaped && (byte == quote || byte == b'\n' && quote != b'`') {
            return (&text[1..at], at + 1);
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    (&text[1..], text.len())
}

/// The string, and its pieces if it holds markup or a template's `${…}`.
fn addresses(written: &str) -> Vec<String> {
    const DELIMITERS: [char; 5] = ['"', '\'', '(', ')', '}'];
    let string = unescaped(written);
    let mut all: Vec<&str> = vec![&string];
    if string.contains(DELIMITERS) {
        all.extend(string.split(DELIMITERS).filter(|piece| !piece.contains('{')));
    }
    all.retain(|url| (1..=LONGEST_ADDRESS).contains(&url.len()));
    all.into_iter().map(str::to_owned).collect()
}

fn unescaped(written: &str) -> String {
    let mut pieces = written.split('\\');
    let mut string = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.strip_prefix('u').and_then(|rest| u32::from_str_radix(rest.get(..4)?, 16).ok());
        match code.and_then(char::from_u32) {
            Some(sign) => {
                string.push(sign);
                string += &piece["u0000".len()..];
            }
            None => string += piece,
        }
    }
    string
}
