//! From notation to a board that is known to be true.

use engine::{Board, Cell, Cells, Ending, Impossible, Mark, Position, Stage};
use problem::kinds::{self, Block, Need, Subject};
use problem::{AnyOf, Counts, Name, Unreachable};

use crate::claim::{self, Claim};
use crate::kind::Kind;
use crate::names::{self, CAPTION, CLAIM, HIGHLIGHT, IMPOSSIBLE, MOVE, RESULT, SHOW, TURN};
use crate::notation::{At, Notation};
use crate::{labels, result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Threats,
    Lines,
    Counts,
    Results,
}

const LAYERS: [(Name, Layer); 4] = [
    (Name::new("threats", "угрозы"), Layer::Threats),
    (Name::new("lines", "линии"), Layer::Lines),
    (Name::new("counts", "число линий"), Layer::Counts),
    (Name::new("results", "итоги"), Layer::Results),
];

/// What is known about a figure's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    Impossible(Impossible),
    Over(Ending),
    TurnOpen,
    /// A game in progress, and the legal move under discussion.
    Playing(Position, Option<Cell>),
}

/// A `position` block whose claims all hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub(crate) board: Board,
    pub(crate) situation: Situation,
    pub(crate) layers: Vec<Layer>,
    /// The position drawn, if its result is stated.
    pub(crate) judged: Option<Position>,
    pub(crate) highlighted: Cells,
    pub(crate) labels: Vec<(Cell, String)>,
    pub(crate) caption: Option<String>,
}

impl Figure {
    pub(crate) fn plain(board: Board, situation: Situation) -> Figure {
        let (layers, labels) = (Vec::new(), Vec::new());
        Figure { board, situation, layers, judged: None, highlighted: Cells::NONE, labels, caption: None }
    }

    /// Adds what is wrong to the notation's faults; the figure may be used only if none is an error.
    pub(crate) fn check(notation: &mut Notation) -> Option<Figure> {
        let played = notation.cell(MOVE);
        let claims = notation.list(CLAIM, Subject::Claim, &Claim::NAMED);
        let layers = notation.list(SHOW, Subject::Layer, &LAYERS);
        let (stated, highlighted) = (result::read(notation), notation.cells(HIGHLIGHT));
        let labels = labels::read(notation);
        let called_impossible = check_claim_list(notation, &claims);
        let (board, mut situation) = settle(notation)?;
        check_reachability(notation, board, situation, called_impossible);

        let results = layers.iter().find(|layer| layer.value == Layer::Results);
        let uses = [
            played.map(|at| (at.line, MOVE)),
            results.map(|at| (at.line, Name::new("show: results", "показать: итоги"))),
        ];
        for (line, name) in uses.into_iter().flatten() {
            let text = notation.spelled(name);
            require_position(notation, board.value, situation, line, Need::Line { text });
        }
        if let (Situation::Playing(position, _), Some(played)) = (situation, played) {
            if position.moves().contains(played.value) {
                notation.faults.extend(claim::prove(position, played, &claims, notation.lang));
                situation = Situation::Playing(position, Some(played.value));
            } else {
                notation
                    .error(played.line, Block::Taken { cell: played.value, free: AnyOf(position.moves()) });
            }
        }
        let layers = layers.iter().map(|layer| layer.value).collect();
        let judged = stated.and_then(|stated| prove_result(notation, stated, board.value, situation));
        let caption = notation.text(CAPTION);
        Some(Figure { board: board.value, situation, layers, judged, highlighted, labels, caption })
    }
}

/// A result is about the board that the reader sees, so with the move on it. Returns that position.
fn prove_result(
    notation: &mut Notation,
    stated: At<Ending>,
    board: Board,
    situation: Situation,
) -> Option<Position> {
    let [crosses, noughts] = Mark::BOTH.map(|turn| Position::new(board, turn));
    let (position, latest) = match situation {
        Situation::Playing(position, Some(cell)) => (position.play(cell)?, Some(cell)),
        // A move that cannot be made is already reported.
        _ if notation.has(MOVE) => return None,
        Situation::Over(_) => (crosses.or(noughts)?, None),
        Situation::TurnOpen if crosses.map(Position::result) == noughts.map(Position::result) => {
            (crosses?, None)
        }
        _ => {
            let what = Need::Line { text: notation.spelled(RESULT) };
            (require_position(notation, board, situation, stated.line, what)?, None)
        }
    };
    result::prove(notation, stated, position, latest);
    Some(position)
}

