//! The editor's file, built once, and the means to work in it in any browser.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use browser::{Page, Size, Tab, file_url, quoted, wait_for};
use serde_json::Value;
use zip::write::SimpleFileOptions;

pub(crate) type Tree = BTreeMap<String, Vec<u8>>;

pub(crate) const NONE: [&str; 0] = [];
pub(crate) const SOURCE: &str = "textarea[data-source]";
/// What a browser leaves to the page on a screen of 1366×768.
pub(crate) const SMALL_LAPTOP: Size = Size { width: 1366, height: 650 };

/// A lesson's own script, by which [`Editor::in_preview`] looks into the sandbox.
pub(crate) const PROBE: &str = "<script>addEventListener('message', ({ data }) => { if (!data.question) return; \
    new Promise(done => done(eval(data.question))).catch(error => error.name)\
    .then(answer => parent.postMessage({ answer }, '*')) })</script>";

const CATCH_DOWNLOADS: &str = "(original => (URL.createObjectURL = blob => original(window.downloaded = blob)) && 0)\
    (URL.createObjectURL)";

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// `KRESTIKI_EDITOR` names a finished file to test instead, such as a release's.
pub(crate) fn editor_file() -> &'static Path {
    static FILE: LazyLock<PathBuf> = LazyLock::new(|| {
        std::env::var_os("KRESTIKI_EDITOR").map(PathBuf::from).unwrap_or_else(|| {
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor").join("editor.html");
            let html = bundler::editor(workspace(), &file, bundler::Build::Quick).unwrap();
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, html).unwrap();
            file
        })
    });
    &FILE
}

pub(crate) struct Editor<T = Page>(pub(crate) T);

impl<T> Deref for Editor<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl Editor {
    /// From disk, in a Russian Chromium with an empty store.
    pub(crate) fn open() -> Editor {
        Editor::after("")
    }

    /// With a script that runs before the editor's own.
    pub(crate) fn after(script: &str) -> Editor {
        editor_file();
        let page = Page::blank();
        page.resize(SMALL_LAPTOP);
        page.preload(&format!(
            "Object.defineProperty(navigator, 'language', {{ value: 'ru-RU' }}); {script}"
        ));
        Editor::within(page)
    }
}

impl<T: Tab> Editor<T> {
    pub(crate) fn within(tab: T) -> Editor<T> {
        tab.visit(&file_url(editor_file()));
        let editor = Editor(tab);
        editor.settle();
        editor
    }

    #[track_caller]
    pub(crate) fn settle(&self) -> &Self {
        self.wait_for_element("[data-editor][data-state=ready]");
        self
    }

    /// Clicks the button with this `data-action`.
    #[track_caller]
    pub(crate) fn act(&self, action: &str) -> &Self {
        self.click(&format!("button[data-action={action}]"));
        self.settle()
    }

    #[track_caller]
    pub(crate) fn open_page(&self, path: &str) -> &Self {
        self.click(&format!("[data-page={}]", quoted(path)));
        self.settle()
    }

    pub(crate) fn source(&self) -> String {
        self.ask(SOURCE, "element.value").as_str().unwrap().to_owned()
    }

    /// Types over the whole text.
    pub(crate) fn write(&self, text: &str) -> &Self {
        self.ask(SOURCE, "(element.focus(), element.select())");
        self.insert(text)
    }

    pub(crate) fn append(&self, text: &str) -> &Self {
        self.ask(SOURCE, "(element.focus(), element.setSelectionRange(1e9, 1e9))");
        self.insert(text)
    }

    /// Types at the cursor.
    pub(crate) fn insert(&self, text: &str) -> &Self {
        assert_eq!(self.eval(&format!("document.execCommand('insertText', false, {})", quoted(text))), true);
        self.settle()
    }

    pub(crate) fn selected(&self) -> String {
        let words = self.ask(SOURCE, "element.value.slice(element.selectionStart, element.selectionEnd)");
        words.as_str().unwrap().to_owned()
    }

    pub(crate) fn pages(&self) -> Vec<String> {
        self.collect("[data-page]", "element.dataset.page")
    }

    /// The line of each.
    pub(crate) fn problems(&self) -> Vec<String> {
        self.collect("[data-problems] > *", "element.dataset.line")
    }

    pub(crate) fn notice(&self) -> String {
        self.text("[data-region=notice]")
    }

    /// `sample`, `browser`, `file`, `both` or `nowhere`.
    pub(crate) fn kept(&self) -> Value {
        self.ask("[data-kept]", "element.dataset.kept")
    }

