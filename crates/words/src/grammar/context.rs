//! What earlier words have left for a clause to refer to.

use engine::{Cell, Mark};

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
    /// A side that stood alone, as in "O, with a mark on B2, is to move".
    pub(super) topic: Option<Mark>,
    /// Whether the sentence has had words that were not understood, and that may have led to another board.
    pub(super) has_strayed: bool,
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
