//! One position to solve: a press, a verdict with its reason, and another try.

use engine::{Cell, Cells, Dice, Position};
use view::{Action, Canvas, Phrase, Phrases};

use crate::{Effect, Event, Scene, Tool};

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
}

impl Exercise {
    pub fn new(position: Position) -> Exercise {
        Exercise { position, step: Step::Unanswered }
    }

    fn answer(&self) -> Option<(Cell, Position)> {
        let Step::Answered(cell) = self.step else { return None };
        Some((cell, self.position.play(cell)?))
    }
}

impl Tool for Exercise {
    fn handle(&mut self, event: Event, _: Dice) -> Effect {
        let (step, effect) = match event {
            Event::Open => (Step::Unanswered, Effect::Show),
            Event::Press(cell) if self.answer().is_none() && self.position.moves().contains(cell) => {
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
        if let Some((cell, _)) = answer {
            Canvas::new(&mut scene.picture).verdict(self.position, cell);
            scene.verdict = Some(if self.position.right_moves().contains(cell) { "right" } else { "wrong" });
            scene.open = Cells::NONE;
        } else {
            scene.draw(None);
        }
        scene.flag(Action::Hint.selector(), "hidden", answer.is_some());
        scene.flag(Action::Retry.selector(), "hidden", answer.is_none());

        let mut speech = phrases.speech();
        scene.status = match self.step {
            Step::Unanswered => &mut speech,
            Step::Retrying => speech.say(Phrase::Retrying, self.position.turn()),
            Step::Hinted => speech.hint(self.position),
            Step::Answered(cell) => speech.verdict(self.position, cell),
        }
        .finish();
        scene
    }
}
