//! Follows a paragraph from board to board, and puts each statement to all that it could be about.

mod moves;
mod verdict;

use std::ops::Range;

use engine::{Board, Cells, Mark};
use problem::kinds::Refutation;

use crate::boards::{Boards, MOST_BOARDS};
use crate::statement::{Clause, Mood, Move, Sentence, Statement, Tense};
use verdict::Verdict;

/// A sentence in which something was proved or refuted. Ranges are in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub sentence: Range<usize>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub words: Range<usize>,
    /// `None` if the words are true.
    pub refutation: Option<Refutation>,
}

pub(crate) struct Prover {
    /// Empty while there is no telling what the words are about.
    boards: Boards,
    /// Whether the boards are a diagram's, and not set up by the words.
    is_drawn: bool,
    /// Whether marks of both sides that fit no drawn board are another position, and no falsehood.
    may_digress: bool,
    /// The marks stated so far of a position that the words are setting up. `None` if some may have been missed.
    setup: Option<Board>,
    /// Whether there has been a board, to which "put a cross on…" may be adding.
    has_had_board: bool,
    last_mood: Mood,
}

impl Prover {
    pub(crate) fn new(boards: Boards, may_digress: bool) -> Prover {
        let is_drawn = !boards.is_empty();
        Prover {
            is_drawn,
            may_digress,
            boards,
            setup: Some(Board::EMPTY),
            has_had_board: is_drawn,
            last_mood: Mood::Stated,
        }
    }

    fn forget(&mut self) {
        *self = Prover { has_had_board: self.has_had_board, ..Prover::new(Boards::default(), false) };
    }

    pub(crate) fn sentence(&mut self, sentence: Sentence) -> Option<Checked> {
        let mut findings: Vec<Finding> = Vec::new();
        let sets_up = self.set_up(&sentence);
        self.last_mood = sentence.mood;
        for Clause { span, statement } in sentence.clauses {
            if sets_up && matches!(statement, Statement::Marks { may_be_move: false, .. }) {
                continue;
            }
            match self.statement(*statement) {
                Verdict::True => findings.push(Finding { words: span.clone(), refutation: None }),
                // An example need not be about the diagram.
                Verdict::False(_) if sentence.mood != Mood::Stated && self.is_drawn => self.forget(),
                Verdict::False(why) => findings.push(Finding { words: span.clone(), refutation: Some(why) }),
                Verdict::Doubt => {}
            }
        }
        (!findings.is_empty()).then_some(Checked { sentence: sentence.span, findings })
    }

    /// Takes the sentence's marks as a new position, unless they are about a board that is already there.
    fn set_up(&mut self, sentence: &Sentence) -> bool {
        let is_being_drawn = self.last_mood == Mood::Ordered && !self.has_had_board;
        let marks = |clause: &Clause| match clause.statement {
            Statement::Plays(Move { side: Some(side), cell }, _) if is_being_drawn => {
                Some((side, cell.into()))
            }
            Statement::Marks { side, cells, may_be_move, .. } => {
                (!may_be_move || self.boards.is_empty()).then_some((side, cells))
            }
            _ => None,
        };
        let stated: Vec<(Mark, Cells)> = sentence.clauses.iter().filter_map(marks).collect();
        let fits = |board: Board| stated.iter().all(|&(side, cells)| board.marks(side) & cells == cells);
        if stated.is_empty() {
            self.setup = Some(Board::EMPTY);
            return false;
        }
        let fits_a_board = self.boards.all().any(|scene| fits(scene.board));
        if sentence.mood == Mood::Ordered && self.has_had_board {
            if !fits_a_board {
                self.forget();
            }
            return false;
        }
        let is_supposed = sentence.mood == Mood::Supposed;
        let has_both_sides = stated.iter().any(|&(side, _)| side != stated[0].0);
        let may_be_new = is_supposed || self.may_digress && has_both_sides;
        if self.is_drawn && (!may_be_new || fits_a_board) {
            return false;
        }
        // Words that were not understood, among the marks or right after them, may have placed more.
        let from_marks =
            sentence.clauses.iter().skip_while(|clause| marks(clause).is_none() && !is_mention(clause));
        let mut run = from_marks.take_while(|clause| marks(clause).is_some() || is_unread(clause));
        let is_whole = !run.any(is_unread);
        let place = |board: Board, &(side, cells): &(Mark, Cells)| {
            cells.iter().try_fold(board, |board, cell| {
                (board.at(cell) != Some(side.other())).then(|| board.with(cell, Some(side)))
            })
        };
        let start = self.setup.map(|board| if is_supposed { Board::EMPTY } else { board });
        self.setup = start.filter(|_| is_whole).and_then(|board| stated.iter().try_fold(board, place));
        let has_both = |board: &Board| Mark::BOTH.iter().all(|&side| !board.marks(side).is_empty());
        let board = self.setup.filter(|board| has_both(board) && board.stage().is_ok());
        (self.boards, self.is_drawn) = (board.map(Boards::of_marks).unwrap_or_default(), false);
        self.has_had_board |= board.is_some();
        true
    }

    fn statement(&mut self, statement: Statement) -> Verdict {
        if let Statement::Turn(side)
        | Statement::Plays(Move { side: Some(side), .. }, Tense::Open)
        | Statement::Threats { side: Some(side), by: Some(_), .. } = statement
        {
            self.boards.settle_turn(side);
        }
        let verdict = verdict::on_any(statement, &self.boards);
        match statement {
            _ if self.boards.scenes.len() > MOST_BOARDS => {}
            Statement::Marks { cells, may_be_move: true, .. } | Statement::Worth { cells, .. } => {
                cells.only().into_iter().for_each(|cell| self.boards.allow_move(cell));
            }
            Statement::Plays(Move { cell, .. }, _)
            | Statement::Mentions(cell)
            | Statement::Threats { by: Some(cell), .. } => {
                self.boards.allow_move(cell);
            }
            Statement::MovesSomewhere(side) => self.boards.allow_any_move(side),
            _ => {}
        }
        if statement == Statement::Alters || self.boards.scenes.len() > MOST_BOARDS {
            self.forget();
        }
        verdict
    }
}

fn is_mention(clause: &Clause) -> bool {
    matches!(clause.statement, Statement::Mentions(_))
}

fn is_unread(clause: &Clause) -> bool {
    matches!(clause.statement, Statement::Unread | Statement::MovesSomewhere(_)) || is_mention(clause)
}
