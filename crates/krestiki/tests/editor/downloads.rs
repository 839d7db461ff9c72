//! What goes in and what comes out, beside the command line's.

use std::fs;
use std::path::Path;
use std::process::Command;

use browser::{Tab, wait_for};
use jpeg_encoder::{ColorType, Encoder};
use tempfile::TempDir;

use crate::support::{Editor, NONE, Tree, assert_says, tree, unzip, workspace, zip};

fn read_tree(folder: &Path, prefix: &str) -> Tree {
    let files =
        walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (format!("{prefix}{}", name(file.path())), fs::read(file.path()).unwrap())).collect()
}

fn on_disk(course: &Tree) -> TempDir {
    let folder = tempfile::Builder::new().prefix("course").tempdir().unwrap();
    for (name, bytes) in course {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn krestiki(project: &TempDir, arguments: &[&str]) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_krestiki")).args(arguments).current_dir(project).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[track_caller]
fn assert_same_site(editor: &Editor, project: &TempDir) {
    krestiki(project, &["build"]);
    let (downloaded, mut built) = (editor.downloaded_site(), read_tree(&project.path().join("dist"), ""));
    // By this file a build knows its own folder. It is no part of the site.
    built.remove(".krestiki").unwrap();
    assert!(downloaded.keys().eq(built.keys()), "{:?} are not {:?}", downloaded.keys(), built.keys());
    assert_eq!(built.keys().filter(|&path| built[path] != downloaded[path]).collect::<Vec<_>>(), NONE);
}

fn photo(width: u16, height: u16) -> Vec<u8> {
    let pixels: Vec<u8> =
        (0..3 * u32::from(width) * u32::from(height)).map(|n| (n * 7 % 251 + n / 9000) as u8).collect();
    let mut bytes = Vec::new();
    Encoder::new(&mut bytes, 90).encode(&pixels, width, height, ColorType::Rgb).unwrap();
    bytes
}

#[test]
fn the_stock_site_has_the_bytes_of_a_build() {
    let course = read_tree(&workspace().join("content"), "content/");
    let editor = Editor::open();
    assert_eq!(editor.give("course.zip", &zip(&course)).problems(), NONE);
    assert_same_site(&editor, &on_disk(&course));
}

#[test]
fn a_folder_with_photos_and_formulas_has_the_bytes_of_a_build() {
    let mut course = tree(&[
        (
            "content/site.toml",
            "accent = \"#1a7f5a\"\nsearch = true\nprogress = true\nbase_url = \"https://example.org/\"\n",
        ),
        (
            "content/index.md",
            "\u{feff}# Курс\r\n\r\n![Доска](фото.jpg) ![Схема](схема.png)\r\n\r\nСтрока\r\nв хранилище Obsidian\r\n\r\n[Урок](<часть/Урок 1.md>)\r\n",
        ),
        (
            "content/часть/Урок 1.md",
            "---\nодним файлом: да\n---\n# Счёт\n\n$$\\frac{9!}{2^3} = \\sum_{k=1}^n x_k$$\n\n![Доска](../фото.jpg)\n\n```листок\nзадачи: победа 2\nварианты: 2\n```\n",
        ),
        ("content/черновик.md", "---\nчерновик: да\n---\n# Ответы\n"),
        ("content/журнал.csv", "Иванов;5"),
        ("content/.obsidian/app.json", "{}"),
        ("templates/footer.html", "<footer>Школа</footer>"),
    ]);
    course.insert("content/фото.jpg".into(), photo(2400, 300));
    let mut drawing = png::Encoder::new(course.entry("content/схема.png".into()).or_default(), 2400, 100);
    drawing.set_color(png::ColorType::Rgba);
    let pixels: Vec<u8> = (0..4 * 2400 * 100u32).map(|n| (n.wrapping_mul(n) / 7001) as u8).collect();
    drawing.write_header().unwrap().write_image_data(&pixels).unwrap();

    let (editor, project) = (Editor::open(), on_disk(&course));
    editor.choose("input[data-action=open-folder]", project.path());
    wait_for("the folder's course", || editor.source().starts_with("# Курс\n"));
    assert_says(&editor.settle().preview_html(), "data:image/jpeg");
    assert_says(&editor.open_page("черновик.md").preview_html(), "Ответы");
    editor.act("download-site");
    assert_says(&editor.text("[data-published]"), "фото.jpg");
    assert_eq!(editor.count("[data-kept-back] li"), 2);
    assert_says(&editor.text("[data-kept-back]"), "журнал.csv");
    assert_same_site(editor.act("close-dialog"), &project);
    assert!(editor.saved_course() == course);

    editor.open_page("часть/Урок 1.md");
    for (action, file) in [("download-lesson", "lesson.html"), ("download-scorm", "lesson.zip")] {
        krestiki(&project, &["export", "часть/Урок 1.md", "--out", file]);
        assert!(editor.download(action) == fs::read(project.path().join(file)).unwrap(), "{file}");
    }
}

#[test]
fn an_error_stops_the_site_but_not_the_saving() {
    let (editor, downloads) = (Editor::open(), TempDir::new().unwrap());
    editor.download_into(downloads.path());
    editor.append("\n[сюда](нет.md)").act("download-site");
    assert_says(&editor.text("dialog"), "Сначала исправьте ошибки");
    editor.act("close-dialog").press_with_control('S');
    wait_for("the saved course", || {
        read_tree(downloads.path(), "").keys().any(|name| name.ends_with(".zip"))
    });
    let saved = read_tree(downloads.path(), "");
    assert_eq!(saved.len(), 1);
    assert!(unzip(saved.values().next().unwrap())["content/index.md"].ends_with("(нет.md)".as_bytes()));
}

#[test]
fn printing_prints_the_lesson_alone() {
    let editor = Editor::open();
    editor
        .open_page("worksheet.md")
        .append("\n<script>print = () => parent.postMessage({ printed: document.title }, '*')</script>");
    editor.eval("addEventListener('message', ({ data }) => (window.printed ??= data.printed))");
    editor.act("print").wait_until("window.printed");
    assert_says(editor.eval("printed").as_str().unwrap(), "Листок с задачами");
}
