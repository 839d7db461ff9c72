//! Takes a statement to the boards that it is about, and plays the moves that it names.

use engine::{Board, Cell, Cells, Mark, Position};
use problem::kinds::Refutation;

use super::moves;
use super::play::{Course, Play, Step, steps};
use super::verdict::{self, Verdict};
use crate::boards::MOST_BOARDS;
use crate::statement::{Link, Rating, Said, Statement, Things, Worth};

impl Play {
    pub(super) fn judge(&mut self, said: &Said) -> Verdict {
        if self.last.len() > MOST_BOARDS {
            self.lose_track();
        }
        // Moves are not followed over so many boards, but a statement can still be put to them all.
        let is_about_moves = !said.statement.can_be_false()
            || matches!(said.statement, Statement::Plays { .. } | Statement::Worth(_));
        if self.boards.scenes.len() > MOST_BOARDS && is_about_moves {
            *self = Play::default();
        }
        match said.statement {
            _ if self.boards.is_empty() => {}
            Statement::Plays { side, cell, is_past, .. } => return self.play(side, cell, is_past, said),
            Statement::Marks { .. } => return self.place(said),
            _ if self.course == Course::Lost => {}
            Statement::MovesSomewhere { side, blocks } if said.is_earnest => {
                self.guess(side, blocks, said.link)
            }
            Statement::Mentions(Cells::NONE) if said.link == Link::Follows => {
                self.guess(None, false, said.link)
            }
            Statement::Mentions(cells) => self.mention(cells, said.link),
            Statement::Worth(rating) => return self.rate(rating, said.link),
            statement if statement.can_be_false() => return self.describe(said),
            _ => {}
        }
        Verdict::Doubt
    }

    fn describe(&mut self, said: &Said) -> Verdict {
        let (is_open, link) = (self.course == Course::Open, said.link);
        let goes_on = link == Link::Follows || link == Link::Loose && !self.is_over();
        let is_of_mover = |side: Option<Mark>| self.last.iter().all(|step| step.is_by(side));
        let mut meant = match said.statement {
            Statement::Result { .. } if is_open && goes_on => {
                self.course = Course::Closed;
                return verdict::on_any(said.statement, &self.latest());
            }
            // A threat may be named as the reason for the move that blocks it.
            Statement::Threats { is_denied: false, .. } => {
                return verdict::on_any(said.statement, &self.around());
            }
            // "A3 makes two threats": they are the mover's.
            Statement::Count { things: Things::Threats(None), number: number @ 2.., may_be_more: true }
                if self.is_tied(link) =>
            {
                let own = |step: &Step| Statement::Count {
                    things: Things::Threats(Some(step.before.turn())),
                    number,
                    may_be_more: true,
                };
                return Verdict::best(
                    self.last.iter().map(|step| verdict::on_any(own(step), &self.latest())),
                );
            }
            Statement::Count { things: Things::Threats(side), number: 1.., .. } if !is_of_mover(side) => {
                self.around()
            }
            Statement::Count { things: Things::Threats(side), .. } if is_of_mover(side) => self.meant(link),
            Statement::Count { .. } | Statement::Turn(_) if !is_open => self.meant(Link::Loose),
            _ => self.meant(link),
        };
        // «Теперь» may be after the diagram's move, whatever else is said.
        if link != Link::Follows {
            self.leave_out_move_to_come(&mut meant);
        }
        if let Statement::Turn(side) | Statement::Starts(side) = said.statement
            && said.is_earnest
            && self.last.is_empty()
        {
            self.boards.settle_turn(side);
        }
        verdict::on_any(said.statement, &meant)
    }

    /// A cell in words that were not understood may be a move. The move before it may still be the one that is meant.
    fn mention(&mut self, cells: Cells, link: Link) {
        let steps = steps(&self.meant(Link::Loose), None, |_| cells);
        if cells.len() == 1 && cells.only() != self.cell && !steps.is_empty() {
            self.last.splice(..0, steps);
            let course = if link == Link::Branches { Course::Closed } else { Course::Unsure };
            (self.cell, self.course, self.is_story) = (cells.only(), course, false);
        }
    }

    /// "O on C1" tells where a mark is, but in a line of play it may be the next move.
    fn place(&mut self, said: &Said) -> Verdict {
        let Statement::Marks { side, cells, may_be_move } = said.statement else { return Verdict::Doubt };
        let verdict = verdict::on_any(said.statement, &self.meant(Link::Loose));
        let is_listed = said.link == Link::Follows;
        if let Some(cell) = cells.only().filter(|_| !matches!(verdict, Verdict::True)) {
            if is_listed && self.course == Course::Open {
                return self.play(side, cell, false, said);
            }
            let steps = steps(&self.starts(side, Link::Loose), side, |_| cells);
            if (may_be_move || is_listed || !said.is_earnest) && !steps.is_empty() {
                self.advance(steps, if is_listed { Course::Open } else { Course::Closed });
                return Verdict::Doubt;
            }
        }
        if may_be_move && matches!(verdict, Verdict::Doubt) && said.is_earnest {
            self.lose_track();
        }
        let may_be_filled = !(cells & self.boards.scenes[0].board.free()).is_empty();
        verdict.doubted_if(self.course == Course::Lost && may_be_filled)
    }

