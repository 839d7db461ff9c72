//! The site generator: a function from a course's files to its outputs and problems.
//!
//! A [`Course`] goes through five stages, each a module that returns a value and changes no earlier one: `source`,
//! `theme`, `plan`, `page` and `finish`. There is no disk, clock or global state. Files come in through [`Files`] and
//! go out through a [`Sink`].

mod copies;
mod course;
mod export;
mod files;
mod finish;
mod look;
mod options;
mod page;
mod parallel;
pub mod paths;
mod plan;
#[cfg(test)]
mod properties;
mod references;
mod renaming;
mod report;
mod search;
mod source;
mod text;
mod theme;
mod url;
mod weight;

pub use course::Course;
pub use export::{Exported, Format, is_export};
pub use files::{File, Files, Found, Root, is_litter, is_system_litter, unreadable};
pub use finish::{Fate, Output, PageEntry, Preview, Sink};
pub use lesson::nfc;
pub use options::{Audience, Options};
pub use renaming::{Named, Renaming, in_link, without_links_to};
pub use report::{Report, Summary};
pub use source::{body_start, setting, with_draft, with_order, with_setting};
pub use text::decode_text;
pub use theme::Stock;
pub use url::{BaseUrl, ancestors, media_type};
pub use weight::Weight;
