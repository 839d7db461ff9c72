//! A `question` block: asked of a board and answered by the solver, or with the author's own number or options.
//!
//! The build words every reply, so a page needs only `question.js` and no wasm.

mod ask;
mod markup;
mod name;
mod number;
mod options;
mod replies;

use engine::{Board, Mark};
use problem::kinds::{self, Need};
use problem::{Name, Place};
use words::Boards;

use crate::content::Content;
use crate::labels::{LABELS, Labels};
use crate::markup::Html;
use crate::names::{ANSWER, HINT, TEXT, TURN, WORDS};
use crate::notation::Notation;
use crate::situation::{Situation, require_position, settle};
use ask::{ASK, Ask};
use number::Number;
use options::Choice;

pub(crate) use name::tell_apart;

const WHY: Name = Name::new("why", "почему");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    grid: Option<(Board, Situation)>,
    labels: Labels,
    text: Option<String>,
    form: Form,
    hint: Option<String>,
    why: Option<String>,
    /// Whether only its text tells it from another question on its page.
    has_namesake: bool,
}

/// How a question is answered.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    Solved(Ask),
    Number(Number),
    Options(Vec<Choice>),
}

impl Content for Question {
    fn keys() -> &'static [Name] {
        &[TURN, TEXT, ASK, ANSWER, HINT, WHY, LABELS, WORDS]
    }

    fn claim_keys() -> &'static [Name] {
        &[ASK]
    }

    fn values() -> Vec<Name> {
        ask::SUBJECTS.map(|(name, _)| name).into()
    }

    fn check(notation: &mut Notation) -> Option<Question> {
        let needs_grid = [ASK, TURN, LABELS].into_iter().find(|&key| notation.has(key));
        let grid = match (notation.grid_place(), needs_grid) {
            (Some(_), _) => Some(settle(notation)?),
            (None, Some(key)) => {
                notation
                    .error(notation.key_place(key)?, kinds::Question::NoGrid { key: notation.spelled(key) });
                return None;
            }
            (None, None) => None,
        };
        let text = notation.text(TEXT);
        let form = match grid {
            Some((board, situation)) if notation.has(ASK) => {
                options::forbid_beside(notation, ASK)?;
                Form::Solved(Ask::check(notation, board, situation)?)
            }
            Some((board, situation @ Situation::Impossible(_))) => {
                require_position(notation, board.value, situation, board.place, Need::Question);
                return None;
            }
            _ => own_form(notation, text.as_deref())?,
        };
        Some(Question {
            grid: grid.map(|(board, situation)| (board.value, situation)),
            labels: Labels::read(notation),
            text,
            form,
            hint: notation.text(HINT),
            why: notation.text(WHY),
            has_namesake: false,
        })
    }

    fn boards(&self) -> Boards {
        match self.grid {
            Some((_, Situation::Playing(position, _))) => [position].into_iter().collect(),
            Some((board, _)) => Boards::of_marks(board),
            None => Boards::default(),
        }
    }

    fn write(&self, html: &mut Html) {
        html.question(self);
    }

    fn worded_keys(&self) -> Vec<(Name, Boards)> {
        vec![(TEXT, self.boards()), (WHY, self.boards())]
    }

    fn caption(&self) -> Option<&str> {
        self.text.as_deref()
    }

    fn task(&self) -> Option<String> {
        Some(self.name())
    }
}

impl Question {
    /// The side to move, unless that is unknown or would tell that the board is possible.
    fn turn(&self) -> Option<Mark> {
        match (&self.form, self.grid?) {
            (Form::Solved(Ask::Possible(_)), _) => None,
            (_, (_, Situation::Playing(position, _))) => Some(position.turn()),
            _ => None,
        }
    }
}

/// For a question that the author answers.
fn own_form(notation: &mut Notation, text: Option<&str>) -> Option<Form> {
    let form = if let Some(answer) = notation.entry(ANSWER) {
        options::forbid_beside(notation, ANSWER)?;
        Form::Number(Number::check(notation, answer)?)
    } else if notation.options.is_empty() {
        // A line that could not be read may be the answer.
        if !notation.faults.has_errors() {
            let [ask, answer] = [ASK, ANSWER].map(|key| notation.spelled(key));
            notation.error(Place::Whole, kinds::Question::NoAnswer { ask, answer });
        }
        return None;
    } else {
        Form::Options(options::check(notation, text.unwrap_or_default())?)
    };
    if text.is_none() && !notation.faults.has_errors() {
        notation.error(Place::Whole, kinds::Question::NoText { key: notation.spelled(TEXT) });
    }
    Some(form)
}
