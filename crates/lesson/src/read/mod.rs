//! Markdown becomes the model. Only a page past a limit, or with a comment in doubt, fails to.

mod comments;
mod dialects;
mod directives;
mod dollars;
mod editing;
mod end_tags;
mod events;
mod fences;
mod foreign;
mod limits;
mod mistyped;
mod nodes;
mod prices;
mod runs;
mod source;
mod stray_tags;
mod tables;
mod unused;

use foldhash::{HashSet, HashSetExt};
use problem::{Fault, Faults};
use pulldown_cmark::Options;

use crate::Habits;
use crate::model::Page;
use nodes::Builder;

pub use comments::{html_without_comments, without_comments};
pub(crate) use dialects::shown_name;
pub(crate) use dollars::without_added_braces;
pub use editing::{LinkSyntax, LinkWording, TypedFence, TypedLink, fence_at, typed_links};
pub use events::first_heading;
pub(crate) use source::Source;

/// Front matter is cut off beforehand: pulldown-cmark's own option would swallow text between two rules.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_TASKLISTS);

pub(crate) fn page<'a>(source: &'a Source, habits: Habits, faults: Faults) -> Result<Page<'a>, Fault> {
    let mut builder = Builder::new(Page {
        nodes: Vec::with_capacity(source.text.len() / 32),
        has_rich_text: false,
        has_formulas: false,
        parts: Vec::with_capacity(64),
        headings: Vec::with_capacity(16),
        blocks: Vec::new(),
        notes: Vec::new(),
        ids: HashSet::with_capacity(16),
        widths: Default::default(),
        habits,
        proofs: Default::default(),
        file: &source.file,
        runs: Default::default(),
        faults,
    });
    events::parse(&source.text, &mut builder)?;
    Ok(builder.page)
}
