//! Looks into HTML that others wrote: an author's raw HTML, a template, a finished page.

use std::ops::Range;

/// An attribute that has a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attribute<'a> {
    tag: &'a str,
    name: &'a str,
    raw_value: &'a str,
    /// From the name to the closing quote.
    pub(crate) span: Range<usize>,
}

impl Attribute<'_> {
    pub(crate) fn name(&self) -> &str {
        self.name
    }

    pub(crate) fn value(&self) -> String {
        let entities = [("&quot;", "\""), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
        entities
            .iter()
            .fold(self.raw_value.trim().to_owned(), |value, (entity, sign)| value.replace(entity, sign))
    }

    /// Whether a fragment can point at this element by this value.
    pub(crate) fn is_id(&self) -> bool {
        self.name.eq_ignore_ascii_case("id") || self.is_on_link() && self.name.eq_ignore_ascii_case("name")
    }

    pub(crate) fn is_url(&self) -> bool {
        ["href", "src", "poster"].iter().any(|name| self.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn is_on_link(&self) -> bool {
        self.tag.eq_ignore_ascii_case("a")
    }
}

pub(crate) fn attributes(html: &str) -> Vec<Attribute<'_>> {
    scan(html, |_| {})
}

/// How many more elements that can hold Markdown are opened than closed.
pub(crate) fn opened_containers(html: &str) -> isize {
    const CONTAINERS: [&str; 10] =
        ["article", "aside", "blockquote", "center", "details", "div", "figure", "section", "table", "ul"];
    let mut balance: isize = 0;
    scan(html, |tag| {
        let (name, step) = tag.strip_prefix('/').map_or((tag, 1), |name| (name, -1));
        if CONTAINERS.iter().any(|container| name.eq_ignore_ascii_case(container)) {
            balance += step;
        }
    });
    balance
}

/// Skips comments, scripts and styles, and takes linear time on any text. A closing tag's name starts with `/`.
fn scan(html: &str, mut on_tag: impl FnMut(&str)) -> Vec<Attribute<'_>> {
    let mut scanner = Scanner { html, at: 0 };
    let mut found = Vec::new();
    while scanner.skip_past("<") {
        if scanner.rest().starts_with("!--") {
            scanner.skip_past("-->");
        } else if scanner.rest().starts_with('/') {
            on_tag(scanner.take_until(|byte| byte.is_ascii_whitespace() || byte == b'>'));
        } else if scanner.rest().starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            let tag = scanner.take_until(|byte| byte.is_ascii_whitespace() || b"/>".contains(&byte));
            on_tag(tag);
            scanner.read_attributes(tag, &mut found);
            if ["script", "style", "textarea"].iter().any(|raw| tag.eq_ignore_ascii_case(raw)) {
                scanner.skip_past(&format!("</{tag}"));
            }
        }
    }
    found
}

struct Scanner<'a> {
    html: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.html[self.at..]
    }

    fn skip_past(&mut self, text: &str) -> bool {
        let found = self.rest().find(text);
        self.at = found.map_or(self.html.len(), |offset| self.at + offset + text.len());
        found.is_some()
    }

    /// `stops` must choose only ASCII bytes, or all others, so that no character is split.
    fn take_until(&mut self, stops: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(stops).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn read_attributes(&mut self, tag: &'a str, found: &mut Vec<Attribute<'a>>) {
        loop {
            self.take_until(|byte| !byte.is_ascii_whitespace() && byte != b'/');
            if self.rest().is_empty() || self.rest().starts_with('>') {
                return;
            }
            let start = self.at;
            let name = self.take_until(|byte| byte.is_ascii_whitespace() || b"=/>".contains(&byte));
            self.take_until(|byte| !byte.is_ascii_whitespace());
            if self.rest().starts_with('=') {
                self.at += 1;
                let raw_value = self.read_value();
                found.push(Attribute { tag, name, raw_value, span: start..self.at });
            }
        }
    }

    fn read_value(&mut self) -> &'a str {
        self.take_until(|byte| !byte.is_ascii_whitespace());
        let Some(quote @ (b'"' | b'\'')) = self.rest().bytes().next() else {
            return self.take_until(|byte| byte.is_ascii_whitespace() || byte == b'>');
        };
        self.at += 1;
        let value = self.take_until(|byte| byte == quote);
        self.at = self.html.len().min(self.at + 1);
        value
    }
}

/// Text made safe for an element or a quoted attribute.
pub(crate) fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    diagram::escape(&mut out, text);
    out
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn finds_values_however_quoted_but_not_in_comments_or_scripts() {
        let html =
            "<a href = 'a&amp;b' hidden id=c><!-- <a id=no> --><script src=\"d\">'<a id=no>'</script> id=no";
        assert_eq!(attributes(html).iter().map(Attribute::value).collect::<Vec<_>>(), ["a&b", "c", "d"]);
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn spans_are_whole_in_any_text(html in "(<a|<!--|<script|[ =/>\"'<я]|\\PC){0,20}") {
            prop_assert!(attributes(&html).into_iter().all(|attribute| html.get(attribute.span).is_some()));
        }
    }
}
