//! From notation to a board that is known to be true.

use engine::{Board, Cell, Ending, Impossible, Mark, Position, Stage};
use problem::kinds::{self, Block, Need, Subject};
use problem::{AnyOf, Counts, Unreachable};

use crate::claim::{self, Claim};
use crate::notation::{At, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Threats,
    Lines,
    Counts,
    Results,
}

const LAYERS: [(&str, Layer); 4] = [
    ("threats", Layer::Threats),
    ("lines", Layer::Lines),
    ("counts", Layer::Counts),
    ("results", Layer::Results),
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
    pub(crate) caption: Option<String>,
}

impl Figure {
    /// Adds what is wrong to the notation's faults; the figure may be used only if none is an error.
    pub(crate) fn check(notation: &mut Notation) -> Option<Figure> {
        let played = notation.cell("move");
        let claims = notation.list("claim", Subject::Claim, &Claim::NAMED);
        let layers = notation.list("show", Subject::Layer, &LAYERS);
        let called_impossible = check_claim_list(notation, &claims);
        let (board, mut situation) = settle(notation)?;
        check_reachability(notation, board, situation, called_impossible);

        let results = layers.iter().find(|layer| layer.value == Layer::Results);
        let uses = [played.map(|at| (at.line, "move")), results.map(|at| (at.line, "show: results"))];
        for (line, text) in uses.into_iter().flatten() {
            require_position(notation, board.value, situation, line, Need::Line { text });
        }
        if let (Situation::Playing(position, _), Some(played)) = (situation, played) {
            if position.moves().contains(played.value) {
                notation.faults.extend(claim::prove(position, played, &claims));
                situation = Situation::Playing(position, Some(played.value));
            } else {
                notation
                    .error(played.line, Block::Taken { cell: played.value, free: AnyOf(position.moves()) });
            }
        }
        let layers = layers.iter().map(|layer| layer.value).collect();
        Some(Figure { board: board.value, situation, layers, caption: notation.text("caption") })
    }
}

/// Returns the line of an `impossible` claim.
fn check_claim_list(notation: &mut Notation, claims: &[At<Claim>]) -> Option<usize> {
    let line = claims.first()?.line;
    let impossible = claims.iter().any(|claim| claim.value == Claim::Impossible);
    if impossible && claims.len() > 1 {
        notation.error(line, kinds::Claim::ImpossibleAmongOthers);
    } else if !impossible && !notation.has("move") {
        notation.error(line, kinds::Claim::NoMove);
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
            notation.error(board.line, Block::Impossible { why: Unreachable(board.value, why) })
        }
        (_, Some(line)) => notation.error(line, kinds::Claim::NotImpossible { counts: Counts(board.value) }),
        (_, None) => {}
    }
}

/// Reads the grid, and infers or checks `turn`.
pub(crate) fn settle(notation: &mut Notation) -> Option<(At<Board>, Situation)> {
    let given = notation.mark("turn");
    let board = notation.board()?;
    let playing =
        |turn: Mark| Position::new(board.value, turn).map(|position| Situation::Playing(position, None));
    let situation = match (board.value.stage(), given) {
        (Err(why), _) => Situation::Impossible(why),
        (Ok(Stage::Over(ending)), _) => Situation::Over(ending),
        (Ok(Stage::Turn(turn)), _) => playing(turn)?,
        (Ok(Stage::EitherTurn), Some(given)) => playing(given.value)?,
        // An unreadable turn is already reported.
        (Ok(Stage::EitherTurn), None) if notation.has("turn") => return None,
        (Ok(Stage::EitherTurn), None) => Situation::TurnOpen,
    };
    if let Some(given) = given
        && let Some(position) =
            require_position(notation, board.value, situation, given.line, Need::Line { text: "turn" })
        && position.turn() != given.value
    {
        let (turn, counts) = (position.turn(), Counts(board.value));
        notation
            .error(given.line, Block::WrongTurn { counts, turn, given: given.value, letter: turn.name() });
        return None;
    }
    Some((board, situation))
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
        Situation::TurnOpen => Block::TurnOpen { what },
        Situation::Over(Ending::Won(winner)) => Block::AlreadyWon { what, winner },
        Situation::Over(Ending::Draw) => Block::AlreadyFull { what },
        Situation::Impossible(why) => Block::NoGame { what, why: Unreachable(board, why) },
    };
    notation.error(line, lack);
    None
}
