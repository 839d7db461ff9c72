//! What a diagram may say about its move, and the proof of each claim.

use engine::{Cell, Cells, Outcome, Position};
use problem::kinds::{Claim as Untrue, NoFork, Remedy, Truth};
use problem::{AllOf, AnyOf, Explained, Fault, Lang, Name};

use super::{CLAIM, IMPOSSIBLE, MISTAKE};
use crate::names::{BLOCK, DRAW, FORK, WIN};
use crate::notation::At;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Win,
    Block,
    Fork,
    Only,
    Mistake,
    /// The mover's result after the move, under best play.
    Gives(Outcome),
    Impossible,
}

impl Claim {
    pub(super) const NAMED: [(Name, Claim); 9] = [
        (WIN, Claim::Win),
        (BLOCK, Claim::Block),
        (FORK, Claim::Fork),
        (Name::new("only", "единственный"), Claim::Only),
        (MISTAKE, Claim::Mistake),
        (name_of(Outcome::Win), Claim::Gives(Outcome::Win)),
        (name_of(Outcome::Draw), Claim::Gives(Outcome::Draw)),
        (name_of(Outcome::Loss), Claim::Gives(Outcome::Loss)),
        (IMPOSSIBLE, Claim::Impossible),
    ];
}

const fn name_of(outcome: Outcome) -> Name {
    match outcome {
        Outcome::Win => Name::new("winning", "выигрывает"),
        Outcome::Draw => Name::new("drawing", DRAW.russian),
        Outcome::Loss => Name::new("losing", "проигрывает"),
    }
}

/// Refutes each false claim about a legal move, and the move itself if it is wrong and not called a mistake.
pub(super) fn prove(position: Position, played: At<Cell>, claims: &[At<Claim>], lang: Lang) -> Vec<Fault> {
    let cell = played.value;
    let right = position.right_moves();
    let mut faults: Vec<Fault> =
        claims.iter().filter_map(|&claim| refute(position, right, cell, claim, lang)).collect();
    if !right.contains(cell) && claims.iter().all(|claim| claim.value != Claim::Mistake) {
        let claim = CLAIM.set_to(MISTAKE, lang);
        let wrong = Untrue::NotRight { cell, why: Explained(position, cell), right: AnyOf(right), claim };
        faults.push(Fault::error(played.place, wrong));
    }
    faults
}

fn refute(position: Position, right: Cells, cell: Cell, claim: At<Claim>, lang: Lang) -> Option<Fault> {
    let true_of: Cells = match claim.value {
        Claim::Win => position.wins(),
        Claim::Block => position.blocks(),
        Claim::Fork => position.forks(),
        Claim::Only => right.only().into_iter().collect(),
        Claim::Mistake => position.moves() & !right,
        Claim::Gives(outcome) => {
            position.moves().such_that(|cell| position.outcome_of(cell) == Some(outcome))
        }
        Claim::Impossible => return None,
    };
    let remedy = if true_of.is_empty() { Remedy::Remove } else { Remedy::MoveTo { cells: AnyOf(true_of) } };
    let untrue = match claim.value {
        _ if true_of.contains(cell) => return None,
        Claim::Win if position.outcome_of(cell) == Some(Outcome::Win) => {
            Untrue::NotAWin { cell, remedy: Remedy::WinsLater { name: name_of(Outcome::Win).spelled(lang) } }
        }
        Claim::Win => Untrue::NotAWin { cell, remedy },
        Claim::Block => Untrue::NotABlock { cell, opponent: position.turn().other(), remedy },
        Claim::Fork => Untrue::NotAFork { cell, why: NoFork::after(position.play(cell)?), remedy },
        Claim::Only if right.contains(cell) => {
            Untrue::NotTheOnly { cell, others: AnyOf(right.without(cell)), remedy }
        }
        Claim::Only => Untrue::NotEvenRight { cell, right: AllOf(right), remedy },
        Claim::Gives(outcome) => Untrue::OtherOutcome {
            cell,
            name: name_of(outcome).spelled(lang),
            truth: Truth::of(position.play(cell)?),
            remedy: Remedy::Replace { name: name_of(position.outcome_of(cell)?).spelled(lang) },
        },
        Claim::Mistake => Untrue::NotAMistake { cell, why: Explained(position, cell), remedy },
        Claim::Impossible => return None,
    };
    Some(Fault::error(claim.place, untrue))
}
