//! The live boards. Each is a [`Tool`]: a state machine that knows no DOM and is tested natively.
//! Only `dom` touches the page.
#![no_std]

extern crate alloc;

mod analysis;
mod deck;
#[cfg(target_arch = "wasm32")]
mod dom;
mod exercise;
mod game;
mod practice;
mod scene;
mod tool;

pub use analysis::Analysis;
pub use exercise::Exercise;
pub use game::Game;
pub use practice::Practice;
pub use scene::{Change, Scene};
pub use tool::{Effect, Event, Tool};
