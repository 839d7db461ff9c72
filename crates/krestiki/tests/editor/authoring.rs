//! Boards by mouse and by keyboard, the toolbar's keys, and pasting.

use std::path::Path;

use browser::{Key, Tab, quoted, wait_for};

use crate::support::{Editor, NONE, SOURCE, assert_says};

/// Each step is a button's action and value.
fn click(editor: &Editor, steps: &str) {
    for (action, value) in steps.split(' ').map(|step| step.split_once(':').unwrap_or((step, ""))) {
        let value = if value.is_empty() { String::new() } else { format!("[data-value='{value}']") };
        editor.click(&format!("button[data-action={action}]{value}"));
    }
    editor.settle();
}

/// The picture is left in `target/tmp/editor`, to be looked at.
fn assert_form_fits(editor: &Editor, name: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.png")), editor.screenshot("[data-editor]")).unwrap();
    assert_eq!(editor.ask("dialog .body", "element.scrollHeight <= element.clientHeight"), true, "{name}");
}

#[test]
fn a_board_and_a_replay_are_made_with_the_mouse_alone() {
    let editor = Editor::open();
    editor.write("# Урок\n");
    click(&editor, "block:position cell:A1 cell:B2 tool:1 cell:B1 cell:C3 tool:2 cell:A2 choose:claim=fork");
    assert_eq!(editor.count("[data-value='claim=block']"), 0);
    assert_form_fits(&editor, "position");
    click(&editor, "write-block");
    let with_board = editor.source();
    assert_says(&with_board, "```позиция\nX O .\n. X .\n. . O\n");
    assert_says(&with_board, "утверждение: вилка\n");

    click(
        &editor,
        "block:replay cell:B2 cell:B1 sign:1? cell:A1 cell:C3 cell:A2 cell:A3 cell:C2 choose:result=X",
    );
    assert_form_fits(&editor, "replay");
    click(&editor, "write-block");
    assert_says(&editor.source(), "```партия\nходы: B2 B1? A1 C3 A2 A3 C2\nитог: крестики\n```");
    assert_says(&editor.preview_html(), "data-replay");
    assert_eq!(editor.problems(), NONE);
    editor.press_with_control('Z');
    assert_eq!(editor.settle().source(), with_board);

    for kind in editor.collect("[data-action=block]", "element.dataset.value") {
        click(&editor, &format!("block:{kind}"));
        assert_form_fits(&editor, &format!("new-{kind}"));
        click(&editor, "close-dialog");
    }
    click(&editor, "settings");
    assert_form_fits(&editor, "settings");
    assert_eq!(editor.complaints(), NONE);
}

#[test]
fn keys_work_in_a_russian_layout_and_on_the_board() {
    let editor = Editor::open();
    let press = |key: &str, code: &str| {
        let options =
            format!("{{ key: '{key}', code: '{code}', ctrlKey: true, bubbles: true, cancelable: true }}");
        editor.ask(SOURCE, &format!("element.dispatchEvent(new KeyboardEvent('keydown', {options}))"));
        editor.settle().source()
    };
    editor.write("слово");
    assert_eq!(press("и", "KeyB"), "**слово**");
    editor.press_with_control('Z');
    assert_eq!(editor.settle().source(), "слово");

    editor.write("```позиция\n. . .\n. . .\n. . .\n```");
    press("Enter", "Enter");
    for key in [Key::ArrowRight, Key::ArrowDown, Key::Enter] {
        editor.press(key);
    }
    assert_eq!(editor.eval("document.activeElement.ariaLabel"), "B2, крестик");
    click(&editor, "write-block");
    assert_eq!(editor.source(), "```позиция\n. . .\n. X .\n. . .\n```");
}

#[test]
fn formatted_text_is_pasted_and_a_photo_is_dropped() {
    let editor = Editor::open();
    let give = |html: &str, event: &str| {
        let photo =
            r#"new File(['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'], 'доска.svg')"#;
        let fill = format!("data.setData('text/html', {}), data.items.add({photo})", quoted(html));
        let options = "{ clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true }";
        editor.ask(
            SOURCE,
            &format!("(data => ({fill}, element.dispatchEvent(new {event}, {options}))))(new DataTransfer)"),
        );
    };
    editor.write("# Урок\n");
    give("<p>Две <b>угрозы</b></p>", "ClipboardEvent('paste'");
    wait_for("the text", || editor.source() == "# Урок\nДве **угрозы**");
    give("", "DragEvent('drop'");
    wait_for("the photo", || editor.source().ends_with("**угрозы**\n\n![Что на картинке](доска.svg)\n\n"));
    assert_eq!(editor.settle().problems(), NONE);
}
