//! The strokes that prove a move right or wrong. As text they pass from the build to the widget.

use alloc::{string::String, vec::Vec};

use engine::{Board, Cell, Line, Mark, Position, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A move that is only being thought of, with its place in the sequence.
    Imagined(Mark, Cell, u8),
    /// A line that a side is after.
    Trace(Mark, Line),
    /// The mark that would complete a line.
    Dotted(Mark, Cell),
}

impl Stroke {
    /// Each line that `mark` could complete, and where.
    pub(crate) fn threats(board: Board, mark: Mark) -> impl Iterator<Item = Stroke> {
        board.threats(mark).iter().flat_map(move |cell| {
            let lines = board.with(cell, Some(mark)).lines(mark);
            lines.map(move |line| Stroke::Trace(mark, line)).chain([Stroke::Dotted(mark, cell)])
        })
    }

    /// What proves a legal move right or wrong.
    pub(crate) fn proof(position: Position, played: Cell) -> Vec<Stroke> {
        let (Some(reason), Some(after)) = (position.explain(played), position.play(played)) else {
            return Vec::new();
        };
        let (mover, opponent) = (position.turn(), after.turn());
        let mut strokes: Vec<Stroke> = Vec::new();
        let mut threats =
            |board: Board, mark: Mark| Stroke::threats(board, mark).for_each(|stroke| strokes.push(stroke));
        match reason {
            Reason::Forks { .. } => threats(after.board(), mover),
            Reason::CannotBlockAll { .. } => threats(after.board(), opponent),
            Reason::Blocks { line, .. } => strokes.push(Stroke::Trace(opponent, line)),
            Reason::WinsLater { .. } | Reason::MissesWin { .. } => threats(position.board(), mover),
            Reason::AllowsFork { cell, .. } => fork(&mut strokes, after, cell),
            // What would have followed the better move needs the cell that was played, so it is left to the words.
            Reason::MissesFork { cell, threats } if threats.contains(played) => {
                strokes.push(Stroke::Imagined(mover, cell, 1))
            }
            Reason::MissesFork { cell, .. } => fork(&mut strokes, position, cell),
            Reason::MissesForcedWin if position.best_play().any(|cell| cell == played) => {
                position
                    .best_move()
                    .into_iter()
                    .for_each(|cell| strokes.push(Stroke::Imagined(mover, cell, 1)));
            }
            Reason::MissesForcedWin => best_play(&mut strokes, position),
            Reason::ForcesWin | Reason::LostAnyway | Reason::AllowsWin { .. } | Reason::AllowsForcedWin => {
                best_play(&mut strokes, after);
            }
            Reason::Wins { .. } | Reason::PreventsFork { .. } | Reason::FillsBoard | Reason::HoldsDraw => {}
        }
        strokes
    }

    /// Three signs to a stroke: the side, the number of its cell or line, and its place in a sequence or its kind.
    pub(crate) fn text(strokes: &[Stroke]) -> String {
        let mut text = String::new();
        for &stroke in strokes {
            let (mark, index, kind) = match stroke {
                Stroke::Imagined(mark, cell, order) => (mark, cell.index(), b'0' + order),
                Stroke::Trace(mark, line) => (mark, line as usize, b'-'),
                Stroke::Dotted(mark, cell) => (mark, cell.index(), b'.'),
            };
            text += mark.name();
            crate::push_number(&mut text, index);
            text.push(char::from(kind & 0x7f));
        }
        text
    }

    pub fn parse(text: &str) -> impl Iterator<Item = Stroke> {
        text.as_bytes().as_chunks().0.iter().filter_map(|&[side, index, kind]| {
            let mark = if side == b'X' { Mark::X } else { Mark::O };
            let index = usize::from(index.wrapping_sub(b'0'));
            Some(match kind {
                b'-' => Stroke::Trace(mark, *Line::ALL.get(index)?),
                b'.' => Stroke::Dotted(mark, *Cell::ALL.get(index)?),
                _ => Stroke::Imagined(mark, *Cell::ALL.get(index)?, kind.wrapping_sub(b'0')),
            })
        })
    }
}

fn fork(strokes: &mut Vec<Stroke>, position: Position, cell: Cell) {
    let mover = position.turn();
    strokes.push(Stroke::Imagined(mover, cell, 1));
    Stroke::threats(position.board().with(cell, Some(mover)), mover).for_each(|stroke| strokes.push(stroke));
}

fn best_play(strokes: &mut Vec<Stroke>, from: Position) {
    let (mut board, mut side) = (from.board(), from.turn());
    for (order, cell) in (1..).zip(from.best_play()) {
        strokes.push(Stroke::Imagined(side, cell, order));
        board = board.with(cell, Some(side));
        side = side.other();
    }
    board.lines(side.other()).for_each(|line| strokes.push(Stroke::Trace(side.other(), line)));
}
