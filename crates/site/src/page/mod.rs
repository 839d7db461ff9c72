//! The fourth stage: one page from its text to its files. It needs no other page's text, only the plan.

mod alias;
mod contents;
mod context;
mod course_map;
mod homework;
mod link_picture;
mod links;
mod listing;
mod not_found;
mod progress;
mod relink;
mod render;
mod single_file;
mod surroundings;
mod uses;

use std::sync::Arc;

use picture::Size;
use problem::Problem;

use crate::copies::{Facts, SmallCopies};
use crate::files::Files;
use crate::options::{Audience, Options};
use crate::plan::Plan;
use crate::source::{Content, Settings};
use crate::theme::Theme;

pub(crate) use course_map::MapRows;
pub(crate) use links::{AnchorLink, Anchors, MOST_CANDIDATES, guess};
pub(crate) use render::{Extra, Record, Rendered};
pub(crate) use surroundings::SurroundingsByFolder;
pub(crate) use uses::Uses;

/// What the earlier stages made. A clone shares it all.
#[derive(Clone)]
pub(crate) struct Site {
    pub(crate) files: Arc<dyn Files>,
    pub(crate) options: Options,
    pub(crate) content: Content,
    pub(crate) settings: Arc<Settings>,
    pub(crate) theme: Arc<Theme>,
    pub(crate) plan: Arc<Plan>,
    pub(crate) map_rows: Arc<MapRows>,
    pub(crate) surroundings: Arc<SurroundingsByFolder>,
    pub(crate) small_copies: Arc<SmallCopies>,
}

impl Site {
    /// `copy` is an index into the plan's copies, as wherever a number stands for a file.
    pub(crate) fn facts(&self, copy: usize) -> Result<&Facts, &Problem> {
        self.content[self.plan.copies[copy].source].as_copy(&*self.files)
    }

    fn is_for_editor(&self) -> bool {
        self.options.audience == Audience::Editor
    }

    /// The output that a page shows for a picture, which may be its small copy, and the size of that.
    fn shown(&self, copy: usize) -> (&str, Option<Size>) {
        let facts = self.facts(copy).ok();
        let small = facts.and_then(|facts| facts.small.as_ref());
        let path = small.map_or(&self.plan.copies[copy].file.name, |small| &small.path);
        (path, facts.and_then(|facts| facts.size))
    }
}
