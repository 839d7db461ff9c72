//! Tells the site's own fenced blocks from code.

use std::ops::Range;

use diagram::{Fence, has_claim, misnamed_block};
use problem::kinds::Block;
use problem::{Fault, Place, Severity};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag};

use crate::model::{Fenced, Item, Node, Page};
use crate::places::FileMap;

/// The nodes from `opening` on are code. If it is a block of ours, one node takes their place.
pub(super) fn read(page: &mut Page, opening: usize) {
    let [start, inside @ .., _] = &page.nodes[opening..] else { return };
    let info: &str = match start.event() {
        Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))) => info.trim(),
        _ => "",
    };
    let text = match inside.first().and_then(Node::event) {
        Some(Event::Text(text)) => text.clone(),
        _ => CowStr::Borrowed(""),
    };
    let place_of = |words: &str| on_first_line(page.file, start.span.clone(), words);
    let (name, rest) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
    let Some(Fence { kind, lang }) = Fence::named(name) else {
        page.faults.extend(misnamed_block(info, &text).map(|fault| fault.map_place(|_| place_of(info))));
        return;
    };
    if !rest.is_empty() {
        page.faults.push(Fault::error(place_of(rest.trim()), Block::OnFence { text: rest.to_owned() }));
    }
    let (fence, span) = (place_of(name), inside.first().unwrap_or(start).span.clone());
    page.nodes.truncate(opening + 1);
    page.nodes[opening].item = Item::Block(page.blocks.len());
    page.blocks.push(Fenced { kind, lang, text, fence, span, proved: None });
}

/// Of a fence that Markdown does not see as one, with which `rest` starts. A claim under it must not go out unchecked.
pub(super) fn severity_of_unseen(rest: &str) -> Severity {
    // Word makes a paragraph of each line, and pandoc adds backslashes.
    const MOST_LINES: usize = 40;
    let lines = rest.lines().skip(1).take(MOST_LINES).map(|line| line.trim_start_matches([' ', '\t', '>']));
    let is_fence = |line: &str| line.starts_with(['`', '~', '\'', '‘', '’', '´']) || line.starts_with("\\`");
    let inside: Vec<&str> = lines.take_while(|line| !is_fence(line)).collect();
    if has_claim(&inside.join("\n").replace('\\', "")) { Severity::Error } else { Severity::Warning }
}

/// The place of `words` on the first line of `span`. If they are empty, or not typed just so, it is the whole line's.
fn on_first_line(file: &FileMap, span: Range<usize>, words: &str) -> Place {
    let typed = file.in_markdown(span.clone());
    let line = file.markdown[typed.clone()].lines().next().unwrap_or_default();
    match line.find(words) {
        Some(at) if !words.is_empty() => {
            Place::from(at..at + words.len()).shifted(0, file.start + typed.start)
        }
        _ => file.first_line(span),
    }
}
