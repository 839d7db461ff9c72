//! Text becomes statements. The `reader` takes each sentence through these steps:
//!
//! 1. Words get classes (`lexicon`, `tokens`, `forms`). A language's words are in `ru` or `en`.
//! 2. Asides go (`asides`), words that act as one are joined (`phrases`), and the rest is cut into clauses (`splitting`).
//! 3. A fragment gets the words that it leaves out (`ellipsis`, `topic`).
//! 4. The `rules` read a clause by its anchors (cells, sides, verdicts, numbers) and pass over unknown words.
//! 5. Each statement is marked: whether it is meant in earnest (`voice`, `framing`, `options`, `away`), how it
//!    stands to the last move (`links`), and whether the reading is sure enough to be refuted (`doubts`).

mod asides;
mod away;
mod class;
mod clause;
mod context;
mod cues;
mod doubts;
mod ellipsis;
mod en;
mod forms;
mod framing;
mod lexicon;
mod links;
mod options;
mod phrases;
mod reader;
mod ru;
mod rules;
mod skimming;
mod splitting;
mod tokens;
mod topic;
mod voice;

pub use cues::names_cell;
pub(crate) use cues::worth_reading;
pub(crate) use options::start_of_quiz;
pub(crate) use reader::read;
pub(crate) use skimming::Pace;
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
