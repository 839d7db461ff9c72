//! The signs that open and close comments, as they are typed and as Word and pandoc change them.

use std::ops::Range;

use memchr::{memchr2_iter, memmem};

use crate::html::ends_tag_name;

pub(super) const PER_CENTS: &str = "%%";
const DASHES: [char; 4] = ['-', '–', '—', '−'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    PerCents,
    /// `<!--`, or `<!` and any other dash.
    Html,
    /// The start of an element with this name, in whose code the other signs may mean something else.
    Element(&'static str),
}

pub(super) fn next(text: &str, from: usize) -> Option<(Sign, Range<usize>)> {
    memchr2_iter(b'%', b'<', &text.as_bytes()[from..]).find_map(|at| {
        let start = from + at;
        let (sign, length) = sign_at(&text[start..])?;
        Some((sign, start..start + length))
    })
}

fn sign_at(rest: &str) -> Option<(Sign, usize)> {
    if rest.starts_with(PER_CENTS) {
        return Some((Sign::PerCents, PER_CENTS.len()));
    }
    if let Some(length) = html_opening(rest) {
        return Some((Sign::Html, length));
    }
    let tag = rest.strip_prefix('<')?;
    let name = ["script", "style"].into_iter().find(|name| is_named(tag, name))?;
    Some((Sign::Element(name), 1 + name.len()))
}

/// Whether a tag, from after its `<` or `</`, has this name.
pub(super) fn is_named(tag: &str, name: &str) -> bool {
    let parts = tag.split_at_checked(name.len());
    parts.is_some_and(|(own, rest)| own.eq_ignore_ascii_case(name) && rest.starts_with(ends_tag_name))
}

/// The length of the opening sign that `rest` starts with.
pub(super) fn html_opening(rest: &str) -> Option<usize> {
    let after = rest.strip_prefix("<!")?;
    let after = after.strip_prefix([' ', '\\']).unwrap_or(after).strip_prefix(DASHES)?;
    Some(rest.len() - after.strip_prefix('-').unwrap_or(after).len())
}

pub(super) fn next_per_cents(text: &str, from: usize) -> Option<usize> {
    memmem::find(&text.as_bytes()[from..], PER_CENTS.as_bytes()).map(|at| from + at)
}

/// Whether the `%%` at this offset ends a number, as in `100%%` and not in `B2%%`.
pub(super) fn is_per_cent(text: &str, sign: usize) -> bool {
    let before = text[..sign].trim_end_matches(|sign: char| sign.is_ascii_digit());
    before.len() < sign
        && !before.ends_with(char::is_alphabetic)
        && !text[sign + PER_CENTS.len()..].starts_with(char::is_alphanumeric)
}

pub(super) struct HtmlEnd {
    /// Just past the closing sign.
    pub(super) offset: usize,
    /// Whether another such comment opens before it.
    pub(super) is_nested: bool,
}

/// Where the HTML comment at `start` ends. After a true `<!--`, an arrow such as `—>` ends it only if no `-->` does.
pub(super) fn html_end(text: &str, start: usize) -> Option<HtmlEnd> {
    let is_as_typed = text[start..].starts_with("<!--");
    let (mut arrow, mut is_nested): (Option<usize>, bool) = (None, false);
    for at in memchr2_iter(b'<', b'>', &text.as_bytes()[start + 1..]).map(|at| start + 1 + at) {
        if text.as_bytes()[at] == b'<' {
            if html_opening(&text[at..]).is_some() {
                if arrow.is_some() {
                    break;
                }
                is_nested = true;
            }
            continue;
        }
        let before = text[..at].strip_suffix('\\').unwrap_or(&text[..at]);
        if before.ends_with("--") || !is_as_typed && before.ends_with(['–', '—', '−']) {
            return Some(HtmlEnd { offset: at + 1, is_nested });
        }
        if before.ends_with(DASHES) {
            arrow.get_or_insert(at + 1);
        }
    }
    arrow.map(|offset| HtmlEnd { offset, is_nested })
}

/// A `-->` from `from` on that no `<!--` comes before.
pub(super) fn stray_html_end(text: &str, from: usize) -> Option<Range<usize>> {
    for at in memchr2_iter(b'<', b'>', &text.as_bytes()[from..]).map(|at| from + at) {
        if html_opening(&text[at..]).is_some() {
            break;
        }
        if text[from..=at].ends_with("-->") {
            return Some(at - 2..at + 1);
        }
    }
    None
}

/// Whether the escaped opening before `from` is closed by `--\>`, as pandoc writes a comment that was typed in Word.
pub(super) fn is_escaped_by_pandoc(text: &str, from: usize) -> bool {
    let next = memchr::memchr2(b'<', b'>', &text.as_bytes()[from..]).map(|at| &text[..=from + at]);
    next.and_then(|before| before.strip_suffix("\\>")).is_some_and(|before| before.ends_with(DASHES))
}
