//! Takes a statement to the boards that it is about, and plays the moves that it names.

use engine::{Board, Cell, Cells, Mark, Outcome, Position};
use problem::kinds::Refutation;

use super::moves;
use super::play::{Course, Play, Step, steps};
use super::verdict::{self, Verdict};
use crate::boards::MOST_BOARDS;
use crate::statement::{Link, Rating, Said, Statement, Things, Worth};

impl Play {
    /// Goes on from the first meaning of the words that is not false.
    pub(super) fn judge(&mut self, said: &Said) -> Verdict {
        let before = (!said.others.is_empty()).then(|| self.clone());
        let verdict = self.judge_likeliest(said);
        for &statement in said.others.iter().filter(|_| matches!(verdict, Verdict::False(_))) {
            let mut play = before.clone().unwrap_or_default();
            let other = Said {
                link: said.link,
                is_earnest: said.is_earnest,
                ..Said::unlinked(said.span.clone(), statement)
            };
            if !matches!(play.judge_likeliest(&other), Verdict::False(_) | Verdict::Unrelated) {
                *self = play;
                return Verdict::Doubt;
            }
        }
        verdict
    }

    fn judge_likeliest(&mut self, said: &Said) -> Verdict {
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
            Statement::Mentions(cells) => self.mention(cells, said.link),
            Statement::Worth(rating) => return self.rate(rating, said.link),
            statement if statement.can_be_false() => return self.describe(said),
            _ => {}
        }
        Verdict::Doubt
    }

    fn describe(&mut self, said: &Said) -> Verdict {
        let (is_open, link) = (self.course == Course::Open, said.link);
        let goes_on = link == Link::Follows || link == Link::Loose && (said.is_past || !self.is_over());
        self.has_paused = !self.earlier.is_empty();
        let is_settled = !is_open && self.course != Course::Unsure;
        let is_of_mover = |side: Option<Mark>| self.last.iter().all(|step| step.is_by(side));
        let meant = match said.statement {
            Statement::Result { winner, is_denied, .. } if is_open && goes_on => {
                self.course = Course::Closed;
                // "…and X plays B3 and wins" ends a line of play, so it means the win that was there to take.
                if let ([step], false) = (&self.last[..], is_denied || self.earlier.is_empty())
                    && link == Link::Follows
                    && winner == Some(step.before.turn())
                    && !step.before.wins().is_empty()
                    && step.after.ending().is_none()
                {
                    return Verdict::False(Refutation::CompletesNothing { cell: step.cell });
                }
                self.latest()
            }
            Statement::Result { .. } if link == Link::Branches && is_settled => self.boards.clone(),
            // A threat may be named as the reason for the move that blocks it.
            Statement::Threats { is_denied: false, .. } => self.around(),
            Statement::Count { things: Things::NewThreats, .. } if self.last.is_empty() => {
                return Verdict::Doubt;
            }
            Statement::Count { things: Things::NewThreats, .. } => self.latest(),
            Statement::Count { things: Things::Threats(side), number: 1.., .. } if !is_of_mover(side) => {
                self.around()
            }
            Statement::Count { things: Things::Threats(side), .. } if is_of_mover(side) => self.meant(link),
            Statement::Count { things: Things::Moves(..), .. } if link != Link::Follows => {
                self.starts(link, self.course != Course::Named)
            }
            Statement::Count { .. } | Statement::Turn(_) | Statement::Free(_)
                if self.course == Course::Named && link != Link::Follows =>
            {
                self.boards.clone()
            }
            Statement::Count { .. } | Statement::Turn(_) if !is_open && self.course != Course::Drawn => {
                self.meant(Link::Loose)
            }
            _ => self.meant(link),
        };
        let verdict = verdict::on_any(said.statement, &meant);
        // Two threats are a line's verdict, after which the words may go back and try another move.
        if is_open
            && let Statement::Count { things: Things::Threats(_) | Things::NewThreats, number: 2.., .. } =
                said.statement
        {
            self.course = Course::Closed;
        }
        if let Statement::Turn(side) | Statement::MakesMove { number: 1, side } = said.statement
            && said.is_earnest
            && self.last.is_empty()
        {
            self.boards.settle_turn(side);
        }
        verdict
    }

    /// A cell in words that were not understood may be a move. The move before it may still be the one that is meant.
    fn mention(&mut self, cells: Cells, link: Link) {
        let steps = steps(&self.meant(Link::Loose), None, |_| cells);
        if cells.only() == self.cell && self.course == Course::Drawn {
            self.course = Course::Named;
        } else if cells.len() > 2 && self.is_story && link == Link::Follows {
            self.lose_track();
        } else if cells.len() == 1 && !steps.is_empty() {
            self.last.splice(..0, steps);
            let course = if link == Link::Follows { Course::Unsure } else { Course::Named };
            (self.cell, self.course, self.is_story) = (cells.only(), course, false);
        }
    }

    /// "O on C1" tells where a mark is, but may be the next move.
    fn place(&mut self, said: &Said) -> Verdict {
        let Statement::Marks { side, cells, may_be_move } = said.statement else { return Verdict::Doubt };
        let is_played = matches!(self.course, Course::Open | Course::Closed | Course::Drawn)
            || said.link == Link::Follows;
        let verdict = verdict::on_any(
            said.statement,
            &if is_played { self.meant(Link::Loose) } else { self.boards.clone() },
        );
        if let Some(cell) = cells.only().filter(|_| may_be_move && !matches!(verdict, Verdict::True)) {
            let is_free = !steps(&self.starts(Link::Loose, true), side, |_| cells).is_empty();
            if is_free || self.course == Course::Open && said.link == Link::Follows {
                return self.play(side, cell, false, said);
            }
            if matches!(verdict, Verdict::Doubt) && said.is_earnest {
                self.lose_track();
            }
        }
        let may_be_filled = !(cells & self.boards.scenes[0].board.free()).is_empty();
        let may_be_last = cells.only() == self.cell || self.cell.is_none() && cells.len() == 1;
        verdict.doubted_if(
            may_be_filled && (self.course == Course::Lost || self.course == Course::Unsure && may_be_last),
        )
    }

    fn play(&mut self, side: Option<Mark>, cell: Cell, is_past: bool, said: &Said) -> Verdict {
        let is_open = self.course == Course::Open;
        let is_reply = is_open && !self.is_over() && !self.last.iter().any(|step| step.is_by(side));
        let is_new_try = self.has_paused && !steps(&self.boards, side, |_| cell.into()).is_empty();
        let link =
            if is_reply && said.link == Link::Loose && !is_new_try { Link::Follows } else { said.link };
        let course = if said.is_earnest {
            Course::Open
        } else if link == Link::Branches {
            Course::Named
        } else {
            Course::Unsure
        };
        if self.course == Course::Lost && link == Link::Follows {
            return Verdict::Doubt;
        }
        let is_same =
            !self.last.is_empty() && self.last.iter().all(|step| step.cell == cell && step.is_by(side));
        let is_first_move = self.earlier.is_empty();
        if is_same && (side.is_some() || link == Link::Loose && is_first_move || self.course == Course::Drawn)
        {
            self.course = course;
            return Verdict::Doubt;
        }
        let may_reply = side.is_some()
            || matches!(said.statement, Statement::Plays { is_reply: true, .. })
            || matches!(self.course, Course::Open | Course::Unsure);
        let (from, is_tied) = (self.starts(link, may_reply), self.is_tied(link));
        let steps = steps(&from, side, |_| cell.into());
        if !steps.is_empty() {
            self.advance(steps, course);
            self.is_mover_named = side.is_some();
            self.is_story &= said.is_earnest && link != Link::Branches;
            if self.is_story {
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
            // After a move that was only spoken of, its cell may be named again as the answer to another.
            _ if self.course == Course::Named && self.cell == Some(cell) => Verdict::Doubt,
            _ if is_taken => Verdict::False(Refutation::Taken { cell }),
            _ if from.positions().all(|position| position.ending().is_some()) => Verdict::Doubt,
            Some(side) if is_tied && is_open && self.is_mover_named && !self.is_over() => {
                Verdict::False(Refutation::MovesTwice { side })
            }
            Some(_) if is_history && said.link == Link::Loose => {
                verdict::marks(first, side, cell.into(), false)
            }
            _ => Verdict::Doubt,
        };
        if said.is_earnest && (said.is_sure || is_tied) || !is_taken {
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
            self.is_story = false;
        }
    }

    fn rate(&mut self, rating: Rating, link: Link) -> Verdict {
        let Rating { side, cells, worth, .. } = rating;
        let is_open = self.course == Course::Open;
        // A result is anybody's, whoever makes the move.
        let mover = side.filter(|_| !matches!(worth, Worth::Gives(_) | Worth::SavesGame));
        let is_again = cells.only() == self.cell && link == Link::Follows;
        if self.last.iter().any(|step| cells.is_empty() || is_again && step.is_by(side)) {
            // In a sentence of its own, "this" may be any move of the line, and so may "that won't do" anywhere.
            let is_of_last = link == Link::Follows && !matches!(worth, Worth::Right | Worth::Mistake);
            let earlier = if is_of_last { &[] } else { &self.earlier[..] };
            let meant = self.last.iter().chain(earlier).filter(|step| step.is_by(mover));
            let verdict = Verdict::best(
                meant.map(|&Step { before, cell, .. }| moves::prove(before, cell, rating, true)),
            );
            let ends_line =
                matches!(worth, Worth::Gives(_) | Worth::SavesGame | Worth::Fork | Worth::BringsFork);
            if self.course == Course::Drawn || ends_line && is_open {
                self.course = Course::Closed;
            }
            // "This is a fork" may be said of the board.
            let is_forked = self.boards.positions().any(|at| at.blocks().len() > 1 && at.wins().is_empty());
            let may_skip_move = self.course == Course::Unsure && matches!(worth, Worth::Completes(_));
            return verdict.doubted_if(
                worth == Worth::Fork && link != Link::Follows && is_forked && !self.is_story || may_skip_move,
            );
        }
        let is_unnamed = cells.is_empty();
        let cells = if is_unnamed { self.cell.into_iter().collect() } else { cells };
        if cells.is_empty() {
            return Verdict::Doubt;
        }
        // "A3 loses. C1 wins" may be the reply, and "C1 draws" is another try.
        let is_strong = !matches!(
            worth,
            Worth::Gives(Outcome::Draw | Outcome::Loss)
                | Worth::Mistake
                | Worth::Spoils
                | Worth::SavesGame
                | Worth::Right
        );
        let is_for_replier = side.is_none() || self.last.iter().any(|step| !step.is_by(side));
        let may_reply = mover.is_some()
            || link != Link::Branches && (is_strong && !rating.is_denied || is_open) && is_for_replier;
        // «C2 завершает столбец, B3 — строку».
        let link = if self.is_over() && self.course == Course::Named { Link::Loose } else { link };
        let from = self.starts(link, may_reply);
        let steps = steps(&from, mover, |_| cells);
        // "O takes C1, and X wins at C1".
        let is_next = self.is_tied(link) && is_open && !self.is_over() && !rating.is_denied;
        if let Some(cell) = cells.only().filter(|&cell| {
            is_next
                && mover.is_some()
                && from.all().all(|scene| scene.board.at(cell) == mover.map(Mark::other))
        }) {
            return Verdict::False(Refutation::Taken { cell });
        }
        if cells.len() == 1 && (!steps.is_empty() || !is_open) {
            let is_line = is_open && link == Link::Follows;
            let course = match is_line {
                // "…and X forks with B1" leaves the line of play open.
                true if worth == Worth::Fork => Course::Open,
                true => Course::Closed,
                false => Course::Named,
            };
            self.advance(steps, course);
            (self.cell, self.is_story, self.has_paused) = (cells.only(), false, is_line);
        }
        let verdict = verdict::on_any(Statement::Worth(Rating { cells, ..rating }), &from);
        let is_taken = matches!(verdict, Verdict::False(Refutation::Taken { .. }));
        verdict.doubted_if(is_taken && is_unnamed)
    }
}
