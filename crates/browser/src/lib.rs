//! Real browsers for tests: Chromium over its DevTools protocol, Firefox over WebDriver BiDi, and a host for both.
//!
//! Everything is synchronous. What a test cannot go on without panics, with the reason.

pub mod axe;
mod chromium;
mod connection;
mod firefox;
pub mod fonts;
mod host;
mod process;
mod program;
mod tab;
mod wait;

pub use chromium::{Page, Size};
pub use firefox::Firefox;
pub use host::{Condition, Exchange, Host, Platform};
pub use program::Program;
pub use tab::{Key, Point, Tab, file_url, quoted};
pub use wait::wait_for;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
