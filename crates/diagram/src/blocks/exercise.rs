//! An `exercise` block: one move to find, or a game to play out.

use engine::{Outcome, Position};
use problem::kinds::{self, Goal, Need};
use problem::{Fault, Name, Place};
use view::{Action, Bundle, Canvas, Hook, Phrase, Record, Remark};
use words::Boards;

use crate::Kind;
use crate::content::Content;
use crate::labels::{LABELS, Labels};
use crate::markup::Html;
use crate::names::{CAPTION, DRAW, HINT, TURN, WIN, WORDS};
use crate::notation::Notation;
use crate::situation::{require_position, settle};

const GOAL: Name = Name::new("goal", "цель");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    position: Position,
    question: Option<String>,
    hint: Option<String>,
    labels: Labels,
    /// The goal itself is the position's value.
    has_goal: bool,
}

impl Content for Exercise {
    fn keys() -> &'static [Name] {
        &[TURN, CAPTION, GOAL, HINT, LABELS, WORDS]
    }

    fn claim_keys() -> &'static [Name] {
        &[GOAL]
    }

    fn check(notation: &mut Notation) -> Option<Exercise> {
        let goal = notation.choice(GOAL, &[(WIN, Outcome::Win), (DRAW, Outcome::Draw)]);
        let labels = Labels::read(notation);
        let (board, situation) = settle(notation)?;
        let position = require_position(notation, board.value, situation, board.place, Need::Exercise)?;
        if let Some(goal) = goal.filter(|goal| goal.value != position.outcome()) {
            refute(notation, position, goal.place);
            return None;
        }
        let has_goal = notation.has(GOAL);
        if !(if has_goal { can_go_wrong(position) } else { has_wrong_move(position) }) {
            let position = notation.spelled(Kind::Position.name());
            notation.faults.push(Fault::warning(board.place, kinds::Block::NothingToFind { position }));
        }
        Some(Exercise {
            position,
            question: notation.text(CAPTION),
            hint: notation.text(HINT),
            labels,
            has_goal,
        })
    }

    fn boards(&self) -> Boards {
        [self.position].into_iter().collect()
    }

    fn write(&self, html: &mut Html) {
        html.exercise(self);
    }

    fn caption(&self) -> Option<&str> {
        self.question.as_deref()
    }

    /// Its position, and whether it is played out.
    fn task(&self) -> Option<String> {
        let start = Record::new(self.position.board(), self.position.turn());
        Some(start.text() + if self.has_goal { "+" } else { "" })
    }

    fn greater_bundle(&self) -> Option<Bundle> {
        self.has_goal.then(|| Hook::PlayOut.bundle())
    }
}

fn refute(notation: &mut Notation, position: Position, goal: Place) {
    let side = position.turn();
    let untrue = match position.outcome() {
        Outcome::Win => Goal::Wins { side, line: GOAL.set_to(WIN, notation.lang) },
        Outcome::Draw => Goal::OnlyDraws { side, line: GOAL.set_to(DRAW, notation.lang) },
        Outcome::Loss => Goal::Lost { side, key: notation.spelled(GOAL) },
    };
    notation.error(goal, untrue);
}

fn has_wrong_move(position: Position) -> bool {
    position.right_moves() != position.moves()
}

/// Whether some game against the best defence gives the reader a wrong move to avoid.
fn can_go_wrong(position: Position) -> bool {
    let replies = |after: Position| after.best_moves().iter().filter_map(move |reply| after.play(reply));
    has_wrong_move(position)
        || position.moves().iter().filter_map(|cell| position.play(cell)).flat_map(replies).any(can_go_wrong)
}

impl Html<'_> {
    fn exercise(&mut self, exercise: &Exercise) {
        let position = exercise.position;
        let (phrases, board, turn) = (self.wording.phrases, position.board(), position.turn());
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
        let mut description = phrases.speech();
        exercise.labels.describe(description.marks(board).say(Phrase::Turn, turn));
        self.open_picture(&description.finish(), Canvas::ATTRIBUTES);
        self.labelled(&exercise.labels, |canvas| canvas.board(board));
        self.raw("</svg>");
        self.cells(board, &exercise.labels);
        self.raw("</div>");
        self.open_key(Some(turn));
        self.raw("</p></figure>");
        self.actions(&[Action::Hint, Action::Retry]);
        self.status("");
        self.live_key();
        if let Some(hint) = hint {
            self.raw("<details class=\"still\"><summary>").phrase(Phrase::Hint);
            self.raw("</summary><p class=\"own-hint\">").text(&hint).raw("</p></details>");
        }
        if exercise.has_goal {
            self.changing_answer(position);
        } else {
            self.answer(position);
        }
        self.raw("</div>");
    }

    fn answer(&mut self, position: Position) {
        let phrases = self.wording.phrases;
        self.raw("<details><summary>").phrase(Phrase::Answer).raw("</summary><p><b>");
        self.text(&phrases.right_moves(position)).raw("</b></p>");
        for cell in position.right_moves().iter() {
            self.raw("<p>").text(&phrases.speech().reason(position, cell).finish()).raw("</p>");
        }
        self.raw("</details>");
    }

    /// The widget writes it anew at each turn.
    fn changing_answer(&mut self, position: Position) {
        let [moves, reasons, sample] = self.wording.phrases.answer_to_turn(position);
        self.raw("<details class=\"answer\"><summary>").phrase(Phrase::Answer).raw("</summary>");
        self.raw("<p><b>").text(&moves).raw("</b></p><p class=\"reasons\">").text(&reasons);
        self.raw("</p><p class=\"sample\">").text(&sample).raw("</p></details>");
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
}
