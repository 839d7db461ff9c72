//! The shapes of a board: pen strokes on squared paper. The stylesheet gives them colour.

use alloc::string::String;

use engine::{Board, Cell, Cells, Line, Mark, Outcome, Position};

use crate::sign::Sign;
use crate::{Phrase, Stroke, push_number};

/// A cell's side. The paper's squares, and the margin around the board, are a third of it.
const CELL: usize = 60;
const MARGIN: usize = 20;

/// The sheet is a shape, as a forced dark mode repaints backgrounds but not strokes. One thick dashed stroke
/// each way rules all of it.
const PAPER: &str = concat!(
    r#"<path class="sheet" stroke="none" d="M0 0h220v220H0z"/>"#,
    r#"<path class="paper" d="M19.6 110H210M110 19.6V210" stroke-width="220" stroke-dasharray=".8 19.2" "#,
    r#"stroke-linecap="butt" opacity=".1"/><g class="axes" fill="currentColor" stroke="none" font-size="12">"#,
    r#"<text x="50" y="14.5">A</text><text x="110" y="14.5">B</text><text x="170" y="14.5">C</text>"#,
    r#"<text x="10" y="54">1</text><text x="10" y="114">2</text><text x="10" y="174">3</text></g>"#,
);
const GRID: &str = concat!(
    r#"<path class="grid" stroke-width="2" "#,
    r#"d="M81 22q-2 90-1 177M140 21q2 84-1 178M21 81q92-3 178-1M22 139q80 3 177 1"/>"#,
);

/// Paths from a cell's centre. Neighbours take different hands, as no two written marks are alike.
const CROSSES: [&str; 2] =
    ["m-14-15q12 13 29 31m-1-31q-16 13-29 30", "m-15-14q16 12 29 29m1-31q-13 17-29 31"];
const NOUGHTS: [&str; 2] = [
    "m3-17c-11-1-20 7-20 18s8 16 17 16 17-7 17-17c0-10-8-16-20-13",
    "m-2-17c-9 1-15 8-15 17s7 17 17 17 17-8 17-18c0-11-11-18-24-11",
];
const HIGHLIGHT: &str = "m-19-26h38q7 0 7 7v38q0 7-7 7h-38q-7 0-7-7v-38q0-7 7-7z";
const BADGE: &str = "m-6-12h12q6 0 6 6v12q0 6-6 6h-12q-6 0-6-6v-12q0-6 6-6z";

