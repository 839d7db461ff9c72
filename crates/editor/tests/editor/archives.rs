//! What opens as a course, and what is refused.

use std::io::{Cursor, Write};

use editor::archive::{of_course, open_course};
use editor::files::{Bytes, MOST_FILES, Tree, check_limits};
use editor::opening::course_paths;
use problem::kinds::Opening;
use zip::write::SimpleFileOptions;

use crate::desk::{Desk, assert_says, content};

fn paths(names: &str) -> Result<String, Opening> {
    let names: Vec<String> = names.split(' ').map(String::from).collect();
    Ok(course_paths(&names)?.into_iter().map(|(_, path)| path).collect::<Vec<_>>().join(" "))
}

fn deflated(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap().into_inner()
}

/// Changes the length that the archive's only file claims to have.
fn claiming(mut archive: Vec<u8>, length: u32) -> Vec<u8> {
    let directory = archive.windows(4).rposition(|sign| sign == b"PK\x01\x02").unwrap();
    for offset in [22, directory + 24] {
        archive[offset..offset + 4].copy_from_slice(&length.to_le_bytes());
    }
    archive
}

#[test]
fn the_course_is_found_however_it_is_wrapped() {
    for (names, expected) in [
        ("content/a.md templates/page.html dist/a.html журнал.xlsx", "content/a.md templates/page.html"),
        ("курс/ курс/content/a.md курс/.git/HEAD __MACOSX/курс/._a.md .DS_Store", "content/a.md"),
        ("уроки/a.md уроки/б/в.png", "content/a.md content/б/в.png"),
        ("content/a.md", "content/a.md"),
        (r".\content\a.md", "content/a.md"),
        ("и\u{306}.md", "content/й.md"),
        ("v/.obsidian/app.json v/part/a.md", "content/.obsidian/app.json content/part/a.md"),
    ] {
        assert_eq!(paths(names).unwrap(), expected);
    }
}

#[test]
fn what_is_no_course_is_named() {
    for name in ["../a.md", "content/../../a.md", "/etc/a.md", r"content\..\a.md", r"C:\a.md"] {
        assert_eq!(
            paths(&format!("content/index.md {name}")),
            Err(Opening::LeadsOutside { name: name.into() })
        );
    }
    assert_eq!(paths("й.md и\u{306}.md"), Err(Opening::Twice { name: "content/й.md".into() }));
    assert_eq!(paths("index.html assets/style.css"), Err(Opening::BuiltSite));
    assert_eq!(paths("photo.jpg"), Err(Opening::NoLessons));
}

#[test]
fn a_bad_archive_is_refused() {
    let good = deflated("content/index.md", &[b'a'; 5000]);
    assert_eq!(open_course(&good).unwrap()["content/index.md"].len(), 5000);
    assert_eq!(open_course(&good[..good.len() - 30]), Err(Opening::Damaged));
    assert_eq!(open_course(&claiming(good.clone(), 10)), Err(Opening::Damaged));
    assert_eq!(open_course(&claiming(good.clone(), 100 << 20)), Err(Opening::Bomb { megabytes: 100 }));
    assert_eq!(open_course(&claiming(good, 1 << 30)), Err(Opening::TooLarge { megabytes: 256 }));
    assert_eq!(check_limits(vec![0; MOST_FILES + 1]), Err(Opening::TooManyFiles { most: MOST_FILES }));

    // «урок» as Explorer writes it.
    let mut from_explorer = deflated("QQQQ.md", b"a");
    while let Some(start) = from_explorer.windows(4).position(|name| name == b"QQQQ") {
        from_explorer[start..start + 4].copy_from_slice(b"\xe3\xe0\xae\xaa");
    }
    assert_eq!(open_course(&from_explorer), Err(Opening::NamesUnknown));
}

#[test]
fn a_refusal_leaves_the_open_course_alone() {
    let mut desk = Desk::new();
    desk.write("# Моё").give("<b>.zip", deflated("../a.md", b"a"));
    assert_says(
        &desk.region("notice"),
        "<code>&lt;b&gt;.zip</code>: имя <code>../a.md</code> ведёт за пределы",
    );
    assert_says(&desk.give("урок.docx", "не Word").region("notice"), "Не удалось открыть");
    assert_eq!((desk.text.as_str(), desk.pages().len()), ("# Моё", 3));
}

#[test]
fn files_that_were_only_looked_at_keep_their_bytes() {
    let mut course: Tree =
        content(&[("index.md", "# Курс\n"), ("а.md", "\u{feff}# и\u{306}\r\n"), (".obsidian/a", "")]);
    course.insert("content/1251.md".into(), Bytes::from_static(b"# \xd3\xf0\xee\xea"));
    course.insert("content/16.md".into(), Bytes::from_static(b"\xff\xfe#\0 \0a\0"));
    let mut desk = Desk::new();
    desk.give("курс.zip", of_course(&course));
    assert_eq!(desk.open("а.md").text, "# й\n");
    assert_eq!(desk.open("16.md").text, "# a");
    assert!(!desk.open("1251.md").write("а").editor.view().is_editable);
    desk.open("index.md").write("# Новый");
    course.insert("content/index.md".into(), "# Новый".into());
    assert_eq!(desk.saved(), course);
}
