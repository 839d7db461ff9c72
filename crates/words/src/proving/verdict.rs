//! Whether a statement holds on a board.

use engine::{Board, Cell, Cells, Ending, Line, Mark, Position};
use problem::AllOf;
use problem::kinds::{Refutation, Truth};

use super::{counts, moves};
use crate::boards::{Boards, Scene};
use crate::statement::Statement::{self, *};
use crate::statement::Things;

pub(super) enum Verdict {
    True,
    /// It is true on some fair reading, or the board cannot tell.
    Doubt,
    False(Refutation),
    /// The words cannot be about this board.
    Unrelated,
}

impl Verdict {
    pub(super) fn of(holds: bool, why: Refutation) -> Verdict {
        if holds { Verdict::True } else { Verdict::False(why) }
    }

    /// The kindest of several readings. Of false ones, the first.
    pub(super) fn best(verdicts: impl Iterator<Item = Verdict>) -> Verdict {
        let mut best = Verdict::Unrelated;
        for verdict in verdicts {
            match (&best, &verdict) {
                (_, Verdict::True) => return verdict,
                (Verdict::Unrelated, _) | (_, Verdict::Doubt) => best = verdict,
                _ => {}
            }
        }
        best
    }

    pub(super) fn doubted_if(self, is_doubtful: bool) -> Verdict {
        if is_doubtful && matches!(self, Verdict::False(_)) { Verdict::Doubt } else { self }
    }
}

/// False only if it is false of every scene.
pub(super) fn on_any(statement: Statement, boards: &Boards) -> Verdict {
    let (mover, cell) = match statement {
        Worth(rating) => (rating.side, rating.cells.only()),
        Count { things: Things::Moves(side, _), .. } => (side, None),
        _ => (None, None),
    };
    let Some(likeliest) = boards.likeliest(cell) else { return Verdict::Doubt };
    let scenes = [likeliest].into_iter().chain(boards.all().filter(|&scene| scene != likeliest));
    // Where the turn is open, "X wins with C3" is about X's turn.
    let meant = scenes.filter(|&scene| mover.is_none_or(|side| !boards.has_twin_for(scene, side)));
    Verdict::best(meant.map(|scene| on(statement, scene, scene.board == likeliest.board)))
}

/// Only the likeliest board has the benefit of a doubt that comes from a past it does not show.
fn on(statement: Statement, scene: Scene, is_likeliest: bool) -> Verdict {
    let board = scene.board;
    match (statement, scene.position) {
        (Marks { side, cells, may_be_move }, _) => marks(board, side, cells, may_be_move),
        (Free(cells), _) => (cells & !board.free())
            .first()
            .map_or(Verdict::True, |cell| Verdict::False(Refutation::Taken { cell })),
        (Count { things, number, may_be_more }, _) => counts::prove(scene, things, number, may_be_more),
        (Threats { side, at, line, is_denied }, _) => threats(board, side, at, line, is_denied),
        (HasThreatened { at, .. }, _) if at & board.free() != at => Verdict::Doubt,
        (HasThreatened { side, at }, _) => threats(board, side, at, Cells::NONE, false),
        (MakesMove { number, side }, Some(position)) => {
            let next = Cell::ALL.len() - board.free().len() + 1;
            let mover = if number % 2 == next % 2 { position.turn() } else { position.turn().other() };
            Verdict::of(side == mover, Refutation::Turn { side: position.turn() })
        }
        (HasMoved(side), Some(position)) => {
            Verdict::of(position.turn() != side, Refutation::Turn { side: position.turn() })
        }
        (Turn(side), Some(position)) => turn(position, side),
        (Worth(rating), Some(position)) => {
            let mut verdicts =
                rating.cells.iter().map(|cell| moves::prove(position, cell, rating, is_likeliest));
            // «Ни один угол не спасает» is about those that are free.
            let is_passed_over = |verdict: &Verdict| {
                rating.is_denied && rating.cells.len() > 3 && matches!(verdict, Verdict::Unrelated)
            };
            verdicts
                .find(|verdict| !matches!(verdict, Verdict::True) && !is_passed_over(verdict))
                .unwrap_or(Verdict::True)
        }
        (Fork { side, cells, is_denied }, Some(position)) => fork(position, side, cells, is_denied),
        (Result { winner, line, is_denied, may_need_mistake }, Some(position)) => {
            result(position, winner, line, is_denied)
                .doubted_if(may_need_mistake && position.moves().len() > 1)
        }
        (Over(is_over), Some(position)) => match position.ending() {
            Some(ending) => Verdict::of(is_over, moves::ended(ending)),
            // A game that is decided is called over too.
            None => Verdict::of(!is_over, Refutation::GoesOn)
                .doubted_if(position.result() != Ending::Draw || position.moves().len() < 3),
        },
        (WouldWin { side, .. }, _) if board.threats(side).is_empty() => Verdict::Unrelated,
        (WouldWin { side, cell }, _) => threats(board, Some(side), cell.into(), Cells::NONE, false),
        (NobodyHasWon, Some(position)) => match position.ending() {
            Some(Ending::Won(side)) => Verdict::False(Refutation::Won { side }),
            _ => Verdict::True,
        },
        _ => Verdict::Doubt,
    }
}

