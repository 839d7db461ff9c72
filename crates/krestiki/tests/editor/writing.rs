//! The text, its problems and its preview.

use browser::{Host, Key, Page, Tab, quoted, wait_for};

use crate::support::{Editor, NONE, PROBE, SOURCE, assert_says, editor_file};

#[test]
fn chromium_does_the_basics() {
    let editor = Editor::open();
    assert_eq!(editor.pages(), ["index.md", "practice.md", "worksheet.md"]);
    assert_says(&editor.source(), "# Мой первый урок");
    assert_says(&editor.preview_html(), "data-game");
    assert_eq!(editor.complaints(), NONE);
    editor.assert_does_the_basics();
}

#[test]
fn a_false_claim_is_underlined_and_a_press_leads_to_it() {
    let editor = Editor::open();
    let good = format!(
        "# Урок 😀\n\n{}",
        "Длинный абзац, который не помещается в одну строку. ".repeat(3).trim().to_owned() + "\n\n"
    );
    let good = good + &"Абзац.\n\n".repeat(60);
    editor.write(&good).append("[сюда](нет.md)\n");
    assert_eq!(editor.problems(), ["125"]);
    assert_says(&editor.text("[data-problems]"), "Ошибка");
    assert!(!editor.preview_html().contains("сюда") && editor.preview_html().contains("Абзац"));
    assert_says(&editor.text("[data-region=preview-note]"), "до ошибки");

    editor.open_page("practice.md").act("go-to-problem");
    assert_says(&editor.selected(), "нет.md");
    assert_eq!(editor.text("mark"), editor.selected());
    // The underline is in view, and on the textarea's last line but one.
    let gap = "(area => area.getBoundingClientRect().top + area.scrollHeight - area.scrollTop \
               - element.getBoundingClientRect().bottom)(document.querySelector('textarea'))";
    wait_for("the underline", || (24.0..48.0).contains(&editor.ask("mark", gap).as_f64().unwrap()));
    assert_eq!(editor.ask("mark", "element.getBoundingClientRect().bottom < innerHeight"), true);

    editor.insert("[сюда](practice.md)");
    assert_eq!((editor.problems().len(), editor.count("mark")), (0, 0));
}

#[test]
fn the_preview_follows_the_cursor_and_its_links() {
    let editor = Editor::open();
    let filler = "Абзац.\n\n".repeat(60);
    editor.write(&format!("# Урок\n\n[туда](practice.md) [вниз](#конец)\n\n{PROBE}\n\n{filler}## Конец"));
    let shows = |selector: &str, when: &str| {
        let top = format!(
            "(top => top >= 0 && top < innerHeight)(document.querySelector('{selector}').getBoundingClientRect().top)"
        );
        wait_for(when, || editor.in_preview(&top) == true);
    };
    shows("h2", "the typed words");
    editor.ask(SOURCE, "element.setSelectionRange(3, 3)");
    editor.press(Key::ArrowLeft);
    shows("h1", "the cursor's new place");
    assert_eq!(editor.eval("history.length"), editor.insert("!").eval("history.length"));

    editor.click("[data-action=width][data-value=phone]");
    wait_for("a phone's width", || editor.in_preview("innerWidth") == 360);
    editor.click_in_preview("main a[href^=\"#\"]");
    shows("h2", "the anchor");
    editor.click_in_preview("main a[href=\"practice.html\"]");
    wait_for("the other page", || editor.source().contains("# Тренировка"));
}

#[test]
fn a_key_in_a_paragraph_shows_before_the_page_loads_again() {
    let editor = Editor::open();
    let watch = "<script>addEventListener('message', ({ data }) => Array.isArray(data) && \
                 parent.postMessage({ seen: document.querySelector('main').innerText }, '*'))</script>";
    editor.write(&format!("# Урок\n\n{watch}\n\nПервый\n\nВторой"));
    // The pause after which the page loads again never ends, until the test says so.
    editor.eval("(window.setTimeout = (reload) => ((window.endPause = reload), 0)) && 0");
    editor.eval("addEventListener('message', ({ data }) => (window.seen ??= data.seen))");
    editor.eval("document.execCommand('insertText', false, ' *абзац*')");
    editor.wait_until("window.seen");
    assert_says(editor.eval("seen").as_str().unwrap(), "Первый\n\nВторой абзац");
    editor.eval("endPause()");
    assert_says(&editor.settle().preview_html(), "Второй <em>абзац</em>");
}

#[test]
fn a_title_a_heading_and_a_block_are_patched_too() {
    let editor = Editor::open();
    let lesson = |word: &str, grid: &str, more: &str| {
        let task = format!("```задача\n{grid}\nподпись: Подпись {word}\n```");
        format!("# Урок {word}\n\n{PROBE}\n\n## Раздел {word}\n\n{more}Абзац\n\n{task}\n\nКонец")
    };
    let shown = "[document.body.innerText, document.querySelector('h2').id, \
                 [...document.querySelectorAll('[data-cell]')].map(cell => cell.dataset.mark ?? '.').join('')]";
    let loaded = |text: &str| {
        editor.write(text);
        wait_for("a live board", || {
            editor.in_preview("!!document.querySelector('[data-exercise][data-state]')") == true
        });
        editor.in_preview(shown)
    };
    let lessons = [lesson("раз", "XX.\n.O.\n...", ""), lesson("два", "X..\nXO.\n...", "Новый\n\n")];
    let expected = [loaded(&lessons[0]), loaded(&lessons[1])];
    assert_ne!(expected[0], expected[1]);

    // The pause after which the page loads again never ends.
    editor.eval("(window.setTimeout = () => 0) && 0");
    for index in [0, 1] {
        editor.ask(SOURCE, "element.select()");
        editor.eval(&format!("document.execCommand('insertText', false, {})", quoted(&lessons[index])));
        wait_for("the patch", || editor.in_preview(shown) == expected[index]);
        assert_says(&editor.preview_html(), "Урок два");
    }
}

#[test]
fn undo_never_brings_another_page_s_text() {
    let editor = Editor::open();
    editor.append("первая");
    let other = editor.open_page("practice.md").source();
    editor.append("вторая");
    for _ in 0..3 {
        editor.press_with_control('Z');
    }
    assert_eq!(editor.settle().source(), other);
    assert_says(&editor.open_page("index.md").source(), "первая");
}

#[test]
fn a_lesson_reaches_neither_the_editor_nor_the_network() {
    let host = Host::serve("/", editor_file().parent().unwrap());
    let name = editor_file().file_name().unwrap().to_str().unwrap();
    let editor = Editor(Page::open(&host.url(&format!("/{name}"))));
    let elsewhere = host.url("/elsewhere.png");
    editor.settle().write(&format!("# Lesson\n\n![a]({elsewhere})\n\n{PROBE}\n"));
    for reach in [
        "parent.document.body",
        "localStorage.length",
        "indexedDB.open('krestiki-editor')",
        "top.location = 'about:blank'",
    ] {
        assert_eq!(editor.in_preview(reach), "SecurityError", "{reach}");
    }
    assert_eq!(editor.in_preview(&format!("fetch('{elsewhere}', {{ mode: 'no-cors' }})")), "TypeError");
    editor.in_preview("parent.postMessage({ link: 'practice.html' }, '*')");
    assert_says(&editor.settle().source(), "# Lesson");
    assert_eq!(host.log().len(), 1);
}
