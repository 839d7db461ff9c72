//! Which line ends of a paragraph become breaks, on a site that keeps them.

use crate::html::opens;
use crate::model::{Item, Node};

/// Beside any other tag a line end only lays out the HTML, or there is a break already.
const WITHIN_A_LINE: [&str; 23] = [
    "a", "abbr", "audio", "b", "big", "code", "del", "em", "font", "i", "img", "ins", "kbd", "mark", "q",
    "s", "small", "span", "strong", "sub", "sup", "u", "video",
];

/// Whether a line end right beside this node is no break.
pub(super) fn takes_line_end(node: &Node) -> bool {
    match (&node.item, node.raw_html()) {
        (Item::Markup(markup), _) => markup.contains("display=\"block\""),
        (_, Some(html)) if html.contains("<math") => html.contains("display=\"block\""),
        (_, Some(tag)) => opens(tag, &WITHIN_A_LINE).is_none(),
        _ => false,
    }
}
