//! One position to solve: a press, a verdict with its reason, and another try.

use alloc::string::String;

use engine::{Cell, Cells, Dice, Position};
use view::{Action, Canvas, Phrase, Phrases, Remark, Stroke};

use crate::{Change, Effect, Event, Scene, Tool};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Unanswered,
    Retrying,
    Hinted,
    Answered(Cell),
}

pub struct Exercise {
    pub(crate) position: Position,
    pub(crate) step: Step,
    /// What the page gave: a script of all the remarks, or at most the author's own hint.
    given: Option<String>,
    /// A pointer, so that a bundle whose exercises all come with scripts holds no code that explains.
    remark: fn(&Exercise, Remark, &Phrases) -> String,
    /// The first wrong answer keeps the right one back; later ones are refuted in full.
    wrong_answers: u8,
}

impl Exercise {
    /// One that explains itself, for a position that the build could not foresee.
    pub fn new(position: Position, own_hint: Option<String>) -> Exercise {
        Exercise {
            remark: |this, remark, phrases| remark.work_out(this.position, this.given.as_deref(), phrases),
            ..Exercise::scripted(position, own_hint)
        }
    }

    /// One that says what is in its [`Remark::script`].
    pub fn scripted(position: Position, script: Option<String>) -> Exercise {
        Exercise {
            position,
            step: Step::Unanswered,
            given: script,
            remark: |this, remark, _| this.scripted_line(remark).into(),
            wrong_answers: 0,
        }
    }

    /// Whether the answer on the board is right. `None` if there is none.
    pub(crate) fn is_right(&self) -> Option<bool> {
        let (cell, _) = self.answer()?;
        Some(self.position.right_moves().contains(cell) && self.scripted_line(Remark::Slip(cell)).is_empty())
    }

    /// Empty if there is no script.
    fn scripted_line(&self, remark: Remark) -> &str {
        self.given.as_deref().and_then(|script| remark.look_up(script)).unwrap_or_default()
    }

    fn answer(&self) -> Option<(Cell, Position)> {
        let Step::Answered(cell) = self.step else { return None };
        Some((cell, self.position.play(cell)?))
    }
}

impl Tool for Exercise {
    fn handle(&mut self, event: Event, _: Dice) -> Effect {
        let (step, effect) = match event {
            Event::Open => {
                self.wrong_answers = 0;
                (Step::Unanswered, Effect::Show)
            }
            Event::Press(cell) if self.answer().is_none() && self.position.moves().contains(cell) => {
                let is_wrong = !self.position.right_moves().contains(cell);
                self.wrong_answers = self.wrong_answers.saturating_add(is_wrong.into());
                (Step::Answered(cell), Effect::Show)
            }
            Event::Action(Action::Hint) => (Step::Hinted, Effect::Show),
            // The button is about to vanish, and must not take the focus with it.
            Event::Action(Action::Retry) => (Step::Retrying, Effect::FocusBoard),
            _ => return Effect::Ignore,
        };
        self.step = step;
        effect
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let answer = self.answer();
        let mut scene = Scene::of(answer.map_or(self.position, |(_, after)| after));
        let mut canvas = Canvas::overlay(&mut scene.picture);
        if answer.is_none() {
            canvas.board(self.position.board());
        }
        let turn = self.position.turn();
        let remark = |remark: Remark| (self.remark)(self, remark, phrases);
        scene.status = match self.step {
            Step::Unanswered => String::new(),
            Step::Retrying => phrases.speech().say(Phrase::Retrying, turn).finish(),
            Step::Hinted => remark(Remark::Hint),
            Step::Answered(cell) => {
                scene.reply = cell.name().into();
                canvas.attempt(self.position, cell);
                let slip = remark(Remark::Slip(cell));
                if self.wrong_answers == 1 && !slip.is_empty() {
                    slip
                } else {
                    Stroke::parse(&remark(Remark::Proof(cell))).for_each(|stroke| canvas.stroke(stroke));
                    remark(Remark::Verdict(cell))
                }
            }
        };
        let mut key = phrases.speech();
        for meaning in canvas.key() {
            key.say(meaning, turn);
        }
        scene.changes.push((SIGNS, Change::Text(key.finish())));
        judge(&mut scene, self.is_right());
        scene
    }
}

/// Where a task's key explains the signs on its board.
pub(crate) const SIGNS: &str = ".signs";

/// A task with a verdict takes no more moves, and offers another try in place of the hint.
pub(crate) fn judge(scene: &mut Scene, is_right: Option<bool>) {
    scene.verdict = is_right.map(|is_right| if is_right { "right" } else { "wrong" });
    if is_right.is_some() {
        scene.open = Cells::NONE;
    }
    scene.flag(Action::Hint.selector(), "hidden", is_right.is_some());
    scene.flag(Action::Retry.selector(), "hidden", is_right.is_none());
}
