//! A `replay` block: an annotated game whose moves are legal, and whose signs and result are true.

mod markup;

use engine::{Cell, Cells, Position};
use problem::kinds::{Need, Replay as Untrue};
use problem::{AnyOf, Explained, Name};
use view::Record;
use words::Boards;

use crate::content::Content;
use crate::labels::{LABELS, Labels};
use crate::markup::Html;
use crate::names::{self, CAPTION, MOVES, RESULT, TURN, WORDS};
use crate::notation::{self, At, Notation};
use crate::result;
use crate::situation::starting_position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    /// With every move shown.
    record: Record,
    end: Position,
    /// The moves that have a `!`.
    strong: Cells,
    comments: Vec<(Cell, String)>,
    states_result: bool,
    labels: Labels,
    caption: Option<String>,
}

impl Content for Replay {
    fn keys() -> &'static [Name] {
        &[TURN, MOVES, RESULT, LABELS, CAPTION, WORDS]
    }

    fn claim_keys() -> &'static [Name] {
        &[MOVES, RESULT]
    }

    fn values() -> Vec<Name> {
        vec![crate::names::DRAW]
    }

    fn check(notation: &mut Notation) -> Option<Replay> {
        let stated = result::read(notation);
        let labels = Labels::read(notation);
        let start = starting_position(notation, Need::Replay)?;
        let mut replay = Replay {
            record: Record::new(start.board(), start.turn()),
            end: start,
            strong: Cells::NONE,
            comments: Vec::new(),
            states_result: stated.is_some(),
            labels,
            caption: notation.text(CAPTION),
        };
        let moves = notation.entry(MOVES).unwrap_or(At::ABSENT);
        replay.play_all(notation, moves)?;
        let Some((_, last)) = replay.record.last_shown() else {
            notation.error(moves.place, Untrue::NoMoves { key: notation.spelled(MOVES) });
            return None;
        };
        if let Some(stated) = stated {
            result::prove(notation, stated, replay.end, Some(last));
        }
        replay.read_comments(notation);
        Some(replay)
    }

    fn boards(&self) -> Boards {
        Boards::of_game(self.end, self.record.moves().map(|(before, _)| before).collect())
    }

    fn write(&self, html: &mut Html) {
        html.replay(self);
    }

    fn worded_keys(&self) -> Vec<(Name, Boards)> {
        let commented = self.record.moves().filter(|&(_, cell)| self.comment_on(cell).is_some());
        commented.map(|(before, cell)| (names::of_cell(cell), Boards::of_move(before, cell))).collect()
    }

    fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }
}

impl Replay {
    fn comment_on(&self, cell: Cell) -> Option<&str> {
        self.comments.iter().find(|(about, _)| *about == cell).map(|(_, comment)| comment.as_str())
    }

    /// Stops at a move that cannot be made, as nothing after it can be judged.
    fn play_all(&mut self, notation: &mut Notation, moves: At<&str>) -> Option<()> {
        for word in notation::items(moves.value).map(without_number) {
            let name = word.trim_end_matches(['?', '!', '.']);
            // A sign may stand apart from its move.
            if !name.is_empty() || self.record.shown() == 0 && !word.is_empty() {
                let cell = notation.cell_named(moves.part(if name.is_empty() { word } else { name }))?;
                self.play(cell.value).map_err(|illegal| notation.error(cell.place, illegal)).ok()?;
            }
            let Some((before, cell)) = self.record.last_shown() else { continue };
            for sign in ['?', '!'].into_iter().filter(|&sign| word.contains(sign)) {
                match refute(before, cell, sign) {
                    Some(untrue) => notation.error(moves.part(word).place, untrue),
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
            let Some(place) = notation.key_place(names::of_cell(cell)) else { continue };
            if !moves.contains(cell) {
                notation.error(place, Untrue::StrayComment { cell, moves: AnyOf(moves) });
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
