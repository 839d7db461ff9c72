//! The game, an exercise, practice and analysis.
//!
//! Buttons come before the status, whose length changes, so that they stay under the finger.

use engine::{Board, Level, Mark, Position, Topic};
use view::{Action, Hook, Opponent, Phrase, Press, Record, Setting};

use super::Html;
use crate::figure::{Figure, Situation};

impl Html<'_> {
    pub(super) fn game(&mut self, with_friend: bool, level: Level, first: Mark) {
        let phrases = self.wording.phrases;
        let opponent = if with_friend { Opponent::Friend } else { Opponent::Computer };
        self.open_tool(Hook::Game, None, Phrase::GameName);
        self.radios(Setting::Opponent(opponent), false);
        self.radios(Setting::First(first), false);
        self.radios(Setting::Level(level), with_friend);
        self.button(Action::NewGame);
        self.raw("</form>");
        self.board(Board::EMPTY);
        self.status(
            &phrases.speech().standing(Position::start(first), (!with_friend).then_some(Mark::X)).finish(),
        );
        self.raw("</div>");
    }

    pub(super) fn exercise(&mut self, position: Position, question: Option<&str>) {
        let (phrases, board, turn) = (self.wording.phrases, position.board(), position.turn());
        let figure = Figure {
            board,
            situation: Situation::Playing(position, None),
            layers: Vec::new(),
            caption: None,
        };
        self.raw("<div class=\"exercise\"").hook(Hook::Exercise, Some(&Record::new(board, turn)));
        self.raw("><figure class=\"position\">");
        self.caption(question.unwrap_or(&phrases.speech().say(Phrase::TaskAny, turn).finish()));
        self.raw("<div class=\"board\">");
        self.picture(&figure);
        self.cells(board);
        self.raw("</div>");
        self.key(&figure);
        self.raw("</figure>");
        self.actions(&[Action::Hint, Action::Retry]);
        self.status("");

        let right = position.right_moves();
        let answers = phrases.list(right, Phrase::Or);
        let answers = phrases.speech().say_with(Phrase::Answers, turn, &[("cells", &answers)]).finish();
        self.raw("<details><summary>")
            .phrase(Phrase::Answer)
            .raw("</summary><p><b>")
            .text(&answers)
            .raw("</b></p>");
        for cell in right.iter() {
            self.raw("<p>").text(&phrases.speech().reason(position, cell).finish()).raw("</p>");
        }
        self.raw("</details></div>");
    }

    pub(super) fn practice(&mut self, topic: Option<Topic>) {
        let phrases = self.wording.phrases;
        self.open_tool(Hook::Practice, None, Phrase::PracticeName);
        self.radios(Setting::Topic(topic), false);
        self.raw("</form>");
        self.board(Board::EMPTY);
        self.actions(&[Action::Hint, Action::Retry, Action::Next]);
        self.status("");
        let score =
            phrases.speech().say_numbers(Phrase::Score, Mark::X, [("solved", 0), ("tried", 0)]).finish();
        self.raw("<p class=\"score live\">").text(&score).raw("</p></div>");
    }

    pub(super) fn analysis(&mut self, record: &Record) {
        self.open_tool(Hook::Analysis, Some(record), Phrase::AnalysisName);
        self.radios(Setting::Press(Press::Play), false);
        self.radios(Setting::Turn(record.turn()), false);
        self.raw("</form>");
        self.board(record.board());
        self.actions(&[Action::Back, Action::Forward]);
        self.status("");
        self.raw("<p class=\"key live\" aria-hidden=\"true\">");
        self.signs(true, true);
        self.raw("</p>");
        self.actions(&[Action::Clear, Action::Copy]);
        self.raw("<ol class=\"moves live\" aria-label=\"").phrase(Phrase::MoveList).raw("\"></ol>");
        self.raw("<textarea readonly hidden rows=\"7\" aria-label=\"")
            .phrase(Phrase::BlockText)
            .raw("\"></textarea></div>");
    }
}
