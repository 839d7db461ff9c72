//! A position that the words set up themselves, mark by mark or move by move.

use engine::{Board, Cell, Cells, Mark};

use super::play::Play;
use crate::Setting;
use crate::boards::Boards;
use crate::statement::{Link, Said, Sentence, Statement};

#[derive(Default)]
pub(super) struct Setup {
    /// The marks stated so far.
    marks: Vec<(Mark, Cells)>,
    /// Whether the words have said that the game starts here, so that one mark is a position.
    is_from_empty: bool,
    /// Whether moves that do not open a game may be made on a board that was shown earlier.
    is_sequel: bool,
    /// Who is to move if the sides have as many marks each.
    opener: Option<Mark>,
    /// Whether some marks may have been missed.
    is_spoilt: bool,
    /// Whether the words have gone on to talk about the position.
    is_finished: bool,
}

/// Whether a sentence sets up another position: it supposes marks that are not there, or places both sides anew.
pub(super) fn starts_anew(sentence: &Sentence, boards: &Boards, may_digress: bool) -> bool {
    let stated = sentence.said.iter().filter_map(|said| match said.statement {
        Statement::Marks { side: Some(side), cells, may_be_move } if said.is_earnest => {
            Some((side, cells, may_be_move))
        }
        _ => None,
    });
    let has_side = |wanted: Mark| stated.clone().any(|(side, ..)| side == wanted);
    let is_fixed = stated.clone().any(|(_, cells, _)| cells.len() > 1);
    let fits = |board: Board| stated.clone().all(|(side, cells, _)| board.marks(side) & cells == cells);
    let may_be_new = sentence.is_supposed || may_digress && is_fixed && Mark::BOTH.into_iter().all(has_side);
    may_be_new && !boards.is_empty() && !boards.all().any(|scene| fits(scene.board))
}

impl Setup {
    pub(super) fn new(setting: Setting) -> Setup {
        Setup { is_sequel: setting != Setting::Prose, ..Setup::default() }
    }

    /// The game to go on with, if these words are part of the setting up.
    pub(super) fn add(&mut self, said: &Said) -> Option<Play> {
        if self.is_finished {
            return None;
        }
        let (board, is_empty) = (self.board(), self.marks.is_empty());
        let is_whole = board.is_some_and(|board| self.is_whole(board));
        let is_midgame = self.is_sequel && !self.is_from_empty;
        // After marks that were passed over, a move is not the game's first.
        self.is_sequel |=
            matches!(said.statement, Statement::Marks { .. } | Statement::Plays { .. }) && !said.is_earnest;
        match said.statement {
            Statement::Marks { may_be_move: true, .. } | Statement::Plays { opens_game: false, .. }
                if is_midgame && is_empty && said.is_earnest =>
            {
                self.is_spoilt = true
            }
            Statement::EmptyBoard if is_empty => self.is_from_empty = true,
            Statement::MakesMove { number: 1, side } | Statement::Turn(side)
                if said.is_earnest && is_empty =>
            {
                self.is_from_empty |= said.statement != Statement::Turn(side) || !said.others.is_empty();
                self.opener = Some(side);
            }
            Statement::Marks { side: Some(side), cells, .. } if said.is_earnest => {
                // A mark on a cell that is taken is no part of the position, but a word about it.
                if is_whole && board.is_some_and(|board| board.free() & cells != cells) {
                    self.is_finished = true;
                    return None;
                }
                self.marks.push((side, cells));
            }
            Statement::Plays { side, cell, opens_game, is_reply, .. } if said.is_earnest && !is_whole => {
                let next = self
                    .marks
                    .last()
                    .map(|&(last, _)| last.other())
                    .filter(|_| is_reply || self.opener.is_some());
                let first = Some(self.opener.unwrap_or(Mark::X))
                    .filter(|_| is_empty && (opens_game || self.is_from_empty));
                match side.or(next).or(first) {
                    Some(side) => self.play(side, cell, opens_game),
                    None => self.is_spoilt = true,
                }
            }
            Statement::Plays { .. } | Statement::Mentions(_) if !is_whole => {
                let is_idle = !said.is_earnest
                    || said.link == Link::Branches && said.named.len() < 2
                    || said.statement == Statement::Mentions(Cells::NONE);
                self.is_spoilt |= !(is_empty && is_idle)
                    || matches!(said.statement, Statement::Plays { is_past: false, .. })
                        && said.link != Link::Branches;
            }
            Statement::Mentions(cells)
                if said.is_earnest
                    && (cells.len() != 1 && said.link != Link::Branches
                        || self.marks.len() == 1 && said.link == Link::Follows) =>
            {
                self.is_spoilt = true;
            }
            Statement::Marks { side: Some(_), .. } if !is_whole => self.is_spoilt |= !is_empty,
            Statement::MayMove | Statement::PointsAtDrawnMove | Statement::EmptyBoard => return None,
            _ => {
                self.is_finished = is_whole;
                return None;
            }
        }
        let board = self.board().filter(|&board| self.is_whole(board));
        let mut play = board.map(Play::told).unwrap_or_default();
        self.opener.or(self.first_of_sequence()).into_iter().for_each(|side| play.boards.settle_turn(side));
        if let Statement::Plays { cell, .. } = said.statement {
            play.cell = Some(cell);
        }
        Some(play)
    }

    fn play(&mut self, side: Mark, cell: Cell, opens_game: bool) {
        self.is_from_empty |= opens_game && self.marks.is_empty();
        self.marks.push((side, cell.into()));
        if self.marks.iter().all(|(_, cells)| cells.len() == 1) {
            self.opener.get_or_insert(self.marks[0].0);
        }
    }

    /// «Крестик A1, нолик B2, крестик C3» tells the marks in the order of play.
    fn first_of_sequence(&self) -> Option<Mark> {
        let alternates = self.marks.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[1].1.len() == 1);
        self.marks.first().filter(|_| alternates && self.marks.len() > 2).map(|&(side, _)| side)
    }

    fn is_whole(&self, board: Board) -> bool {
        let has_both_sides = self.marks.iter().any(|&(side, _)| side != self.marks[0].0);
        (has_both_sides || self.is_from_empty && !self.marks.is_empty()) && board.stage().is_ok()
    }

    fn board(&mut self) -> Option<Board> {
        self.is_spoilt |= self.marks.len() > 2 * Cell::ALL.len();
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
