//! One page of a site. `read` makes its Markdown into a model, each of the `passes` checks or adds one thing, and
//! `write` turns the model into typeset HTML.
//!
//! There is no disk, thread or clock here. What a page must know of its site comes through [`Site`].

mod anchors;
#[cfg(test)]
mod every_word;
pub mod html;
mod length;
mod media;
mod model;
mod passages;
mod passes;
mod places;
mod proofs;
#[cfg(test)]
mod properties;
mod read;
mod render;
mod site;
mod tasks;
mod text;
mod typography;
mod write;

pub use anchors::anchors;
pub use length::css_pixels;
pub use model::Heading;
pub use passages::Passage;
pub use passes::formulas::Typeset;
pub use passes::ids::slug;
pub use proofs::Proofs;
pub use read::{
    LinkSyntax, LinkWording, TypedFence, TypedLink, fence_at, first_heading, html_without_comments,
    typed_links, without_comments,
};
pub use render::{Job, render};
pub use site::{Habits, Language, Picture, Site};
pub use tasks::tasks;
pub use text::{Lines, fragment, nfc};
pub use typography::Typography;
pub use write::Document;
