//! The game, an exercise, practice and analysis.
//!
//! Buttons come before the status, whose length changes, so that they stay under the finger.

use engine::{Board, Level, Mark, Position, Stage};
use view::{Action, Drill, Hook, Opponent, Phrase, Press, Record, Remark, Setting};

use super::Html;
use crate::exercise::Exercise;
use crate::figure::{Figure, Layer, Situation};

/// Where the widget explains the signs of a verdict.
const LIVE_KEY: &str = r#"<p class="key signs live" aria-hidden="true"></p>"#;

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

    pub(super) fn exercise(&mut self, exercise: &Exercise) {
        let position = exercise.position;
        let (phrases, board, turn) = (self.wording.phrases, position.board(), position.turn());
        let figure = figure_of(board, Situation::Playing(position, None), &[]);
        let start = Record::new(board, turn);
        self.raw("<div class=\"exercise\"").hook(Hook::Exercise, Some(&start));
        let hint = exercise.hint.as_deref().map(self.wording.typeset);
        let remarks = if exercise.has_goal {
            self.hook(Hook::PlayOut, Some(&start));
            hint.clone()
        } else {
            Some(Remark::script(position, hint.as_deref(), phrases))
        };
        if let Some(remarks) = remarks {
            self.flag(Remark::ATTRIBUTE, true).raw("=\"").text(&remarks).raw("\"");
        }
        self.raw(">");
        self.open_question(exercise);
        self.raw("<div class=\"board\">");
        self.picture(&figure);
        self.cells(board);
        self.raw("</div>");
        self.open_key(Some(turn));
        self.raw("</p></figure>");
        self.actions(&[Action::Hint, Action::Retry]);
        self.status("");
        self.raw(LIVE_KEY);
        if let Some(hint) = hint {
            self.raw("<details class=\"still\"><summary>").phrase(Phrase::Hint);
            self.raw("</summary><p class=\"own-hint\">").text(&hint).raw("</p></details>");
        }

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
        if exercise.has_goal {
            self.raw("<p>").text(&phrases.speech().sample_game(position).finish()).raw("</p>");
        }
        self.raw("</details></div>");
    }

    /// A goal is always stated, as the author's question may not say that there is a whole game to play.
    fn open_question(&mut self, exercise: &Exercise) {
        let (phrases, position) = (self.wording.phrases, exercise.position);
        let own = exercise.question.clone();
        let stock = match (&own, exercise.has_goal) {
            (_, true) => Some(phrases.speech().goal(position).finish()),
            (None, false) => Some(phrases.speech().say(Phrase::TaskAny, position.turn()).finish()),
            (Some(_), false) => None,
        };
        let lines: Vec<String> =
            own.into_iter().chain(stock).map(|line| (self.wording.typeset)(&line)).collect();
        // A caption is not read out to one who comes by Tab, but a name is.
        let turn = phrases.speech().say(Phrase::Turn, position.turn()).finish();
        self.raw("<figure class=\"position\" aria-label=\"").text(&lines.join(" ")).raw(" ").text(&turn);
        self.raw("\"><figcaption>");
        for (index, line) in lines.iter().enumerate() {
            self.raw(if index == 0 { "" } else { " <br>" }).text(line);
        }
        self.raw("</figcaption>");
    }

    pub(super) fn practice(&mut self, drill: Drill) {
        let phrases = self.wording.phrases;
        self.open_tool(Hook::Practice, None, Phrase::PracticeName);
        self.radios(Setting::Topic(drill), false);
        self.raw("</form>");
        self.board(Board::EMPTY);
        self.actions(&[Action::Hint, Action::Retry, Action::Next]);
        self.status("");
        let score =
            phrases.speech().say_numbers(Phrase::Score, Mark::X, [("solved", 0), ("tried", 0)]).finish();
        self.raw("<p class=\"score live\">").text(&score).raw("</p>").raw(LIVE_KEY).raw("</div>");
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
        self.signs(true, &[Phrase::MistakeKey, Phrase::ThreatKey]);
        self.raw("</p>");
        self.actions(&[Action::Clear, Action::Restore, Action::Copy]);
        self.raw("<ol class=\"moves live\" aria-label=\"").phrase(Phrase::MoveList).raw("\"></ol>");
        self.raw("<textarea readonly hidden rows=\"7\" aria-label=\"")
            .phrase(Phrase::BlockText)
            .raw("\"></textarea><div class=\"still\">");
        self.figure(&starting_figure(record));
        self.raw("</div></div>");
    }
}

fn figure_of(board: Board, situation: Situation, layers: &[Layer]) -> Figure {
    Figure { layers: layers.to_vec(), ..Figure::plain(board, situation) }
}

/// What an analysis board opens with, for a reader whose board cannot come to life.
fn starting_figure(record: &Record) -> Figure {
    let board = record.board();
    match (board.stage(), record.position()) {
        (Err(why), _) => figure_of(board, Situation::Impossible(why), &[]),
        (Ok(Stage::Over(ending)), _) => figure_of(board, Situation::Over(ending), &[]),
        (_, position) => {
            let situation =
                position.map_or(Situation::TurnOpen, |position| Situation::Playing(position, None));
            figure_of(board, situation, &[Layer::Results, Layer::Threats])
        }
    }
}
