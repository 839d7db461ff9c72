//! A first wrong answer: what went wrong, with the right cell kept back for another try.

use engine::{Cell, Position, Reason};

use crate::{Phrase, Speech};

/// A wrong move whose full explanation would name a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    position: Position,
    cell: Cell,
    phrase: Phrase,
}

impl Slip {
    /// `None` if the move is right, or can be refuted without giving the answer away.
    pub fn of(position: Position, cell: Cell) -> Option<Slip> {
        let phrase = match position.explain(cell)? {
            Reason::WinsLater { .. } => Phrase::SlipWinsLater,
            Reason::AllowsWin { .. } => Phrase::SlipAllowsWin,
            Reason::AllowsFork { cell: fork, threats } => {
                let names_answer = !((threats | fork.into()) & position.right_moves()).is_empty();
                names_answer.then_some(Phrase::SlipAllowsFork)?
            }
            Reason::AllowsForcedWin => Phrase::SlipLoses,
            Reason::MissesWin { .. } | Reason::MissesFork { .. } | Reason::MissesForcedWin => {
                Phrase::SlipMissesWin
            }
            _ => return None,
        };
        Some(Slip { position, cell, phrase })
    }
}

impl Speech<'_> {
    pub fn slip(&mut self, Slip { position, cell, phrase }: Slip) -> &mut Self {
        let side = position.turn();
        self.say(if phrase == Phrase::SlipWinsLater { Phrase::Almost } else { Phrase::Wrong }, side);
        self.say_at(phrase, side, cell)
    }
}
