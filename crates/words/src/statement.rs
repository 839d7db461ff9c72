//! What words state, in no language.

use std::ops::Range;

use engine::{Cell, Cells, Mark, Outcome};

#[derive(Debug)]
pub(crate) struct Sentence {
    pub(crate) span: Range<usize>,
    pub(crate) said: Vec<Said>,
    /// "Suppose…": its marks may be a position of their own.
    pub(crate) is_supposed: bool,
}

impl Sentence {
    /// Later words have shown it to be a guess, or to be about another board.
    pub(crate) fn withdraw(&mut self) {
        self.said.iter_mut().for_each(|said| said.is_earnest = false);
    }

    /// Later words have turned to this board, so what it tells of the past may be about another.
    pub(crate) fn doubt_past(&mut self) {
        self.said.iter_mut().for_each(|said| said.is_sure &= !said.is_past);
    }
}

#[derive(Debug)]
pub(crate) struct Said {
    pub(crate) span: Range<usize>,
    pub(crate) statement: Statement,
    /// What else the words may mean. They are false only if these are too.
    pub(crate) others: Vec<Statement>,
    pub(crate) link: Link,
    /// All cells that its clause names.
    pub(crate) named: Cells,
    /// A question or a guess is not judged, but later words may go on from a move that it names.
    pub(crate) is_earnest: bool,
    /// Words that may have been misread are followed, but never refuted.
    pub(crate) is_sure: bool,
    /// Whether they tell of what happened, and not of how things stand.
    pub(crate) is_past: bool,
    /// Whether they open their sentence, and no word of them was passed over or borrowed.
    pub(crate) is_plain: bool,
}

impl Said {
    pub(crate) fn unlinked(span: Range<usize>, statement: Statement) -> Said {
        Said {
            span,
            statement,
            others: Vec::new(),
            link: Link::Loose,
            named: Cells::NONE,
            is_earnest: true,
            is_sure: true,
            is_past: false,
            is_plain: true,
        }
    }
}

/// How words stand to the last move that was named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// They may be about any board so far.
    Loose,
    /// They are about the board after it.
    Follows,
    /// They try another way: "if", «зато».
    Branches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Statement {
    /// "X takes C3" may tell where a mark is, or be a move. With no side, the cells are taken.
    Marks { side: Option<Mark>, cells: Cells, may_be_move: bool },
    Free(Cells),
    Turn(Mark),
    /// «Первыми ходили нолики». A game's moves are counted from 1.
    MakesMove { number: usize, side: Mark },
    HasMoved(Mark),
    /// A move in the past tense is on the board, or is the very next one.
    Plays { side: Option<Mark>, cell: Cell, is_past: bool, opens_game: bool, is_reply: bool },
    /// "O blocks": a move with no cell.
    MovesSomewhere { side: Option<Mark>, blocks: bool },
    Worth(Rating),
    /// The threats include `at`, and one is on `line` if that is given.
    Threats { side: Option<Mark>, at: Cells, line: Cells, is_denied: bool },
    /// The cells are threats, unless one has been taken since.
    HasThreatened { side: Option<Mark>, at: Cells },
    /// A fork that is there or can be made. The cells, if any, are its threats or the moves that make it.
    Fork { side: Option<Mark>, cells: Cells, is_denied: bool },
    /// How the game has ended, or ends under best play. No winner is a draw.
    /// `may_need_mistake` if the words around it could be telling of one, so that only a finished game refutes it.
    Result { winner: Option<Mark>, line: Cells, is_denied: bool, may_need_mistake: bool },
    /// "…or else X wins at C1": if that side has threats, this is one of them.
    WouldWin { side: Mark, cell: Cell },
    Over(bool),
    NobodyHasWon,
    /// «На пустом поле…»: the marks that follow are all there are.
    EmptyBoard,
    Count { things: Things, number: usize, may_be_more: bool },
    /// Cells in words that were not understood. They may have put marks there.
    Mentions(Cells),
    /// Words on a move that were not understood.
    MayMove,
    /// "The highlighted square".
    PointsAtDrawnMove,
}

impl Statement {
    /// Marks as they stand, and not as a move.
    pub(crate) fn standing(self) -> Statement {
        match self {
            Statement::Marks { side, cells, .. } => Statement::Marks { side, cells, may_be_move: false },
            other => other,
        }
    }

    /// "X wins at C1" as it is meant after "otherwise".
    pub(crate) fn as_threat(self) -> Option<Statement> {
        match self {
            Statement::Worth(Rating {
                side: Some(side),
                cells,
                worth: Worth::WinsBy | Worth::WinsAt | Worth::Completes(_),
                is_denied: false,
            }) => Some(Statement::WouldWin { side, cell: cells.only()? }),
            _ => None,
        }
    }

    pub(crate) fn can_be_false(self) -> bool {
        use Statement::*;
        !matches!(self, MovesSomewhere { .. } | MayMove | Mentions(_) | EmptyBoard | PointsAtDrawnMove)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) side: Option<Mark>,
    /// It holds of each. With none, it is about a move that was named before.
    pub(crate) cells: Cells,
    pub(crate) worth: Worth,
    pub(crate) is_denied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Things {
    /// With no side, either side's or both together.
    Threats(Option<Mark>),
    /// Those of the side that has just moved.
    NewThreats,
    /// Among these cells.
    FreeCells(Cells),
    Marks(Option<Mark>, Cells),
    LinesThrough(Cell),
    Moves(Option<Mark>, Worth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    /// The result under best play, for the side named or else the mover.
    Gives(Outcome),
    /// The side named wins by making this move itself.
    WinsBy,
    /// And if it can complete a line, that is where.
    WinsAt,
    /// No other move gives as much.
    AloneGives(Outcome),
    /// The cells are those of the line, if it is named.
    Completes(Cells),
    /// "A winning square", for either side.
    WinsForEither,
    Fork,
    /// "After B1 there is a fork", for either side.
    BringsFork,
    Block(Cells),
    Mistake,
    /// It makes the result worse, where a mistake may only be slow.
    Spoils,
    Right,
    /// It has to be played, if only to put off a loss.
    Forced,
    SavesGame,
    Only,
}
