//! Tic-tac-toe: rules, an exact solver, tactics and the computer's levels.
//!
//! No I/O, no allocation and no dependencies; randomness is passed in. Indexes are taken modulo a table's
//! length, which changes nothing but keeps bounds checks and their messages out of the wasm.
//!
//! ```
//! use engine::{Board, Cell, Mark, Position, Reason};
//!
//! let [a1, b1, c1, b2] = ["A1", "B1", "C1", "B2"].map(|name| Cell::named(name).unwrap());
//! let board = Board::EMPTY.with(a1, Some(Mark::X)).with(b1, Some(Mark::X)).with(b2, Some(Mark::O));
//! let position = Position::new(board, Mark::O).unwrap();
//! assert_eq!(position.right_moves().only(), Some(c1));
//! assert!(matches!(position.explain(c1), Some(Reason::Blocks { .. })));
//! ```
#![no_std]

mod board;
mod cell;
mod level;
mod line;
mod position;
mod reason;
mod solver;
mod symmetry;
mod tactics;
mod topic;

pub use board::{Board, Ending, Impossible, Mark, Stage};
pub use cell::{Cell, Cells};
pub use level::Level;
pub use line::Line;
pub use position::Position;
pub use reason::Reason;
pub use solver::Outcome;
pub use topic::Topic;

/// A source of chance: given a positive bound, it returns a number below it.
pub type Dice<'a> = &'a mut dyn FnMut(usize) -> usize;
