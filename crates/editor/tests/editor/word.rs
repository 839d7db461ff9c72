//! A Word file as a new page.

use editor::files::{Bytes, Tree};
use editor::{Action, archive};

use crate::desk::{Desk, assert_says};

fn document(body: &str) -> Bytes {
    let relations = r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship
        Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
        Target="word/document.xml"/></Relationships>"#;
    let text = format!(
        r#"<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>"#
    );
    archive::of_course(&Tree::from([
        ("_rels/.rels".into(), relations.into()),
        ("word/document.xml".into(), text.into()),
    ]))
}

#[test]
fn a_word_file_joins_the_course_and_overwrites_nothing() {
    let mut desk = Desk::with(&[("index.md", "# Курс"), ("урок.md", "# Моё")]);
    let before = desk.editor.files().clone();
    desk.give("Урок.DOCX", document("<w:p><w:r><w:t>Из документа</w:t></w:r></w:p>"));
    assert_eq!(desk.pages(), ["index.md", "урок.md", "Урок-2.md"]);
    assert_says(&desk.text, "Из документа");
    assert_says(&desk.preview, "документа");
    assert_eq!(*desk.press(Action::Undo, "").editor.files(), before);
}