/// A class to add, and the attributes that keep a thought apart from a mark where there is no stylesheet.
type Style = [&'static str; 2];
const PLAIN: Style = ["", ""];
const THREAT: Style = [" threat", r#" stroke-dasharray=".1 5""#];
const TRACE: Style = [" trace", r#" stroke-width="9" opacity=".35""#];
const IMAGINED: Style = [" imagined", r#" stroke-width="1""#];

/// A place within a cell, from its top left corner.
type Spot = (usize, usize);
pub(crate) const CENTRE: Spot = (30, 30);

/// Writes the inside of an `<svg>` that has [`Canvas::ATTRIBUTES`].
pub struct Canvas<'a> {
    out: &'a mut String,
    /// Cells whose centre is taken: a further note there goes to a corner.
    busy: Cells,
    /// A bit for each [`Sign`] drawn.
    signs: u8,
}

impl<'a> Canvas<'a> {
    /// With these a picture is legible even without the stylesheet.
    pub const ATTRIBUTES: &'static str = concat!(
        r#"viewBox="0 0 220 220" width="220" height="220" fill="none" stroke="currentColor" "#,
        r#"stroke-width="3" stroke-linecap="round" text-anchor="middle""#,
    );

    /// For [`Canvas::small`]: the same, without the margin.
    pub const SMALL_ATTRIBUTES: &'static str = concat!(
        r#"viewBox="18 18 184 184" width="64" height="64" fill="none" stroke="currentColor" "#,
        r#"stroke-width="6" stroke-linecap="round" stroke-linejoin="round""#,
    );

    /// Starts with an empty board and its coordinates.
    pub fn new(out: &'a mut String) -> Canvas<'a> {
        *out += PAPER;
        Canvas::small(out)
    }

    /// Starts with a bare grid, as paper and coordinates would blur on a small board.
    pub fn small(out: &'a mut String) -> Canvas<'a> {
        *out += GRID;
        Canvas::overlay(out)
    }

    /// Writes only what lies over the grid, for a picture that already has that.
    pub fn overlay(out: &'a mut String) -> Canvas<'a> {
        Canvas { out, busy: Cells::NONE, signs: 0 }
    }

    /// What each sign drawn so far means.
    pub fn key(&self) -> impl Iterator<Item = Phrase> + use<> {
        let drawn = self.signs;
        Sign::MEANINGS.iter().filter(move |&&(sign, _)| drawn & sign.bit() != 0).map(|&(_, meaning)| meaning)
    }

    /// Draws the marks and any completed lines.
    pub fn board(&mut self, board: Board) {
        self.marks(board, None);
    }

    /// [`Canvas::board`], with the latest move highlighted.
    pub fn played(&mut self, board: Board, cell: Cell) {
        self.path("move", PLAIN, cell, CENTRE, HIGHLIGHT);
        self.marks(board, Some(cell));
    }

    /// Marks a move as a mistake.
    pub fn query(&mut self, cell: Cell) {
        self.signs |= Sign::Mistake.bit();
        self.text("query", cell, (51, 17), "?");
    }

    /// Shows each line that `mark` could complete and, if there is room in its free cell, the mark that would.
    pub fn threats(&mut self, board: Board, mark: Mark) {
        Stroke::threats(board, mark).for_each(|stroke| self.stroke(stroke));
    }

    pub fn all_lines(&mut self) {
        Line::ALL.into_iter().for_each(|line| self.line("line", PLAIN, line));
    }

    /// Writes in each cell the number of lines through it.
    pub fn counts(&mut self) {
        for cell in Cell::ALL {
            let (class, spot) = if self.take_centre(cell) { ("count", (30, 39)) } else { ("note", (9, 55)) };
            self.number(class, cell, spot, Line::through(cell).count());
        }
    }

    /// Shows what each move gives under best play.
    pub fn results(&mut self, position: Position) {
        for cell in Cell::ALL {
            let (class, sign, small) = match position.outcome_of(cell) {
                Some(Outcome::Win) => (" win", "m-6 0h12m-6-6v12", "+"),
                Some(Outcome::Draw) => (" draw", "m-6-3h12m-12 6h12", "="),
                Some(Outcome::Loss) => (" loss", "m-6 0h12", "−"),
                None => continue,
            };
            if self.take_centre(cell) {
                self.path("badge", [class, ""], cell, CENTRE, BADGE);
                self.path("sign", [class, ""], cell, CENTRE, sign);
            } else {
                self.text("note", cell, (51, 55), small);
            }
        }
    }

    pub fn stroke(&mut self, stroke: Stroke) {
        let sign = match stroke {
            Stroke::Imagined(mark, cell, order) => {
                self.mark(cell, mark, IMAGINED);
                self.number("note", cell, (9, 15), order.into());
                Sign::Order
            }
            Stroke::Trace(mark, line) => {
                self.line(class(mark), TRACE, line);
                Sign::Stripe
            }
            Stroke::Dotted(_, cell) if self.busy.contains(cell) => return,
            Stroke::Dotted(mark, cell) => {
                self.mark(cell, mark, THREAT);
                Sign::Dotted
            }
        };
        self.signs |= sign.bit();
    }

    fn marks(&mut self, board: Board, latest: Option<Cell>) {
        // Highlighter alone would be lost on a pale screen or a black-and-white printer.
        for class in ["won", "won pen"] {
            for mark in Mark::BOTH {
                board.lines(mark).for_each(|line| self.line(class, PLAIN, line));
            }
        }
        for cell in Cell::ALL {
            if let Some(mark) = board.at(cell) {
                self.mark(cell, mark, if latest == Some(cell) { [" new", ""] } else { PLAIN });
            }
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark, style: Style) {
        let hands = if mark == Mark::X { CROSSES } else { NOUGHTS };
        self.take_centre(cell);
        self.path(class(mark), style, cell, CENTRE, hands[cell.index() % 2]);
    }

    fn line(&mut self, class: &str, style: Style, line: Line) {
        let shape = match line {
            Line::TopRow | Line::MiddleRow | Line::BottomRow => "m-21 1q80-4 162-1",
            Line::LeftColumn | Line::MiddleColumn | Line::RightColumn => "m1-21q-4 80-1 162",
            Line::FallingDiagonal => "m-19-19q81 76 158 158",
            Line::RisingDiagonal => "m19-19q-81 76-158 158",
        };
        if let Some(start) = line.cells().first() {
            self.path(class, style, start, CENTRE, shape);
        }
    }

    pub(crate) fn take_centre(&mut self, cell: Cell) -> bool {
        let was_free = !self.busy.contains(cell);
        self.busy = self.busy | cell.into();
        was_free
    }

    pub(crate) fn path(
        &mut self,
        class: &str,
        [more, attributes]: Style,
        cell: Cell,
        spot: Spot,
        shape: &str,
    ) {
        self.write(&["<path class=\"", class, more, "\"", attributes, " d=\"M"]);
        self.point(cell, spot, " ");
        self.write(&[shape, "\"/>"]);
    }

    pub(crate) fn number(&mut self, class: &str, cell: Cell, spot: Spot, number: usize) {
        self.text(class, cell, spot, "0123456789".get(number..=number).unwrap_or_default());
    }

    pub(crate) fn text(&mut self, class: &str, cell: Cell, spot: Spot, text: &str) {
        self.write(&["<text class=\"", class, "\" fill=\"currentColor\" stroke=\"none\" x=\""]);
        self.point(cell, spot, "\" y=\"");
        self.write(&["\">", text, "</text>"]);
    }

    fn point(&mut self, cell: Cell, (x, y): Spot, separator: &str) {
        push_number(self.out, MARGIN + cell.column() * CELL + x);
        *self.out += separator;
        push_number(self.out, MARGIN + cell.row() * CELL + y);
    }

    fn write(&mut self, pieces: &[&str]) {
        pieces.iter().for_each(|piece| *self.out += piece);
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}