    pub(crate) fn preview_html(&self) -> String {
        self.ask("iframe[data-preview]", "element.srcdoc").as_str().unwrap().to_owned()
    }

    /// The value of an expression, or the name of what it throws. The page must hold [`PROBE`].
    pub(crate) fn in_preview(&self, expression: &str) -> Value {
        let answer = format!(
            "new Promise(done => {{ onmessage = ({{ data }}) => 'answer' in data && done(data.answer); \
             element.contentWindow.postMessage({{ question: {} }}, '*') }})",
            quoted(expression)
        );
        self.ask("iframe[data-preview]", &answer)
    }

    /// With the real mouse. The page must hold [`PROBE`].
    pub(crate) fn click_in_preview(&self, selector: &str) {
        let centre = self.in_preview(&format!(
            "(element => {{ element.scrollIntoView({{ block: 'center', behavior: 'instant' }}); \
             const {{ x, y, width, height }} = element.getBoundingClientRect(); \
             return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => \
             done([x + width / 2, y + height / 2])))) }})(document.querySelector({}))",
            quoted(selector)
        ));
        let corner =
            self.ask("iframe[data-preview]", "(({ x, y }) => [x, y])(element.getBoundingClientRect())");
        let [x, y] =
            [0, 1].map(|axis| (centre[axis].as_f64().unwrap() + corner[axis].as_f64().unwrap()) as i64);
        self.click_at(browser::Point { x, y });
    }

    /// Picks a file with this name and these bytes for “Open a file”.
    pub(crate) fn give(&self, name: &str, bytes: &[u8]) -> &Self {
        let pick = format!(
            "{{ const data = new DataTransfer(); \
             data.items.add(new File([Uint8Array.from(atob('{}'), sign => sign.charCodeAt(0))], {})); \
             element.files = data.files; element.dispatchEvent(new Event('change')) }}",
            BASE64_STANDARD.encode(bytes),
            quoted(name)
        );
        self.ask("input[type=file][data-action=open]", &pick);
        self.settle()
    }

    /// What the button with this `data-action` downloads.
    #[track_caller]
    pub(crate) fn download(&self, action: &str) -> Vec<u8> {
        self.eval(&format!("(window.downloaded = null, {CATCH_DOWNLOADS})"));
        self.ask("[data-download]", "(element.onclick = () => false) && 0");
        self.act(action);
        wait_for("a download", || self.eval("!!downloaded") == true);
        let read = "new Promise(done => { const reader = new FileReader(); \
                    reader.onload = () => done(reader.result.split('base64,')[1]); reader.readAsDataURL(downloaded) })";
        BASE64_STANDARD.decode(self.eval(read).as_str().unwrap()).unwrap()
    }

    pub(crate) fn saved_course(&self) -> Tree {
        unzip(&self.download("save-course"))
    }

    pub(crate) fn downloaded_site(&self) -> Tree {
        unzip(&self.act("download-site").download("download-site"))
    }

    /// Types, plays the preview, finds a false claim, reloads and downloads.
    pub(crate) fn assert_does_the_basics(&self) {
        self.write(&format!("# Lesson\n\n```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n\n{PROBE}\n"));
        assert_eq!(self.problems(), NONE);
        wait_for("a live board", || {
            self.in_preview("!!document.querySelector('[data-exercise][data-state]')") == true
        });
        self.click_in_preview("[data-exercise] [data-cell=C1]");
        wait_for("a verdict", || {
            self.in_preview("document.querySelector('[data-exercise]').dataset.verdict") == "right"
        });
        assert_eq!(self.in_preview("parent.document.title"), "SecurityError");

        let good = self.source();
        self.append("\n```position\nX . .\n. . .\n. . .\nmove: B2\nclaim: fork\n```\n");
        assert_eq!(self.problems(), ["17"]);
        self.reload();
        assert_eq!(self.settle().problems(), ["17"]);
        let site = self.write(&good).downloaded_site();
        assert!(String::from_utf8_lossy(&site["index.html"]).contains("data-exercise"));
        assert_eq!(self.saved_course()["content/index.md"], good.as_bytes());
    }
}

pub(crate) fn zip(files: &Tree) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub(crate) fn unzip(bytes: &[u8]) -> Tree {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut files = Tree::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).unwrap();
        let name = String::from_utf8(entry.name_raw().to_vec()).unwrap();
        entry.read_to_end(files.entry(name).or_default()).unwrap();
    }
    files
}

pub(crate) fn tree(files: &[(&str, &str)]) -> Tree {
    files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
}

#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in {text:.2000}");
}
