//! A `position` block: a board, and claims about it that are known to be true.

mod claim;
mod description;
mod markup;

use engine::{Board, Cells, Ending, Mark, Position};
use problem::kinds::{self, Block, Need, Subject};
use problem::{AnyOf, Counts, Name, Place, Unreachable};
use words::Boards;

use crate::content::Content;
use crate::labels::{LABELS, Labels};
use crate::markup::Html;
use crate::names::{CAPTION, DRAW, RESULT, TURN, WORDS};
use crate::notation::{At, Notation};
use crate::situation::{Situation, require_position, settle};
use crate::{Kind, result};
use claim::Claim;

const MOVE: Name = Name::new("move", "ход");
const CLAIM: Name = Name::new("claim", "утверждение");
const SHOW: Name = Name::new("show", "показать");
const HIGHLIGHT: Name = Name::new("highlight", "выделить");
const MISTAKE: Name = Name::new("mistake", "ошибка");
const IMPOSSIBLE: Name = Name::new("impossible", "не бывает");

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

/// A `position` block whose claims all hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    board: Board,
    situation: Situation,
    layers: Vec<Layer>,
    /// The position drawn, if its result is stated.
    judged: Option<Position>,
    highlighted: Cells,
    labels: Labels,
    caption: Option<String>,
}

impl Figure {
    pub(crate) fn plain(board: Board, situation: Situation, layers: &[Layer]) -> Figure {
        let (layers, labels) = (layers.to_vec(), Labels::default());
        Figure { board, situation, layers, judged: None, highlighted: Cells::NONE, labels, caption: None }
    }
}

impl Content for Figure {
    fn keys() -> &'static [Name] {
        &[TURN, MOVE, CLAIM, SHOW, RESULT, HIGHLIGHT, LABELS, CAPTION, WORDS]
    }

    fn claim_keys() -> &'static [Name] {
        &[MOVE, CLAIM, RESULT]
    }

    fn values() -> Vec<Name> {
        let claims = Claim::NAMED.map(|(name, _)| name);
        claims.into_iter().chain(LAYERS.map(|(name, _)| name)).chain([DRAW]).collect()
    }

    fn check(notation: &mut Notation) -> Option<Figure> {
        let played = notation.cell(MOVE);
        let claims = notation.list(CLAIM, Subject::Claim, &Claim::NAMED);
        let layers = notation.list(SHOW, Subject::Layer, &LAYERS);
        let (stated, highlighted) = (result::read(notation), notation.cells(HIGHLIGHT));
        let labels = Labels::read(notation);
        let called_impossible = check_claim_list(notation, &claims);
        let (board, mut situation) = settle(notation)?;
        check_reachability(notation, board, situation, called_impossible);

        let results = layers.iter().find(|layer| layer.value == Layer::Results);
        let uses = [
            played.map(|at| (at.place, MOVE)),
            results.map(|at| (at.place, Name::new("show: results", "показать: итоги"))),
        ];
        for (place, name) in uses.into_iter().flatten() {
            let text = notation.spelled(name);
            require_position(notation, board.value, situation, place, Need::Line { text });
        }
        if let (Situation::Playing(position, _), Some(played)) = (situation, played) {
            if position.moves().contains(played.value) {
                notation.faults.extend(claim::prove(position, played, &claims, notation.lang));
                situation = Situation::Playing(position, Some(played.value));
            } else {
                notation
                    .error(played.place, Block::Taken { cell: played.value, free: AnyOf(position.moves()) });
            }
        }
        let layers = layers.iter().map(|layer| layer.value).collect();
        let judged = stated.and_then(|stated| prove_result(notation, stated, board.value, situation));
        let caption = notation.text(CAPTION);
        Some(Figure { board: board.value, situation, layers, judged, highlighted, labels, caption })
    }

    fn boards(&self) -> Boards {
        match self.situation {
            Situation::Playing(position, Some(cell)) => Boards::of_move(position, cell),
            Situation::Playing(position, None) => [position].into_iter().collect(),
            _ => Boards::of_marks(self.board),
        }
    }

    fn write(&self, html: &mut Html) {
        html.figure(self);
    }

    fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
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
            (require_position(notation, board, situation, stated.place, what)?, None)
        }
    };
    result::prove(notation, stated, position, latest);
    Some(position)
}

/// Returns the place of an `impossible` claim.
fn check_claim_list(notation: &mut Notation, claims: &[At<Claim>]) -> Option<Place> {
    let impossible = claims.iter().find(|claim| claim.value == Claim::Impossible);
    let place = impossible.or(claims.first())?.place;
    if impossible.is_some() && claims.len() > 1 {
        notation.error(place, kinds::Claim::ImpossibleAmongOthers { name: notation.spelled(IMPOSSIBLE) });
    } else if impossible.is_none() && !notation.has(MOVE) {
        notation.error(place, kinds::Claim::NoMove { key: notation.spelled(MOVE) });
    }
    impossible.map(|claim| claim.place)
}

fn check_reachability(
    notation: &mut Notation,
    board: At<Board>,
    situation: Situation,
    claimed_at: Option<Place>,
) {
    match (situation, claimed_at) {
        (Situation::Impossible(_), Some(_)) => {}
        (Situation::Impossible(why), None) => {
            let (position, claim) =
                (notation.spelled(Kind::Position.name()), CLAIM.set_to(IMPOSSIBLE, notation.lang));
            notation
                .error(board.place, Block::Impossible { why: Unreachable(board.value, why), position, claim })
        }
        (_, Some(place)) => {
            notation.error(place, kinds::Claim::NotImpossible { counts: Counts(board.value) })
        }
        (_, None) => {}
    }
}
