//! What the boards can say, found by running the widget's own tools over the whole game.

use std::collections::BTreeSet;

use browser::Tab;
use engine::{Cell, Position};
use view::{Action, Bundle, Hook, Phrases, Record};
use widget::{Event, Exercise, Tool, tool_for};

/// More than one, since a shorter text may wrap worse.
const KEPT: usize = 100;
/// Far more than it takes for the computer to win on every line.
const GAMES: usize = 2000;

/// The longest texts of this kind of board, in the words of the open page.
pub(super) fn longest_statuses(page: &dyn Tab, hook: Hook) -> Vec<String> {
    let packed = page.collect("script[data-phrases]", "element.dataset.phrases").concat();
    let bundle: Bundle = hook.bundle();
    let phrases = Phrases::unpack(&packed, bundle);
    let mut seed: u64 = 1;
    let mut dice = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let mut texts: BTreeSet<String> = BTreeSet::new();
    let mut hear = |start: &str, events: &[Event]| {
        let mut tool: Box<dyn Tool> = match Record::parse_position(start) {
            // Practice deals at random, and gives an exercise's verdicts.
            Some(position) if hook == Hook::Practice => Box::new(Exercise::new(position, None)),
            _ => tool_for(hook, start, None, bundle).unwrap(),
        };
        tool.handle(Event::Open, &mut dice);
        for &event in events {
            tool.handle(event, &mut dice);
            texts.insert(tool.scene(&phrases).status);
        }
    };
    if hook == Hook::Game {
        for game in 0..GAMES {
            let presses = (0..9).map(|step| Cell::ALL[(game / 9_usize.pow(step % 4) + step as usize) % 9]);
            hear("", &presses.flat_map(|cell| [Event::Press(cell), Event::Waited]).collect::<Vec<_>>());
        }
    } else {
        for position in Position::all() {
            let start = Record::new(position.board(), position.turn()).text();
            for cell in position.moves().iter() {
                // Only the second wrong answer gets the whole explanation.
                hear(&start, &[Event::Press(cell), Event::Action(Action::Hint), Event::Press(cell)]);
            }
        }
    }
    let mut texts: Vec<String> = texts.into_iter().collect();
    texts.sort_by_key(|text| usize::MAX - text.chars().count());
    texts.truncate(KEPT);
    assert!(texts[0].chars().count() > 50, "{texts:?}");
    texts
}
