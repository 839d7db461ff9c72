//! The boards' state machines, with no browser.

mod analysis;
mod exercises;
mod game;

use engine::Cell;
use view::Phrases;
use widget::{Change, Effect, Event, Scene, Tool};

/// A tool with seeded dice, whose phrases read as their keys and values.
struct Table<T> {
    tool: T,
    seed: u64,
    phrases: Phrases,
}

impl<T: Tool> Table<T> {
    fn open(tool: T) -> Table<T> {
        let phrases = Phrases::new(|phrase| {
            phrase
                .placeholders()
                .unwrap_or_default()
                .iter()
                .fold(phrase.key().to_owned(), |text, name| format!("{text} {{{name}}}"))
        });
        let mut table = Table { tool, seed: 1, phrases };
        table.send(Event::Open);
        table
    }

    fn send(&mut self, event: Event) -> Effect {
        let seed = &mut self.seed;
        self.tool.handle(event, &mut |bound| {
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (*seed >> 33) as usize % bound
        })
    }

    /// Presses each cell named, and gives the last effect.
    fn press(&mut self, cells: &str) -> Effect {
        cells.split(' ').fold(Effect::Ignore, |_, name| self.send(Event::Press(Cell::named(name).unwrap())))
    }

    fn scene(&self) -> Scene {
        self.tool.scene(&self.phrases)
    }

    fn board(&self) -> String {
        let board = self.scene().board;
        Cell::ALL.map(|cell| board.at(cell).map_or("-", |mark| mark.name())).concat()
    }

    fn content(&self, selector: &str) -> String {
        let content = |(target, change)| match change {
            Change::Text(text) | Change::Markup(text) if target == selector => Some(text),
            _ => None,
        };
        self.scene().changes.into_iter().find_map(content).unwrap()
    }
}
