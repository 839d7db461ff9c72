//! A position that the words set up themselves, mark by mark or move by move.

use engine::{Board, Cells, Mark};

use super::play::Play;
use crate::boards::Boards;
use crate::statement::{Link, Said, Sentence, Statement};

#[derive(Default)]
pub(super) struct Setup {
    /// The marks stated so far.
    marks: Vec<(Mark, Cells)>,
    /// Whether the words have said that the game starts here, so that one mark is a position.
    is_from_empty: bool,
    /// Who is to move if the sides have as many marks each.
    turn: Option<Mark>,
    /// Whether some marks may have been missed.
    is_spoilt: bool,
    /// Whether the words have gone on to talk about the position.
    is_finished: bool,
}

/// Whether a sentence sets up another position: it supposes marks that are not there, or places both sides anew.
pub(super) fn starts_anew(sentence: &Sentence, boards: &Boards, may_digress: bool) -> bool {
    let stated = sentence.said.iter().filter_map(|said| match said.statement {
        Statement::Marks { side: Some(side), cells, .. } if said.is_earnest => Some((side, cells)),
        _ => None,
    });
    let has_side = |wanted: Mark| stated.clone().any(|(side, _)| side == wanted);
    let fits = |board: Board| stated.clone().all(|(side, cells)| board.marks(side) & cells == cells);
    let may_be_new = sentence.is_supposed || may_digress && Mark::BOTH.into_iter().all(has_side);
    may_be_new && !boards.is_empty() && !boards.all().any(|scene| fits(scene.board))
}

impl Setup {
    /// The game to go on with, if these words are part of the setting up.
    pub(super) fn add(&mut self, said: &Said) -> Option<Play> {
        if self.is_finished {
            return None;
        }
        let board = self.board();
        let is_whole = board.is_some_and(|board| self.is_whole(board));
        match said.statement {
            Statement::EmptyBoard => self.is_from_empty = true,
            Statement::Starts(side) | Statement::Turn(side) if said.is_earnest && self.marks.is_empty() => {
                self.is_from_empty |= said.statement == Statement::Starts(side);
                self.turn = Some(side);
            }
            Statement::Marks { side: Some(side), cells, .. } if said.is_earnest => {
                // A mark on a cell that is taken is no part of the position, but a word about it.
                if is_whole && board.is_some_and(|board| board.free() & cells != cells) {
                    return None;
                }
                self.marks.push((side, cells));
            }
            Statement::Plays { side: Some(side), cell, opens_game, is_reply, .. }
                if said.is_earnest && !is_whole =>
            {
                self.turn = if is_reply { Some(side.other()) } else { self.turn };
                self.is_from_empty |= opens_game && self.marks.is_empty();
                self.marks.push((side, cell.into()));
            }
            Statement::Plays { side: None, .. } | Statement::Mentions(_)
                if !is_whole || self.marks.len() == 1 && said.link == Link::Follows =>
            {
                self.is_spoilt |= said.is_earnest
            }
            Statement::Marks { side: Some(_), .. } if !is_whole => self.is_spoilt |= !self.marks.is_empty(),
            Statement::Mentions(cells) if cells.len() != 1 => self.is_spoilt = true,
            Statement::Returns | Statement::PointsAtDrawnMove => return None,
            _ => {
                self.is_finished = is_whole;
                return None;
            }
        }
        let board = self.board().filter(|&board| self.is_whole(board));
        let mut play = board.map(Play::told).unwrap_or_default();
        self.turn.into_iter().for_each(|side| play.boards.settle_turn(side));
        if let Statement::Plays { cell, .. } = said.statement {
            play.cell = Some(cell);
        }
        Some(play)
    }

    fn is_whole(&self, board: Board) -> bool {
        let has_both_sides = self.marks.iter().any(|&(side, _)| side != self.marks[0].0);
        (has_both_sides || self.is_from_empty && !self.marks.is_empty()) && board.stage().is_ok()
    }

    fn board(&mut self) -> Option<Board> {
        self.is_spoilt |= self.marks.len() > 2 * engine::Cell::ALL.len();
        let place = |board: Board, &(side, cells): &(Mark, Cells)| {
            cells.iter().try_fold(board, |board, cell| {
                (board.at(cell) != Some(side.other())).then(|| board.with(cell, Some(side)))
            })
        };
        if self.is_spoilt {
            self.marks.clear();
            return None;
        }
        self.marks.iter().try_fold(Board::EMPTY, place)
    }
}
