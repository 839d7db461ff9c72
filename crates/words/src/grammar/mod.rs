//! Text becomes statements. Words get classes (`lexicon`, `tokens`), and unknown ones are passed over. A sentence is
//! cut into clauses (`splitting`). The `reader` leaves out those that are not said in earnest, and the `rules` read the rest by
//! their anchors: cells, sides, verdicts and numbers. A language's words are in `ru` or `en`.

mod asides;
mod class;
mod clause;
mod context;
mod cues;
mod doubts;
mod ellipsis;
mod en;
mod forms;
mod lexicon;
mod links;
mod phrases;
mod reader;
mod ru;
mod rules;
mod splitting;
mod tokens;
mod voice;

pub use cues::names_cell;
pub(crate) use cues::worth_reading;
pub(crate) use reader::{Pace, read};
pub use tokens::{ASIDE, BREAK, ITEM, OPTION};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Prose,
    /// Prose that comes after a diagram or after other talk of cells. Its moves may go on from those.
    Sequel,
    /// Prose next to a game or a tree, which is free to set up a position of its own.
    Commentary,
    /// A caption, hint or comment, where a lone «Ничья» is a statement and not a topic.
    Block,
}
