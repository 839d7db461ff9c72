//! The `question` block, and what every task tells of an attempt.

use browser::{Key, Page, Size, Tab, file_url, quoted};

use crate::access::assert_accessible;
use crate::support::{Board, NONE, Site, assert_says, small_targets, visit};

const ROOT: &str = "[data-question]";
const MOVES: &str = "```question\nX . .\n. O .\n. . X\nask: moves\nhint: Угрожайте.\n```\n";
const RESULT: &str = "```question\nX . O\n. . .\n. . .\nturn: X\nask: result\n```\n";
const NUMBER: &str = "```вопрос\nтекст: Сколько?\nответ: 19 683\nпочему: Три в девятой.\n```\n";
const OPTIONS: &str = "```question\ntext: Где диагональ?\n- [x] центр\n- [ ] бок\n- [x] угол\n```\n";

fn open(site: &Site) -> Page {
    let page = Page::blank();
    visit(&page, &site.url());
    page.eval(
        "new MutationObserver((changes) => changes.forEach(({ target: { dataset } }) => \
         dataset.verdict && attempts.push(`${dataset.reply}: ${dataset.verdict}`)))\
         .observe(document.body, { subtree: true, attributeFilter: ['data-verdict'] }) ?? (window.attempts = [])",
    );
    page
}

fn attempts(page: &Page) -> String {
    page.eval("attempts.join('; ')").as_str().unwrap().to_owned()
}

#[test]
fn a_wrong_cell_is_explained_and_the_answer_kept_back_at_first() {
    let site = Site::of(MOVES);
    let page = open(&site);
    let question = Board::at(&page, ROOT);
    assert_eq!(question.play("A1").act("check").status(), "Сначала отметьте клетки на поле.");
    assert_eq!(question.act("hint").status(), "Угрожайте.");
    assert_eq!(question.play("B1 C1").act("check").status(), "Неверно. После хода C1 крестики ставят вилку.");
    assert_eq!(question.play("C1").verdict(), "", "the verdict was about another reply");
    assert_says(&question.act("check").status(), "A2");
    assert_eq!(question.play("A2 C2 B3").act("check").status(), "Верно!");
    assert_eq!(attempts(&page), "B1 C1: wrong; B1: wrong; B1 A2 C2 B3: right");
}

#[test]
fn a_number_is_taken_as_people_type_it() {
    let cases: [(&str, &[&str], &[&str]); 3] = [
        (
            "19 683",
            &["19683", " 19 683 ", "19\u{a0}683", "19\u{202f}683", "19\u{2009}683,0", "19683."],
            &["19,683", "19683.0000000000000001"],
        ),
        ("1/2", &["0,5", ".5", "1/2", "½", "3 / 6", "+0.50"], &["0,51", "-0,5", "1 1/2"]),
        ("-1,5", &["−1,5", "–3/2", "-1 1/2", "- 1½"], &["1,5", "-11/2"]),
    ];
    for (answer, right, wrong) in cases {
        let site = Site::of(&format!("```вопрос\nтекст: Сколько?\nответ: {answer}\n```\n"));
        let page = open(&site);
        let unreadable: &[&str] = &["", "пять", "1 2", "1/0", "3²", "1,2,3", "-", "."];
        for (replies, verdict) in [(right, "right"), (wrong, "wrong"), (unreadable, "")] {
            for reply in replies {
                page.ask(
                    "input[data-reply]",
                    &format!("(element.value = {}, element.focus(), true)", quoted(reply)),
                );
                page.press(Key::Enter);
                assert_eq!(Board::at(&page, ROOT).verdict(), verdict, "{reply} for {answer}");
            }
        }
        assert_eq!(page.eval("attempts.length"), right.len() + wrong.len());
    }
}

