//! Text and addresses that Markdown, and this site's dialects of it, read back as they were typed.

use percent_encoding::percent_encode_byte;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub(super) starts_line: bool,
    pub(super) is_in_brackets: bool,
}

/// Outside brackets, an address that had to be escaped becomes a link: left bare, only its start would.
pub(super) fn text(text: &str, mut context: Context) -> String {
    let mut out = String::with_capacity(text.len());
    for word in text.split_inclusive(char::is_whitespace) {
        let start = word.find("https://").or(word.find("http://")).filter(|_| !context.is_in_brackets);
        let (before, rest) = word.split_at(start.unwrap_or(word.len()));
        let url = rest.trim_end_matches(|sign: char| sign.is_whitespace() || ".,;:!?)»”…\"".contains(sign));
        let words = signs(url, Context { starts_line: false, is_in_brackets: true });
        if words == url {
            out += &signs(word, context);
        } else {
            out += &signs(before, context);
            append(&mut out, &format!("[{words}]({})", address(url)));
            out += &signs(&rest[url.len()..], Context::default());
        }
        context.starts_line = false;
    }
    out
}

fn signs(word: &str, context: Context) -> String {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    let mut out = String::with_capacity(word.len());
    for (at, sign) in word.char_indices() {
        let (before, after) = (word[..at].chars().next_back(), word[at + sign.len_utf8()..].chars().next());
        let is_doubled = before == Some(sign) || after == Some(sign);
        let is_first = context.starts_line && at == 0;
        // A backslash would not do for these: the site looks for comments and for TeX's brackets in the source.
        let needs_entity = match sign {
            '<' => after != Some(' '),
            '&' => after != Some(' '),
            '%' => before == Some('%'),
            '\\' => context.is_in_brackets && after.is_none(),
            ']' => context.is_in_brackets || matches!(before, None | Some('\\')),
            ')' => context.starts_line && digits > 0 && at == digits,
            _ => false,
        };
        let needs_backslash = match sign {
            '\\' | '*' | '`' | '[' | '$' | '^' | '~' | '|' | '{' | '#' => true,
            '_' => !(before.is_some_and(char::is_alphanumeric) && after.is_some_and(char::is_alphanumeric)),
            '=' | '-' => is_doubled || is_first,
            '>' | '+' | ':' | '!' | '?' => is_first,
            '.' => context.starts_line && digits > 0 && at == digits && after.is_none_or(char::is_whitespace),
            _ => false,
        };
        if needs_entity {
            out += &entity(sign);
            continue;
        }
        if needs_backslash {
            out.push('\\');
        }
        out.push(sign);
    }
    out
}

fn entity(sign: char) -> String {
    match sign {
        '<' => "&lt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ => format!("&#{};", sign as u32),
    }
}

/// Joins two parts of a line, so that the end of one and the start of the other make no markup together.
pub(super) fn append(out: &mut String, next: &str) {
    let (Some(last), Some(first)) = (out.chars().next_back(), next.chars().next()) else {
        return out.push_str(next);
    };
    match (last, first) {
        ('!', '[') if !out.ends_with("\\!") || out.ends_with("\\\\!") => out.insert(out.len() - 1, '\\'),
        ('$', '$') => out.push(' '),
        (']', '(' | ':') | ('$', '0'..='9') | ('%', '%') | ('=', '=') | ('-', '-') => {
            *out += &entity(first);
            return out.push_str(&next[1..]);
        }
        _ => {}
    }
    out.push_str(next);
}

/// For the round brackets of a link.
pub(super) fn address(url: &str) -> String {
    let url = encoded(url, "").replace("%%", "%25%").replace("%%", "%25%");
    if url.contains(';') { url.replace('&', "&amp;") } else { url }
}

/// As [`address`], for a file whose name may have signs that mean something in an address.
pub(super) fn path(path: &str) -> String {
    encoded(path, "%#?&:")
}

fn encoded(text: &str, also: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for sign in text.chars() {
        if sign.is_ascii_control() || " <>()\\|`\"$".contains(sign) || also.contains(sign) {
            out += percent_encode_byte(sign as u8);
        } else {
            out.push(sign);
        }
    }
    out
}