/// Returns the line of an `impossible` claim.
fn check_claim_list(notation: &mut Notation, claims: &[At<Claim>]) -> Option<usize> {
    let line = claims.first()?.line;
    let impossible = claims.iter().any(|claim| claim.value == Claim::Impossible);
    if impossible && claims.len() > 1 {
        notation.error(line, kinds::Claim::ImpossibleAmongOthers { name: notation.spelled(IMPOSSIBLE) });
    } else if !impossible && !notation.has(MOVE) {
        notation.error(line, kinds::Claim::NoMove { key: notation.spelled(MOVE) });
    }
    impossible.then_some(line)
}

fn check_reachability(
    notation: &mut Notation,
    board: At<Board>,
    situation: Situation,
    claimed_at: Option<usize>,
) {
    match (situation, claimed_at) {
        (Situation::Impossible(_), Some(_)) => {}
        (Situation::Impossible(why), None) => {
            let (position, claim) =
                (notation.spelled(Kind::Position.name()), CLAIM.set_to(IMPOSSIBLE, notation.lang));
            notation
                .error(board.line, Block::Impossible { why: Unreachable(board.value, why), position, claim })
        }
        (_, Some(line)) => notation.error(line, kinds::Claim::NotImpossible { counts: Counts(board.value) }),
        (_, None) => {}
    }
}

/// Reads the grid, and infers or checks `turn`.
pub(crate) fn settle(notation: &mut Notation) -> Option<(At<Board>, Situation)> {
    let given = notation.mark(TURN);
    let board = notation.board()?;
    let playing =
        |turn: Mark| Position::new(board.value, turn).map(|position| Situation::Playing(position, None));
    let situation = match (board.value.stage(), given) {
        (Err(why), _) => Situation::Impossible(why),
        (Ok(Stage::Over(ending)), _) => Situation::Over(ending),
        (Ok(Stage::Turn(turn)), _) => playing(turn)?,
        (Ok(Stage::EitherTurn), Some(given)) => playing(given.value)?,
        // An unreadable turn is already reported.
        (Ok(Stage::EitherTurn), None) if notation.has(TURN) => return None,
        (Ok(Stage::EitherTurn), None) => Situation::TurnOpen,
    };
    if let Some(given) = given
        && let Some(position) = require_position(
            notation,
            board.value,
            situation,
            given.line,
            Need::Line { text: notation.spelled(TURN) },
        )
        && position.turn() != given.value
    {
        let (turn, counts) = (position.turn(), Counts(board.value));
        let line = TURN.set_to(names::of_mark(turn), notation.lang);
        notation.error(given.line, Block::WrongTurn { counts, turn, given: given.value, line });
        return None;
    }
    Some((board, situation))
}

/// For a block whose grid is optional: the board is empty and X moves, unless it says otherwise.
pub(crate) fn starting_position(notation: &mut Notation, what: Need) -> Option<Position> {
    if notation.first_row_line().is_none() {
        return Some(Position::start(notation.mark(TURN).map_or(Mark::X, |turn| turn.value)));
    }
    match settle(notation)? {
        (board, Situation::TurnOpen) => Position::new(board.value, Mark::X),
        (board, situation) => require_position(notation, board.value, situation, board.line, what),
    }
}

/// Reports that `what` needs a game in progress, unless there is one.
pub(crate) fn require_position(
    notation: &mut Notation,
    board: Board,
    situation: Situation,
    line: usize,
    what: Need,
) -> Option<Position> {
    let lack = match situation {
        Situation::Playing(position, _) => return Some(position),
        Situation::TurnOpen => {
            let [crosses, noughts] = Mark::BOTH.map(|mark| TURN.set_to(names::of_mark(mark), notation.lang));
            Block::TurnOpen { what, crosses, noughts }
        }
        Situation::Over(Ending::Won(winner)) => Block::AlreadyWon { what, winner },
        Situation::Over(Ending::Draw) => Block::AlreadyFull { what },
        Situation::Impossible(why) => Block::NoGame { what, why: Unreachable(board, why) },
    };
    notation.error(line, lack);
    None
}
