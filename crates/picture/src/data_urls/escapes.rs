//! A URL's bytes as the text around it may have escaped them.

const NAMED: [(&str, char); 10] = [
    ("quot", '"'),
    ("apos", '\''),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("plus", '+'),
    ("sol", '/'),
    ("equals", '='),
    ("NewLine", '\n'),
    ("Tab", '\t'),
];
const LONGEST_ENTITY: usize = 12;

/// The sign that an escape of HTML, CSS or JavaScript at the start of `text` stands for, and the escape's length.
pub(super) fn escaped_sign(text: &[u8]) -> Option<(char, usize)> {
    match text {
        [b'&', rest @ ..] => {
            let name = &rest[..rest.iter().take(LONGEST_ENTITY).position(|&sign| sign == b';')?];
            let sign = match name {
                [b'#', b'x' | b'X', digits @ ..] => numbered(digits, 16),
                [b'#', digits @ ..] => numbered(digits, 10),
                _ => NAMED.iter().find(|(known, _)| known.as_bytes() == name).map(|&(_, sign)| sign),
            };
            Some((sign?, name.len() + 2))
        }
        [b'\\', b'u', rest @ ..] => Some((numbered(rest.get(..4)?, 16)?, 6)),
        [b'\\', b'x', rest @ ..] => Some((numbered(rest.get(..2)?, 16)?, 4)),
        [b'\\', b'n' | b'r' | b'\n' | b'\r', ..] => Some(('\n', 2)),
        [b'\\', b't', ..] => Some(('\t', 2)),
        [b'\\', sign, ..] if sign.is_ascii_punctuation() || *sign == b' ' => Some((char::from(*sign), 2)),
        _ => None,
    }
}

/// The byte that a URL's own escape at the start of `text` stands for.
pub(super) fn percent_byte(text: &[u8]) -> Option<u8> {
    numbered(text.strip_prefix(b"%")?.get(..2)?, 16).map(|sign| sign as u8)
}

fn numbered(digits: &[u8], radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?)
}

/// The length of `" + "` at the start of `text`, with which a script joins the lines of a long string.
pub(super) fn joint(text: &[u8]) -> Option<usize> {
    let (quote, rest) = text.split_first().filter(|(quote, _)| b"\"'".contains(quote))?;
    let rest = rest.trim_ascii_start().strip_prefix(b"+")?.trim_ascii_start().strip_prefix(&[*quote])?;
    Some(text.len() - rest.len())
}
