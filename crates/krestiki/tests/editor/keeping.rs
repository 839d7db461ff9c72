//! Nothing typed is lost.

use browser::{Tab, wait_for};

use crate::support::{Editor, assert_says, tree, zip};

const ASKS_BEFORE_CLOSING: &str = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";

fn other_course() -> Vec<u8> {
    zip(&tree(&[("content/index.md", "# Другой курс\n")]))
}

#[test]
fn work_survives_a_closed_tab_and_another_course() {
    let editor = Editor::open();
    assert_eq!(editor.kept(), "sample");
    let second = Editor::within(editor.another_tab());
    second.open_page("practice.md").append("Моё");
    assert_eq!((second.kept(), second.eval(ASKS_BEFORE_CLOSING)), ("browser".into(), false.into()));
    second.0.close();

    editor.reload();
    assert!(editor.settle().source().ends_with("Моё"));
    editor.give("другой.zip", &other_course()).reload();
    assert_eq!((editor.settle().source(), editor.kept()), ("# Другой курс\n".into(), "both".into()));
    editor.act("courses").click(".courses li:last-child [data-action=open-course]");
    assert!(editor.settle().source().ends_with("Моё"));
    editor.saved_course();
    assert_eq!(editor.kept(), "both");
}

#[test]
fn two_tabs_keep_in_step() {
    let first = Editor::open();
    first.append("Раз.");
    let second = Editor::within(first.another_tab());
    second.append(" Два.");
    wait_for("the other tab's words", || first.source().ends_with("Раз. Два."));
    first.settle().append(" Три.");
    wait_for("the first tab's words", || second.source().ends_with("Раз. Два. Три."));
}

#[test]
fn tabs_that_cannot_hear_each_other_keep_both_texts() {
    let first = Editor::after("delete window.BroadcastChannel");
    first.append("Раз.");
    let second = Editor::within(first.another_tab());
    second.append(" Два.");
    assert_says(&first.append(" Три.").notice(), "в другой вкладке");
    first.act("courses").click(".courses li:last-child [data-action=open-course]");
    assert!(first.settle().source().ends_with("Раз. Два."));
    first.act("courses").click(".courses li:last-child [data-action=open-course]");
    assert!(first.settle().source().ends_with("Раз. Три."));
}

#[test]
fn a_full_store_is_told_and_tried_again() {
    let fill = "const put = IDBObjectStore.prototype.put; \
        IDBObjectStore.prototype.put = function (...all) { \
            const request = put.apply(this, all); \
            if (window.isFull && this.name === 'files') this.transaction.abort(); \
            return request }";
    let editor = Editor::after(fill);
    editor.append("Раз.").eval("window.isFull = true");
    assert_eq!(
        (editor.append(" Два.").kept(), editor.eval(ASKS_BEFORE_CLOSING)),
        ("nowhere".into(), true.into())
    );
    editor.eval("window.isFull = false");
    assert_eq!(editor.open_page("practice.md").append("Три.").kept(), "browser");
    editor.reload();
    assert!(editor.settle().open_page("index.md").source().ends_with("Раз. Два."));
}

#[test]
fn with_no_store_another_course_waits_until_this_one_is_saved() {
    let refuse = "for (const name of ['indexedDB', 'localStorage']) \
        Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })";
    let editor = Editor::after(refuse);
    assert_eq!(editor.append("Моё").kept(), "nowhere");
    editor.give("другой.zip", &other_course());
    assert!(editor.source().ends_with("Моё") && editor.count("dialog[open]") == 1);
    assert!(editor.saved_course()["content/index.md"].ends_with("Моё".as_bytes()));
    assert_eq!(editor.source(), "# Другой курс\n");
}

#[test]
fn a_builder_that_crashes_is_replaced() {
    // No request is empty, so the wasm panics on this one.
    let spoil = "const post = Worker.prototype.postMessage; \
        Worker.prototype.postMessage = function (...all) { \
            post.apply(this, window.spoils ? [new Uint8Array()] : all); window.spoils = false }";
    let editor = Editor::after(spoil);
    editor.eval("window.spoils = true");
    assert_says(&editor.append("Раз.").notice(), "Ваш текст цел");
    assert_says(&editor.append(" Два.").preview_html(), "Раз. Два.");
}

#[test]
fn a_crash_of_the_page_s_own_wasm_offers_the_text() {
    let editor = Editor::open();
    editor.append("Моё");
    // The wasm counts on this part of the page, and panics without it.
    editor.ask("[data-region=keeping]", "element.remove()");
    editor.eval("(original => (URL.createObjectURL = blob => original(window.offered = blob)) && 0)(URL.createObjectURL)");
    editor.click("[data-action=language]");
    editor.wait_for_element("[data-crashed]:not([hidden])");
    assert_eq!(editor.eval("offered.text()"), editor.source());
    editor.reload();
    assert!(editor.settle().source().ends_with("Моё"));
}

/// What the first release stored must open in every later one.
#[test]
fn the_first_stored_form_opens() {
    let editor = Editor::open();
    editor.eval(
        r##"new Promise(done => { indexedDB.open('krestiki-editor').onsuccess = ({ target: { result } }) => {
            const whole = result.transaction(['courses', 'files'], 'readwrite');
            whole.objectStore('courses').put(`{"format":1,"id":"a-1","revision":7,"title":"Курс",
                "page":"content/б.md","is_saved":false,"written_at":1700000000000}`, 'a-1');
            whole.objectStore('files').put(new TextEncoder().encode('# Курс'), 'a-1/content/index.md');
            whole.objectStore('files').put(new TextEncoder().encode('# Урок'), 'a-1/content/б.md');
            whole.oncomplete = () => done(result.close());
        } })"##,
    );
    editor.reload();
    assert_eq!(editor.settle().pages(), ["index.md", "б.md"]);
    assert_eq!((editor.source(), editor.kept()), ("# Урок".into(), "browser".into()));
}
