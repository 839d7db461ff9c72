//! Applies the language's typography to all text but code.

use std::borrow::Cow;

use pulldown_cmark::{Event, Tag};

use crate::Typography;
use crate::model::{Item, Page};

pub(crate) fn run(page: &mut Page, typography: &Typography) {
    let mut scratch: Vec<usize> = Vec::with_capacity(64);
    for index in 0..page.nodes.len() {
        let (earlier, [node, ..]) = page.nodes.split_at_mut(index) else { continue };
        let Item::Markdown(Event::Text(text)) = &mut node.item else { continue };
        let back = |steps: usize| earlier.get(index.checked_sub(steps)?)?.event();
        let before: &str = match (back(2), back(1)) {
            (_, Some(Event::Start(Tag::CodeBlock(_)))) => continue,
            (Some(Event::Text(before)), Some(Event::End(_))) => before,
            _ => "",
        };
        if let Cow::Owned(changed) = typography.apply_after(before, text, &mut scratch) {
            *text = changed.into();
        }
    }
}
