//! The fenced blocks of a lesson: notation, then a validated position, then proved claims, then markup.
//!
//! ```
//! use diagram::{Block, Kind};
//!
//! let (block, faults) = Block::parse(Kind::Position, "X O .\n. O .\n. . X\nturn: X\nmove: A3\nclaim: fork");
//! assert!(block.is_none());
//! assert_eq!((faults[0].line, faults[0].cause.as_str()), (6, "A3 is no fork: O wins at B3"));
//! ```

mod block;
mod claim;
mod fault;
mod figure;
mod grid;
mod kind;
mod markup;
mod notation;
mod refutation;

pub use block::Block;
pub use fault::{Fault, Severity, closest, unknown};
pub use kind::Kind;
pub use markup::{Wording, escape};
