//! Headings, lists, links, notes and fields.

use problem::kinds::Loss;

use crate::word::{Word, paragraph, run, text};
use crate::{check, html};

fn styled(id: &str, words: &str) -> String {
    paragraph(&format!("<w:pStyle w:val='{id}'/>"), &run("", words))
}

#[test]
fn a_heading_is_known_by_its_id_name_base_or_outline_level() {
    let styles = "<w:style w:styleId='a3'><w:name w:val='Title'/></w:style>\
        <w:style w:styleId='1'><w:name w:val='heading 1'/><w:rPr><w:b/></w:rPr></w:style>\
        <w:style w:styleId='b'><w:name w:val='Заголовок 2'/></w:style>\
        <w:style w:styleId='c'><w:name w:val='Мой'/><w:basedOn w:val='b'/></w:style>\
        <w:style w:styleId='loop'><w:basedOn w:val='loop'/></w:style>";
    let mut body = ["a3", "1", "b", "c", "Heading3", "loop"].map(|id| styled(id, id)).concat();
    body += &paragraph("<w:outlineLvl w:val='0'/>", &run("", "level"));
    check(
        Word::new(&body).with("styles", styles),
        "# a3\n\n## 1\n\n### b\n\n### c\n\n#### Heading3\n\nloop\n\n## level",
        &[],
    );
}

#[test]
fn lists_keep_their_numbers_and_nesting() {
    let level = |depth: usize, format: &str, pattern: &str| {
        format!(
            "<w:lvl w:ilvl='{depth}'><w:start w:val='1'/><w:numFmt w:val='{format}'/><w:lvlText w:val='{pattern}'/></w:lvl>"
        )
    };
    let levels =
        [level(0, "decimal", "%1."), level(1, "bullet", "o"), level(2, "russianLower", "%1.%3)")].concat();
    let numbering = format!(
        "<w:abstractNum w:abstractNumId='0'>{levels}</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>\
         <w:num w:numId='2'><w:abstractNumId w:val='0'/><w:lvlOverride w:ilvl='0'><w:startOverride w:val='7'/></w:lvlOverride></w:num>"
    );
    let item = |(list, depth): (usize, usize)| {
        paragraph(
            &format!("<w:numPr><w:ilvl w:val='{depth}'/><w:numId w:val='{list}'/></w:numPr>"),
            &run("", "x"),
        )
    };
    let body = [(1, 0), (1, 1), (1, 2), (1, 2), (1, 0), (0, 0), (1, 0), (2, 0), (2, 0)].map(item).concat();
    let markdown = "1. x\n   - x\n\n     1.а) x\n\n     1.б) x\n\n2. x\n\nx\n\n3. x\n\n7) x\n8) x";
    let page = check(Word::new(&body).with("numbering", &numbering), markdown, &[]);
    assert!(html(&page.markdown).contains("<ol start=\"7\">"));
}

fn field(instruction: &str, result: &str) -> String {
    let sign = |kind: &str| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>");
    let instruction = format!("<w:r><w:instrText>{instruction}</w:instrText></w:r>");
    [sign("begin"), instruction, sign("separate"), run("", result), sign("end")].concat()
}

#[test]
fn links_lead_to_addresses_and_bookmarks() {
    let link = |target: &str| {
        paragraph("", &format!("<w:hyperlink {target}>{}</w:hyperlink>", run("<w:u/>", "тут")))
    };
    let body = [
        paragraph(
            "<w:pStyle w:val='Heading1'/>",
            &format!("<w:bookmarkStart w:name='_Toc1'/>{}", run("", "Вилка")),
        ),
        link("r:id='web'"),
        link("w:anchor='_Toc1'"),
        paragraph("", &field("HYPERLINK \"https://a.bc\" \\l \"d\"", "поле")),
        link("w:anchor='gone'"),
        link("r:id='disk'"),
    ];
    let word = Word::new(&body.concat())
        .related("web", "Target='https://a.bc/x (1)' TargetMode='External'")
        .related("disk", "Target='file:///C:/a.xlsx' TargetMode='External'");
    let markdown = "# Вилка {#place-1}\n\n[тут](https://a.bc/x%20%281%29)\n\n[тут](#place-1)\n\n[поле](https://a.bc#d)\n\n<u>тут</u>\n\n<u>тут</u>";
    check(word, markdown, &[Loss::Bookmark, Loss::Link { address: "file:///C:/a.xlsx".into() }]);
}

#[test]
fn fields_and_content_controls_give_what_word_shows() {
    let control = format!(
        "<w:sdt><w:sdtPr><w:alias w:val='no'/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>",
        text("да")
    );
    check(Word::new(&(paragraph("", &field("SEQ Рисунок", "3")) + &control)), "3\n\nда", &[]);
    let unclosed = paragraph("", "<w:r><w:fldChar w:fldCharType='begin'/></w:r>") + &text("lost");
    check(Word::new(&unclosed), "", &[Loss::OpenField]);
}

#[test]
fn footnotes_and_endnotes_are_numbered_as_they_are_cited() {
    let cite = |kind: &str| format!("<w:r><w:{kind}Reference w:id='2'/></w:r>");
    let word = Word::new(&paragraph(
        "",
        &[run("", "Ход"), cite("endnote"), run("", "(да)"), cite("footnote")].concat(),
    ))
    .with(
        "footnotes",
        &format!(
            "<w:footnote w:id='2'>{}{}</w:footnote><w:footnote w:id='3'>{}</w:footnote>",
            text("a"),
            text("b"),
            text("unused")
        ),
    )
    .with("endnotes", &format!("<w:endnote w:id='2'>{}</w:endnote>", text("c")));
    check(word, "Ход[^1]&#40;да)[^2]\n\n[^1]: c\n\n[^2]: a\n\n    b", &[]);
}
