//! A diagram's text alternative: the marks, the turn and all else that it shows.

use engine::{Board, Cell, Line, Mark, Outcome, Position};
use view::{Phrase, Phrases};

use super::{Figure, Layer};
use crate::markup::{OUTCOMES, say_result};
use crate::situation::Situation;

pub(super) fn describe(figure: &Figure, phrases: &Phrases) -> String {
    let mut speech = phrases.speech();
    speech.reserve(256).marks(figure.board);
    match figure.situation {
        Situation::Impossible(why) => speech.impossible(figure.board, why),
        Situation::Over(ending) => speech.ending(figure.board, ending),
        Situation::TurnOpen if figure.board == Board::EMPTY => &mut speech,
        Situation::TurnOpen => speech.say(Phrase::EitherTurn, Mark::X),
        Situation::Playing(position, _) => speech.say(Phrase::Turn, position.turn()),
    };
    if let Situation::Playing(position, Some(cell)) = figure.situation {
        let phrase =
            if position.right_moves().contains(cell) { Phrase::MarkedMove } else { Phrase::MarkedMistake };
        speech.say_at(phrase, position.turn(), cell);
        if let Some(ending) = position.play(cell).and_then(Position::ending) {
            speech.ending(figure.board_drawn(), ending);
        }
    }
    // A finished game's result is told already.
    if let Some(position) = figure.judged.filter(|position| position.ending().is_none()) {
        say_result(&mut speech, position);
    }
    if !figure.highlighted.is_empty() {
        speech.say_with(
            Phrase::Framed,
            Mark::X,
            &[("cells", &phrases.list(figure.highlighted, Phrase::And))],
        );
    }
    figure.labels.describe(&mut speech);
    if figure.shows(Layer::Threats) {
        match figure.threatened_board() {
            Some(board) => speech.threats(board),
            None => speech.say(Phrase::NoThreats, Mark::X),
        };
    }
    if figure.shows(Layer::Lines) {
        speech.say(Phrase::AllLines, Mark::X);
    }
    if figure.shows(Layer::Counts) {
        let counts = Cell::ALL.map(|cell| format!("{} — {}", cell.name(), Line::through(cell).count()));
        speech.say_with(Phrase::Counts, Mark::X, &[("counts", &counts.join(", "))]);
    }
    match figure.situation {
        Situation::Playing(position, _) if figure.shows(Layer::Results) => {
            format!(
                "{} {}.",
                speech.say(Phrase::Results, position.turn()).finish(),
                results(position, phrases)
            )
        }
        _ => speech.finish(),
    }
}

fn results(position: Position, phrases: &Phrases) -> String {
    let group = |outcome: Outcome| {
        let cells = position.moves().such_that(|cell| position.outcome_of(cell) == Some(outcome));
        (!cells.is_empty())
            .then(|| format!("{} — {}", phrases.list(cells, Phrase::And), phrases.outcome(outcome)))
    };
    OUTCOMES.into_iter().filter_map(group).collect::<Vec<String>>().join("; ")
}
