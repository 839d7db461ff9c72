//! Who wins, and the proof of a block's `result`.

use engine::{Cell, Ending, Mark, Outcome, Position};
use problem::Name;
use problem::kinds::{Annotation, Truth};

use crate::names::{self, DRAW, RESULT};
use crate::notation::{At, Notation};

/// How the game has ended, or will under best play.
pub(crate) fn of(position: Position) -> Ending {
    match position.outcome() {
        Outcome::Win => Ending::Won(position.turn()),
        Outcome::Draw => Ending::Draw,
        Outcome::Loss => Ending::Won(position.turn().other()),
    }
}

pub(crate) fn name(result: Ending) -> Name {
    match result {
        Ending::Won(winner) => names::of_mark(winner),
        Ending::Draw => DRAW,
    }
}

pub(crate) fn truth(position: Position) -> Truth {
    match (of(position), position.ending()) {
        (Ending::Won(winner), Some(_)) => Truth::Won { winner },
        (Ending::Draw, Some(_)) => Truth::Drawn,
        (Ending::Won(winner), None) => Truth::Wins { winner },
        (Ending::Draw, None) => Truth::Draws,
    }
}

pub(crate) fn read(notation: &mut Notation) -> Option<At<Ending>> {
    let results = [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw];
    notation.choice(RESULT, &results.map(|result| (name(result), result)))
}

/// `latest` is the block's own move that led to the position.
pub(crate) fn prove(notation: &mut Notation, stated: At<Ending>, position: Position, latest: Option<Cell>) {
    if stated.value == of(position) {
        return;
    }
    let (truth, line) = (truth(position), RESULT.set_to(name(of(position)), notation.lang));
    let wrong = match latest {
        Some(cell) => Annotation::WrongResultAfter { cell, truth, line },
        None => Annotation::WrongResult { truth, line },
    };
    notation.error(stated.line, wrong);
}
