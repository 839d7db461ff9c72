//! From notation to a board that is known to be true.

use engine::{Board, Cell, Ending, Impossible, Mark, Position, Stage};
use problem::kinds::{self, Block, Need, Subject};
use problem::{AnyOf, Counts, Name, Unreachable};

use crate::claim::{self, Claim};
use crate::kind::Kind;
use crate::names::{self, CAPTION, CLAIM, IMPOSSIBLE, MOVE, SHOW, TURN};
use crate::notation::{At, Notation};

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
    pub(crate) caption: Option<String>,
}

impl Figure {
    /// Adds what is wrong to the notation's faults; the figure may be used only if none is an error.
    pub(crate) fn check(notation: &mut Notation) -> Option<Figure> {
        let played = notation.cell(MOVE);
        let claims = notation.list(CLAIM, Subject::Claim, &Claim::NAMED);
        let layers = notation.list(SHOW, Subject::Layer, &LAYERS);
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
        Some(Figure { board: board.value, situation, layers, caption: notation.text(CAPTION) })
    }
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
