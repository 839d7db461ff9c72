//! Paths within the site, and the URLs that lead to them.

use std::str::FromStr;

use lesson::nfc;
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use problem::kinds::BaseUrlForm;

use crate::paths::INDEX;

const UNSAFE_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');
const UNSAFE_IN_URL: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'\'').add(b'<').add(b'>').add(b'\\').add(b'`');

/// The public address of the site's root. It ends with `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl(String);

impl FromStr for BaseUrl {
    /// How to mend it.
    type Err = BaseUrlForm;

    fn from_str(text: &str) -> Result<BaseUrl, BaseUrlForm> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(BaseUrlForm::Whole)?;
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_host =
            !host.is_empty() && host.chars().all(|sign| sign.is_alphanumeric() || "-._:[]".contains(sign));
        if !matches!(scheme, "http" | "https") || !is_host || path.contains(['?', '#']) {
            return Err(BaseUrlForm::Whole);
        }
        let path = utf8_percent_encode(path.trim_matches('/'), UNSAFE_IN_URL).to_string();
        Ok(BaseUrl(format!("{scheme}://{host}/{path}{}", if path.is_empty() { "" } else { "/" })))
    }
}

impl BaseUrl {
    /// The absolute URL of a path within the site. An index page goes by its folder.
    pub(crate) fn join(&self, path: &str) -> String {
        let path = if file_name(path) == INDEX { folder(path) } else { path };
        format!("{}{}", self.0, encode(path))
    }

    /// The rest of an address that starts with this one, or with its path. The scheme does not matter.
    pub(crate) fn strip_from(&self, address: &str) -> Option<String> {
        let own = decode(self.0.split_once("//")?.1);
        let address = decode(address.split(['?', '#']).next()?);
        let rest = match address.split_once("//") {
            Some(("" | "http:" | "https:", after_scheme)) => after_scheme.strip_prefix(&own),
            _ => address.strip_prefix(&own[own.find('/')?..]),
        };
        rest.map(str::to_owned)
    }
}

/// The part up to and including the last `/`.
pub(crate) fn folder(path: &str) -> &str {
    &path[..path.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)]
}

pub(crate) fn file_name(path: &str) -> &str {
    &path[folder(path).len()..]
}

/// Each folder above a path, from the top, without its last `/`.
pub fn ancestors(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.bytes().enumerate().filter(|&(_, byte)| byte == b'/').map(|(slash, _)| &path[..slash])
}

pub(crate) fn encode(path: &str) -> String {
    utf8_percent_encode(path, UNSAFE_IN_PATH).collect()
}

/// Percent-decodes and composes, which is the form that paths and ids are kept in.
pub(crate) fn decode(text: &str) -> String {
    nfc(&percent_decode_str(text).decode_utf8_lossy()).into_owned()
}

/// The URL that leads from the page at `from` to the file at `to`.
pub(crate) fn relative(from: &str, to: &str) -> String {
    // Some hosts serve `en/index.html` as `/en`, one folder too high. A URL that first climbs to the root
    // works there too, since `..` stops at the root.
    let may_be_raised = file_name(from) == INDEX;
    let from = folder(from);
    let ends = ancestors(from).map(|above| above.len() + 1);
    let shared = ends.rev().find(|&end| !may_be_raised && to.starts_with(&from[..end])).unwrap_or(0);
    let mut url = String::with_capacity(to.len() + 16);
    url.extend(from[shared..].bytes().filter(|&byte| byte == b'/').map(|_| "../"));
    url.extend(utf8_percent_encode(&to[shared..], UNSAFE_IN_PATH));
    url
}

/// Where a decoded link leads from the page at `from`; `None` if out of the site. A folder keeps its last `/`.
pub(crate) fn resolve(from: &str, link: &str) -> Option<String> {
    let start = if link.starts_with('/') { "" } else { folder(from) };
    let mut parts: Vec<&str> = Vec::new();
    for part in start.split('/').chain(link.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    let is_folder = !parts.is_empty() && matches!(file_name(link), "" | "." | "..");
    Some(parts.join("/") + if is_folder { "/" } else { "" })
}

/// A link's parts, still encoded. The query keeps its `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link<'a> {
    pub(crate) path: &'a str,
    pub(crate) query: &'a str,
    pub(crate) fragment: Option<&'a str>,
}

impl Link<'_> {
    /// `None` for a link that names a scheme or a host.
    pub(crate) fn internal(link: &str) -> Option<Link<'_>> {
        let scheme = link.split_once(':').map_or("", |(scheme, _)| scheme);
        let has_scheme = scheme.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && scheme.chars().all(|sign| sign.is_ascii_alphanumeric() || "+-.".contains(sign));
        let (rest, fragment) =
            link.split_once('#').map_or((link, None), |(rest, fragment)| (rest, Some(fragment)));
        let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        (!has_scheme && !link.starts_with("//")).then_some(Link { path, query, fragment })
    }
}

/// The file of the site that a URL in the file at `from` names.
pub(crate) fn destination<'a>(from: &str, written: &'a str) -> Option<(String, Link<'a>)> {
    let link = Link::internal(written).filter(|link| !link.path.is_empty())?;
    Some((resolve(from, &decode(link.path))?, link))
}

/// The media type that a file's name implies.
pub fn media_type(path: &str) -> &'static str {
    match mime_guess::from_path(path).first_raw() {
        Some("text/html") => "text/html; charset=utf-8",
        Some("text/plain") => "text/plain; charset=utf-8",
        known => known.unwrap_or("application/octet-stream"),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const PATH: &str = "((a|ab|урок|[a-bй :#?%&+]{1,3})/){0,3}[a-bёЯ :#?%&'\"<\\\\]{1,5}\\.html";

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn a_written_link_leads_where_it_was_meant_to(from in PATH, to in PATH, id in "[а-я #%<\"-]{1,8}") {
            let written = relative(&from, &to) + &lesson::fragment(&id);
            let link = Link::internal(&written).unwrap();
            prop_assert_eq!(resolve(&from, &decode(link.path)), Some(to));
            prop_assert_eq!(link.fragment.map(decode), Some(id));
        }

        #[test]
        fn no_link_leads_out_of_the_site(from in PATH, text in "(\\.\\.|[./%#?:]|%2[eEfF]|\\PC){0,12}") {
            let path = Link::internal(&text).and_then(|link| resolve(&from, &decode(link.path))).unwrap_or_default();
            prop_assert!(!path.starts_with('/') && path.split('/').all(|part| part != ".."));
        }
    }
}
