//! Has the solver prove what each block says.

use diagram::{Block, Fence};
use problem::Fault;

use crate::model::Page;

pub(crate) fn run(page: &mut Page) {
    for block in &mut page.blocks {
        let (proved, faults) = Block::parse(Fence { kind: block.kind, lang: block.lang }, &block.text);
        block.proved = proved;
        let line = block.line_finder(page.lines);
        page.faults.extend(faults.into_iter().map(|fault| Fault { line: line(fault.line), ..fault }));
    }
}
