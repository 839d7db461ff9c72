//! The moves that a paragraph has named so far, and the boards that they lead to.

use engine::{Board, Cell, Cells, Mark, Position};

use crate::boards::{Boards, MOST_BOARDS};
use crate::statement::{Link, Said};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) before: Position,
    pub(super) cell: Cell,
    pub(super) after: Position,
}

/// How surely the next words go on from the last move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Course {
    /// It was only spoken of.
    #[default]
    Named,
    /// It was played, and has had its verdict.
    Closed,
    /// It is the diagram's, and the words have not named it.
    Drawn,
    /// It was played, and nothing has been said of how it ends.
    Open,
    /// A move that the words left out may have come since.
    Unsure,
    /// The line has gone where it cannot be followed.
    Lost,
}

#[derive(Clone, Default)]
pub(super) struct Play {
    /// Where the words start from. Empty while there is no telling.
    pub(super) boards: Boards,
    /// All that the last move named could be.
    pub(super) last: Vec<Step>,
    /// The moves that led up to it.
    pub(super) earlier: Vec<Step>,
    /// The cell of the last move named, even if it is a mark that `boards` has.
    pub(super) cell: Option<Cell>,
    pub(super) course: Course,
    /// Whether the words have dwelt on a line of play, after which they may go back and try another move.
    pub(super) has_paused: bool,
    /// Whether the words said who made the last move.
    pub(super) is_mover_named: bool,
    /// Whether the words tell of a game as it went, so that each move leaves the board before it behind.
    pub(super) is_story: bool,
    /// Whether the words are known to be about the board before the diagram's move, until they come to that.
    is_move_to_come: bool,
    /// The board after the diagram's move.
    drawn: Option<Position>,
}

pub(super) fn steps(from: &Boards, side: Option<Mark>, cells: impl Fn(Position) -> Cells) -> Vec<Step> {
    let from = from.positions().filter(|position| side.is_none_or(|side| position.turn() == side));
    let step = |before: Position, cell: Cell| Some(Step { before, cell, after: before.play(cell)? });
    from.flat_map(|before| cells(before).iter().filter_map(move |cell| step(before, cell))).collect()
}

impl Step {
    pub(super) fn is_by(&self, side: Option<Mark>) -> bool {
        side.is_none_or(|side| self.before.turn() == side)
    }
}

impl Play {
    pub(super) fn on(boards: Boards) -> Play {
        let first: Boards = boards.positions().take(1).collect();
        let last = steps(&first, None, |_| boards.played().into_iter().collect());
        let drawn = last.first().map(|step| step.after);
        Play { cell: boards.played(), boards, last, drawn, course: Course::Drawn, ..Play::default() }
    }

    /// A position that the words have set up.
    pub(super) fn told(board: Board) -> Play {
        Play { is_story: true, ..Play::on(Boards::of_marks(board)) }
    }

    /// Leaves out the board after the diagram's move.
    pub(super) fn wait_for_drawn_move(&mut self) {
        (self.boards, self.is_move_to_come) = (self.without_drawn_move(), true);
    }

    fn without_drawn_move(&self) -> Boards {
        let mut boards = self.boards.clone();
        boards.scenes.retain(|scene| self.drawn.is_none() || scene.position != self.drawn);
        boards
    }

    pub(super) fn lose_track(&mut self) {
        (self.course, self.cell) = (Course::Lost, None);
        self.last.clear();
        self.earlier.clear();
    }

    /// What follows a falsehood is about no board.
    pub(super) fn lose_track_after(&mut self, falsehood: &Said) {
        if falsehood.link == Link::Follows {
            self.lose_track();
        }
    }

    pub(super) fn latest(&self) -> Boards {
        self.last.iter().map(|step| step.after).collect()
    }

    pub(super) fn is_over(&self) -> bool {
        self.last.iter().all(|step| step.after.ending().is_some())
    }

    pub(super) fn is_tied(&self, link: Link) -> bool {
        link == Link::Follows
            && !self.last.is_empty()
            && matches!(self.course, Course::Open | Course::Closed | Course::Named)
    }

    /// The boards that words on the state of the game could be about.
    pub(super) fn meant(&self, link: Link) -> Boards {
        match self.course {
            _ if self.is_tied(link) => self.latest(),
            Course::Named if link == Link::Branches => self.boards.clone(),
            Course::Drawn if self.is_move_to_come && link != Link::Follows => self.boards.clone(),
            _ => self.boards.clone().or(&self.latest()),
        }
    }

    /// The first boards, and those before and after the last move.
    pub(super) fn around(&self) -> Boards {
        self.meant(Link::Loose).or(&self.last.iter().map(|step| step.before).collect())
    }

    /// The boards that a move could be made on. `may_reply` if it could be an answer to the last one.
    pub(super) fn starts(&self, link: Link, may_reply: bool) -> Boards {
        if self.is_tied(link) {
            return self.latest();
        }
        let passed: Boards = self.last.iter().chain(&self.earlier).map(|step| step.before).collect();
        if may_reply || link == Link::Follows {
            self.boards.clone().or(&passed).or(&self.latest())
        } else {
            self.without_drawn_move().or(&passed)
        }
    }

    pub(super) fn advance(&mut self, steps: Vec<Step>, course: Course) {
        let goes_on = steps.iter().any(|step| self.last.iter().any(|last| last.after == step.before));
        let last = std::mem::replace(&mut self.last, steps);
        if goes_on && self.earlier.len() < MOST_BOARDS {
            self.earlier.extend(last);
        } else {
            let fewest = self.last.iter().map(|step| step.before.moves().len()).min().unwrap_or_default();
            self.earlier.retain(|step| step.before.moves().len() > fewest);
        }
        self.cell = self.last.iter().map(|step| step.cell).collect::<Cells>().only();
        (self.course, self.has_paused) = (course, false);
    }
}
