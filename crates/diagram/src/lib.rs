//! The fenced blocks of a lesson: notation, then a validated position, then proved claims, then markup.
//!
//! Each kind of block is a module of `blocks` and a row of its table. The other modules are what blocks share.
//!
//! ```
//! use diagram::{Block, Kind};
//!
//! let (block, faults) = Block::parse(Kind::Position, "X O .\n. O .\n. . X\nturn: X\nmove: A3\nclaim: fork");
//! assert!(block.is_none());
//! assert_eq!(faults[0].place.span(), Some(42..46));
//! assert_eq!(faults[0].kind.cause(problem::Lang::English), "A3 is no fork: O wins at B3");
//! ```

mod answer;
mod block;
mod blocks;
mod content;
mod draft;
mod grid;
mod kind;
mod labels;
mod markup;
mod misnamed;
mod names;
mod notation;
mod option;
mod passage;
mod result;
mod situation;

pub use block::Block;
pub use blocks::{Deal, Kind};
pub use draft::Draft;
pub use grid::is_cell;
pub use kind::Fence;
pub use markup::{Wording, escape};
pub use misnamed::{has_claim, misnamed_block};
pub use passage::{Passage, Wordage};
