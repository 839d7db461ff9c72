//! Questions within a page: their names, their sentences, and what is published of them.

use crate::helper::{Site, html, values};

const BOARD: &str = "X X .\n. O .\n. . .\n";

fn question(text: &str) -> String {
    format!("```question\n{text}\n```\n\n")
}

#[test]
fn different_questions_on_a_page_never_share_a_name() {
    let page = |texts: &[&str]| {
        html(&texts.iter().map(|text| question(&format!("text: {text}\nanswer: 4"))).collect::<String>())
    };
    let (three, two) = (page(&["Углы?", "Бока?", "Линии?"]), page(&["Линии?", "Бока?"]));
    let [corners, sides, lines] = values(&three, "data-task-name").try_into().unwrap();
    assert!(corners != sides && sides != lines && corners != lines);
    assert_eq!(values(&two, "data-task-name"), [lines, sides]);
}

#[test]
fn only_the_text_is_indexed() {
    let page = question("text: shown\n- [x] secret\n- [ ] secret too\nwhy: secret\nhint: secret")
        + &question("text: also\nanswer: 7654321");
    let site = Site::page(page).settings("search = true").builds();
    let parts = site.files("dist/assets").into_iter().filter(|name| name.starts_with("search-"));
    let index: String = parts.map(|name| site.read(&format!("dist/assets/{name}"))).collect();
    assert!(index.contains("shown") && !index.contains("secret") && !index.contains("7654321"));
}

#[test]
fn only_what_is_put_forward_as_true_is_checked_as_a_sentence() {
    let (untrue, sound) = ("Нолики угрожают на C1.", "Крестики угрожают на C1.");
    let page = |text: &str, right: &str, wrong: &str| {
        Site::page(question(&format!("{BOARD}text: {text}\n- [x] {right}\n- [ ] {wrong}")))
    };
    page("Что верно?", sound, untrue).builds();
    page("Что здесь неверно?", untrue, sound).builds();
    page("Что верно?", untrue, sound).fails(&[("index.md:6", "C1")]);
    Site::page(question(&format!("{BOARD}ask: moves\nwhy: {untrue}"))).fails(&[("index.md:6", "C1")]);
}

#[test]
fn a_question_stands_beside_prose_only_if_it_has_a_board() {
    let is_paired = |text: &str| html(&format!("Слова.\n\n{}", question(text))).contains("class=\"pair\"");
    assert!(is_paired(&format!("{BOARD}ask: moves")) && !is_paired("text: Сколько?\nanswer: 4"));
}

#[test]
fn a_misspelt_question_is_not_published_with_its_marks() {
    Site::page("```вопросы\nтекст: Где?\n- [x] тут\n- [ ] там\n- [ ] нигде\n```\n")
        .fails(&[("index.md:1", "вопрос")]);
}

#[test]
fn a_page_loads_only_the_scripts_of_its_blocks() {
    let site = Site::page(question("text: Сколько?\nanswer: 4")).write("content/a.md", "# Урок").builds();
    site.has("dist/index.html", &["assets/question."])
        .lacks("dist/index.html", &["assets/play.", "assets/study."])
        .lacks("dist/a.html", &["assets/question."]);
}
