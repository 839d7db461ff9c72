//! All that a live board shows at one moment.

use alloc::{string::String, vec::Vec};

use engine::{Board, Cell, Cells, Ending, Mark, Position};
use view::Canvas;

/// A change to the elements that a selector finds within the board's root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Sets an attribute, or removes it.
    Attribute(&'static str, Option<&'static str>),
    Text(String),
    /// Markup that the widget wrote itself, with no author's text in it.
    Markup(String),
    /// Chooses the radio button with this value.
    Check(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    /// The root's `data-state`.
    pub state: &'static str,
    /// The root's `data-verdict`.
    pub verdict: Option<&'static str>,
    /// The root's `data-reply`: the moves that the verdict is about.
    pub reply: String,
    /// The cells where a press does something, or will once the computer has moved.
    pub open: Cells,
    /// Words to add to each cell's name, if any cell has them.
    pub notes: Vec<String>,
    /// What follows the grid in the board's `<svg>`.
    pub picture: String,
    pub status: String,
    /// The rest of the status, for those who cannot see the picture.
    pub spoken: String,
    pub changes: Vec<(&'static str, Change)>,
}

impl Scene {
    /// A scene with an empty picture and nothing to say.
    pub(crate) fn new(board: Board, turn: Mark, ending: Option<Ending>) -> Scene {
        let state = match (ending, turn) {
            (Some(Ending::Won(Mark::X)), _) => "x-won",
            (Some(Ending::Won(Mark::O)), _) => "o-won",
            (Some(Ending::Draw), _) => "draw",
            (None, Mark::X) => "x-to-move",
            (None, Mark::O) => "o-to-move",
        };
        Scene {
            board,
            state,
            verdict: None,
            reply: String::new(),
            open: Cells::NONE,
            notes: Vec::new(),
            picture: String::new(),
            status: String::new(),
            spoken: String::new(),
            changes: Vec::new(),
        }
    }

    pub(crate) fn of(position: Position) -> Scene {
        Scene { open: position.moves(), ..Scene::new(position.board(), position.turn(), position.ending()) }
    }

    /// Draws the board, with the latest move highlighted.
    pub(crate) fn draw(&mut self, latest: Option<Cell>) -> Canvas<'_> {
        let mut canvas = Canvas::overlay(&mut self.picture);
        match latest {
            Some(cell) => canvas.played(self.board, cell),
            None => canvas.board(self.board),
        }
        canvas
    }

    /// Sets an attribute to `true`, or removes it.
    pub(crate) fn flag(&mut self, selector: &'static str, attribute: &'static str, is_set: bool) {
        self.changes.push((selector, Change::Attribute(attribute, is_set.then_some("true"))));
    }
}
