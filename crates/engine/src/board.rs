//! Marks on a board, whether or not a game could have put them there.

use crate::{Cell, Cells, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub const BOTH: [Mark; 2] = [Mark::X, Mark::O];

    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Mark::X => "X",
            Mark::O => "O",
        }
    }

    pub fn named(name: &str) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|mark| mark.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Mark),
    Draw,
}

/// How far the game on a reachable board has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The counts are equal, so it is the turn of whoever started.
    EitherTurn,
    Turn(Mark),
    Over(Ending),
}

/// Why no game reaches a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impossible {
    /// This side is two or more marks ahead.
    TooMany(Mark),
    BothWon,
    /// This side has a line, yet the other has more marks and so moved last.
    PlayedAfterWin(Mark),
}

/// Any arrangement of marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([Cells; 2]);

impl Board {
    pub const EMPTY: Board = Board([Cells::NONE; 2]);

    /// All 3⁹ arrangements.
    pub fn all() -> impl Iterator<Item = Board> {
        (0..3_usize.pow(9)).map(|mut digits| {
            Cell::ALL.into_iter().fold(Board::EMPTY, |board, cell| {
                let mark = [None, Some(Mark::X), Some(Mark::O)][digits % 3];
                digits /= 3;
                board.with(cell, mark)
            })
        })
    }

    /// This board with `cell` set or cleared.
    pub fn with(self, cell: Cell, mark: Option<Mark>) -> Board {
        let mut sides = [self.0[0].without(cell), self.0[1].without(cell)];
        if let Some(mark) = mark {
            sides[mark as usize] = sides[mark as usize] | cell.into();
        }
        Board(sides)
    }

    pub fn at(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.marks(mark).contains(cell))
    }

    pub fn marks(self, mark: Mark) -> Cells {
        self.0[mark as usize]
    }

    pub fn free(self) -> Cells {
        !(self.0[0] | self.0[1])
    }

    /// The lines that `mark` has completed.
    pub fn lines(self, mark: Mark) -> impl Iterator<Item = Line> {
        let missing = !self.marks(mark);
        Line::ALL.into_iter().filter(move |line| (line.cells() & missing).is_empty())
    }

    /// The cells of every completed line.
    pub fn winning_cells(self) -> Cells {
        let of = |mark: Mark| self.marks(mark).completions() & self.marks(mark);
        of(Mark::X) | of(Mark::O)
    }

    /// The free cells where `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Cells {
        self.marks(mark).completions() & self.free()
    }

    /// A line that `mark` would complete at `cell`, or has completed through it.
    pub fn line_completed_at(self, cell: Cell, mark: Mark) -> Option<Line> {
        self.with(cell, Some(mark)).lines(mark).find(|line| line.cells().contains(cell))
    }

    /// Checks that some game, with either starter, reaches this board.
    pub fn stage(self) -> Result<Stage, Impossible> {
        let lead = |mark: Mark| self.marks(mark).len().saturating_sub(self.marks(mark.other()).len());
        let ahead = Mark::BOTH.into_iter().find(|&mark| lead(mark) > 0);
        if let Some(mark) = ahead.filter(|&mark| lead(mark) > 1) {
            return Err(Impossible::TooMany(mark));
        }
        match self.ending() {
            Some(Ending::Won(winner)) if self.has_line(winner.other()) => Err(Impossible::BothWon),
            Some(Ending::Won(winner)) if ahead == Some(winner.other()) => {
                Err(Impossible::PlayedAfterWin(winner))
            }
            Some(ending) => Ok(Stage::Over(ending)),
            None => Ok(ahead.map_or(Stage::EitherTurn, |mark| Stage::Turn(mark.other()))),
        }
    }

    pub(crate) fn ending(self) -> Option<Ending> {
        let winner = Mark::BOTH.into_iter().find(|&mark| self.has_line(mark));
        winner.map(Ending::Won).or(self.free().is_empty().then_some(Ending::Draw))
    }

    fn has_line(self, mark: Mark) -> bool {
        !(self.marks(mark).completions() & self.marks(mark)).is_empty()
    }
}
