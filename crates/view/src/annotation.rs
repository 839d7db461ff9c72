//! What an author adds to a board: frames, labels, and the numbers and signs of a game's moves.

use engine::{Cell, Cells};

use crate::Record;
use crate::canvas::{CENTRE, Canvas};

const FRAME: &str = "m-15-23h30q8 0 8 8v30q0 8-8 8h-30q-8 0-8-8v-30q0-8 8-8z";

/// By a label's length: its size and baseline in the middle of a cell, and its size at the top.
const LABEL_SIZES: [(&str, usize, &str); 4] =
    [("27", 39, "13"), ("19", 36, "11"), ("13", 34, "9"), ("10", 33, "8")];

impl Canvas<'_> {
    /// The most letters that fit across a cell.
    pub const LONGEST_LABEL: usize = 2 * LABEL_SIZES.len();

    pub fn frames(&mut self, cells: Cells) {
        for cell in cells.iter() {
            self.path("frame", ["", r#" stroke-width="1.6" stroke-dasharray="5 4.5""#], cell, CENTRE, FRAME);
        }
    }

    /// `markup` is escaped text. All of a board's labels take the size that suits the `longest`.
    pub fn label(&mut self, cell: Cell, markup: &str, longest: usize) {
        let (large, baseline, small) = LABEL_SIZES[longest.saturating_sub(1) / 2 % LABEL_SIZES.len()];
        let (size, spot) = match self.take_centre(cell) {
            true => (large, (30, baseline)),
            false if longest <= 2 => (small, (10, 14)),
            false => (small, (30, 11)),
        };
        self.sized_label(cell, spot, size, markup);
    }

    /// As [`Canvas::label`], at the foot of the cell: clear of any mark, number or sign that a game may put there.
    pub fn low_label(&mut self, cell: Cell, markup: &str, longest: usize) {
        let (size, spot) = match longest {
            ..=1 => ("17", (8, 56)),
            2 => ("13", (11, 57)),
            3 | 4 => ("11", (30, 57)),
            _ => ("9", (30, 57)),
        };
        self.sized_label(cell, spot, size, markup);
    }

    fn sized_label(&mut self, cell: Cell, spot: (usize, usize), size: &str, markup: &str) {
        self.text("label", cell, spot, &["<tspan font-size=\"", size, "\">", markup, "</tspan>"].concat());
    }

    /// Numbers the moves shown, and gives each its `?` or `!`.
    pub fn annotations(&mut self, record: &Record, strong: Cells) {
        for (number, (before, cell)) in (1..).zip(record.moves().take(record.shown())) {
            self.number("note", cell, (8, 13), number);
            if !before.right_moves().contains(cell) {
                self.query(cell);
            } else if strong.contains(cell) {
                self.text("query", cell, (51, 17), "!");
            }
        }
    }
}
