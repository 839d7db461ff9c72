//! Endless exercises by topic, with a count of the run.

use engine::{Dice, Mark, Position, Topic};
use view::{Action, Phrase, Phrases, Setting};

use crate::deck::Deck;
use crate::exercise::Step;
use crate::{Change, Effect, Event, Exercise, Scene, Tool};

/// What the next answer does to the score.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Credit {
    Full,
    Hinted,
    Counted,
}

pub struct Practice {
    /// `None` is mixed.
    topic: Option<Topic>,
    /// One for each topic, then the mixed one.
    decks: [Deck; 5],
    /// `None` until the page opens.
    exercise: Option<Exercise>,
    credit: Credit,
    solved: usize,
    tried: usize,
}

impl Default for Practice {
    fn default() -> Practice {
        Practice {
            topic: None,
            decks: Default::default(),
            exercise: None,
            credit: Credit::Full,
            solved: 0,
            tried: 0,
        }
    }
}

impl Practice {
    fn position(&self) -> Position {
        self.exercise.as_ref().map_or(Position::start(Mark::X), |exercise| exercise.position)
    }

    fn deal(&mut self, dice: Dice) {
        let current = self.position();
        let deck = &mut self.decks[self.topic.map_or(Topic::ALL.len(), |topic| topic as usize)];
        self.exercise = deck.deal(self.topic, current, dice).map(Exercise::new);
        self.credit = Credit::Full;
    }

    fn attempt(&mut self, event: Event, dice: Dice) -> Effect {
        let Some(exercise) = &mut self.exercise else { return Effect::Ignore };
        let effect = exercise.handle(event, dice);
        match (exercise.step, self.credit) {
            (Step::Hinted, Credit::Full) => self.credit = Credit::Hinted,
            (Step::Answered(cell), Credit::Full | Credit::Hinted) => {
                self.tried += 1;
                self.solved += usize::from(
                    self.credit == Credit::Full && exercise.position.right_moves().contains(cell),
                );
                self.credit = Credit::Counted;
            }
            _ => {}
        }
        effect
    }
}

impl Tool for Practice {
    fn handle(&mut self, event: Event, dice: Dice) -> Effect {
        match event {
            Event::Open => {
                (self.solved, self.tried) = (0, 0);
                self.deal(dice);
            }
            Event::Setting(Setting::Topic(topic)) => {
                self.topic = topic;
                if self.exercise.is_some() {
                    self.deal(dice);
                }
            }
            Event::Action(Action::Next) => self.deal(dice),
            _ => return self.attempt(event, dice),
        }
        Effect::Show
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let position = self.position();
        let Some(exercise) = &self.exercise else { return Scene::of(position) };
        let mut scene = exercise.scene(phrases);
        let task = match self.topic {
            Some(Topic::Win) => Phrase::TaskWin,
            Some(Topic::Block) => Phrase::TaskBlock,
            Some(Topic::Fork) => Phrase::TaskFork,
            Some(Topic::PreventFork) => Phrase::TaskPrevent,
            None => Phrase::TaskAny,
        };
        let (mut speech, turn) = (phrases.speech(), position.turn());
        match exercise.step {
            Step::Unanswered | Step::Retrying => {
                scene.status = speech.say(Phrase::Turn, turn).say(task, turn).finish();
                scene.spoken = speech.marks(position.board()).finish();
            }
            // The status is the only place here that shows the turn.
            Step::Hinted => scene.status = speech.say(Phrase::Turn, turn).hint(position).finish(),
            Step::Answered(_) => {}
        }
        let score = speech
            .say_numbers(Phrase::Score, turn, [("solved", self.solved), ("tried", self.tried)])
            .finish();
        scene.changes.push((".score", Change::Text(score)));
        scene
    }
}
