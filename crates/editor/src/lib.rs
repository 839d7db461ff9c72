//! The authors' page. One wasm module runs twice: in the page as an [`Editor`], `state + event → state + effects`,
//! and in a worker as a [`Builder`], which makes previews and sites through `site`.
//!
//! The editor holds the course, so a builder that crashes is simply replaced. Only `dom` touches web-sys.

pub mod archive;
mod builder;
#[cfg(target_arch = "wasm32")]
mod dom;
mod event;
pub mod files;
mod finding;
mod formatting;
mod forms;
pub mod keeping;
pub mod opening;
pub mod patch;
pub mod protocol;
mod queue;
mod source;
mod state;
mod supplies;
mod texts;
mod update;
pub mod view;

pub use builder::Builder;
#[cfg(target_arch = "wasm32")]
pub use dom::{answer, prepare_builder, start};
pub use event::{Action, Effect, Event, Fields, Picker};
pub use finding::Finding;
pub use source::{byte_offset, utf16_offset};
pub use state::Editor;
pub use supplies::Supplies;
