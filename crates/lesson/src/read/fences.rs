//! Tells the site's own fenced blocks from code.

use std::vec::IntoIter;

use diagram::{Fence, Kind};
use problem::kinds::Block;
use problem::{Fault, Guess, Lang, closest};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag};

use super::foreign::has_grid;
use crate::model::{Fenced, Item, Located, Page};

/// What an author who has forgotten the block's name calls a diagram.
const BOARD_NAMES: [&str; 7] = ["board", "diagram", "grid", "диаграмма", "доска", "поле", "схема"];

/// Code stays as it is. A block of ours is taken from `rest`, up to its closing fence.
pub(super) fn read<'a>(
    page: &mut Page<'a>,
    fence: CodeBlockKind<'a>,
    offset: usize,
    rest: &mut IntoIter<Located<'a>>,
) -> Item<'a> {
    let line = page.lines.at(offset);
    let text = match rest.as_slice().first() {
        Some((Event::Text(inside), _)) => inside.clone(),
        _ => CowStr::Borrowed(""),
    };
    let Some(Fence { kind, lang }) = block_of(page, &fence, &text, line) else {
        return Item::Markdown(Event::Start(Tag::CodeBlock(fence)));
    };
    rest.find(|(event, _)| !matches!(event, Event::Text(_)));
    page.blocks.push(Fenced { kind, lang, text, line, proved: None });
    Item::Block(page.blocks.len() - 1)
}

fn block_of(page: &mut Page, fence: &CodeBlockKind, text: &str, line: usize) -> Option<Fence> {
    let CodeBlockKind::Fenced(info) = fence else { return None };
    let (word, rest) = info.trim().split_once(char::is_whitespace).unwrap_or((info.trim(), ""));
    let Some(block) = Fence::named(word) else {
        let spelled = |kind: Kind| kind.name().spelled(Lang::of(word));
        let is_board = BOARD_NAMES.contains(&&*word.to_lowercase()) && has_grid(text.lines());
        let name = closest(word, Kind::ALL.map(spelled)).or(is_board.then(|| spelled(Kind::Position)))?;
        let misnamed = Block::Misnamed { word: word.to_owned(), guess: Guess(name.to_owned()), name };
        page.faults.push(Fault::warning(line, misnamed));
        return None;
    };
    if let Some(warning) = diagram::Block::stays_code(block, text) {
        page.faults.push(Fault::warning(line, warning));
        return None;
    }
    if !rest.is_empty() {
        page.faults.push(Fault::error(line, Block::OnFence { text: rest.to_owned() }));
    }
    Some(block)
}
