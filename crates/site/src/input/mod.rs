//! The one door for reading: which files there are, and what they say.

mod binary;
mod discover;
mod fields;
mod front_matter;
mod head;
mod hiding;
#[cfg(test)]
mod hiding_tests;
mod hiding_words;
mod key_line;
mod page_keys;
mod plain_spaces;
mod settings;
mod stray_head;
mod text;
mod toml;
mod yaml;

pub(crate) use binary::{Stamp, read_ends};
pub use discover::is_litter;
pub(crate) use discover::{File, discover, is_system_litter};
pub(crate) use fields::{Field, Fields};
pub(crate) use front_matter::{FrontMatter, Visibility};
pub(crate) use settings::Settings;
pub(crate) use text::{read_bytes, read_text, unreadable};
