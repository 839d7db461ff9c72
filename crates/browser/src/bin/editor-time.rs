//! `editor-time EDITOR FOLDER RUNS`: works in the editor on the course in a folder. Each line that it prints is what
//! was timed, a tab, and the milliseconds.

use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use browser::{Page, Result, Size, Tab, file_url};

const SOURCE: &str = "[data-source]";
const BETWEEN_KEYS: Duration = Duration::from_millis(300);

/// A timer set in an animation frame runs once that frame is drawn.
const STOPWATCH: &str = "
    window.whenDrawn = (note) => requestAnimationFrame(() => setTimeout(note));
    addEventListener('focusin', () => whenDrawn(() => (window.openedIn ??= performance.now())));
    addEventListener('message', ({ data }) => {
        window.drawnAt ??= data.drawnAt;
        if (data.isPatch) window.shownAt ??= data.drawnAt;
    });
    document.addEventListener('load', () => whenDrawn(() => (window.shownAt ??= Date.now())), true);
    addEventListener('beforeinput', ({ timeStamp }) => {
        window.drawnAt = window.shownAt = window.echoedIn = null;
        window.pressedAt = Date.now() - (performance.now() - timeStamp);
        whenDrawn(() => (window.echoedIn = performance.now() - timeStamp));
    }, true);";

/// In the lesson, so that the preview itself tells when it has been drawn.
const REPORTER: &str = "

<script>
const report = (isPatch) => requestAnimationFrame(() =>
    setTimeout(() => parent.postMessage({ drawnAt: Date.now(), isPatch }, '*')));
addEventListener('DOMContentLoaded', () => report(false));
addEventListener('message', ({ data }) => Array.isArray(data) && report(true));
</script>
";

/// Twelve megapixels, as from a phone.
const ADD_PHOTO: &str = "(async () => {
    const canvas = new OffscreenCanvas(4000, 3000);
    const pen = canvas.getContext('2d');
    for (let n = 0; n < 20000; n++) {
        pen.fillStyle = `hsl(${n * 37} 60% 50%)`;
        pen.fillRect((n * 733) % 4000, (n * 389) % 3001, 60, 60);
    }
    const data = new DataTransfer();
    data.items.add(new File([await canvas.convertToBlob({ type: 'image/jpeg' })], 'photo.jpg'));
    const input = document.querySelector('input[data-action=open]');
    input.files = data.files;
    input.dispatchEvent(new Event('change'));
})()";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [editor, folder, runs] = arguments.as_slice() else {
        return Err("usage: editor-time EDITOR FOLDER RUNS".into());
    };
    let (url, runs): (String, usize) = (file_url(Path::new(editor)), runs.parse()?);
    // It keeps the browser running between the others.
    let page = stopwatch_tab();
    for _ in 0..runs {
        time_opening(&stopwatch_tab(), &url, "opening to typing, first visit");
    }

    page.visit(&url);
    settle(&page);
    page.choose("input[data-action=open-folder]", Path::new(folder));
    page.wait_until("document.querySelector('[data-page*=lesson]')");
    settle(&page);
    for _ in 0..runs {
        time_opening(&page, &url, "opening to typing, with the course");
    }

    put_cursor(&page, "element.value.length");
    page.type_text(REPORTER);
    put_cursor(&page, "element.value.indexOf('.\\n\\n')");
    time_keys(&page, 3 * runs, "key in a paragraph to preview");
    put_cursor(&page, "element.value.indexOf('\"\\n')");
    time_keys(&page, runs, "key in the title to preview");
    put_cursor(&page, "element.value.indexOf('\\n', element.value.indexOf('## Часть 2'))");
    time_keys(&page, runs, "key in a heading to preview");
    put_cursor(&page, "element.value.indexOf('caption: ') + 'caption: '.length");
    time_keys(&page, runs, "key in a block to preview");

    page.eval(ADD_PHOTO);
    put_cursor(&page, "element.value.length");
    page.type_text("\n![Photo](../photo.jpg)\n\n");
    for _ in 0..runs {
        page.type_text("a");
        page.wait_until("echoedIn");
        println!("key to its letter, while a photo is shrunk\t{}", page.eval("echoedIn"));
    }
    time_keys(&page, runs, "key to preview, on a page with that photo");
    Ok(())
}

fn stopwatch_tab() -> Page {
    let page = Page::blank();
    page.resize(Size { width: 1366, height: 768 });
    page.preload(STOPWATCH);
    page
}

fn settle(page: &Page) {
    page.wait_for_element("[data-editor][data-state=ready]");
}

fn time_opening(page: &Page, url: &str, label: &str) {
    page.visit(url);
    page.wait_until("window.openedIn");
    println!("{label}\t{}", page.eval("openedIn"));
    settle(page);
}

fn put_cursor(page: &Page, offset: &str) {
    settle(page);
    page.ask(SOURCE, &format!("(element.focus(), element.setSelectionRange({offset}, {offset}))"));
}

/// Key 0 only warms up.
fn time_keys(page: &Page, keys: usize, label: &str) {
    for key in 0..=keys {
        settle(page);
        thread::sleep(BETWEEN_KEYS);
        page.type_text("я");
        // Asking sooner would take the processor from what is being timed.
        thread::sleep(BETWEEN_KEYS);
        page.wait_until("drawnAt && shownAt");
        if key > 0 {
            println!("{label}\t{}", page.eval("Math.max(drawnAt, shownAt) - pressedAt"));
        }
    }
}
