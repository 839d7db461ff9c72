//! Tells the site's own fenced blocks from code.

use diagram::Kind;
use problem::kinds::Block;
use problem::{Fault, Guess, closest};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, Tag};

use super::events::Located;
use crate::model::{Fenced, Item, Page};

/// Code stays as it is. A block of ours is taken from `rest`, up to its closing fence.
pub(super) fn read<'a>(
    page: &mut Page<'a>,
    fence: CodeBlockKind<'a>,
    offset: usize,
    rest: &mut impl Iterator<Item = Located<'a>>,
) -> Item<'a> {
    let line = page.lines.at(offset);
    let Some(kind) = kind_of(page, &fence, line) else {
        return Item::Markdown(Event::Start(Tag::CodeBlock(fence)));
    };
    let mut text = CowStr::Borrowed("");
    while let Some((Event::Text(inside), _)) = rest.next() {
        text = inside;
    }
    page.blocks.push(Fenced { kind, text, line, proved: None });
    Item::Block(page.blocks.len() - 1)
}

fn kind_of(page: &mut Page, fence: &CodeBlockKind, line: usize) -> Option<Kind> {
    let CodeBlockKind::Fenced(info) = fence else { return None };
    let (word, rest) = info.trim().split_once(char::is_whitespace).unwrap_or((info.trim(), ""));
    let kind = Kind::named(word);
    if kind.is_none() {
        let name = closest(word, Kind::ALL.map(Kind::name))?;
        let misnamed = Block::Misnamed { word: word.to_owned(), guess: Guess(name.to_owned()), name };
        page.faults.push(Fault::warning(line, misnamed));
    } else if !rest.is_empty() {
        page.faults.push(Fault::error(line, Block::OnFence { text: rest.to_owned() }));
    }
    kind
}
