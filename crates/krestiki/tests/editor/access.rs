//! The keyboard, a screen reader and a small laptop.

use browser::{Key, Tab, axe};

use crate::support::{Editor, NONE, assert_says};

fn focused(editor: &Editor) -> String {
    let name = editor.eval(
        "(({ dataset, name, id }) => dataset.page ?? dataset.action ?? (name || id))(document.activeElement)",
    );
    name.as_str().unwrap_or_default().to_owned()
}

fn tab_back_to(editor: &Editor, control: &str) {
    for _ in 0..60 {
        if focused(editor) == control {
            return;
        }
        editor.press_with_shift(Key::Tab);
    }
    panic!("the keyboard does not reach {control}");
}

#[test]
fn pages_are_managed_by_the_keyboard_alone() {
    let editor = Editor::open();
    assert_eq!(focused(&editor), "source");
    tab_back_to(&editor, "ask-add-page");
    editor.press(Key::Enter);
    editor.press(Key::Escape);
    editor.wait_until("!document.querySelector('dialog').hasChildNodes()");
    assert_eq!(focused(&editor), "ask-add-page");
    editor.press(Key::Enter);
    editor.type_text("Урок 2");
    editor.press(Key::Enter);
    editor.settle().type_text("Текст");
    assert!(editor.settle().source().ends_with("# Урок 2\n\nТекст"));
    assert_eq!(editor.pages(), ["index.md", "practice.md", "worksheet.md", "урок-2.md"]);

    tab_back_to(&editor, "delete");
    editor.press(Key::Enter);
    assert_eq!((editor.settle().pages().len(), focused(&editor)), (3, "delete".into()));
    editor.press(Key::Tab);
    assert_eq!(focused(&editor), "settings");
    editor.press(Key::Tab);
    assert_eq!(focused(&editor), "undo");
    editor.press(Key::Space);
    assert!(editor.settle().source().ends_with("Текст"));
    tab_back_to(&editor, "practice.md");
    editor.press(Key::Enter);
    assert_says(&editor.settle().source(), "# Тренировка");
    assert_eq!(focused(&editor), "practice.md");
}

#[test]
fn it_fits_a_small_laptop_and_passes_axe() {
    let editor = Editor::open();
    let check = |state: &str| {
        for scheme in ["light", "dark"] {
            editor.prefer("prefers-color-scheme", scheme);
            assert_eq!(axe::violations(&editor), NONE, "{state}, {scheme}");
        }
        let overflows = "element.scrollWidth > innerWidth || element.scrollHeight > innerHeight";
        assert_eq!(editor.ask("html", overflows), false, "{state}");
    };
    editor.act("block").act("cell");
    check("a board's form");
    editor.act("close-dialog").act("download-site");
    check("the survey");
    editor.act("close-dialog").append("\n[сюда](нет.md)").act("other-files").saved_course();
    check("an error and a notice");
    editor.act("courses");
    check("the courses");
    editor.act("close-dialog").act("language").act("ask-rename");
    check("a form in English");
    editor.reload();
    assert_eq!(editor.settle().ask("html", "element.lang"), "en");
    assert_says(&editor.text("[data-problems]"), "Error");
}
