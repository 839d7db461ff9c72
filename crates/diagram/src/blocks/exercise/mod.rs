//! An `exercise` block: one move to find, or a game to play out.

mod find;

use engine::{Cell, Cells, Outcome, Position};
use problem::kinds::{self, Goal, Need};
use problem::{Fault, Name, Place};
use view::{Action, Bundle, Hook, Phrase, Record, Remark};
use words::Boards;

use crate::content::Content;
use crate::labels::{LABELS, Labels};
use crate::markup::Html;
use crate::names::{ANSWER, CAPTION, DRAW, HINT, TURN, WIN, WORDS};
use crate::notation::Notation;
use crate::situation::{require_position, settle};
use crate::{Kind, answer};
use find::{FIND, Find};

const GOAL: Name = Name::new("goal", "цель");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    position: Position,
    question: Option<String>,
    hint: Option<String>,
    labels: Labels,
    /// The goal itself is the position's value.
    has_goal: bool,
    find: Option<Find>,
}

impl Content for Exercise {
    fn keys() -> &'static [Name] {
        &[TURN, CAPTION, GOAL, FIND, ANSWER, HINT, LABELS, WORDS]
    }

    fn claim_keys() -> &'static [Name] {
        &[GOAL, FIND]
    }

    fn values() -> Vec<Name> {
        vec![WIN, DRAW, Find::Block.name(), Find::Fork.name()]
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
        let find = Find::check(notation, position);
        let accepted = accepted_moves(position, find);
        prove_answer(notation, accepted);
        if !(if has_goal { can_go_wrong(position) } else { accepted != position.moves() }) {
            let position = notation.spelled(Kind::Position.name());
            notation.faults.push(Fault::warning(board.place, kinds::Block::NothingToFind { position }));
        }
        Some(Exercise {
            position,
            question: notation.text(CAPTION),
            hint: notation.text(HINT),
            labels,
            has_goal,
            find,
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

    fn task(&self) -> Option<String> {
        Some(self.name())
    }

    fn greater_bundle(&self) -> Option<Bundle> {
        self.has_goal.then(|| Hook::PlayOut.bundle())
    }
}

impl Exercise {
    /// Its position, and whether it is played out. `find` makes it another task only by refusing a right move.
    fn name(&self) -> String {
        let start = Record::new(self.position.board(), self.position.turn()).text();
        match self.find {
            Some(find) if self.accepted() != self.position.right_moves() => start + "-" + find.name().english,
            _ if self.has_goal => start + "+",
            _ => start,
        }
    }

    fn accepted(&self) -> Cells {
        accepted_moves(self.position, self.find)
    }
}

fn accepted_moves(position: Position, find: Option<Find>) -> Cells {
    find.map_or_else(|| position.right_moves(), |find| find.moves(position))
}

/// An answer that names only some of the moves is true, but the author should know that others pass.
fn prove_answer(notation: &mut Notation, accepted: Cells) -> Option<()> {
    let stated = answer::read_cells(notation)?;
    let untrue = answer::refute(stated.value, accepted, notation.lang)?;
    if !stated.value.is_empty() && (stated.value & !accepted).is_empty() {
        notation.faults.push(Fault::warning(stated.place, untrue));
    } else {
        notation.error(stated.place, untrue);
    }
    Some(())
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
        self.raw("<div class=\"exercise\"").hook(Hook::Exercise, Some(&start)).task_name(&exercise.name());
        let hint = exercise.hint.as_deref().map(self.wording.typeset);
        let remarks = if exercise.has_goal {
            self.hook(Hook::PlayOut, Some(&start));
            hint.clone()
        } else {
            let declined = position.right_moves() & !exercise.accepted();
            let decline = |cell: Cell| {
                let find = exercise.find.filter(|_| declined.contains(cell))?;
                Some(find.decline(position, cell, phrases))
            };
            Some(Remark::script_declining(position, hint.as_deref(), phrases, decline))
        };
        if let Some(remarks) = remarks {
            self.flag(Remark::ATTRIBUTE, true).raw("=\"").text(&remarks).raw("\"");
        }
        self.raw(">");
        self.open_question(exercise);
        self.open_task_board(board, Some(turn), &exercise.labels);
        self.cells(board, &exercise.labels);
        self.raw("</div>");
        self.open_key(Some(turn));
        self.raw("</p></figure>");
        self.actions(&[Action::Hint, Action::Retry]);
        self.status("");
        self.live_key();
        self.folded_hint(hint.as_deref());
        if exercise.has_goal {
            self.changing_answer(position);
        } else {
            self.answer(position, exercise.accepted());
        }
        self.raw("</div>");
    }

    fn answer(&mut self, position: Position, accepted: Cells) {
        let phrases = self.wording.phrases;
        self.raw("<details><summary>").phrase(Phrase::Answer).raw("</summary><p><b>");
        self.text(&phrases.moves_to_play(accepted, position.turn())).raw("</b></p>");
        for cell in accepted.iter() {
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
            (None, false) => {
                let task = exercise.find.map_or(Phrase::TaskAny, Find::task);
                Some(phrases.speech().say(task, position.turn()).finish())
            }
            (Some(_), false) => None,
        };
        let lines: Vec<String> =
            own.into_iter().chain(stock).map(|line| (self.wording.typeset)(&line)).collect();
        self.open_task(&lines, Some(position.turn()));
    }
}
