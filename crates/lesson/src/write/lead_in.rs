//! What leads up to a worksheet, which each of its sheets repeats: the page's title and the prose just before it.

use std::ops::Range;

use diagram::escape;

use crate::model::{Item, Page, Part, Role};

/// In bytes of markup. A paragraph further back is taken while all of them still leave a sheet room for its tasks.
const ROOM: usize = 1200;
/// Even the nearest paragraph is no instruction if it is longer than this.
const LONGEST: usize = 4000;

pub(super) struct LeadIn<'a> {
    title: &'a str,
    /// Where the latest run of prose is in the page's markup, part by part.
    prose: Vec<Range<usize>>,
}

impl<'a> LeadIn<'a> {
    pub(super) fn new(title: &'a str) -> LeadIn<'a> {
        LeadIn { title, prose: Vec::new() }
    }

    /// Takes note of a part that has just been written.
    pub(super) fn pass(&mut self, page: &Page, part: &Part, written: Range<usize>) {
        let has_block = page.nodes[part.nodes.clone()].iter().any(|node| matches!(node.item, Item::Block(_)));
        if part.role == Role::Prose && !has_block {
            self.prose.push(written);
        } else {
            self.prose.clear();
        }
    }

    /// Its markup, and where each part that it repeats starts in `html`, from the last to the first.
    pub(super) fn take(&mut self, html: &str, typeset: impl Fn(&str) -> String) -> (String, Vec<usize>) {
        let (mut prose, mut starts) = (String::new(), Vec::new());
        for part in self.prose.drain(..).rev() {
            if prose.len() + part.len() > if starts.is_empty() { LONGEST } else { ROOM } {
                break;
            }
            starts.push(part.start);
            prose.insert_str(0, &html[part]);
        }
        let mut markup = String::from("<p class=\"topic\">");
        escape(&mut markup, &typeset(self.title));
        // A footnote leads back to the original.
        (markup + "</p>" + &prose.replace("<sup><a id=", "<sup><a data-copy-of="), starts)
    }
}
