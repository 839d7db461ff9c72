//! The game, an exercise, practice and analysis.

use engine::{Board, Level, Mark, Position, Topic};
use view::{Phrase, Record};

use super::Html;
use crate::figure::{Figure, Situation};

impl Html<'_> {
    pub(super) fn game(&mut self, with_friend: bool, level: Level, first: Mark) {
        let phrases = self.wording.phrases;
        let modes = [("computer", phrases.get(Phrase::Computer)), ("friend", phrases.get(Phrase::Friend))];
        let levels =
            [(Level::Easy, Phrase::Easy), (Level::Normal, Phrase::Normal), (Level::Strong, Phrase::Strong)]
                .map(|(level, label)| (level.name(), phrases.get(label)));
        self.open_tool("data-game", Phrase::GameName);
        self.radios("mode", Phrase::Mode, &modes, if with_friend { "friend" } else { "computer" }, false);
        self.side_radios("first", Phrase::First, first);
        self.radios("level", Phrase::Level, &levels, level.name(), with_friend);
        self.button("new-game", Phrase::NewGame);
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
        self.raw("<div class=\"exercise\" data-exercise=\"").raw(&Record::new(board, turn).text());
        self.raw("\"><figure class=\"position\">");
        self.caption(question.unwrap_or(&phrases.speech().say(Phrase::TaskAny, turn).finish()));
        self.raw("<div class=\"board\">");
        self.picture(&figure);
        self.cells(board);
        self.raw("</div>");
        self.key(&figure);
        self.raw("</figure>");
        self.status("");
        self.actions(&[("hint", Phrase::Hint), ("retry", Phrase::Retry)]);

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
        let topics = [
            (Topic::Win.name(), Phrase::TopicWin),
            (Topic::Block.name(), Phrase::TopicBlock),
            (Topic::Fork.name(), Phrase::TopicFork),
            (Topic::PreventFork.name(), Phrase::TopicPrevent),
            ("mixed", Phrase::TopicMixed),
        ];
        self.open_tool("data-practice", Phrase::PracticeName);
        let choices = topics.map(|(value, label)| (value, phrases.get(label)));
        self.radios("theme", Phrase::Topic, &choices, topic.map_or("mixed", Topic::name), false);
        self.raw("</form>");
        self.board(Board::EMPTY);
        self.status("");
        self.actions(&[("hint", Phrase::Hint), ("retry", Phrase::Retry), ("next", Phrase::Next)]);
        let score =
            phrases.speech().say_numbers(Phrase::Score, Mark::X, [("solved", 0), ("tried", 0)]).finish();
        self.raw("<p class=\"score live\">").text(&score).raw("</p></div>");
    }

    pub(super) fn analysis(&mut self, record: &Record) {
        let phrases = self.wording.phrases;
        let tools = [("play", phrases.get(Phrase::Play)), ("set-up", phrases.get(Phrase::SetUp))];
        self.open_tool(&format!("data-analysis=\"{}\"", record.text()), Phrase::AnalysisName);
        self.radios("press", Phrase::Tool, &tools, "play", false);
        self.side_radios("turn", Phrase::ToMove, record.turn());
        self.raw("</form>");
        self.board(record.board());
        self.raw("<p class=\"key live\" aria-hidden=\"true\">");
        self.signs(true, true);
        self.raw("</p>");
        self.actions(&[("back", Phrase::Back), ("forward", Phrase::Forward)]);
        self.status("");
        self.raw("<ol class=\"moves live\" aria-label=\"").phrase(Phrase::MoveList).raw("\"></ol>");
        self.actions(&[("clear", Phrase::Clear), ("copy", Phrase::Copy)]);
        self.raw("<textarea readonly hidden rows=\"7\" aria-label=\"")
            .phrase(Phrase::BlockText)
            .raw("\"></textarea></div>");
    }
}
