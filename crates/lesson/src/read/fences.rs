//! Tells the site's own fenced blocks from code.

use diagram::{Fence, Kind};
use problem::kinds::Block;
use problem::{Fault, Faults, Guess, Lang, Place, closest};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag};

use super::foreign::has_grid;
use crate::model::{Fenced, Item, Node, Page};

/// What an author who has forgotten the block's name calls a diagram.
const BOARD_NAMES: [&str; 7] = ["board", "diagram", "grid", "диаграмма", "доска", "поле", "схема"];

/// The nodes from `opening` on are code. If it is a block of ours, one node takes their place.
pub(super) fn read(page: &mut Page, opening: usize) {
    let [start, inside @ .., _] = &page.nodes[opening..] else { return };
    let Some(Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))) = start.event() else { return };
    let fence = page.file.first_line(start.span.clone());
    let text = match inside.first().and_then(Node::event) {
        Some(Event::Text(text)) => text.clone(),
        _ => CowStr::Borrowed(""),
    };
    let Some(Fence { kind, lang }) = block_of(info, &text, fence, &mut page.faults) else { return };
    let span = inside.first().unwrap_or(start).span.clone();
    page.nodes.truncate(opening + 1);
    page.nodes[opening].item = Item::Block(page.blocks.len());
    page.blocks.push(Fenced { kind, lang, text, fence, span, proved: None });
}

fn block_of(info: &str, text: &str, fence: Place, faults: &mut Faults) -> Option<Fence> {
    let (word, rest) = info.trim().split_once(char::is_whitespace).unwrap_or((info.trim(), ""));
    let Some(block) = Fence::named(word) else {
        let spelled = |kind: Kind| kind.name().spelled(Lang::of(word));
        let is_board = BOARD_NAMES.contains(&&*word.to_lowercase()) && has_grid(text.lines());
        let name = closest(word, Kind::ALL.map(spelled)).or(is_board.then(|| spelled(Kind::Position)))?;
        let misnamed = Block::Misnamed { word: word.to_owned(), guess: Guess(name.to_owned()), name };
        faults.push(Fault::warning(fence, misnamed));
        return None;
    };
    if let Some(warning) = diagram::Block::stays_code(block, text) {
        faults.push(Fault::warning(fence, warning));
        return None;
    }
    if !rest.is_empty() {
        faults.push(Fault::error(fence, Block::OnFence { text: rest.to_owned() }));
    }
    Some(block)
}
