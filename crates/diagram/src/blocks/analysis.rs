//! An `analysis` block: a board on which the reader sets up any position and sees what each move gives.

use engine::{Board, Mark, Stage};
use problem::Name;
use view::{Action, Hook, Phrase, Press, Record, Setting};
use words::Boards;

use super::position::{Figure, Layer};
use crate::content::Content;
use crate::markup::Html;
use crate::names::TURN;
use crate::notation::Notation;
use crate::situation::{Situation, settle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis(Record);

impl Content for Analysis {
    fn keys() -> &'static [Name] {
        &[TURN]
    }

    fn check(notation: &mut Notation) -> Option<Analysis> {
        let (board, turn) = if notation.grid_place().is_none() {
            (Board::EMPTY, notation.mark(TURN).map_or(Mark::X, |turn| turn.value))
        } else {
            match settle(notation)? {
                (board, Situation::Playing(position, _)) => (board.value, position.turn()),
                (board, _) => (board.value, Mark::X),
            }
        };
        Some(Analysis(Record::new(board, turn)))
    }

    fn boards(&self) -> Boards {
        Boards::default()
    }

    fn write(&self, html: &mut Html) {
        let Analysis(record) = self;
        html.open_tool(Hook::Analysis, Some(record), Phrase::AnalysisName);
        html.radios(Setting::Press(Press::Play), false);
        html.radios(Setting::Turn(record.turn()), false);
        html.raw("</form>");
        html.board(record.board());
        html.actions(&[Action::Back, Action::Forward]);
        html.status("");
        html.raw("<p class=\"key live\" aria-hidden=\"true\">");
        html.signs(true, &[Phrase::MistakeKey, Phrase::ThreatKey]);
        html.raw("</p>");
        html.actions(&[Action::Clear, Action::Restore, Action::Copy]);
        html.raw("<ol class=\"moves live\" aria-label=\"").phrase(Phrase::MoveList).raw("\"></ol>");
        html.raw("<textarea readonly hidden rows=\"7\" aria-label=\"")
            .phrase(Phrase::BlockText)
            .raw("\"></textarea><div class=\"still\">");
        starting_figure(record).write(html);
        html.raw("</div></div>");
    }
}

/// What an analysis board opens with, for a reader whose board cannot come to life.
fn starting_figure(record: &Record) -> Figure {
    let board = record.board();
    match (board.stage(), record.position()) {
        (Err(why), _) => Figure::plain(board, Situation::Impossible(why), &[]),
        (Ok(Stage::Over(ending)), _) => Figure::plain(board, Situation::Over(ending), &[]),
        (_, position) => {
            let situation =
                position.map_or(Situation::TurnOpen, |position| Situation::Playing(position, None));
            Figure::plain(board, situation, &[Layer::Results, Layer::Threats])
        }
    }
}
