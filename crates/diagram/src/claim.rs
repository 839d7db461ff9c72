//! What a diagram may say about its move, and the proof of each claim.

use engine::{Cell, Cells, Position};
use problem::kinds::{Claim as Untrue, NoFork, Remedy};
use problem::{AllOf, AnyOf, Explained, Fault, Lang, Name};

use crate::names::{BLOCK, CLAIM, FORK, IMPOSSIBLE, MISTAKE, WIN};
use crate::notation::At;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Win,
    Block,
    Fork,
    Only,
    Mistake,
    Impossible,
}

impl Claim {
    pub(crate) const NAMED: [(Name, Claim); 6] = [
        (WIN, Claim::Win),
        (BLOCK, Claim::Block),
        (FORK, Claim::Fork),
        (Name::new("only", "единственный"), Claim::Only),
        (MISTAKE, Claim::Mistake),
        (IMPOSSIBLE, Claim::Impossible),
    ];
}

/// Refutes each false claim about a legal move, and the move itself if it is wrong and not called a mistake.
pub(crate) fn prove(position: Position, played: At<Cell>, claims: &[At<Claim>], lang: Lang) -> Vec<Fault> {
    let cell = played.value;
    let mut faults: Vec<Fault> = claims.iter().filter_map(|&claim| refute(position, cell, claim)).collect();
    let right = position.right_moves();
    if !right.contains(cell) && claims.iter().all(|claim| claim.value != Claim::Mistake) {
        let claim = CLAIM.set_to(MISTAKE, lang);
        let wrong = Untrue::NotRight { cell, why: Explained(position, cell), right: AnyOf(right), claim };
        faults.push(Fault::error(played.line, wrong));
    }
    faults
}

fn refute(position: Position, cell: Cell, claim: At<Claim>) -> Option<Fault> {
    let right = position.right_moves();
    let true_of: Cells = match claim.value {
        Claim::Win => position.wins(),
        Claim::Block => position.blocks(),
        Claim::Fork => position.forks(),
        Claim::Only => right.only().into_iter().collect(),
        Claim::Mistake => position.moves() & !right,
        Claim::Impossible => return None,
    };
    let remedy = if true_of.is_empty() { Remedy::Remove } else { Remedy::MoveTo { cells: AnyOf(true_of) } };
    let untrue = match claim.value {
        _ if true_of.contains(cell) => return None,
        Claim::Win => Untrue::NotAWin { cell, remedy },
        Claim::Block => Untrue::NotABlock { cell, opponent: position.turn().other(), remedy },
        Claim::Fork => Untrue::NotAFork { cell, why: why_no_fork(position.play(cell)?), remedy },
        Claim::Only if right.contains(cell) => {
            Untrue::NotTheOnly { cell, others: AnyOf(right.without(cell)), remedy }
        }
        Claim::Only => Untrue::NotEvenRight { cell, right: AllOf(right), remedy },
        Claim::Mistake => Untrue::NotAMistake { cell, why: Explained(position, cell), remedy },
        Claim::Impossible => return None,
    };
    Some(Fault::error(claim.line, untrue))
}

fn why_no_fork(after: Position) -> NoFork {
    match (after.ending(), after.wins().first(), after.blocks().first()) {
        (Some(_), _, _) => NoFork::EndsGame,
        (None, Some(cell), _) => NoFork::Loses { winner: after.turn(), cell },
        (None, None, Some(cell)) => NoFork::OneThreat { cell },
        (None, None, None) => NoFork::NoThreat,
    }
}
