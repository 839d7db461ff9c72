//! Which words are worth tying to their diagram in the page, where a script lights the cells that they name.

use pulldown_cmark::{Event, TagEnd};

use crate::model::Node;

/// Whether the paragraph, item or cell whose start `rest` follows may name a cell before any other one starts.
pub(super) fn names_a_cell(rest: &[Node]) -> bool {
    let is_end = |node: &&Node| {
        node.subject.is_some()
            || matches!(node.event(), Some(Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell)))
    };
    rest.iter().take_while(|node| !is_end(node)).any(|node| match node.event() {
        Some(Event::Text(text) | Event::Code(text)) => {
            // The second three letters are Cyrillic.
            let follows_column = |digit: usize| text[..digit].ends_with(['A', 'B', 'C', 'А', 'В', 'С']);
            memchr::memchr3_iter(b'1', b'2', b'3', text.as_bytes()).any(follows_column)
        }
        _ => false,
    })
}
