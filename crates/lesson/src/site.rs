//! What a page needs from outside.

use problem::Place;
use view::Phrases;

use crate::Typography;
use crate::html::Attribute;

/// The site around a page. It keeps its own account of the links that lead nowhere. A `place` is the span of
/// the link in the page's file.
pub trait Site {
    /// Whether the theme uses this id, so that the page must not.
    fn reserves(&self, id: &str) -> bool;

    /// The page's title, for a worksheet's sheets.
    fn title(&self) -> &str {
        ""
    }

    /// Whether a folded callout with this title gives an answer away.
    fn is_title_of_answers(&self, _title: &str) -> bool {
        false
    }

    /// Whether the page's words are wanted for a search index.
    fn is_searched(&self) -> bool {
        false
    }

    /// Whether the sentences that were checked are wanted, true ones too.
    fn lists_proofs(&self) -> bool {
        false
    }

    /// Whether each top-level part is to say, in `data-from`, at which byte of the file it starts.
    fn is_edited(&self) -> bool {
        false
    }

    /// The URL to write for a Markdown link or image; `None` to keep what the author wrote.
    fn link(&mut self, written: &str, place: Place) -> Option<String>;

    /// What to show for the image at a URL that [`Site::link`] gave; `None` if its size is not known.
    fn picture(&mut self, _url: &str, _place: Place) -> Option<Picture> {
        None
    }

    /// The link that an author would write to the file with this name, wherever it is.
    fn find(&mut self, name: &str, place: Place) -> Option<String>;

    /// As [`Site::link`], for what [`Site::find`] gave. A wiki link was once text, so its faults are only warnings.
    fn wiki_link(&mut self, found: &str, place: Place) -> Option<String>;

    /// Checks a URL in raw HTML, which passes through unchanged and so must be right as it stands.
    fn check_raw_link(&mut self, attribute: &Attribute, place: Place);
}

/// A picture as a page shows it, in pixels.
pub struct Picture {
    pub url: String,
    pub width: usize,
    pub height: usize,
}

/// How the site's authors type.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// A single line end is a break.
    pub keeps_line_breaks: bool,
    /// They write in Obsidian, where `#word` is a tag.
    pub is_vault: bool,
}

/// The page's language.
#[derive(Clone, Copy)]
pub struct Language<'a> {
    pub phrases: &'a Phrases,
    pub typography: &'a Typography,
}
