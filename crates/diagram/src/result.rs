//! A block's `result`, and its proof.

use engine::{Cell, Ending, Mark, Position};
use problem::Name;
use problem::kinds::{Annotation, Truth};

use crate::names::{self, DRAW, RESULT};
use crate::notation::{At, Notation};

pub(crate) fn name(result: Ending) -> Name {
    match result {
        Ending::Won(winner) => names::of_mark(winner),
        Ending::Draw => DRAW,
    }
}

pub(crate) fn read(notation: &mut Notation) -> Option<At<Ending>> {
    let results = [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw];
    notation.choice(RESULT, &results.map(|result| (name(result), result)))
}

/// `latest` is the block's own move that led to the position.
pub(crate) fn prove(notation: &mut Notation, stated: At<Ending>, position: Position, latest: Option<Cell>) {
    if stated.value == position.result() {
        return;
    }
    let (truth, line) = (Truth::of(position), RESULT.set_to(name(position.result()), notation.lang));
    let wrong = match latest {
        Some(cell) => Annotation::WrongResultAfter { cell, truth, line },
        None => Annotation::WrongResult { truth, line },
    };
    notation.error(stated.place, wrong);
}
