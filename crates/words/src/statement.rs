//! What words state, in no language.

use std::ops::Range;

use engine::{Cell, Cells, Mark, Outcome};

pub(crate) struct Sentence<'a> {
    pub(crate) span: Range<usize>,
    pub(crate) clauses: &'a [Clause],
    /// It sets a board up ("suppose…") and so cannot be wrong about the marks.
    pub(crate) is_supposed: bool,
}

pub(crate) struct Clause {
    pub(crate) span: Range<usize>,
    pub(crate) statement: Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    /// "X takes C3" may tell where a mark is, or be a move.
    Marks {
        side: Mark,
        cells: Cells,
        may_be_move: bool,
        tense: Tense,
    },
    Turn(Mark),
    /// «Крестики начинают»: they are to move, or they opened the game.
    Starts(Mark),
    /// A move is named, and nothing is said of it.
    Plays(Move),
    /// Holds of each of the cells.
    Worth {
        side: Option<Mark>,
        cells: Cells,
        worth: Worth,
    },
    /// After `by`, the threats include `at` and number `at_least`. "Make two threats" `may_follow` a move unnamed.
    Threats {
        side: Option<Mark>,
        by: Option<Cell>,
        at: Cells,
        at_least: usize,
        may_follow: bool,
        /// "Made a threat", which may have been blocked since.
        is_past: bool,
    },
    /// No winner is a draw. `if_over` is for words that could be about a later board, if there can be one.
    Result {
        winner: Option<Mark>,
        after: Option<Cell>,
        if_over: bool,
    },
    /// A cell in words that were not understood. They may have played there.
    Mentions(Cell),
    /// "O blocks": a move with no cell.
    MovesSomewhere(Mark),
    Unread,
    /// The board is altered in some way: "move the nought", "instead".
    Alters,
}

impl Statement {
    pub(crate) fn can_be_false(self) -> bool {
        !matches!(
            self,
            Statement::Plays(_)
                | Statement::Mentions(_)
                | Statement::MovesSomewhere(_)
                | Statement::Unread
                | Statement::Alters
        )
    }
}

/// When a mark that may be a move is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tense {
    /// "Takes": at any time.
    Open,
    /// "Took": it is there, or is the very next move of a story.
    Past,
    /// "Has taken": it is there.
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) side: Option<Mark>,
    pub(crate) cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// The result under best play, for the side named or else the mover.
    Gives(Outcome),
    Completes,
    Fork,
    Block,
    Mistake,
    Right,
    /// It saves the game, or has to be played.
    Saves,
    Only,
}
