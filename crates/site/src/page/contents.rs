//! A page's table of contents: as entries for a template's loop, and ready-made.

use diagram::escape;
use lesson::{Heading, Typography, fragment};
use tera::Value;

use crate::theme::map;

/// With fewer headings a page needs no contents.
const FEWEST: usize = 3;

fn listed(headings: &[Heading]) -> impl Iterator<Item = &Heading> {
    headings.iter().filter(|heading| matches!(heading.level, 2 | 3))
}

pub(super) fn entries(headings: &[Heading], typography: &Typography) -> Vec<Value> {
    let entry = |heading: &Heading| {
        let html = heading.typeset.as_ref().map(|typeset| typeset.html(typography));
        map([
            ("title", typography.apply(&heading.plain()).into()),
            ("title_html", html.as_deref().map(Value::safe_string).into()),
            ("url", fragment(&heading.id).into()),
            ("level", heading.level.into()),
        ])
    };
    listed(headings).map(entry).collect()
}

pub(super) fn list(headings: &[Heading], typography: &Typography) -> Option<String> {
    listed(headings).nth(FEWEST - 1)?;
    let mut html = String::with_capacity(128 * headings.len()) + "<ol>\n";
    for heading in listed(headings) {
        html += if heading.level > 2 { "<li class=\"sub\"><a href=\"" } else { "<li><a href=\"" };
        escape(&mut html, &fragment(&heading.id));
        html += "\">";
        match &heading.typeset {
            // The link is a flex box, which would set each formula apart from its words.
            Some(typeset) => html.extend(["<span>", &typeset.html(typography), "</span>"]),
            None => escape(&mut html, &typography.apply(&heading.text)),
        }
        html += "</a></li>\n";
    }
    Some(html + "</ol>")
}
