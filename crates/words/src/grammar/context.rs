//! What earlier words have left for a clause to refer to.

use engine::{Cell, Mark};

use super::class::Classes;
use crate::statement::Move;

#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// What "this" means.
    pub(super) named: Option<Move>,
    /// The subject of the clause before, for a verb that has none.
    pub(super) side: Option<Mark>,
    pub(super) subject: Option<Move>,
    /// The move that the clause before played, and said nothing of.
    pub(super) played: Option<Cell>,
    /// The move that is shown, or that ended the sentence before, until something is said in this one.
    pub(super) fresh: Option<Move>,
    /// "Play C3, and…".
    pub(super) is_command: bool,
    /// A side that stood alone, as in "O, on B2, is to move".
    pub(super) topic: Option<Mark>,
    /// Whether the sentence has had words that were not understood, and that may have led to another board.
    pub(super) has_strayed: bool,
    /// Whether the sentence speaks of best play, and so of the board as it stands.
    pub(super) is_theory: bool,
    /// Whether the sentence has had "whatever O does", so that a move named next is not the very next one.
    pub(super) follows_any_move: bool,
    /// The words of judgement in the sentence so far, and in the one before, which "O has C2" may be echoing.
    pub(super) verdicts: Classes,
    pub(super) earlier_verdicts: Classes,
    /// Whether a lone "a draw" states something.
    pub(super) is_terse: bool,
    /// Whether the paragraph has told of a move in words that were not understood.
    pub(super) may_have_moved: bool,
    /// Whether the paragraph has had an "if", which a later "X wins" may answer.
    pub(super) has_condition: bool,
    /// The turn that an earlier sentence stated. The other side's is then the next one.
    pub(super) turn: Option<Mark>,
}

impl Context {
    /// What holds to the sentence's end, once some words were not understood.
    pub(super) fn strayed(self) -> Context {
        let (named, side, subject, played, fresh, topic) = Default::default();
        Context { named, side, subject, played, fresh, topic, is_terse: false, has_strayed: true, ..self }
    }

    /// What holds to the paragraph's end.
    pub(super) fn lasting(self) -> Context {
        Context {
            may_have_moved: self.may_have_moved,
            has_condition: self.has_condition,
            turn: self.turn,
            ..Context::default()
        }
    }
}
