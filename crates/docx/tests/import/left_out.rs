//! What must not come through, and what cannot.

use problem::kinds::Loss;
use problem::{Lang, Place};

use crate::check;
use crate::word::{Word, paragraph, run, table, text};

const STYLES: &str = "<w:style w:styleId='hides'><w:rPr><w:vanish/></w:rPr></w:style>\
    <w:style w:styleId='heir'><w:basedOn w:val='hides'/></w:style>";

#[test]
fn hidden_text_never_comes_through() {
    let in_run = |properties: &str| paragraph("", &run(properties, "secret"));
    for hidden in [
        in_run("<w:vanish/>"),
        in_run("<w:specVanish/>"),
        in_run("<w:rStyle w:val='heir'/>"),
        paragraph("<w:pStyle w:val='heir'/>", &run("", "secret")),
        table("secret").replace("<w:tr>", "<w:tr><w:trPr><w:hidden/></w:trPr>"),
        table("secret").replace("<w:tbl>", "<w:tbl><w:tblPr><w:tblStyle w:val='hides'/></w:tblPr>"),
        paragraph("", "<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id='1'/></w:r>"),
        paragraph("", "<m:oMath><m:r><m:rPr/><w:rPr><w:vanish/></w:rPr><m:t>7</m:t></m:r></m:oMath>"),
    ] {
        let note = format!("<w:footnote w:id='1'>{}</w:footnote>", text("secret"));
        check(
            Word::new(&(text("a") + &hidden)).with("styles", STYLES).with("footnotes", &note),
            "a",
            &[Loss::Hidden],
        );
    }
    let shown = paragraph("<w:pStyle w:val='heir'/>", &run("<w:vanish w:val='0'/>", "a"));
    check(Word::new(&shown).with("styles", STYLES), "a", &[]);
}

#[test]
fn tracked_changes_are_accepted_and_comments_dropped() {
    let within = |name: &str, words: &str| format!("<w:{name}>{}</w:{name}>", run("", words));
    let body = [
        paragraph("<w:rPr><w:del/></w:rPr>", &(within("ins", "a") + &within("del", "secret"))),
        paragraph("", &(within("moveFrom", "secret") + &within("moveTo", "b"))),
        paragraph("", "<w:r><w:commentReference w:id='1'/></w:r>"),
        table("c|d/secret|").replace("</w:tr><w:tr>", "</w:tr><w:tr><w:trPr><w:del/></w:trPr>"),
    ];
    let word = Word::new(&body.concat()).with("comments", &text("secret"));
    check(word, "ab\n\n| c | d |\n| --- | --- |", &[Loss::Deleted, Loss::Comments]);
}

#[test]
fn what_cannot_be_carried_is_named_with_its_place() {
    let boxed = format!("<w:txbxContent>{}</w:txbxContent>", text("В рамке"));
    let text_box = format!(
        "<w:r><mc:AlternateContent><mc:Choice Requires='wps'><w:drawing><wp:anchor><a:graphic><a:graphicData>\
         <wps:wsp>{boxed}</wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></mc:Choice>\
         <mc:Fallback><w:pict><v:shape>{boxed}</v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    );
    let body = [
        text("Начало"),
        paragraph("", &(run("", "Смотрите сюда") + &text_box)),
        paragraph("", "<w:r><w:object><o:OLEObject ProgID='Equation.3'/></w:object></w:r>"),
        paragraph("", "<w:r><w:pict><v:oval/></w:pict></w:r>"),
    ];
    let word = Word::new(&body.concat()).with("header", &text("Школа 5")).with("footer", &text("Стр. 2"));
    let losses = [Loss::Margin { words: "Школа 5".into() }, Loss::TextBox, Loss::OldEquation, Loss::Drawing];
    let faults = check(word, "Начало\n\nСмотрите сюда\n\nВ рамке", &losses).faults;
    assert_eq!((faults[1].place, faults[2].place), (Place::Line(3), Place::Line(5)));
    assert!(faults[1].kind.cause(Lang::Russian).ends_with("у слов «Смотрите сюда»)"));
    assert!(faults[2].kind.cause(Lang::English).ends_with("after “В рамке”)"));
}

#[test]
fn a_comment_typed_as_text_stays_with_a_warning() {
    check(Word::new(&text("Ход %% спросить %%")), "Ход %&#37; спросить %&#37;", &[Loss::TypedComment]);
    check(Word::new(&text("На 100%%")), "На 100%&#37;", &[]);
}
