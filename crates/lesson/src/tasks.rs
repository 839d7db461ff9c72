//! A page's tasks, for the other pages that show whether it is done.

use std::collections::BTreeSet;

use diagram::{Block, Fence, Kind};
use problem::Faults;

use crate::Habits;
use crate::model::Fenced;
use crate::read::{self, Source};

/// The [`Block::task`] of each. What is wrong with the page is reported when it is rendered.
pub fn tasks(markdown: &str) -> BTreeSet<String> {
    let prove = |block: &Fenced| Block::parse(Fence { kind: block.kind, lang: block.lang }, &block.text).0;
    let read = || {
        let source = Source::new(markdown, 0, &mut Faults::default()).ok()?;
        let page = read::page(&source, Habits::default(), Faults::default()).ok()?;
        let mut tasks: Vec<Block> =
            page.blocks.iter().filter(|block| block.kind.is_task()).filter_map(prove).collect();
        Block::tell_apart(tasks.iter_mut());
        Some(tasks.iter().filter_map(Block::task).collect())
    };
    may_have_task(markdown).then(read).flatten().unwrap_or_default()
}

fn may_have_task(markdown: &str) -> bool {
    const LONGEST_NAME: usize = 32;
    memchr::memchr2_iter(b'`', b'~', markdown.as_bytes()).any(|at| {
        let after = markdown[at + 1..].trim_start();
        let end = after
            .char_indices()
            .take(LONGEST_NAME)
            .find(|&(_, sign)| sign.is_whitespace() || sign == '`' || sign == '~');
        end.is_some_and(|(end, _)| end > 0 && Kind::named(&after[..end]).is_some_and(Kind::is_task))
    })
}
