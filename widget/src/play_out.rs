//! A position to play to its end against the best defence. Each of the reader's turns is an exercise.

use alloc::{string::String, vec::Vec};

use engine::{Cell, Dice, Position};
use view::{Action, Phrase, Phrases};

use crate::exercise::{SIGNS, Step, judge};
use crate::game::PAUSE_MILLISECONDS;
use crate::{Change, Effect, Event, Exercise, Scene, Tool};

/// Where the page shows each text of [`Phrases::answer_to_turn`].
const ANSWER_PARTS: [&str; 3] = [".answer b", ".answer .reasons", ".answer .sample"];

pub struct PlayOut {
    pub(crate) start: Position,
    /// The author's own, which is about the start.
    hint: Option<String>,
    /// The reader's latest turn.
    pub(crate) turn: Exercise,
    /// After the right moves and their replies. A wrong move stays within `turn`.
    pub(crate) position: Position,
    /// The moves that led to `position`.
    played: Vec<Cell>,
}

impl PlayOut {
    /// The goal is the value of `start`.
    pub fn new(start: Position, hint: Option<String>) -> PlayOut {
        PlayOut { start, turn: Exercise::new(start, hint.clone()), hint, position: start, played: Vec::new() }
    }

    /// Right moves keep the value, so a game that ends has reached its goal.
    pub(crate) fn is_over(&self) -> bool {
        self.position.ending().is_some()
    }

    fn is_readers_turn(&self) -> bool {
        !self.is_over() && self.position.turn() == self.start.turn()
    }

    fn play(&mut self, cell: Cell) -> Option<Effect> {
        self.position = self.position.play(cell)?;
        self.played.push(cell);
        if self.is_readers_turn() {
            self.turn = Exercise::new(self.position, None);
        }
        let awaits_reply = !self.is_readers_turn() && !self.is_over();
        Some(if awaits_reply { Effect::Wait { milliseconds: PAUSE_MILLISECONDS } } else { Effect::Show })
    }

    fn reply(&mut self, dice: Dice) -> Option<Effect> {
        let replies = self.position.natural_moves();
        self.play(replies.iter().nth(dice(replies.len().max(1)))?)
    }

    fn restart(&mut self) {
        *self = PlayOut::new(self.start, self.hint.take());
    }

    /// The board and the words once a move has been accepted.
    fn scene_after(&self, cell: Cell, phrases: &Phrases) -> Scene {
        let (reader, mover) = (self.start.turn(), self.position.turn().other());
        let mut scene = Scene::of(self.position);
        scene.draw(Some(cell));
        let mut speech = phrases.speech();
        speech.say_at(if mover == reader { Phrase::Moved } else { Phrase::ComputerMoved }, mover, cell);
        speech.standing(self.position, Some(reader));
        if self.is_over() {
            speech.say(Phrase::GoalReached, reader);
        }
        scene.status = speech.finish();
        scene.changes.push((SIGNS, Change::Text(String::new())));
        judge(&mut scene, self.is_over().then_some(true));
        scene
    }
}

impl Tool for PlayOut {
    fn handle(&mut self, event: Event, dice: Dice) -> Effect {
        let effect = match event {
            Event::Open => {
                self.restart();
                Some(Effect::Show)
            }
            Event::Action(Action::Retry) if self.is_over() => {
                self.restart();
                Some(self.turn.handle(event, dice))
            }
            Event::Waited if !self.is_readers_turn() => self.reply(dice),
            _ if !self.is_readers_turn() => None,
            _ => match (self.turn.handle(event, dice), self.turn.step) {
                (_, Step::Answered(cell)) if self.turn.is_right() == Some(true) => self.play(cell),
                (effect, _) => Some(effect),
            },
        };
        effect.unwrap_or(Effect::Ignore)
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let is_trying = self.is_readers_turn() && self.turn.step != Step::Unanswered;
        let mut scene = match self.played.last() {
            Some(&cell) if !is_trying => self.scene_after(cell, phrases),
            _ => self.turn.scene(phrases),
        };
        for cell in self.played.iter().rev() {
            let gap = if scene.reply.is_empty() { "" } else { " " };
            scene.reply = String::from(cell.name()) + gap + &scene.reply;
        }
        // The key names the reader's side as the one to move.
        let class = (!self.is_readers_turn()).then_some("past");
        scene.changes.push((".key b", Change::Attribute("class", class)));
        let answer =
            if self.is_readers_turn() { phrases.answer_to_turn(self.position) } else { Default::default() };
        scene.changes.extend(ANSWER_PARTS.into_iter().zip(answer.map(Change::Text)));
        scene.flag(".answer", "hidden", self.is_over());
        scene
    }
}
