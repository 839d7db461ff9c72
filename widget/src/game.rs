//! The article's game: no undo, history or coaching.

use engine::{Cell, Dice, Level, Mark, Position};
use view::{Action, Group, Opponent, Phrase, Phrases, Setting};

use crate::{Effect, Event, Scene, Tool};

/// Long enough for the reader's mark to be drawn and a double tap to pass.
pub(crate) const PAUSE_MILLISECONDS: i32 = 450;
const READER: Mark = Mark::X;

pub struct Game {
    with_friend: bool,
    level: Level,
    first: Mark,
    position: Position,
    latest: Option<Cell>,
    was_restarted: bool,
}

impl Default for Game {
    fn default() -> Game {
        let position = Position::start(Mark::X);
        Game {
            with_friend: false,
            level: Level::Normal,
            first: Mark::X,
            position,
            latest: None,
            was_restarted: false,
        }
    }
}

impl Game {
    fn is_computers(&self, side: Mark) -> bool {
        !self.with_friend && side != READER
    }

    fn awaits_computer(&self) -> bool {
        self.is_computers(self.position.turn()) && self.position.ending().is_none()
    }

    fn play(&mut self, cell: Cell) -> Option<()> {
        self.position = self.position.play(cell)?;
        self.latest = Some(cell);
        Some(())
    }

    fn restart(&mut self, by_reader: bool) {
        self.position = Position::start(self.first);
        self.latest = None;
        self.was_restarted = by_reader;
    }

    /// `None` if the setting is not a game's.
    fn set(&mut self, setting: Setting) -> Option<()> {
        match setting {
            Setting::Opponent(opponent) => self.with_friend = opponent == Opponent::Friend,
            Setting::First(first) => self.first = first,
            Setting::Level(level) => self.level = level,
            _ => return None,
        }
        Some(())
    }

    /// `None` if the event changes nothing.
    fn apply(&mut self, event: Event, dice: Dice) -> Option<()> {
        match event {
            Event::Press(cell) if !self.awaits_computer() => self.play(cell)?,
            Event::Waited if self.awaits_computer() => self.play(self.level.choose(self.position, dice)?)?,
            Event::Open => self.restart(false),
            Event::Action(Action::NewGame) => self.restart(true),
            Event::Setting(setting) => {
                self.set(setting)?;
                self.restart(true);
            }
            _ => return None,
        }
        Some(())
    }
}

impl Tool for Game {
    fn handle(&mut self, event: Event, dice: Dice) -> Effect {
        match self.apply(event, dice) {
            None => Effect::Ignore,
            Some(()) if self.awaits_computer() => Effect::Wait { milliseconds: PAUSE_MILLISECONDS },
            Some(()) => Effect::Show,
        }
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let mut scene = Scene::of(self.position);
        scene.draw(self.latest);
        scene.flag(Group::Level.selector(), "disabled", self.with_friend);

        let mut speech = phrases.speech();
        let mover = self.position.turn().other();
        match self.latest {
            Some(cell) if self.is_computers(mover) => speech.say_at(Phrase::ComputerMoved, mover, cell),
            Some(cell) => speech.say_at(Phrase::Moved, mover, cell),
            None if self.was_restarted => speech.say(Phrase::Restarted, mover),
            None => &mut speech,
        };
        scene.status = speech.standing(self.position, (!self.with_friend).then_some(READER)).finish();
        scene
    }
}
