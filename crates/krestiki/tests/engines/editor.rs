//! The editor in Safari's engine, and as Orca speaks it.

use browser::{Key, Orca, Tab, WebKit, file_url};

use crate::editing::{Editor, SOURCE, editor_file};

#[test]
fn webkit_does_the_editor_s_basics() {
    editor_file();
    Editor::within(WebKit::blank()).assert_does_the_basics();
}

#[test]
fn orca_reads_the_editor_s_problems() {
    let url = file_url(editor_file());
    let orca = Orca::start();
    let page = orca.page();
    page.visit(&url);
    page.wait_for_element("[data-editor][data-state=ready]");
    page.ask(SOURCE, "element.focus()");
    page.type_text("[here](missing.md)\n\n");
    orca.listen_until("Errors: 1");
    orca.press(Key::Tab);
    orca.listen_until("Broken link missing.md");
}
