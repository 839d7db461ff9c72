//! The exact solver, and what makes a move best or right.

use core::sync::atomic::{AtomicI8, Ordering::Relaxed};

use crate::{Cell, Cells, Ending, Position};

/// The result under perfect play, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

/// Positive for a win and negative for a loss, and the larger the sooner it comes: one more than the
/// number of cells then free.
type Score = i8;

/// Stored scores are raised by this much, so that 0 can mean "not solved yet".
const BIAS: Score = 16;

/// Each position is solved once per process. Threads that race write the same value.
static SCORES: [AtomicI8; 3_usize.pow(9)] = [const { AtomicI8::new(0) }; 3_usize.pow(9)];

impl Position {
    /// The result for the side to move.
    pub fn outcome(self) -> Outcome {
        outcome(self.score())
    }

    /// The mover's result after playing `cell`; `None` if that is not legal.
    pub fn outcome_of(self, cell: Cell) -> Option<Outcome> {
        self.play(cell).map(|next| outcome(-next.score()))
    }

    /// The moves that give the quickest win, or else a draw, or else the slowest loss.
    pub fn best_moves(self) -> Cells {
        let best = self.score();
        self.moves().such_that(|cell| -self.after(cell).score() == best)
    }

    /// The moves that a lesson may recommend: those that keep the best result. Where a line can be
    /// completed, only that; in a lost game, any that does not lose at once (all, if all do).
    pub fn right_moves(self) -> Cells {
        let moves = self.moves();
        self.wins().or(match self.outcome() {
            Outcome::Loss => moves.such_that(|cell| self.after(cell).wins().is_empty()).or(moves),
            best => moves.such_that(|cell| outcome(-self.after(cell).score()) == best),
        })
    }

    /// The best moves that a person would choose from: a side that is lost either way still blocks.
    pub fn natural_moves(self) -> Cells {
        let best = self.best_moves();
        (best & self.blocks()).or(best)
    }

    /// The first of [`Position::natural_moves`].
    pub fn best_move(self) -> Option<Cell> {
        self.natural_moves().first()
    }

    /// How the game has ended, or will under best play.
    pub fn result(self) -> Ending {
        match self.outcome() {
            Outcome::Win => Ending::Won(self.turn()),
            Outcome::Draw => Ending::Draw,
            Outcome::Loss => Ending::Won(self.turn().other()),
        }
    }

    /// The rest of the game when both sides play [`Position::best_move`].
    pub fn best_play(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || self.best_move().inspect(|&cell| self = self.after(cell)))
    }

    fn score(self) -> Score {
        let slot = &SCORES[self.table_index() % SCORES.len()];
        match slot.load(Relaxed) {
            0 => {
                let score = self.search();
                slot.store(score + BIAS, Relaxed);
                score
            }
            stored => stored - BIAS,
        }
    }

    fn search(self) -> Score {
        let board = self.board();
        let free = board.free();
        match self.ending() {
            Some(Ending::Won(_)) => -(free.len() as Score + 1),
            Some(Ending::Draw) => 0,
            None if !board.threats(self.turn()).is_empty() => free.len() as Score,
            None => {
                // Any move but a block loses at once, which no block can do worse than.
                let candidates = board.threats(self.turn().other()).or(free);
                // With no win now, none comes sooner than the mover's next turn.
                let unbeatable = free.len() as Score - 2;
                let mut best = Score::MIN;
                for cell in candidates.iter() {
                    best = best.max(-self.after(cell).score());
                    if best >= unbeatable.max(0) {
                        break;
                    }
                }
                best
            }
        }
    }

    /// Counts marks as "the mover's" and "the opponent's", so that both starters share one table.
    fn table_index(self) -> usize {
        let (own, opposing) = (self.board().marks(self.turn()), self.board().marks(self.turn().other()));
        let digit = |bit: u32| usize::from((own.0 >> bit & 1) + 2 * (opposing.0 >> bit & 1));
        (0..9).fold(0, |index, bit| index * 3 + digit(bit))
    }
}

fn outcome(score: Score) -> Outcome {
    match score {
        ..0 => Outcome::Loss,
        0 => Outcome::Draw,
        1.. => Outcome::Win,
    }
}
