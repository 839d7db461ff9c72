//! An exercise's `find`: the one kind of right move that it accepts.

use engine::{Cell, Cells, Position};
use problem::kinds::Answer;
use problem::{AnyOf, Name};
use view::{Phrase, Phrases};

use super::GOAL;
use crate::names::{BLOCK, FORK, WIN};
use crate::notation::Notation;

pub(super) const FIND: Name = Name::new("find", "найти");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Find {
    Win,
    Block,
    Fork,
}

impl Find {
    pub(super) fn check(notation: &mut Notation, position: Position) -> Option<Find> {
        let find =
            notation.choice(FIND, &[Find::Win, Find::Block, Find::Fork].map(|find| (find.name(), find)))?;
        let line = FIND.set_to(find.value.name(), notation.lang);
        if notation.has(GOAL) {
            notation.error(find.place, Answer::FindWithGoal { line, goal: notation.spelled(GOAL) });
            return None;
        }
        if find.value.moves(position).is_empty() {
            notation.error(find.place, Answer::NoSuchMove { line, right: AnyOf(position.right_moves()) });
            return None;
        }
        Some(find.value)
    }

    pub(super) fn name(self) -> Name {
        match self {
            Find::Win => WIN,
            Find::Block => BLOCK,
            Find::Fork => FORK,
        }
    }

    /// The right moves of this kind.
    pub(super) fn moves(self, position: Position) -> Cells {
        position.right_moves()
            & match self {
                Find::Win => position.wins(),
                Find::Block => position.blocks(),
                Find::Fork => position.forks(),
            }
    }

    pub(super) fn task(self) -> Phrase {
        match self {
            Find::Win => Phrase::TaskWin,
            Find::Block => Phrase::TaskBlock,
            Find::Fork => Phrase::TaskFork,
        }
    }

    /// What is said of a right move of another kind.
    pub(super) fn decline(self, position: Position, cell: Cell, phrases: &Phrases) -> String {
        let turn = position.turn();
        phrases.speech().say_at(Phrase::OtherKind, turn, cell).say(self.task(), turn).finish()
    }
}
