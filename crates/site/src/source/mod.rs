//! The first stage: which files the content folder holds, and what its settings and its pages' heads say.

mod content;
mod fields;
mod front_matter;
mod globs;
mod head;
mod hiding;
#[cfg(test)]
mod hiding_tests;
mod hiding_words;
mod key_line;
mod page_keys;
mod page_text;
mod plain_spaces;
mod rewriting;
mod settings;
mod stray_head;
mod toml;
mod vault;
mod yaml;

pub(crate) use content::{Content, Source, SourceId};
pub(crate) use fields::{Field, Fields};
pub(crate) use front_matter::Visibility;
pub(crate) use page_text::PageSummary;
pub use rewriting::{body_start, setting, with_draft, with_order, with_setting};
pub(crate) use settings::Settings;
