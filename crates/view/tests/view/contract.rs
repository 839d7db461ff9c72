use view::{Action, Bundle, Drill, Phrase, Phrases, Radio, Setting};

use crate::{RUSSIAN, phrases};

#[test]
fn a_bundle_gets_its_own_phrases_and_those_of_smaller_ones() {
    let russian = phrases(RUSSIAN);
    for (bundle, has) in [
        (Bundle::Play, &[Some(Bundle::Play)][..]),
        (Bundle::Study, &[Some(Bundle::Play), Some(Bundle::Study)]),
    ] {
        let packed = russian.pack(bundle);
        let unpacked = Phrases::unpack(&packed, bundle);
        let wanted: Vec<Phrase> =
            Phrase::ALL.iter().copied().filter(|phrase| has.contains(&phrase.bundle())).collect();
        assert_eq!(packed.lines().count(), wanted.len());
        for phrase in wanted {
            assert_eq!(unpacked.get(phrase), russian.get(phrase));
        }
    }
}

#[test]
#[should_panic(expected = "`practice.score` is not in this bundle")]
fn a_phrase_that_the_bundle_lacks_is_not_silently_empty() {
    Phrases::unpack(&phrases(RUSSIAN).pack(Bundle::Play), Bundle::Play).get(Phrase::Score);
}

#[test]
fn every_control_is_read_back_as_itself() {
    for radio in Radio::ALL {
        assert_eq!(
            Setting::named(radio.setting.group().name(), radio.value, Bundle::Study),
            Some(radio.setting)
        );
    }
    for &action in Action::ALL {
        assert_eq!(Action::named(action.name(), Bundle::Study), Some(action));
    }
}

#[test]
fn a_control_needs_both_a_known_name_and_one_of_its_values() {
    for (name, value) in [("colour", "friend"), ("mode", "red"), ("mode", "X"), ("", "")] {
        assert_eq!(Setting::named(name, value, Bundle::Study), None, "{name}={value}");
    }
    assert_eq!(Action::named("undo", Bundle::Study), None);
}

#[test]
fn each_drill_has_the_radio_button_of_its_name() {
    for drill in Drill::ALL {
        assert_eq!(Setting::named("theme", drill.name(), Bundle::Study), Some(Setting::Topic(drill)));
    }
}
