//! What a block's grid and `turn` say of the game.

use engine::{Board, Cell, Ending, Impossible, Mark, Position, Stage};
use problem::kinds::{Block, Need};
use problem::{Counts, Place, Unreachable};

use crate::names::{self, TURN};
use crate::notation::{At, Notation};

/// What is known about a block's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    Impossible(Impossible),
    Over(Ending),
    TurnOpen,
    /// A game in progress, and the legal move under discussion.
    Playing(Position, Option<Cell>),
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
            given.place,
            Need::Line { text: notation.spelled(TURN) },
        )
        && position.turn() != given.value
    {
        let (turn, counts) = (position.turn(), Counts(board.value));
        let line = TURN.set_to(names::of_mark(turn), notation.lang);
        notation.error(given.place, Block::WrongTurn { counts, turn, given: given.value, line });
        return None;
    }
    Some((board, situation))
}

/// For a block whose grid is optional: the board is empty and X moves, unless it says otherwise.
pub(crate) fn starting_position(notation: &mut Notation, what: Need) -> Option<Position> {
    if notation.grid_place().is_none() {
        return Some(Position::start(notation.mark(TURN).map_or(Mark::X, |turn| turn.value)));
    }
    match settle(notation)? {
        (board, Situation::TurnOpen) => Position::new(board.value, Mark::X),
        (board, situation) => require_position(notation, board.value, situation, board.place, what),
    }
}

/// Reports that `what` needs a game in progress, unless there is one.
pub(crate) fn require_position(
    notation: &mut Notation,
    board: Board,
    situation: Situation,
    place: Place,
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
    notation.error(place, lack);
    None
}
