//! The one door for reading: which files there are, and what they say.

mod binary;
mod discover;
mod fields;
mod front_matter;
mod settings;
mod text;
mod yaml;

pub(crate) use binary::{Stamp, read_ends};
pub use discover::is_litter;
pub(crate) use discover::{File, discover};
pub(crate) use fields::{Field, Fields};
pub(crate) use front_matter::FrontMatter;
pub(crate) use settings::Settings;
pub(crate) use text::{read_bytes, read_text, unreadable};
