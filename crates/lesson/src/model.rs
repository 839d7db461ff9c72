//! A page between its text and its HTML: a row of nodes, divided into typed top-level parts.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use diagram::{Block, Kind};
use foldhash::HashSet;
use problem::{Faults, Place};
use pulldown_cmark::{CowStr, Event, Tag};

use crate::length::Width;
use crate::places::{FileMap, Runs};
use crate::{Habits, Proofs};

/// An event, and its span in the parsed text.
pub(crate) type Located<'a> = (Event<'a>, Range<usize>);

pub(crate) struct Page<'a> {
    /// In reading order. Passes change nodes in place, and never their number.
    pub(crate) nodes: Vec<Node<'a>>,
    /// Whether some node is not [plain](Item::is_plain). If none is, most passes have nothing to do.
    pub(crate) has_rich_text: bool,
    pub(crate) has_formulas: bool,
    pub(crate) parts: Vec<Part>,
    pub(crate) headings: Vec<Heading>,
    pub(crate) blocks: Vec<Fenced<'a>>,
    /// In the order of their numbers.
    pub(crate) notes: Vec<Note>,
    pub(crate) ids: HashSet<String>,
    /// The widths that the author asked for, by the start of the picture's span.
    pub(crate) widths: HashMap<usize, Width>,
    pub(crate) habits: Habits,
    pub(crate) proofs: Proofs,
    pub(crate) file: &'a FileMap<'a>,
    pub(crate) runs: Runs,
    pub(crate) faults: Faults,
}

pub(crate) struct Node<'a> {
    pub(crate) item: Item<'a>,
    /// In the parsed text. [`FileMap::place`] makes it a place in the file.
    pub(crate) span: Range<usize>,
    /// On the start of a paragraph, list item or table cell: the diagram that its own words discuss.
    pub(crate) subject: Option<Subject>,
}

/// The numbers are indexes into the page's lists.
pub(crate) enum Item<'a> {
    /// A whole run of text, or block of raw HTML, is one event.
    Markdown(Event<'a>),
    HeadingStart(usize),
    HeadingEnd(usize),
    Block(usize),
    /// The start of a link within the site.
    Link {
        url: String,
        title: CowStr<'a>,
    },
    Citation {
        note: usize,
        is_first: bool,
    },
    NoteStart(usize),
    /// HTML that a late pass has made.
    Markup(String),
}

impl Item<'_> {
    /// Whether the styles that every page has are enough for it.
    pub(crate) fn is_plain(&self) -> bool {
        match self {
            Item::Markdown(Event::Start(tag)) => {
                matches!(
                    tag,
                    Tag::Paragraph
                        | Tag::List(_)
                        | Tag::Item
                        | Tag::Emphasis
                        | Tag::Strong
                        | Tag::Link { .. }
                )
            }
            Item::Markdown(event) => {
                matches!(event, Event::End(_) | Event::Text(_) | Event::HardBreak)
            }
            Item::HeadingStart(_) | Item::HeadingEnd(_) | Item::Block(_) | Item::Link { .. } => true,
            Item::Citation { .. } | Item::NoteStart(_) | Item::Markup(_) => false,
        }
    }
}

impl<'a> Node<'a> {
    pub(crate) fn event(&self) -> Option<&Event<'a>> {
        let Item::Markdown(event) = &self.item else { return None };
        Some(event)
    }

    pub(crate) fn raw_html(&self) -> Option<&str> {
        let (Event::Html(html) | Event::InlineHtml(html)) = self.event()? else { return None };
        Some(html)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subject {
    /// An index into the page's blocks.
    pub(crate) block: u32,
    /// Whether the words stand with the diagram, and not merely in its section.
    pub(crate) is_beside: bool,
}

/// A top-level block.
pub(crate) struct Part {
    pub(crate) role: Role,
    pub(crate) nodes: Range<usize>,
    /// The group that starts with this part, and how many parts it has.
    pub(crate) group: Option<(Group, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A paragraph, list or quotation.
    Prose,
    /// A template may cut the page before a heading that starts a section.
    Heading { starts_section: bool },
    /// A checked block that can stand beside prose: a diagram or an exercise.
    Figure,
    /// A checked block that takes the page's width, such as a game.
    Tool,
    /// A footnote's text, which goes to the page's end.
    Note,
    /// A table, code, a rule or raw HTML.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// A figure and its prose.
    Pair,
    Gallery,
}

pub struct Heading {
    pub level: usize,
    pub id: String,
    /// Its words without their markup.
    pub text: String,
    /// If it has formulas.
    pub typeset: Option<crate::Typeset>,
    /// Its words as plain CommonMark reads them, if that is otherwise. They give the id that links may already use.
    pub(crate) typed: Option<String>,
    /// What `{#id}` asks for, and its span.
    pub(crate) own_id: Option<(String, Range<usize>)>,
    /// Other ids that lead here.
    pub(crate) other_ids: Vec<String>,
}

impl Heading {
    /// Its words, with any formulas as readable text.
    pub fn plain(&self) -> Cow<'_, str> {
        self.typeset.as_ref().map_or(self.text.as_str().into(), |typeset| typeset.plain().into())
    }
}

/// The `[!name]` that makes a quotation a callout.
pub(crate) struct Marker<'a> {
    pub(crate) name: &'a str,
    /// `None` if it does not fold.
    pub(crate) is_open: Option<bool>,
}

impl Marker<'_> {
    /// The marker that `text` starts with, and the title after it.
    pub(crate) fn parse(text: &str) -> Option<(Marker<'_>, &str)> {
        let rest = text.strip_prefix("[!")?;
        let (name, rest) =
            rest.split_at(rest.find(|sign: char| !sign.is_alphanumeric() && !"-_ ".contains(sign))?);
        let rest = rest.strip_prefix(']').filter(|_| !name.trim().is_empty())?;
        let title = rest.strip_prefix(['+', '-']);
        let is_open = title.map(|_| rest.starts_with('+'));
        Some((Marker { name: name.trim(), is_open }, title.unwrap_or(rest).trim_start()))
    }
}

/// A fenced block of one of the site's own kinds.
pub(crate) struct Fenced<'a> {
    pub(crate) kind: Kind,
    /// That of its name.
    pub(crate) lang: problem::Lang,
    pub(crate) text: CowStr<'a>,
    /// The place in the file of its name.
    pub(crate) fence: Place,
    /// That of `text`, in the parsed text.
    pub(crate) span: Range<usize>,
    /// `None` until it is proved, and if that fails.
    pub(crate) proved: Option<Block>,
}

impl Fenced<'_> {
    pub(crate) fn is_figure(&self) -> bool {
        self.kind.is_figure_with(&self.text)
    }

    /// Turns a place in `text` into one in the file, through margins and cut comments. The whole block is
    /// reported at its name.
    pub(crate) fn place_in_file(&self, place: Place, file: &FileMap, runs: &Runs) -> Place {
        let Some(bytes) = place.span() else { return self.fence };
        file.place(runs.find(&self.span, bytes))
    }
}

pub(crate) struct Note {
    pub(crate) id: String,
    /// The id of its first citation, if it has any.
    pub(crate) citation: Option<String>,
}
