//! What a command asks of a build, beyond the course's own settings.

use crate::url::BaseUrl;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A warning fails the run, as an error does.
    pub is_strict: bool,
    /// Hidden pages and private folders are built like any other.
    pub with_drafts: bool,
    /// Overrides the one in `site.toml`.
    pub base_url: Option<BaseUrl>,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Readers,
    /// A preview. It has no service worker, and always has a 404 page.
    Author,
    /// A page in the editor's frame, where there is no other file to fetch. See `Course::preview`.
    Editor,
}