#[test]
fn the_keyboard_answers_every_form_and_progress_is_kept() {
    let lesson = [MOVES, NUMBER, OPTIONS, RESULT].concat();
    let site = Site::with(&[("content/site.toml", "progress = true"), ("content/index.md", &lesson)]);
    site.build(&[]);
    let page = open(&site);
    let press = |keys: &[Key]| keys.iter().for_each(|&key| page.press(key));
    page.ask("[data-cell=A1]", "element.focus() ?? true");
    press(&[Key::ArrowRight, Key::Space, Key::ArrowDown, Key::Home, Key::Enter, Key::End, Key::Space]);
    press(&[Key::ArrowDown, Key::ArrowLeft, Key::Space, Key::Tab, Key::Enter, Key::Tab, Key::Tab, Key::Tab]);
    page.type_text("19683");
    press(&[
        Key::Enter,
        Key::Tab,
        Key::Tab,
        Key::Tab,
        Key::Space,
        Key::Enter,
        Key::Tab,
        Key::Tab,
        Key::Space,
    ]);
    press(&[Key::Enter, Key::Tab, Key::Tab, Key::Tab, Key::ArrowDown, Key::Enter]);
    assert_eq!(attempts(&page), "B1 A2 C2 B3: right; 19683: right; 1: wrong; 1 3: right; O: wrong");
    assert_eq!(Board::at(&page, "[data-question=number]").status(), "Верно! Три в девятой.");
    page.resize(Size::PHONE);
    assert_accessible(&page, "after replies of every form");
    assert_eq!(small_targets(&page), NONE);
    page.reload();
    assert_eq!(page.collect("[data-solved]", "element.dataset.question"), ["moves", "number", "options"]);
}

#[test]
fn without_scripts_and_on_paper_the_answer_stays_folded() {
    let site = Site::of(&[MOVES, NUMBER, OPTIONS].concat());
    let page = Page::blank();
    page.disable_scripts();
    page.visit(&site.url());
    let shown = |page: &Page| page.ask("main", "element.innerText").as_str().unwrap().to_owned();
    assert_eq!([page.count_visible("main button"), page.count_visible("main summary")], [0, 4]);
    assert!(shown(&page).contains("бок") && !shown(&page).contains("683"));

    let page = open(&site);
    page.click("[data-question=number] summary");
    assert_says(&shown(&page), "Три в");
    page.use_print_styles();
    assert_eq!(page.count_visible("main :is(button,input,details)"), 0);
    assert!(shown(&page).contains("бок") && !shown(&page).contains("683"));
}

#[test]
fn a_single_file_asks_too() {
    let site = Site::of(RESULT);
    site.export("index.md", "lesson.html");
    let page = Page::open(&file_url(&site.path("lesson.html")));
    assert_eq!(Board::at(&page, ROOT).choose("X").act("check").verdict(), "right");
}

#[test]
fn find_declines_a_right_move_of_another_kind() {
    let site = Site::of("```exercise\nX O O\n. . X\n. . .\nturn: X\nfind: fork\n```\n");
    let page = open(&site);
    let exercise = Board::at(&page, "[data-exercise]");
    assert_eq!(exercise.play("A3").status(), "Ход A3 тоже хорош, но задание другое. Поставьте вилку.");
    assert_eq!(exercise.drawn("query"), 0, "it is no mistake");
    exercise.act("retry").play("B2");
    assert_eq!(attempts(&page), "A3: wrong; B2: right");
}

#[test]
fn a_game_to_play_out_tells_the_moves_so_far() {
    let site = Site::of("```exercise\nX O .\n. X .\n. . O\nturn: X\ngoal: win\n```\n");
    let page = open(&site);
    let exercise = Board::at(&page, "[data-exercise]");
    exercise.play("C1").act("retry").play("A2");
    page.wait_for_element("[data-state=x-to-move]");
    let (reply, win) =
        if exercise.free_cells().contains(&"A3".to_owned()) { ("C2", "A3") } else { ("A3", "C2") };
    exercise.play(win);
    assert_eq!(attempts(&page), format!("C1: wrong; A2 {reply} {win}: right"));
}
