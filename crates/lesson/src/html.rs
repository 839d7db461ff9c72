//! Looks into HTML that others wrote: an author's raw HTML, a template, a finished page.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer, naive_next_state};

/// Elements whose text is not prose.
pub(crate) const VERBATIM: [&str; 5] = ["code", "kbd", "script", "style", "textarea"];

/// Names are in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Start(String),
    /// Of the latest start tag. One with no value is passed over.
    Attribute(Attribute),
    End(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attribute {
    pub tag: String,
    pub name: String,
    /// With its character references decoded.
    pub value: String,
    /// From the name to the closing quote.
    pub span: Range<usize>,
}

impl Attribute {
    /// Whether a fragment can point at this element by this value.
    pub fn is_id(&self) -> bool {
        self.name == "id" || self.is_on_link() && self.name == "name"
    }

    pub fn is_url(&self) -> bool {
        matches!(&*self.name, "href" | "src" | "poster")
    }

    pub fn is_on_link(&self) -> bool {
        self.tag == "a"
    }
}

pub fn ends_tag_name(sign: char) -> bool {
    matches!(sign, '/' | '>') || sign.is_ascii_whitespace()
}

/// The name, as it is written, of the tag that the text begins with.
pub(crate) fn first_tag(html: &str) -> &str {
    let rest = html.trim_start().strip_prefix('<').unwrap_or_default();
    rest.split(ends_tag_name).next().unwrap_or(rest)
}

/// Whether a lone tag, as Markdown has it in running text, opens or closes one of these elements.
pub(crate) fn opens(tag: &str, names: &[&str]) -> Option<bool> {
    let name = tag.trim_start_matches(['<', '/']).split(ends_tag_name).next()?;
    names.iter().any(|wanted| name.eq_ignore_ascii_case(wanted)).then(|| !tag.starts_with("</"))
}

pub fn attributes(html: &str, mut visit: impl FnMut(Attribute)) {
    scan(html, &mut |token| {
        if let Token::Attribute(attribute) = token {
            visit(attribute);
        }
    });
}

/// What fragments can point at.
pub fn ids(html: &str) -> Vec<String> {
    let mut ids = Vec::new();
    attributes(html, |attribute| ids.extend(attribute.is_id().then_some(attribute.value)));
    ids
}

/// Gives the tags as a browser would read them: none from comments, scripts or styles.
pub fn scan(html: &str, visit: &mut dyn FnMut(Token)) {
    // For a reader with scripts off, what `<noscript>` holds is markup too.
    for (tag, span) in tokenize(html, 0..html.len(), visit) {
        if tag == "noscript" {
            tokenize(html, span, visit);
        }
    }
}

/// The name and the text's place of each element that holds no markup, such as `<style>` and `<script>`. One that is
/// never closed has the rest, as in a browser.
pub fn raw_texts(html: &str) -> Vec<(String, Range<usize>)> {
    tokenize(html, 0..html.len(), &mut |_| {})
}

/// Returns the [`raw_texts`].
fn tokenize(html: &str, part: Range<usize>, visit: &mut dyn FnMut(Token)) -> Vec<(String, Range<usize>)> {
    let html_part = html.get(part.clone()).unwrap_or_default();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut raw_texts: Vec<(String, Range<usize>)> = Vec::new();
    let mut current = Attribute::default();
    // The element of raw text that is open, and where its text starts.
    let mut open: Option<(String, usize)> = None;
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| -> Option<()> {
        let (start, end) = (part.start + span.start, part.start + span.end);
        match event {
            CallbackEvent::OpenStartTag { name } => {
                current.tag = text(name);
                visit(Token::Start(text(name)));
            }
            CallbackEvent::AttributeName { name } => (current.name, current.span.start) = (text(name), start),
            CallbackEvent::AttributeValue { value } if !current.tag.is_empty() => {
                let span = current.span.start..value_end(html, start);
                let value = String::from_utf8_lossy(value).trim().to_owned();
                visit(Token::Attribute(Attribute { value, span, ..current.clone() }));
            }
            CallbackEvent::CloseStartTag { .. } => {
                let tag = std::mem::take(&mut current.tag);
                open = naive_next_state(tag.as_bytes()).map(|_| (tag, end));
            }
            CallbackEvent::EndTag { name } => {
                raw_texts.extend(open.take().map(|(tag, from)| (tag, from..start)));
                visit(Token::End(text(name)));
            }
            _ => {}
        }
        None
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html_part, emitter).for_each(drop);
    raw_texts.extend(open.map(|(tag, from)| (tag, from..part.end)));
    raw_texts
}

/// The tokenizer's own figure is off after a character reference. `start` is at or just past the value's first byte.
fn value_end(html: &str, start: usize) -> usize {
    let bytes = html.as_bytes();
    let end_at = |is_end: &dyn Fn(u8) -> bool| {
        let rest = bytes.get(start..).unwrap_or_default();
        rest.iter().position(|&byte| is_end(byte)).map_or(html.len(), |length| start + length)
    };
    match bytes.get(start.wrapping_sub(1)) {
        Some(&quote @ (b'"' | b'\'')) => html.len().min(end_at(&|byte| byte == quote) + 1),
        _ => end_at(&|byte| byte.is_ascii_whitespace() || byte == b'>'),
    }
}

/// Text made safe for an element or a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    diagram::escape(&mut out, text);
    out
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn all(html: &str) -> Vec<Attribute> {
        let mut found = Vec::new();
        attributes(html, |attribute| found.push(attribute));
        found
    }

    #[test]
    fn finds_values_however_written_but_not_in_comments_or_scripts() {
        let html = "<a HREF = 'a&amp;' hidden id=&#99;><!-- <a id=no> --><SCRIPT src=\"&#x64;\">'<a id=no>'</script>\
                    <a id=я\r\nname=\"e\r\nf\"> id=no<noscript><img src=g></noscript>";
        let found: Vec<_> = all(html).into_iter().map(|found| (found.value, &html[found.span])).collect();
        let expected = [
            ("a&", "HREF = 'a&amp;'"),
            ("c", "id=&#99;"),
            ("d", "src=\"&#x64;\""),
            ("я", "id=я"),
            ("e\nf", "name=\"e\r\nf\""),
            ("g", "src=g"),
        ];
        assert_eq!(found, expected.map(|(value, source)| (value.to_owned(), source)));
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn spans_are_whole_and_apart_in_any_text(
            html in "(<a |<!--|<script|</?noscript>|&amp;|&#1103|&|a=|[ =/>\"'<я\r\n]|\\PC){0,24}",
        ) {
            let mut spans: Vec<_> = all(&html).into_iter().map(|attribute| attribute.span).collect();
            spans.sort_by_key(|span| span.start);
            prop_assert!(spans.iter().all(|span| html.get(span.clone()).is_some()), "{spans:?}");
            prop_assert!(spans.windows(2).all(|pair| pair[0].end <= pair[1].start), "{spans:?}");
        }
    }
}
