use std::collections::BTreeSet;

use view::Hook;
use widget::{Effect, Event};

use crate::{Table, controls};

#[test]
fn a_tool_answers_its_own_controls_and_no_others() {
    for &hook in Hook::ALL {
        let (start, own) = match hook {
            Hook::Game => ("", "first level mode new-game"),
            Hook::Exercise | Hook::PlayOut => ("X-O------.X", "hint retry"),
            Hook::Replay => ("---------.X.A1B2.1\n\na\nb\nc", "back forward whole"),
            Hook::Practice => ("", "hint next retry theme"),
            Hook::Analysis => ("---------.X.A1B2.1", "back clear copy forward press turn"),
        };
        let mut answered = BTreeSet::new();
        for event in controls(hook.bundle()) {
            let mut table = Table::open(hook, start);
            let before = table.scene();
            match (table.send(event), event) {
                (Effect::Ignore, _) => assert_eq!(table.scene(), before, "{hook:?} {event:?}"),
                (_, Event::Setting(setting)) => answered.extend([setting.group().name()]),
                (_, Event::Action(action)) => answered.extend([action.name()]),
                _ => unreachable!("{event:?} is no control"),
            }
        }
        assert_eq!(Vec::from_iter(answered).join(" "), own, "{hook:?}");
    }
}
