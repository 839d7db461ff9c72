//! The store comes to hold the course, whatever happens on the way.

use editor::keeping::Header;
use editor::{Action, Event, archive};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::desk::{Desk, content};

#[test]
fn the_starter_is_stored_only_once_it_is_changed() {
    let mut desk = Desk::new();
    assert!(desk.open("practice.md").press(Action::SwitchLanguage, "").store.is_empty());
    assert!(desk.text.contains("# My first lesson"), "{}", desk.text);
    desk.open("practice.md").write("# Mine").open("index.md").press(Action::SwitchLanguage, "");
    let stored = desk.store.values().next().unwrap();
    assert_eq!((&stored.files, stored.header.page.as_str()), (desk.editor.files(), "content/practice.md"));
}

#[test]
fn another_course_waits_for_the_last_key_to_be_stored() {
    let mut desk = Desk::with(&[("index.md", "# Раз")]);
    desk.is_paused = true;
    desk.write("# Два")
        .write("# Три")
        .give("a.zip", archive::of_course(&content(&[("index.md", "# Другой")])));
    assert_eq!(desk.text, "# Три");
    assert_eq!(desk.resume().text, "# Другой");
    assert_eq!(desk.store["given"].files["content/index.md"], "# Три");
    assert!(desk.preview.contains("Другой"));
}

#[test]
fn a_course_that_is_kept_nowhere_is_left_only_on_purpose() {
    let mut desk = Desk::new();
    desk.is_store_full = true;
    desk.write("# Моё").press(Action::NewCourse, "").press(Action::CloseDialog, "");
    assert!(desk.text == "# Моё" && desk.editor.is_at_risk() && desk.region("dialog").is_empty());
    desk.press(Action::NewCourse, "").press(Action::Abandon, "");
    assert!(desk.text.contains("Мой первый урок") && !desk.editor.is_at_risk());
}

#[test]
fn a_later_form_is_left_alone() {
    let header = Header { format: 2, ..Header::default() };
    assert_eq!(Header::from_json(&header.to_json()), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_store_and_the_preview_catch_up_after_any_trouble(moves in prop::collection::vec(0..10u8, 0..24)) {
        let mut desk = Desk::with(&[("index.md", "# Курс\n\n")]);
        desk.is_paused = true;
        for (number, kind) in moves.into_iter().enumerate() {
            match kind {
                0 => desk.is_store_full = !desk.is_store_full,
                1 => desk.store.clear(),
                2 => desk.store.values_mut().for_each(|stored| stored.header.revision += 1),
                3 => _ = desk.fill(Action::AddPage, &[("title", "Урок")]),
                4 => _ = desk.press(Action::Undo, ""),
                5 => _ = desk.write(&format!("# Текст {number}")),
                _ => _ = desk.step(),
            }
        }
        desk.is_store_full = false;
        desk.write("# Последний").resume().write("# Самый последний");
        prop_assert!(desk.store.values().any(|stored| stored.files == *desk.editor.files()));
        prop_assert!(desk.preview.contains("Самый последний") && !desk.editor.is_at_risk());
    }
}

#[test]
fn a_crashed_builder_is_not_asked_the_same_again() {
    let mut desk = Desk::with(&[("index.md", "# Раз")]);
    desk.is_paused = true;
    desk.write("# Два");
    let effects = format!("{:?}", desk.editor.handle(Event::BuilderCrashed));
    assert!(effects.contains("RestartBuilder") && effects.contains("is_fresh: true"), "{effects}");
    assert!(!effects.contains("job: Preview"), "{effects}");
    assert_eq!(desk.saved()["content/index.md"], "# Два");
}
