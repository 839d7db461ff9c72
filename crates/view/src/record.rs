//! A board and the moves played from it, as text for a link or a lesson.

use alloc::{string::String, vec::Vec};

use engine::{Board, Cell, Mark, Position, Stage};

use crate::{cut, push_number};

/// Any board, even an impossible one, with legal moves from it and a place among them.
///
/// As text: nine cells, the turn, then optionally the moves and how many of them are shown,
/// as in `X---O----.X.C3A3.1`. Shared links hold this form, so it must stay readable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    board: Board,
    turn: Mark,
    moves: Vec<Cell>,
    shown: usize,
}

impl Record {
    /// `turn` counts only where the board leaves it open.
    pub fn new(board: Board, turn: Mark) -> Record {
        let fits = |turn: Mark| Position::new(board, turn).is_some();
        let turn = if !fits(turn) && fits(turn.other()) { turn.other() } else { turn };
        Record { board, turn, moves: Vec::new(), shown: 0 }
    }

    pub fn parse(text: &str) -> Option<Record> {
        let (board, turn, rest) = parse_start(text)?;
        let mut record = Some(Record::new(board, turn)).filter(|record| record.turn == turn)?;
        let Some(rest) = rest else { return Some(record) };
        let (moves, shown) = field(rest);
        for start in (0..moves.len().max(1)).step_by(2) {
            record.play(Cell::named(moves.get(start..start + 2)?)?).then_some(())?;
        }
        match shown.map(str::as_bytes) {
            None => {}
            Some(&[digit @ b'0'..=b'9']) => record.shown = usize::from(digit - b'0'),
            Some(_) => return None,
        }
        (record.shown <= record.moves.len()).then_some(record)
    }

    /// Reads just the starting position of a record's text.
    pub fn parse_position(text: &str) -> Option<Position> {
        parse_start(text).and_then(|(board, turn, _)| Position::new(board, turn))
    }

    pub fn text(&self) -> String {
        let mut text = board_text(self.board) + "." + self.turn.name();
        if !self.moves.is_empty() {
            text += ".";
            self.moves.iter().for_each(|cell| text += cell.name());
        }
        if self.shown < self.moves.len() {
            text += ".";
            push_number(&mut text, self.shown);
        }
        text
    }

    /// Each move, with the position it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Cell)> {
        self.moves.iter().scan(Position::new(self.board, self.turn), |position, &cell| {
            let before = (*position)?;
            *position = before.play(cell);
            Some((before, cell))
        })
    }

    /// How many of the moves are on the board.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn last_shown(&self) -> Option<(Position, Cell)> {
        self.moves().take(self.shown).last()
    }

    /// The position shown; `None` if the board is impossible.
    pub fn position(&self) -> Option<Position> {
        match self.last_shown() {
            Some((before, cell)) => before.play(cell),
            None => Position::new(self.board, self.turn),
        }
    }

    pub fn board(&self) -> Board {
        self.position().map_or(self.board, Position::board)
    }

    pub fn turn(&self) -> Mark {
        self.position().map_or(self.turn, Position::turn)
    }

    /// Plays from the position shown, if that is legal. Later moves stay only if this was the next of them.
    pub fn play(&mut self, cell: Cell) -> bool {
        if self.position().and_then(|position| position.play(cell)).is_none() {
            return false;
        }
        if self.moves.get(self.shown) != Some(&cell) {
            self.moves.truncate(self.shown);
            self.moves.push(cell);
        }
        self.shown += 1;
        true
    }

    /// Shows the first `count` moves, or all there are.
    pub fn show(&mut self, count: usize) {
        self.shown = self.moves.len().min(count);
    }

    pub fn back(&mut self) {
        self.shown = self.shown.saturating_sub(1);
    }

    pub fn forward(&mut self) {
        self.show(self.shown + 1);
    }
}

/// Nine signs in reading order, with `-` for an empty cell.
pub fn board_text(board: Board) -> String {
    let mut text = String::new();
    Cell::ALL.into_iter().for_each(|cell| text += board.at(cell).map_or("-", Mark::name));
    text
}

fn parse_start(text: &str) -> Option<(Board, Mark, Option<&str>)> {
    let (cells, rest) = cut(text, b'.')?;
    let (turn, rest) = field(rest);
    let mut board = Board::EMPTY;
    for (cell, sign) in Cell::ALL.into_iter().zip(<[u8; 9]>::try_from(cells.as_bytes()).ok()?) {
        board = match sign {
            b'X' => board.with(cell, Some(Mark::X)),
            b'O' => board.with(cell, Some(Mark::O)),
            b'-' => board,
            _ => return None,
        };
    }
    Some((board, Mark::named(turn)?, rest))
}

fn field(text: &str) -> (&str, Option<&str>) {
    cut(text, b'.').map_or((text, None), |(field, rest)| (field, Some(rest)))
}

/// A fenced `position` block that builds and shows this board.
pub fn position_block(board: Board, turn: Mark) -> String {
    let mut text = String::from("```position\n");
    for cell in Cell::ALL {
        text += board.at(cell).map_or(".", Mark::name);
        text += if cell.column() == 2 { "\n" } else { " " };
    }
    match board.stage() {
        Ok(Stage::EitherTurn | Stage::Turn(_)) => text + "turn: " + turn.name() + "\n```\n",
        Ok(Stage::Over(_)) => text + "```\n",
        Err(_) => text + "claim: impossible\n```\n",
    }
}
