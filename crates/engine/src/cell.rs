//! The nine cells, and sets of them.

use core::ops::{BitAnd, BitOr, Not};

/// One cell: A1 is top left, C1 top right, C3 bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

const NAMES: [&str; 9] = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Cell; 9] =
        [Cell(0), Cell(1), Cell(2), Cell(3), Cell(4), Cell(5), Cell(6), Cell(7), Cell(8)];

    /// The cell at a column and a row, both counted from 0.
    pub fn at(column: usize, row: usize) -> Option<Cell> {
        (column < 3 && row < 3).then(|| Cell((row * 3 + column) as u8))
    }

    pub fn named(name: &str) -> Option<Cell> {
        Cell::ALL.into_iter().find(|cell| cell.name() == name)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index() % 9]
    }

    /// The place in reading order, 0 to 8.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn column(self) -> usize {
        self.index() % 3
    }

    pub fn row(self) -> usize {
        self.index() / 3
    }
}

/// A set of cells. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(pub(crate) u16);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells(0b111_111_111);

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Cells::NONE
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cell, if there is exactly one.
    pub fn only(self) -> Option<Cell> {
        self.first().filter(|_| self.len() == 1)
    }

    pub fn without(self, cell: Cell) -> Cells {
        self & !Cells::from(cell)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || self.first().inspect(|&cell| self = self.without(cell)))
    }

    /// The cells that pass `test`.
    pub fn such_that(self, test: impl Fn(Cell) -> bool) -> Cells {
        self.iter().filter(|&cell| test(cell)).collect()
    }

    /// This set, or `fallback` if it is empty.
    pub(crate) fn or(self, fallback: Cells) -> Cells {
        if self.is_empty() { fallback } else { self }
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells(!self.0) & Cells::ALL
    }
}
