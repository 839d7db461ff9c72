//! The list of pages.

use editor::Action;

use crate::desk::{Desk, assert_says};

#[test]
fn pages_are_listed_in_reading_order_with_their_drafts() {
    let mut desk = Desk::with(&[
        ("index.md", "# Курс"),
        ("10.md", "# <img src=x> `<i>`"),
        ("2.md", "---\nчерновик: да\n---\n# Ответы"),
        ("я.md", "---\nпорядок: 1\n---\n# Я"),
        ("index.en.md", "# Course"),
    ]);
    assert_eq!(desk.pages(), ["index.md", "я.md", "2.md", "10.md", "index.en.md"]);
    assert_says(&desk.region("pages"), "Ответы <small>черновик");
    assert!(!desk.region("pages").contains("<i"));
    assert_says(&desk.open("2.md").preview, "Ответы</h1>");
    assert!(!desk.open("index.md").preview.contains("Ответы"));
}

#[test]
fn a_new_page_comes_last_with_its_title_as_typed() {
    let mut desk = Desk::new();
    for _ in 0..2 {
        desk.fill(Action::AddPage, &[("title", " Кто *ходит*? ")]);
    }
    assert_eq!(desk.pages()[3..], ["кто-ходит.md", "кто-ходит-2.md"]);
    assert_says(&desk.preview, "Кто *ходит*?</h1>");
    assert_eq!((desk.selection.start, desk.region("problems")), (desk.text.len(), String::new()));
}

#[test]
fn a_name_that_is_taken_or_impossible_is_refused() {
    let mut desk = Desk::new();
    desk.open("practice.md");
    for name in ["INDEX", "index.md", "", "a/b", "..", ".тайна", "кто?"] {
        assert_says(&desk.fill(Action::Rename, &[("name", name)]).region("dialog"), "role=\"alert\"");
    }
    assert_eq!(desk.fill(Action::Rename, &[("name", "Practice.md")]).pages()[1], "Practice.md");
    assert_says(&desk.text, "# Тренировка");
}

#[test]
fn undo_takes_back_each_step() {
    let mut desk = Desk::new();
    let before = desk.editor.files().clone();
    desk.open("worksheet.md").fill(Action::Rename, &[("name", "листок")]).give("index.md", "# Второй");
    assert_says(&desk.text, "# Второй");
    while !desk.pages().is_empty() {
        desk.press(Action::Delete, "");
    }
    assert!(desk.preview.is_empty() && !desk.editor.view().is_editable);
    for _ in 0..6 {
        desk.press(Action::Undo, "");
    }
    assert_eq!(*desk.editor.files(), before);
    assert_says(&desk.preview, "Листок с");
}

#[test]
fn undo_never_takes_what_was_typed() {
    let mut desk = Desk::with(&[("index.md", "# Курс"), ("а.md", "# А")]);
    desk.open("а.md").press(Action::Delete, "");
    desk.fill(Action::AddPage, &[("title", "Б")]).fill(Action::Rename, &[("name", "в")]).write("# Моё");
    desk.press(Action::Undo, "").press(Action::Undo, "");
    assert_eq!(desk.pages(), ["index.md", "а.md", "в.md"]);
    assert_eq!(desk.open("в.md").text, "# Моё");
}
