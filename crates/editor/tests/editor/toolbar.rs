//! The toolbar's edits, and what is pasted. `«` and `»` stand at the ends of the selection.

use editor::{Action, Event};

use crate::desk::{Desk, assert_says};

fn page(marked: &str) -> Desk {
    let mut desk =
        Desk::with(&[("index.md", &marked.replace(['«', '»'], "")), ("часть/урок 1.md", "# Первый")]);
    desk.select(marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8());
    desk
}

fn marked(desk: &Desk) -> String {
    let (text, selection) = (&desk.text, desk.selection.clone());
    format!("{}«{}»{}", &text[..selection.start], &text[selection.clone()], &text[selection.end..])
}

#[test]
fn formats_go_on_and_come_off() {
    for (before, format, after) in [
        ("раз «два »три", "bold", "раз **«два»** три"),
        ("раз **«два»** три", "bold", "раз «два» три"),
        ("раз **д«»ва** три", "italic", "раз *«**два**»* три"),
        ("раз ***«два»***", "italic", "раз «**два**»"),
        ("раз «»", "italic", "раз *«текст»*"),
        ("«- раз\n\n## два»", "bold", "«- **раз**\n\n## **два**»"),
        ("«x+1»", "formula", "$«x+1»$"),
        ("# ра«»з\nдва", "heading-2", "## раз«»\nдва"),
        ("## ра«»з", "heading-2", "раз«»"),
        ("до\n«раз\nдва\n»после", "numbers", "до\n«\n1. раз\n2. два»\n\nпосле"),
        ("«1. раз\n2. два»", "bullets", "«- раз\n- два»"),
        ("«- раз\n- два»", "bullets", "«раз\nдва»"),
        ("```игра\n«»```", "bold", "```игра\n«»```"),
        ("---\n«order»: 1\n---\n", "bold", "---\n«order»: 1\n---\n"),
    ] {
        assert_eq!(marked(page(before).press(Action::Format, format)), after, "{before}");
    }
}

#[test]
fn a_table_splits_no_paragraph() {
    let mut desk = page("ра«»з\nдва\n\nтри");
    assert_says(&marked(desk.press(Action::InsertTable, "")), "раз\nдва\n\n| «Столбец 1» | Столбец 2 |\n");
    assert!(desk.text.ends_with("|\n\nтри") && desk.preview.contains("<table"));
}

#[test]
fn a_link_leads_to_a_page_or_an_address() {
    let mut desk = page("См. «»");
    desk.press(Action::AskForLink, "").press(Action::InsertLink, "content/часть/урок 1.md");
    assert_eq!((&*desk.text, &*desk.region("problems")), ("См. [Первый](часть/урок%201.md)", ""));
    let mut desk = page("См. «*тут* »и");
    desk.press(Action::AskForLink, "")
        .fill(Action::InsertLink, &[("words", "*тут*"), ("address", "school.example/a (b)")]);
    assert_eq!(desk.text, "См. [*тут*](https://school.example/a%20%28b%29) и");
}

fn paste(desk: &mut Desk, html: &str, text: &str) {
    let files = vec![("image.png".into(), "bitmap".into())];
    desk.send(Event::Pasted { html: html.into(), text: text.into(), files });
}

#[test]
fn text_from_word_keeps_its_form_and_leaves_its_bitmap() {
    let mut desk = page("До«»");
    paste(&mut desk, "<h2>Вилка</h2><p>Две <b>угрозы</b></p>", "Вилка\r\nДве угрозы");
    assert_eq!(desk.text, "До\n\n## Вилка\n\nДве **угрозы**\n\n");
    assert!(!desk.editor.files().contains_key("content/image.png"));

    let mut desk = page("раз «»три");
    paste(&mut desk, "<p><i>два</i> </p>", "два ");
    assert_eq!(desk.text, "раз *два* три");
    paste(&mut desk, "<p style='display:none'>тайна</p>", "тайна");
    paste(&mut desk, "<div><span>**код**</span></div>", "**код**");
    assert_eq!(desk.text, "раз *два* **код**три");
}

#[test]
fn a_photo_goes_beside_its_page_and_is_shown_there() {
    let mut desk = page("«»");
    desk.open("часть/урок 1.md").select(3..3);
    desk.send(Event::PhotosChosen(vec![("Наша доска (1).SVG".into(), "<svg/>".into())]));
    assert_eq!(marked(&desk), "# Первый\n\n![«Что на картинке»](наша-доска-1.svg)\n\n");
    assert!(desk.editor.files().contains_key("content/часть/наша-доска-1.svg"));
    paste(&mut desk, "<img src='file:///clip.png'>", "");
    assert_says(&desk.text, "](image.png)");
}
