//! What words state, in no language.

use std::ops::Range;

use engine::{Cell, Cells, Mark, Outcome};

pub(crate) struct Sentence<'a> {
    pub(crate) span: Range<usize>,
    pub(crate) clauses: &'a [Clause],
    pub(crate) mood: Mood,
}

/// Only what is stated can be wrong about a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Stated,
    /// "Suppose…": its marks are a position of their own.
    Supposed,
    /// "Put…": its marks are a position only where there has been none to add them to.
    Ordered,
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
    Free(Cells),
    Turn(Mark),
    /// «Крестики начинают»: they are to move, or they opened the game.
    Starts(Mark),
    /// A move is named, and nothing is said of it.
    Plays(Move, Tense),
    /// Holds of each of the cells.
    Worth {
        side: Option<Mark>,
        cells: Cells,
        worth: Worth,
        /// "Find the fork" does not say that it is the mover's.
        may_be_rivals: bool,
    },
    /// After `by`, the threats include `at` and number `at_least`. "Make two threats" `may_follow` a move unnamed.
    Threats {
        side: Option<Mark>,
        by: Option<Cell>,
        at: Cells,
        at_least: usize,
        may_follow: bool,
        /// "Made a threat", which may have been blocked since.
        may_be_taken: bool,
    },
    /// A fork that is there or can be made. The cells, if any, are its threats or the moves that make it.
    Fork {
        side: Option<Mark>,
        cells: Cells,
    },
    /// No winner is a draw. `if_over` is for words that could be about a later board, if there can be one.
    Result {
        winner: Option<Mark>,
        /// The winner's line, if it is named.
        line: Cells,
        after: Option<Cell>,
        if_over: bool,
    },
    /// A cell in words that were not understood. They may have played there.
    Mentions(Cell),
    /// "O blocks": a move with no cell. "Block it" has no side either.
    MovesSomewhere(Option<Mark>),
    Unread,
    /// The board is altered in some way: "move the nought", "instead".
    Alters,
}

impl Statement {
    pub(crate) fn can_be_false(self) -> bool {
        !matches!(
            self,
            Statement::Plays(_, Tense::Open)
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
    /// The side named wins by making this move itself.
    WinsBy,
    /// No other move gives as much.
    AloneGives(Outcome),
    Completes,
    Fork,
    /// "After B1 there is a fork", for either side.
    BringsFork,
    Block,
    Mistake,
    Right,
    /// It has to be played, if only to put off a loss.
    Forced,
    SavesGame,
    Only,
}
