//! An annotated game to step through. The build has already worded every step.

use engine::{Cell, Dice};
use view::{Action, Narration, Phrase, Phrases};

use crate::{Change, Effect, Event, Scene, Tool};

const LISTED_MOVES: [&str; 9] = [
    "li:nth-child(1)",
    "li:nth-child(2)",
    "li:nth-child(3)",
    "li:nth-child(4)",
    "li:nth-child(5)",
    "li:nth-child(6)",
    "li:nth-child(7)",
    "li:nth-child(8)",
    "li:nth-child(9)",
];

pub struct Replay {
    narration: Narration,
    /// The most moves that have been on the board. The list keeps the rest back, as a comment may ask for the next.
    reached: usize,
    /// Whether the reader has asked for the whole list.
    is_whole: bool,
}

impl Replay {
    pub fn new(narration: Narration) -> Replay {
        Replay { narration, reached: 0, is_whole: false }
    }

    fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        self.narration.record.moves().take(self.narration.record.shown()).map(|(_, cell)| cell)
    }

    fn is_at_end(&self) -> bool {
        self.narration.record.shown() == self.narration.record.moves().count()
    }
}

impl Tool for Replay {
    fn handle(&mut self, event: Event, _: Dice) -> Effect {
        let shown = self.narration.record.shown();
        let wanted = match event {
            Event::Open => Some(shown),
            Event::Step(count) => Some(count),
            Event::Action(Action::Back) => shown.checked_sub(1),
            Event::Action(Action::Forward) if !self.is_at_end() => Some(shown + 1),
            Event::Action(Action::Whole) => {
                self.is_whole = !self.is_whole;
                Some(shown)
            }
            Event::Press(pressed) => {
                self.marked_cells().position(|cell| cell == pressed).map(|index| index + 1)
            }
            _ => None,
        };
        let Some(count) = wanted else { return Effect::Ignore };
        self.narration.record.show(count);
        self.reached = self.reached.max(self.narration.record.shown());
        Effect::Show
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let Narration { record, strong, remarks } = &self.narration;
        let (board, turn, shown) = (record.board(), record.turn(), record.shown());
        let ending = record.position().and_then(|position| position.ending());
        let mut scene = Scene::new(board, turn, ending);
        scene.open = self.marked_cells().collect();
        let mut canvas = scene.draw(self.marked_cells().last());
        canvas.annotations(record, *strong);
        if ending.is_none() && shown > 0 {
            // A cell that both sides want shows the mark of the side that moves next.
            [turn, turn.other()].into_iter().for_each(|mark| canvas.threats(board, mark));
            scene.spoken = phrases.speech().threats(board).say(Phrase::Turn, turn).finish();
        }
        scene.status = remarks.get(shown).cloned().unwrap_or_default();
        scene.flag(Action::Back.selector(), "aria-disabled", shown == 0);
        scene.flag(Action::Forward.selector(), "aria-disabled", self.is_at_end());
        let pressed = if self.is_whole { "true" } else { "false" };
        scene.changes.push((Action::Whole.selector(), Change::Attribute("aria-pressed", Some(pressed))));
        scene.flag("ol,.result", "data-whole", self.is_whole);
        scene.flag(".result", "data-ahead", !self.is_whole && self.reached < record.moves().count());
        for (number, selector) in (1..).zip(LISTED_MOVES) {
            scene.flag(selector, "data-ahead", !self.is_whole && number > self.reached);
            scene
                .changes
                .push((selector, Change::Attribute("aria-current", (number == shown).then_some("step"))));
        }
        scene
    }
}
