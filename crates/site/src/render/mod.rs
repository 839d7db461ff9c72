//! Finished files: pages through the template, and all that goes with them.

mod assets;
mod budget;
mod contents;
mod context;
mod course_map;
mod finished;
mod folders;
mod link_picture;
mod listing;
mod logo;
mod not_found;
mod page;
mod progress;
mod relink;
mod search;
mod single_file;
mod sitemap;
mod templates;
mod worker;

use std::path::Path;

use crate::input::Settings;
use crate::language::Language;
use crate::navigation::Navigation;
use crate::plan::Plan;
use crate::progress::TaskSets;

pub(crate) use assets::{Asset, Assets};
pub(crate) use course_map::MapRows;
pub(crate) use folders::Folders;
pub(crate) use logo::Logo;
pub(crate) use page::{Composed, Rendered};
pub(crate) use search::Search;
pub(crate) use templates::Templates;

/// A server's `charset=windows-1251` beats `<meta charset>`; a byte order mark beats both.
const BOM: &str = "\u{feff}";

/// All that is known before the first page is rendered. Pages only note in it which pictures they show.
pub(crate) struct Site<'a> {
    pub(crate) content: &'a Path,
    pub(crate) settings: &'a Settings,
    pub(crate) languages: &'a [Language],
    pub(crate) templates: &'a Templates,
    pub(crate) assets: &'a Assets,
    pub(crate) plan: &'a Plan,
    pub(crate) is_preview: bool,
    /// What the last build wrote at a path.
    pub(crate) earlier: &'a (dyn Fn(&str) -> Option<Vec<u8>> + Sync),
    pub(crate) navigation: &'a Navigation<'a>,
    pub(crate) map_rows: &'a MapRows,
    pub(crate) folders: &'a Folders<'a>,
    pub(crate) logo: Option<&'a Logo>,
    /// `None` if the site keeps no progress.
    pub(crate) task_sets: Option<&'a TaskSets>,
}

/// Text that reads the same whatever charset a server declares.
fn marked_as_utf_8(text: String) -> String {
    if text.is_ascii() { text } else { BOM.to_owned() + &text }
}
