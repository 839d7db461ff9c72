//! `import`: a Word file becomes a page that builds.

#[path = "../../../docx/tests/import/word.rs"]
mod word;

use word::{Word, paragraph, picture, run, table, text};

use crate::helper::{PROGRAM, Run, Site};

fn lesson() -> Vec<u8> {
    let mut photo = Vec::new();
    jpeg_encoder::Encoder::new(&mut photo, 80)
        .encode(&[128; 40 * 10], 40, 10, jpeg_encoder::ColorType::Luma)
        .unwrap();
    let body = [
        paragraph("<w:pStyle w:val='1'/>", &run("", "Вилка")),
        text("Всего 9*8*7 начал."),
        table("х||о/|0|/||×"),
        paragraph("", &picture("<a:srcRect r='50000'/>", "")),
        paragraph("", "<w:r><w:pict><v:oval/></w:pict></w:r>"),
    ];
    let styles = "<w:style w:styleId='1'><w:name w:val='heading 1'/></w:style>";
    Word::new(&body.concat()).with("styles", styles).file("image", &photo).bytes()
}

#[test]
fn the_page_and_its_picture_are_written_and_build() {
    let name = "Урок #1 (50%%)";
    let site = Site::page("# Курс").write(&format!("{name}.DOCX"), lesson());
    Run::of(site.command(PROGRAM).args(["import", &format!("{name}.DOCX")]))
        .succeeds(&[(".md:11", "a drawing")]);
    let parts = ["Вилка</h1>", "9*8*7", "<svg", "width=\"100\" height=\"50\""];
    let site = site.builds().has(&format!("dist/{name}.html"), &parts);
    assert_eq!(site.files(&format!("dist/{name}-files")), ["1.jpg"]);
}

#[test]
fn a_refusal_writes_nothing() {
    for taken in ["уроки/a.md", "уроки/a-files/1.jpg"] {
        let site = Site::new(&[]).write(taken, "mine").write("a.docx", lesson());
        let before = site.tree("уроки");
        site.run("import a.docx --content уроки").fails(&[("a.docx", "already exists")]);
        assert_eq!(site.tree("уроки"), before);
    }
    let site = Site::new(&[]).write("a.doc", b"\xd0\xcf\x11\xe0").write("b.docx", &lesson()[..300]);
    site.run("import a.doc").fails(&[("a.doc", "Save As")]);
    site.run("import b.docx").fails(&[("b.docx", "damaged")]);
    site.run("import c.docx").fails(&[("c.docx", "cannot be read")]);
    assert!(site.run("import a.doc --lang ru").stderr.contains("Сохранить как"));
    assert!(!site.path("content").exists());
}

#[test]
fn a_document_that_calls_itself_a_draft_is_not_published_by_mistake() {
    let site = Site::page("# Курс").write("a.docx", Word::new(&text("Черновик: да")).bytes());
    site.run("import a.docx").succeeds(&[]);
    site.fails(&[("a.md:1", "meant to hide")]);
}
