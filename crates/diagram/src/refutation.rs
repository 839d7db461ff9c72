//! The engine's findings in the words of a build error.

use engine::{Board, Cell, Cells, Ending, Impossible, Mark, Position, Reason};

pub(crate) fn names(cells: Cells, conjunction: &str) -> String {
    cells.iter().map(Cell::name).collect::<Vec<&str>>().join(&format!(" {conjunction} "))
}

pub(crate) fn counts(board: Board) -> String {
    format!("{} X and {} O", board.marks(Mark::X).len(), board.marks(Mark::O).len())
}

pub(crate) fn impossible(board: Board, why: Impossible) -> String {
    let cause = match why {
        Impossible::TooMany(_) => format!("it has {}, but the sides take turns", counts(board)),
        Impossible::BothWon => "both sides have a line, but the first line ends the game".to_owned(),
        Impossible::PlayedAfterWin(winner) => {
            format!(
                "with {}, {} must have moved after {} won",
                counts(board),
                winner.other().name(),
                winner.name()
            )
        }
    };
    format!("no game reaches this board: {cause}")
}

pub(crate) fn ending(ending: Ending) -> String {
    match ending {
        Ending::Won(mark) => format!("{} has already won", mark.name()),
        Ending::Draw => "the board is full".to_owned(),
    }
}

/// What a legal move does or allows.
pub(crate) fn reason(position: Position, played: Cell) -> String {
    let (Some(reason), Some(after)) = (position.explain(played), position.play(played)) else {
        return "it is not a legal move".to_owned();
    };
    let (mover, opponent) = (position.turn().name(), after.turn().name());
    match reason {
        Reason::Wins { .. } => "it completes a line".to_owned(),
        Reason::Forks { threats } => format!("it is a fork, threatening {}", names(threats, "and")),
        Reason::Blocks { .. } => format!("it blocks {opponent}'s line"),
        Reason::ForcesWin => format!("it wins by force ({})", best_play(after)),
        Reason::PreventsFork { .. } | Reason::HoldsDraw | Reason::FillsBoard => {
            format!("it draws, and {mover} has nothing better")
        }
        Reason::CannotBlockAll { .. } | Reason::LostAnyway => format!("{mover} loses whatever is played"),
        Reason::WinsLater { cell, .. } => {
            format!("it wins only later, and {mover} wins at once at {}", cell.name())
        }
        Reason::MissesWin { cell, .. } => format!("{mover} wins at once at {}", cell.name()),
        Reason::AllowsWin { cell, .. } => format!("{opponent} wins at {}", cell.name()),
        Reason::AllowsFork { cell, threats } => {
            format!("{opponent} forks at {}, threatening {}", cell.name(), names(threats, "and"))
        }
        Reason::AllowsForcedWin => format!("{opponent} wins by force ({})", best_play(after)),
        Reason::MissesFork { cell, .. } => format!("it only draws, and {mover} forks at {}", cell.name()),
        Reason::MissesForcedWin => {
            format!("it only draws, and {mover} wins by force ({})", best_play(position))
        }
    }
}

fn best_play(from: Position) -> String {
    let sides = [from.turn(), from.turn().other()].into_iter().cycle();
    let moves: Vec<String> =
        sides.zip(from.best_play()).map(|(side, cell)| format!("{} {}", side.name(), cell.name())).collect();
    moves.join(", ")
}
