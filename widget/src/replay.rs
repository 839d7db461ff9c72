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

pub struct Replay(pub Narration);

impl Replay {
    fn marked_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.record.moves().take(self.0.record.shown()).map(|(_, cell)| cell)
    }

    fn is_at_end(&self) -> bool {
        self.0.record.shown() == self.0.record.moves().count()
    }
}

impl Tool for Replay {
    fn handle(&mut self, event: Event, _: Dice) -> Effect {
        let shown = self.0.record.shown();
        let wanted = match event {
            Event::Open => Some(shown),
            Event::Step(count) => Some(count),
            Event::Action(Action::Back) => shown.checked_sub(1),
            Event::Action(Action::Forward) if !self.is_at_end() => Some(shown + 1),
            Event::Press(pressed) => {
                self.marked_cells().position(|cell| cell == pressed).map(|index| index + 1)
            }
            _ => None,
        };
        let Some(count) = wanted else { return Effect::Ignore };
        self.0.record.show(count);
        Effect::Show
    }

    fn scene(&self, phrases: &Phrases) -> Scene {
        let Narration { record, strong, remarks } = &self.0;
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
        for (number, selector) in (1..).zip(LISTED_MOVES) {
            scene
                .changes
                .push((selector, Change::Attribute("aria-current", (number == shown).then_some("step"))));
        }
        scene
    }
}
