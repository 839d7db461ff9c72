//! Real browsers for tests: Chromium over its DevTools protocol, Firefox over WebDriver BiDi, and a host for both.
//! On Linux also WebKit over plain WebDriver, and the screen reader Orca.
//!
//! Everything is synchronous. What a test cannot go on without panics, with the reason.

mod actions;
pub mod axe;
mod chromium;
mod connection;
pub mod desktop;
mod firefox;
pub mod fonts;
mod host;
pub mod npm;
mod orca;
mod process;
mod program;
mod tab;
mod wait;
mod webkit;

pub use chromium::{Page, Size};
pub use firefox::Firefox;
pub use host::{Condition, Exchange, Host, Platform};
pub use orca::Orca;
pub use program::Program;
pub use tab::{Key, Point, Tab, file_url, quoted};
pub use wait::wait_for;
pub use webkit::WebKit;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
