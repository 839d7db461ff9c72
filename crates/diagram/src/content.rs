//! What the module of each block provides: its keys, its check and its markup.

use problem::Name;
use view::Bundle;
use words::Boards;

use crate::Deal;
use crate::markup::Html;
use crate::notation::Notation;

/// What a block of one kind shows, once it is checked.
pub(crate) trait Content {
    /// In the order in which messages offer them. With `turn` among them the block takes a grid, and with `moves` a
    /// comment on each cell.
    fn keys() -> &'static [Name]
    where
        Self: Sized;

    /// The keys that state something of the game. A text that has them is not let through as code.
    fn claim_keys() -> &'static [Name]
    where
        Self: Sized,
    {
        &[]
    }

    /// The words that its keys take, for a form to offer. Those of the two sides need not be among them.
    fn values() -> Vec<Name>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// Adds what is wrong to the notation's faults. The result is used only if none of them is an error.
    fn check(notation: &mut Notation) -> Option<Self>
    where
        Self: Sized;

    /// What its caption, its hint and the prose beside it could be about. There is no default, so that a new kind of
    /// block cannot leave its words unchecked by oversight.
    fn boards(&self) -> Boards;

    fn write(&self, html: &mut Html);

    /// Its other keys that hold the author's words, each with what they could be about.
    fn worded_keys(&self) -> Vec<(Name, Boards)> {
        Vec::new()
    }

    /// See [`Block::caption`](crate::Block::caption).
    fn caption(&self) -> Option<&str> {
        None
    }

    /// See [`Block::task`](crate::Block::task). Its row must say `is_task`.
    fn task(&self) -> Option<String> {
        None
    }

    /// See [`Block::deal`](crate::Block::deal).
    fn deal(&self) -> Option<Deal> {
        None
    }

    /// See [`Block::repeats_lead_in`](crate::Block::repeats_lead_in).
    fn repeats_lead_in(&self) -> bool {
        false
    }

    /// See [`Block::greater_bundle`](crate::Block::greater_bundle).
    fn greater_bundle(&self) -> Option<Bundle> {
        None
    }
}
