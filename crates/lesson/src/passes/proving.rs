//! Has the solver prove what each block says.

use diagram::{Block, Fence};
use problem::Place;

use crate::model::Page;

pub(crate) fn run(page: &mut Page) {
    for block in &mut page.blocks {
        let (proved, faults) = Block::parse(Fence { kind: block.kind, lang: block.lang }, &block.text);
        block.proved = proved;
        let in_file = |place: Place| block.place_in_file(place, page.file, &page.runs);
        page.faults.extend(faults.into_iter().map(|fault| fault.map_place(in_file)));
    }
    Block::tell_apart(page.blocks.iter_mut().filter_map(|block| block.proved.as_mut()));
}
