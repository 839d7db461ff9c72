//! The live boards. Each is a [`Tool`]: a state machine that knows no DOM and is tested natively.
//! Only `dom` touches the page.
//!
//! ```
//! use widget::{Effect, Event, Game, Tool};
//!
//! let mut game = Game::default();
//! let centre = Event::Press(engine::Cell::named("B2").unwrap());
//! assert!(matches!(game.handle(centre, &mut |_| 0), Effect::Wait { .. }));
//! assert_eq!(game.handle(centre, &mut |_| 0), Effect::Ignore);
//! ```
#![no_std]

extern crate alloc;

mod analysis;
mod deck;
#[cfg(target_arch = "wasm32")]
mod dom;
mod exercise;
mod game;
mod play_out;
mod practice;
mod replay;
mod run;
mod scene;
mod task;
mod tool;
mod tools;

pub use analysis::Analysis;
pub use exercise::Exercise;
pub use game::Game;
pub use play_out::PlayOut;
pub use practice::Practice;
pub use replay::Replay;
pub use scene::{Change, Scene};
pub use tool::{Effect, Event, Tool};
pub use tools::tool_for;
