//! Whether a statement holds on a board.

use engine::{Board, Cell, Cells, Ending, Mark, Position};
use problem::AllOf;
use problem::kinds::{Refutation, Truth};

use super::moves;
use crate::boards::{Boards, Scene};
use crate::statement::{Move, Statement, Tense};

pub(super) enum Verdict {
    True,
    /// It is true on some fair reading, or the board cannot tell.
    Doubt,
    False(Refutation),
}

impl From<Option<Result<(), Refutation>>> for Verdict {
    fn from(proof: Option<Result<(), Refutation>>) -> Verdict {
        proof.map_or(Verdict::Doubt, |proof| proof.map_or_else(Verdict::False, |()| Verdict::True))
    }
}

/// False only if it is false of every scene.
pub(super) fn on_any(statement: Statement, boards: &Boards) -> Verdict {
    let (mover, cell) = match statement {
        Statement::Worth { side, cells, .. } => (side, cells.only()),
        _ => (None, None),
    };
    let Some(likeliest) = boards.likeliest(cell) else { return Verdict::Doubt };
    let others = boards.all().filter(|&scene| scene != likeliest);
    // Where the turn is open, "X wins with C3" is about X's turn.
    let is_meant = |scene: Scene| mover.is_none_or(|side| !boards.has_twin_for(scene, side));
    let mut best: Option<Verdict> = None;
    for scene in [likeliest].into_iter().chain(others) {
        let verdict = Verdict::from(on(statement, scene, scene.board == likeliest.board));
        match verdict {
            Verdict::True if is_meant(scene) => return verdict,
            Verdict::Doubt if !matches!(best, Some(Verdict::Doubt)) && is_meant(scene) => {
                best = Some(verdict)
            }
            Verdict::False(_) if best.is_none() && is_meant(scene) => best = Some(verdict),
            _ => {}
        }
    }
    best.unwrap_or(Verdict::Doubt)
}

/// `None` is doubt. Only the likeliest board has the benefit of a doubt that comes from a past it does not show.
fn on(statement: Statement, scene: Scene, is_likeliest: bool) -> Option<Result<(), Refutation>> {
    match statement {
        Statement::Marks { side, cells, may_be_move, tense } => {
            let is_next = || scene.position.is_none_or(|position| position.turn() == side);
            let may_come = tense == Tense::Open || tense == Tense::Past && is_next();
            marks(scene.board, side, cells, may_be_move && may_come)
        }
        Statement::Plays(Move { side: Some(side), cell }, tense @ (Tense::Past | Tense::Perfect)) => {
            on(Statement::Marks { side, cells: cell.into(), may_be_move: true, tense }, scene, is_likeliest)
        }
        Statement::Free(cells) => {
            Some((cells & !scene.board.free()).first().map_or(Ok(()), |cell| Err(Refutation::Taken { cell })))
        }
        Statement::Starts(side) => {
            let (position, count) = (scene.position?, |side: Mark| scene.board.marks(side).len());
            let (proof, has_opened) = (turn(position, side), count(side) > count(side.other()));
            (proof.is_ok() || !has_opened && position.ending().is_none()).then_some(proof)
        }
        Statement::Turn(side) => Some(turn(scene.position?, side)),
        Statement::Worth { side, cells, worth, may_be_rivals } => {
            let position = scene.position?;
            let is_rivals = may_be_rivals && moves::of_waiting_side(position, worth) & cells == cells;
            let mut proofs = cells.iter().map(|cell| moves::prove(position, side, cell, worth, is_likeliest));
            let proof = proofs.find(|proof| *proof != Some(Ok(()))).unwrap_or(Some(Ok(())));
            proof.filter(|proof| proof.is_ok() || !is_rivals)
        }
        Statement::Threats { side, by, at, at_least, may_follow, may_be_taken } => {
            let position = scene.position?;
            let after = |by: Option<Cell>| threats(position, side, by, at, at_least);
            let follows = || position.moves().iter().any(|cell| after(Some(cell)) == Some(Ok(())));
            let is_blocked = may_be_taken && !(at & !scene.board.free()).is_empty();
            after(by).filter(|proof| proof.is_ok() || !(is_blocked || may_follow && follows()))
        }
        Statement::Fork { side, cells } => fork(scene.position?, side, cells),
        Statement::Result { winner, line, after, if_over } => {
            let before = scene.position?;
            let position = after.and_then(|cell| before.play(cell)).unwrap_or(before);
            let proof = match winner.filter(|&side| position.ending() == Some(Ending::Won(side))) {
                Some(side) => marks(position.board(), side, line, false)?,
                // "O filled the top row" may tell of its last free cell.
                None if !line.is_empty()
                    && (line & position.board().free()).is_empty()
                    && position.ending().is_none() =>
                {
                    return None;
                }
                None => {
                    let proof = result(position, winner);
                    // A win to come says nothing of its line, unless that lacks one mark.
                    let lacking = line & !winner.map_or(line, |side| position.board().marks(side));
                    let is_near = lacking.len() <= 1 && (lacking & !position.board().free()).is_empty();
                    (proof.is_err() || is_near).then_some(proof)?
                }
            };
            (proof.is_ok() || !if_over || position.ending().is_some()).then_some(proof)
        }
        Statement::Plays(..)
        | Statement::Mentions(_)
        | Statement::MovesSomewhere(_)
        | Statement::Unread
        | Statement::Alters => None,
    }
}