pub(super) fn marks(board: Board, side: Option<Mark>, cells: Cells, may_be_move: bool) -> Verdict {
    let own = side.map_or(!board.free(), |side| board.marks(side));
    let missing = cells & !own;
    match (missing.first(), side) {
        (None, _) => Verdict::True,
        _ if may_be_move && cells & board.free() == cells => Verdict::Doubt,
        (Some(cell), None) => Verdict::False(Refutation::Free { cell }),
        (_, Some(side)) if own.is_empty() => Verdict::False(Refutation::NoMarks { side }),
        (_, Some(side)) => {
            Verdict::False(Refutation::MarksElsewhere { side, own: AllOf(own), missing: AllOf(missing) })
        }
    }
}

fn turn(position: Position, side: Mark) -> Verdict {
    match position.ending() {
        Some(ending) => Verdict::False(moves::ended(ending)),
        None => Verdict::of(position.turn() == side, Refutation::Turn { side: position.turn() }),
    }
}

/// What a side threatens, or with none the side that threatens most.
pub(super) fn threats_of(board: Board, named: Option<Mark>) -> Refutation {
    let most = if board.threats(Mark::X).len() >= board.threats(Mark::O).len() { Mark::X } else { Mark::O };
    let side = named.unwrap_or(most);
    match (board.threats(side), named) {
        (Cells::NONE, None) => Refutation::NobodyThreatens,
        (Cells::NONE, Some(_)) => Refutation::NoThreats { side },
        (cells, _) => Refutation::Threatens { side, cells: AllOf(cells) },
    }
}

/// The lines that a name could mean: one, or both diagonals.
pub(super) fn lines_in(cells: Cells) -> impl Iterator<Item = Line> {
    Line::ALL.into_iter().filter(move |line| line.cells() & cells == line.cells())
}

fn threats(board: Board, side: Option<Mark>, at: Cells, line: Cells, is_denied: bool) -> Verdict {
    // Three cells may name the whole line.
    let (at, line) =
        if at.len() == 3 && lines_in(at).next().is_some() { (Cells::NONE, at) } else { (at, line) };
    // "X threatens with A1 and B1" names the marks.
    if Mark::BOTH.into_iter().any(|side| at.len() > 1 && board.marks(side) & at == at) {
        return Verdict::Doubt;
    }
    let holds = |side: Mark| {
        let is_open = |line: Line| is_open(board, board.marks(side), line);
        let threats = board.threats(side);
        !threats.is_empty() && threats & at == at && (line.is_empty() || lines_in(line).any(is_open))
    };
    let mut sides = Mark::BOTH.into_iter().filter(|&mark| side.is_none_or(|side| side == mark));
    let why = match threats_of(board, side) {
        Refutation::Threatens { side, cells } if !is_denied => Refutation::ThreatsElsewhere { side, cells },
        why => why,
    };
    // A bare "no threat" may be about either side, and one with a place is about both.
    let is_of_both = is_denied && !(at | line).is_empty();
    Verdict::of(if is_of_both { !sides.any(holds) } else { sides.any(|side| holds(side) != is_denied) }, why)
}

fn fork(position: Position, side: Option<Mark>, cells: Cells, is_denied: bool) -> Verdict {
    let (board, turn) = (position.board(), position.turn());
    let of = |mark: Mark, forks: Cells| if side == Some(mark.other()) { Cells::NONE } else { forks };
    let has_fork = |position: Position| {
        let threats = of(position.turn().other(), position.blocks());
        threats.len() > 1 && threats & cells == cells && position.wins().is_empty()
    };
    if is_denied {
        return match of(turn, position.forks()).first() {
            Some(cell) => Verdict::False(moves::is_fork(position, cell)),
            None => Verdict::of(!has_fork(position), threats_of(board, Some(turn.other()))),
        };
    }
    let forks = of(turn, position.forks()) | of(turn.other(), position.opposing_forks());
    let is_winning = cells.is_empty() && side.is_some_and(|side| position.result() == Ending::Won(side));
    let comes = |cell: Cell| position.play(cell).is_some_and(has_fork);
    let may_come =
        is_winning || !forks.is_empty() && forks & cells == cells || position.moves().iter().any(comes);
    // A finished game may have had one, and cells that are taken may be the marks that make it.
    let is_past = position.ending().is_some() || !(cells & !position.moves()).is_empty();
    let why = match position.wins().first() {
        Some(cell) if side != Some(turn) => {
            Refutation::MoveWins { cell, side: turn, why: problem::Explained(position, cell) }
        }
        _ => threats_of(board, side),
    };
    Verdict::of(has_fork(position), why).doubted_if(may_come || is_past)
}

fn result(position: Position, winner: Option<Mark>, line: Cells, is_denied: bool) -> Verdict {
    let board = position.board();
    let holds = position.result() == winner.map_or(Ending::Draw, Ending::Won);
    if !holds || is_denied || line.is_empty() {
        let why = position.ending().map_or(Refutation::Result { truth: Truth::of(position) }, moves::ended);
        return Verdict::of(holds != is_denied, why);
    }
    let own = winner.map_or(Cells::NONE, |side| board.marks(side));
    let lacks = |line: Line| line.cells() & !own;
    if position.ending().is_some() {
        let why = Refutation::WonElsewhere { cells: AllOf(board.winning_cells()) };
        return Verdict::of(lines_in(line).any(|line| lacks(line).is_empty()), why);
    }
    // A win to come says nothing of its line, unless that lacks one mark.
    if lines_in(line).any(|line| is_open(board, own, line)) { Verdict::True } else { Verdict::Doubt }
}

/// Whether `marks` lack one cell of a line, and it is free.
pub(super) fn is_open(board: Board, marks: Cells, line: Line) -> bool {
    (line.cells() & !marks).only().is_some_and(|cell| board.at(cell).is_none())
}
