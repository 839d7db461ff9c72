//! The eight lines.

use crate::{Cell, Cells};

/// Three cells in a row, a column or a long diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    TopRow,
    MiddleRow,
    BottomRow,
    LeftColumn,
    MiddleColumn,
    RightColumn,
    /// A1 to C3.
    FallingDiagonal,
    /// C1 to A3.
    RisingDiagonal,
}

impl Line {
    pub const ALL: [Line; 8] = [
        Line::TopRow,
        Line::MiddleRow,
        Line::BottomRow,
        Line::LeftColumn,
        Line::MiddleColumn,
        Line::RightColumn,
        Line::FallingDiagonal,
        Line::RisingDiagonal,
    ];

    pub fn cells(self) -> Cells {
        Cells(match self {
            Line::TopRow => 0b000_000_111,
            Line::MiddleRow => 0b000_111_000,
            Line::BottomRow => 0b111_000_000,
            Line::LeftColumn => 0b001_001_001,
            Line::MiddleColumn => 0b010_010_010,
            Line::RightColumn => 0b100_100_100,
            Line::FallingDiagonal => 0b100_010_001,
            Line::RisingDiagonal => 0b001_010_100,
        })
    }

    pub fn through(cell: Cell) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |line| line.cells().contains(cell))
    }
}

impl Cells {
    /// Every cell whose two partners on some line are both in this set.
    ///
    /// This is the solver's inner loop, so it takes all the lines of one direction at once.
    pub(crate) fn completions(self) -> Cells {
        // The cells where a direction's lines start, and the step to each next cell.
        let along = |starts: u16, step: u32| {
            let (first, second, third) =
                (self.0 & starts, self.0 >> step & starts, self.0 >> (2 * step) & starts);
            second & third | (first & third) << step | (first & second) << (2 * step)
        };
        Cells(along(0b001_001_001, 1) | along(0b000_000_111, 3) | along(0b001, 4) | along(0b100, 2))
    }
}
