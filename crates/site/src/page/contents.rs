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
        map([
            ("title", typography.apply(&heading.text).into()),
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
        escape(&mut html, &typography.apply(&heading.text));
        html += "</a></li>\n";
    }
    Some(html + "</ol>")
}
