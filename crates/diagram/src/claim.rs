//! What a diagram may say about its move, and the proof of each claim.

use engine::{Cell, Cells, Position};

use crate::Fault;
use crate::notation::At;
use crate::refutation::{self, names};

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
    pub(crate) const NAMED: [(&str, Claim); 6] = [
        ("win", Claim::Win),
        ("block", Claim::Block),
        ("fork", Claim::Fork),
        ("only", Claim::Only),
        ("mistake", Claim::Mistake),
        ("impossible", Claim::Impossible),
    ];
}

/// Refutes each false claim about a legal move, and the move itself if it is wrong and not called a mistake.
pub(crate) fn prove(position: Position, played: At<Cell>, claims: &[At<Claim>]) -> Vec<Fault> {
    let cell = played.value;
    let mut faults: Vec<Fault> = claims.iter().filter_map(|&claim| refute(position, cell, claim)).collect();
    let right = position.right_moves();
    if !right.contains(cell) && claims.iter().all(|claim| claim.value != Claim::Mistake) {
        let cause = format!("{} is not a right move: {}", cell.name(), refutation::reason(position, cell));
        let mend = format!("play {}, or add `claim: mistake`", names(right, "or"));
        faults.push(Fault::error(played.line, cause, mend));
    }
    faults
}

fn refute(position: Position, cell: Cell, claim: At<Claim>) -> Option<Fault> {
    let (name, opponent) = (cell.name(), position.turn().other().name());
    let right = position.right_moves();
    let (cause, true_of): (String, Cells) = match claim.value {
        Claim::Win if !position.wins().contains(cell) => {
            (format!("{name} is no win: it completes no line"), position.wins())
        }
        Claim::Block if !position.blocks().contains(cell) => {
            (format!("{name} is no block: {opponent} would complete no line there"), position.blocks())
        }
        Claim::Fork if !position.forks().contains(cell) => {
            (format!("{name} is no fork: {}", why_no_fork(position.play(cell)?)), position.forks())
        }
        Claim::Only if !right.without(cell).is_empty() => {
            let others = right.without(cell);
            let what = if right.contains(cell) { "the only right move" } else { "right at all" };
            let verb = if others.len() == 1 { "is" } else { "are" };
            let cause = format!("{name} is not {what}: {} {verb} right", names(others, "and"));
            (cause, right.only().into_iter().collect())
        }
        Claim::Mistake if right.contains(cell) => (
            format!("{name} is no mistake: {}", refutation::reason(position, cell)),
            position.moves() & !right,
        ),
        _ => return None,
    };
    let mend = if true_of.is_empty() {
        "remove the claim: it is true of no move here".to_owned()
    } else {
        format!("remove the claim, or make it about {}", names(true_of, "or"))
    };
    Some(Fault::error(claim.line, cause, mend))
}

fn why_no_fork(after: Position) -> String {
    match (after.ending(), after.wins().first(), after.blocks().first()) {
        (Some(_), _, _) => "it ends the game".to_owned(),
        (None, Some(cell), _) => format!("{} wins at {}", after.turn().name(), cell.name()),
        (None, None, Some(cell)) => format!("it threatens only {}", cell.name()),
        (None, None, None) => "it threatens nothing".to_owned(),
    }
}
