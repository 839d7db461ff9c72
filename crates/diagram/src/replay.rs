//! An annotated game whose moves are legal, and whose signs and result are true.

use engine::{Cell, Cells, Position};
use problem::kinds::{Need, Replay as Untrue};
use problem::{AnyOf, Explained};
use view::Record;

use crate::names::{self, CAPTION, MOVES};
use crate::notation::{self, At, Notation};
use crate::{figure, result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    /// With every move shown.
    pub(crate) record: Record,
    pub(crate) end: Position,
    /// The moves that have a `!`.
    pub(crate) strong: Cells,
    pub(crate) comments: Vec<(Cell, String)>,
    pub(crate) states_result: bool,
    pub(crate) caption: Option<String>,
}

impl Replay {
    pub(crate) fn check(notation: &mut Notation) -> Option<Replay> {
        let stated = result::read(notation);
        let start = figure::starting_position(notation, Need::Replay)?;
        let mut replay = Replay {
            record: Record::new(start.board(), start.turn()),
            end: start,
            strong: Cells::NONE,
            comments: Vec::new(),
            states_result: stated.is_some(),
            caption: notation.text(CAPTION),
        };
        let moves = notation.entry(MOVES).unwrap_or(At { line: 0, value: "" });
        replay.play_all(notation, moves)?;
        let Some((_, last)) = replay.record.last_shown() else {
            notation.error(moves.line, Untrue::NoMoves { key: notation.spelled(MOVES) });
            return None;
        };
        if let Some(stated) = stated {
            result::prove(notation, stated, replay.end, Some(last));
        }
        replay.read_comments(notation);
        Some(replay)
    }

    /// Stops at a move that cannot be made, as nothing after it can be judged.
    fn play_all(&mut self, notation: &mut Notation, At { line, value }: At<&str>) -> Option<()> {
        for word in notation::items(value).map(without_number) {
            let name = word.trim_end_matches(['?', '!', '.']);
            // A sign may stand apart from its move.
            if !name.is_empty() || self.record.shown() == 0 && !word.is_empty() {
                let cell =
                    notation.cell_named(At { line, value: if name.is_empty() { word } else { name } })?;
                self.play(cell.value).map_err(|illegal| notation.error(line, illegal)).ok()?;
            }
            let Some((before, cell)) = self.record.last_shown() else { continue };
            for sign in ['?', '!'].into_iter().filter(|&sign| word.contains(sign)) {
                match refute(before, cell, sign) {
                    Some(untrue) => notation.error(line, untrue),
                    None if sign == '!' => self.strong = self.strong | cell.into(),
                    None => {}
                }
            }
        }
        Some(())
    }

    fn play(&mut self, cell: Cell) -> Result<(), Untrue> {
        let number = self.record.shown() + 1;
        self.end = self.end.play(cell).ok_or(match self.end.ending() {
            Some(_) => Untrue::AfterTheEnd { number, cell },
            None => Untrue::Taken { number, cell, free: AnyOf(self.end.moves()) },
        })?;
        self.record.play(cell);
        Ok(())
    }

    fn read_comments(&mut self, notation: &mut Notation) {
        let moves: Cells = self.record.moves().map(|(_, cell)| cell).collect();
        for cell in Cell::ALL {
            let Some(entry) = notation.entry(names::of_cell(cell)) else { continue };
            if !moves.contains(cell) {
                notation.error(entry.line, Untrue::StrayComment { cell, moves: AnyOf(moves) });
            }
            self.comments.extend(notation.text(names::of_cell(cell)).map(|text| (cell, text)));
        }
    }
}

/// Drops the likes of `3`, `3.`, `3)` and `3…` from the start of a word.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    if rest.starts_with(char::is_alphabetic) { word } else { rest.trim_start_matches(['.', ')', '…']) }
}

fn refute(position: Position, cell: Cell, sign: char) -> Option<Untrue> {
    let (right, why) = (position.right_moves(), Explained(position, cell));
    match (sign, right.contains(cell)) {
        ('?', true) => Some(Untrue::NotAMistake { cell, why }),
        ('!', false) => Some(Untrue::StrongButWrong { cell, why, right: AnyOf(right) }),
        ('!', true) if right == position.moves() => Some(Untrue::StrongButEasy { cell }),
        _ => None,
    }
}