fn marks(board: Board, side: Mark, cells: Cells, may_be_move: bool) -> Option<Result<(), Refutation>> {
    let (own, missing) = (board.marks(side), cells & !board.marks(side));
    Some(match missing.first() {
        None => Ok(()),
        Some(cell) if may_be_move && board.at(cell).is_none() => return None,
        Some(_) if own.is_empty() => Err(Refutation::NoMarks { side }),
        Some(_) => Err(Refutation::MarksElsewhere { side, own: AllOf(own), missing: AllOf(missing) }),
    })
}

fn turn(position: Position, side: Mark) -> Result<(), Refutation> {
    match position.ending() {
        Some(ending) => Err(moves::ended(ending)),
        None if position.turn() == side => Ok(()),
        None => Err(Refutation::Turn { side: position.turn() }),
    }
}

fn threats(
    position: Position,
    side: Option<Mark>,
    by: Option<Cell>,
    at: Cells,
    at_least: usize,
) -> Option<Result<(), Refutation>> {
    let board = by.and_then(|cell| position.play(cell)).unwrap_or(position).board();
    let named = side.or(by.and_then(|cell| board.at(cell)));
    // Three cells may name the whole line.
    let at = if at.len() == 3 && !(at & board.free()).is_empty() { at & board.free() } else { at };
    let holds = |side: Mark| board.threats(side) & at == at && board.threats(side).len() >= at_least;
    if Mark::BOTH.into_iter().any(|side| named.is_none_or(|named| named == side) && holds(side)) {
        return Some(Ok(()));
    }
    let side = named.or(Mark::BOTH.into_iter().max_by_key(|&side| board.threats(side).len()))?;
    Some(Err(match (board.threats(side), named) {
        (Cells::NONE, None) => Refutation::NobodyThreatens,
        (Cells::NONE, Some(_)) => Refutation::NoThreats { side },
        (cells, _) => Refutation::ThreatsElsewhere { side, cells: AllOf(cells) },
    }))
}

fn fork(position: Position, side: Option<Mark>, cells: Cells) -> Option<Result<(), Refutation>> {
    let after = |by: Option<Cell>| threats(position, side, by, cells, 2);
    let of = |mark: Mark, forks: Cells| if side == Some(mark.other()) { Cells::NONE } else { forks };
    let turn = position.turn();
    let forks = of(turn, position.forks()) | of(turn.other(), position.opposing_forks());
    let is_winning = cells.is_empty() && result(position, side).is_ok();
    let may_come = is_winning
        || !forks.is_empty() && forks & cells == cells
        || position.moves().iter().any(|cell| after(Some(cell)) == Some(Ok(())));
    // A finished game may have had one, and cells that are taken may be the marks that make it.
    let is_past = position.ending().is_some() || !(cells & !position.moves()).is_empty();
    after(None).filter(|proof| proof.is_ok() || !may_come && !is_past)
}

fn result(position: Position, winner: Option<Mark>) -> Result<(), Refutation> {
    match position.ending() {
        _ if position.result() == winner.map_or(Ending::Draw, Ending::Won) => Ok(()),
        Some(ending) => Err(moves::ended(ending)),
        None => Err(Refutation::Result { truth: Truth::of(position) }),
    }
}