    fn play(&mut self, side: Option<Mark>, cell: Cell, is_past: bool, said: &Said) -> Verdict {
        let is_open = self.course == Course::Open;
        let is_reply = is_open && !self.is_over() && !self.last.iter().any(|step| step.is_by(side));
        let link = if is_reply && said.link == Link::Loose { Link::Follows } else { said.link };
        let course = if said.is_earnest { Course::Open } else { Course::Closed };
        if self.course == Course::Lost && link == Link::Follows {
            return Verdict::Doubt;
        }
        let is_same =
            !self.last.is_empty() && self.last.iter().all(|step| step.cell == cell && step.is_by(side));
        if is_same && (side.is_some() || link == Link::Loose || self.course == Course::Drawn) {
            (self.course, self.to_come) = (course, None);
            return Verdict::Doubt;
        }
        let (from, is_tied) = (self.starts(side, link), self.is_tied(link));
        let steps = steps(&from, side, |_| cell.into());
        if !steps.is_empty() {
            self.advance(steps, course);
            self.is_story &= said.is_earnest && link != Link::Branches;
            let is_opening = self.boards.positions().any(|position| position.moves().len() >= 7);
            if self.is_story && (is_past || is_opening) {
                self.boards = self.latest();
            }
            return Verdict::Doubt;
        }
        // The words may be telling how a mark came to be there.
        let is_history = is_past && !self.is_story;
        let is_there = |board: Board| board.at(cell).is_some_and(|mark| side.is_none_or(|side| mark == side));
        if (!is_tied || is_history) && self.boards.all().any(|scene| is_there(scene.board)) {
            if said.is_earnest {
                (self.cell, self.course, self.last) = (Some(cell), Course::Closed, Vec::new());
            }
            return if side.is_some() { Verdict::True } else { Verdict::Doubt };
        }
        let is_taken = from.all().all(|scene| scene.board.at(cell).is_some());
        let first = self.boards.scenes[0].board;
        let verdict = match side {
            _ if is_taken => Verdict::False(Refutation::Taken { cell }),
            Some(side) if is_tied && is_open && !self.is_over() => {
                Verdict::False(Refutation::MovesTwice { side })
            }
            Some(_) if is_history && said.link == Link::Loose => {
                verdict::marks(first, side, cell.into(), false)
            }
            _ => Verdict::Doubt,
        };
        if said.is_earnest || said.link == Link::Branches && !is_taken {
            self.lose_track();
        }
        verdict
    }

    /// Plays all that a move with no cell could be.
    fn guess(&mut self, side: Option<Mark>, blocks: bool, link: Link) {
        let must_block = |from: Position| blocks && !from.blocks().is_empty();
        let choices = |from: Position| if must_block(from) { from.blocks() } else { from.moves() };
        let link = if self.course == Course::Open && blocks { Link::Follows } else { link };
        let steps = steps(&self.meant(link), side, choices);
        if !steps.is_empty() {
            let is_sure = steps.iter().all(|step| must_block(step.before));
            self.advance(steps, if is_sure { Course::Closed } else { Course::Unsure });
            (self.is_story, self.to_come) = (false, None);
        }
    }

    fn rate(&mut self, rating: Rating, link: Link) -> Verdict {
        let Rating { side, cells, worth, .. } = rating;
        let is_open = self.course == Course::Open;
        // A result is anybody's, whoever makes the move.
        let mover = side.filter(|_| !matches!(worth, Worth::Gives(_) | Worth::SavesGame));
        let is_again = cells.only() == self.cell && link == Link::Follows;
        if self.last.iter().any(|step| cells.is_empty() || is_again && step.is_by(side)) {
            // In a sentence of its own, "this" may be any move of the line.
            let earlier = if link == Link::Follows { &[] } else { &self.earlier[..] };
            let meant = self.last.iter().chain(earlier).filter(|step| step.is_by(mover));
            let verdict = Verdict::best(
                meant.map(|&Step { before, cell, .. }| moves::prove(before, cell, rating, true)),
            );
            if is_open && matches!(worth, Worth::Gives(_) | Worth::Mistake | Worth::SavesGame) {
                self.course = Course::Closed;
            }
            // "This is a fork" may be said of the board.
            let is_forked = self.boards.positions().any(|at| at.blocks().len() > 1 && at.wins().is_empty());
            let may_skip_move = self.course == Course::Unsure && matches!(worth, Worth::Completes(_));
            return verdict.doubted_if(worth == Worth::Fork && !is_open && is_forked || may_skip_move);
        }
        let cells = if cells.is_empty() { self.cell.into_iter().collect() } else { cells };
        if cells.is_empty() {
            return Verdict::Doubt;
        }
        let from = self.starts(side, link);
        let steps = steps(&from, mover, |_| cells);
        if !steps.is_empty() || !is_open {
            // "…and X forks with B1" leaves the line of play open.
            let goes_on = is_open && link == Link::Follows && worth == Worth::Fork;
            self.advance(steps, if goes_on { Course::Open } else { Course::Closed });
            (self.cell, self.is_story) = (cells.only(), false);
        }
        verdict::on_any(Statement::Worth(Rating { cells, ..rating }), &from)
    }
}
