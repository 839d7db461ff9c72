//! Endless exercises by topic, with a count of the run.

use alloc::{boxed::Box, string::String};

use engine::{Dice, Mark, Position};
use view::{Action, Drill, Group, Phrase, Phrases, Setting};

use crate::exercise::Step;
use crate::run::{Credit, Run};
use crate::task::Task;
use crate::{Change, Effect, Event, Exercise, PlayOut, Scene, Tool};

#[derive(Default)]
pub struct Practice {
    run: Run,
    /// `None` until the page opens.
    task: Option<Box<dyn Task>>,
}

impl Practice {
    fn position(&self) -> Position {
        self.run.position().unwrap_or(Position::start(Mark::X))
    }

    fn deal(&mut self, drill: Drill, dice: Dice) {
        self.run.deal(drill, self.position(), dice);
        self.set_task();
    }

    fn set_task(&mut self) {
        self.task = self.run.position().map(|position| -> Box<dyn Task> {
            match self.run.drill {
                Drill::PlayOut => Box::new(PlayOut::new(position, None)),
                _ => Box::new(Exercise::new(position, None)),
            }
        });
    }

    fn attempt(&mut self, event: Event, dice: Dice) -> Effect {
        let Some(task) = &mut self.task else { return Effect::Ignore };
        let effect = task.handle(event, dice);
        if event == Event::Action(Action::Hint) && effect != Effect::Ignore && self.run.credit == Credit::Full
        {
            self.run.credit = Credit::Hinted;
        }
        if let Some(is_solved) = task.is_solved() {
            self.run.count(is_solved);
        }
        effect
    }
}

impl Tool for Practice {
    fn handle(&mut self, event: Event, dice: Dice) -> Effect {
        match event {
            Event::Open => {
                (self.run.solved, self.run.tried) = (0, 0);
                self.deal(self.run.drill, dice);
            }
            Event::Recall(text) => {
                let Some(run) = Run::parse(text) else { return Effect::Ignore };
                self.run = run;
                self.set_task();
            }
            Event::Setting(Setting::Topic(drill)) if self.task.is_none() => self.run.drill = drill,
            Event::Setting(Setting::Topic(drill)) => self.deal(drill, dice),
            Event::Action(Action::Next) => self.deal(self.run.drill, dice),
            _ => return self.attempt(event, dice),
        }
        Effect::Show
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let position = self.position();
        let Some(task) = &self.task else { return Scene::of(position) };
        let mut scene = task.scene(phrases);
        let (mut speech, turn) = (phrases.speech(), position.turn());
        match task.opening() {
            Some(Step::Unanswered | Step::Retrying) => {
                speech.say(Phrase::Turn, turn);
                scene.status = match self.run.drill {
                    Drill::Topic(topic) => speech.say(Phrase::task(Some(topic)), turn),
                    Drill::Mixed => speech.say(Phrase::task(None), turn),
                    Drill::PlayOut => speech.goal(position),
                }
                .finish();
                scene.spoken = speech.marks(position.board()).finish();
            }
            // The status is the only place here that shows the turn.
            Some(Step::Hinted) => scene.status = speech.say(Phrase::Turn, turn).hint(position).finish(),
            Some(Step::Answered(_)) | None => {}
        }
        let score = speech
            .say_numbers(Phrase::Score, turn, [("solved", self.run.solved), ("tried", self.run.tried)])
            .finish();
        scene.changes.extend([
            (".score", Change::Text(score)),
            (Group::Topic.selector(), Change::Check(self.run.drill.name())),
        ]);
        scene
    }

    fn memory(&self) -> Option<String> {
        Some(self.run.text())
    }
}
