//! The fenced blocks of a lesson: notation, then a validated position, then proved claims, then markup.
//!
//! ```
//! use diagram::{Block, Kind};
//!
//! let (block, faults) = Block::parse(Kind::Position, "X O .\n. O .\n. . X\nturn: X\nmove: A3\nclaim: fork");
//! assert!(block.is_none());
//! assert_eq!(faults[0].place.line(), Some(6));
//! assert_eq!(faults[0].kind.cause(problem::Lang::English), "A3 is no fork: O wins at B3");
//! ```

mod block;
mod claim;
mod content;
mod exercise;
mod figure;
mod grid;
mod kind;
mod labels;
mod markup;
mod names;
mod notation;
mod passage;
mod replay;
mod result;
mod tree;
mod worksheet;

pub use block::Block;
pub use grid::is_cell;
pub use kind::{Fence, Kind};
pub use markup::{Wording, escape};
pub use passage::{Passage, Wordage};
pub use worksheet::Deal;
