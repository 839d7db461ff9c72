//! The boards' state machines, with no browser.

mod analysis;
mod contract;
mod exercises;
mod game;
mod phrases;
mod play_out;
mod replay;

use std::sync::LazyLock;

use engine::Cell;
use view::{Action, Bundle, Hook, Phrase, Phrases, Radio, Record, Remark, Setting};
use widget::{Change, Effect, Event, Scene, Tool, tool_for};

/// Only what a page hands to this bundle, so that any other phrase panics. Each reads as its key and values.
fn packed_phrases(bundle: Bundle) -> &'static Phrases {
    fn unpacked(bundle: Bundle) -> Phrases {
        let text = |phrase: Phrase| {
            let names = phrase.placeholders().unwrap_or_default().iter();
            names.fold(phrase.key().to_owned(), |text, name| format!("{text} {{{name}}}"))
        };
        Phrases::unpack(&Phrases::new(text).pack(bundle), bundle)
    }
    static PLAY: LazyLock<Phrases> = LazyLock::new(|| unpacked(Bundle::Play));
    static STUDY: LazyLock<Phrases> = LazyLock::new(|| unpacked(Bundle::Study));
    match bundle {
        Bundle::Play => &PLAY,
        Bundle::Study => &STUDY,
    }
}

/// The events that this bundle makes of every board's radios and buttons.
fn controls(bundle: Bundle) -> Vec<Event<'static>> {
    let setting = |radio: &Radio| Setting::named(radio.setting.group().name(), radio.value, bundle);
    let actions = Action::ALL.iter().filter_map(|action| Action::named(action.name(), bundle));
    Radio::ALL.iter().filter_map(setting).map(Event::Setting).chain(actions.map(Event::Action)).collect()
}

const EMPTY: &str = "---------.X";

/// A tool as its smallest bundle has it, with seeded dice.
struct Table {
    tool: Box<dyn Tool>,
    seed: u64,
    phrases: &'static Phrases,
}

fn roll(seed: &mut u64, bound: usize) -> usize {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*seed >> 33) as usize % bound
}

impl Table {
    fn open(hook: Hook, start: &str) -> Table {
        // The build has every phrase.
        let script = |position| Remark::script(position, None, packed_phrases(Bundle::Study));
        let remarks = Record::parse_position(start).filter(|_| hook == Hook::Exercise).map(script);
        let tool = tool_for(hook, start, remarks, hook.bundle()).expect("the hook's bundle has its tool");
        let mut table = Table { tool, seed: 1, phrases: packed_phrases(hook.bundle()) };
        table.send(Event::Open);
        table
    }

    fn send(&mut self, event: Event) -> Effect {
        self.tool.handle(event, &mut |bound| roll(&mut self.seed, bound))
    }

    /// Presses each cell named, and gives the last effect.
    fn press(&mut self, cells: &str) -> Effect {
        cells.split(' ').fold(Effect::Ignore, |_, name| self.send(Event::Press(Cell::named(name).unwrap())))
    }

    fn scene(&self) -> Scene {
        self.tool.scene(self.phrases)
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
