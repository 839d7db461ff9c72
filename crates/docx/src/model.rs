//! What Word shows of a document, with nothing of Word's XML or of Markdown.

use std::collections::HashMap;
use std::rc::Rc;

use problem::kinds::Loss;

pub(crate) struct Document {
    pub(crate) body: Vec<Block>,
    /// Footnotes and endnotes, in the order in which they are cited.
    pub(crate) notes: Vec<Vec<Block>>,
    /// For each bookmark that a link names, the number of its [`Piece::Anchor`].
    pub(crate) targets: HashMap<String, usize>,
    /// Those that belong to no paragraph.
    pub(crate) losses: Vec<Loss>,
}

pub(crate) enum Block {
    Paragraph(Paragraph),
    Table(Table),
}

/// A merged cell is followed by empty ones, so that columns line up.
pub(crate) struct Table {
    pub(crate) rows: Vec<Vec<Cell>>,
    pub(crate) has_merged_cells: bool,
}

pub(crate) type Cell = Vec<Block>;

#[derive(Default)]
pub(crate) struct Paragraph {
    pub(crate) role: Role,
    pub(crate) item: Option<Item>,
    pub(crate) spans: Vec<Span>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Plain,
    Title,
    /// Counted from 1.
    Heading(usize),
    Quote,
    Code,
}

#[derive(Clone)]
pub(crate) struct Item {
    /// Counted from 0.
    pub(crate) level: usize,
    pub(crate) marker: Marker,
}

#[derive(Clone)]
pub(crate) enum Marker {
    Bullet,
    Number(usize),
    /// One that Markdown has no list for, such as `б)` or `2.1.`.
    Label(String),
}

#[derive(Clone)]
pub(crate) struct Span {
    pub(crate) piece: Piece,
    pub(crate) format: Format,
    pub(crate) link: Option<Link>,
}

#[derive(Clone)]
pub(crate) enum Piece {
    Text(String),
    Break,
    Formula {
        tex: String,
        is_display: bool,
    },
    Picture {
        path: String,
        description: String,
        width: Option<u32>,
    },
    /// Cites the note with this index.
    Note(usize),
    /// Where bookmarks are. A paragraph has at most one.
    Anchor(usize),
    Loss(Loss),
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Link {
    Address(Rc<str>),
    Bookmark(Rc<str>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Bold,
    Italic,
    Struck,
    Underlined,
    Highlighted,
    Raised,
    Lowered,
    Code,
}

/// A set of effects.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Format(u8);

impl Format {
    pub(crate) fn has(self, effect: Effect) -> bool {
        self.0 & 1 << effect as u8 != 0
    }

    pub(crate) fn with(self, effect: Effect, is_on: bool) -> Format {
        Format(self.0 & !(1 << effect as u8) | u8::from(is_on) << effect as u8)
    }
}

impl From<Piece> for Span {
    fn from(piece: Piece) -> Span {
        Span { piece, format: Format::default(), link: None }
    }
}

impl Marker {
    pub(crate) fn text(&self) -> String {
        match self {
            Marker::Bullet => "•".to_owned(),
            Marker::Number(number) => format!("{number}."),
            Marker::Label(label) => label.clone(),
        }
    }
}

impl Piece {
    pub(crate) fn is_seen(&self) -> bool {
        match self {
            Piece::Text(text) => !text.trim().is_empty(),
            Piece::Formula { .. } | Piece::Picture { .. } | Piece::Note(_) => true,
            Piece::Break | Piece::Anchor(_) | Piece::Loss(_) => false,
        }
    }
}

impl Paragraph {
    pub(crate) fn is_blank(&self) -> bool {
        !self.spans.iter().any(|span| span.piece.is_seen())
    }

    /// Its words alone, with a line end for each break.
    pub(crate) fn text(&self) -> String {
        let words = self.spans.iter().map(|span| match &span.piece {
            Piece::Text(text) => text,
            Piece::Break => "\n",
            _ => "",
        });
        words.collect()
    }
}
