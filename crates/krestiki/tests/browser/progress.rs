//! What a reader has solved, kept in the browser.

use browser::{Host, Page, Size, Tab, quoted};

use crate::support::{Board, NONE, Site, is_on_screen, visit};

/// Each is solved by the move in its name.
const C1: &str = "```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n";
const C2: &str = "```задача\nX . .\nO O .\nX . .\nочередь: крестики\n```\n";
const A3: &str = "```exercise\nX O .\nX O .\n. . .\nturn: X\n```\n";
/// Won by A3 and then A2 or B3, whichever is left.
const GOAL: &str = "```exercise\nX . O\n. O .\n. . X\nturn: X\ngoal: win\n```\n";
const FORGET: &str = "button[data-action=forget]";
const KEY: &str = "'krestiki-progress:/club/'";

struct Course {
    site: Site,
    host: Host,
    page: Page,
}

impl Course {
    fn new(exercises: &[&str]) -> Course {
        let site = Site::with(&[
            ("content/site.toml", "progress = true"),
            ("content/index.md", "# Курс\n\n```game\n```\n"),
            ("content/b.md", &format!("# Второй\n\n{C1}")),
        ]);
        let host = Host::serve("/club/", &site.dist()).with_header("Cache-Control", "no-store");
        let course = Course { site, host, page: Page::blank() };
        course.publish(exercises);
        course
    }

    fn publish(&self, exercises: &[&str]) {
        self.site.write("content/a.md", &format!("# Первый\n\n{}", exercises.join("\n")));
        self.site.build(&[]);
    }

    fn open(&self, path: &str) -> &Course {
        visit(&self.page, &self.host.insecure_url(path));
        self
    }

    fn play(&self, start: &str, cell: &str) -> &Course {
        Board::at(&self.page, &format!("[data-exercise^='{start}']")).play(cell);
        self
    }

    /// Presses the button, and gives this answer to the browser's question.
    fn forget(&self, is_sure: bool) {
        self.page.eval(&format!("(window.confirm = (text) => ((window.asked = text), {is_sure})) && true"));
        self.page.click(FORGET);
        assert_eq!(self.page.eval("asked"), "Стереть все отметки? Вернуть их будет нельзя.");
    }

    fn solved(&self) -> Vec<String> {
        self.page.collect("[data-solved]", "element.dataset.exercise.slice(0, 3)")
    }

    fn done(&self) -> Vec<String> {
        self.page.collect("[data-course] [data-done]", "element.textContent")
    }

    fn offer(&self) -> Vec<String> {
        self.open("/club/").page.collect(".resume", "element.pathname")
    }
}

#[test]
fn a_lesson_is_done_once_all_its_exercises_are_solved_and_one_button_forgets() {
    let course = Course::new(&[C1, C2]);
    assert_eq!(course.offer(), NONE);
    Board::game(&course.page).assert_plays();
    assert_eq!((course.page.eval("localStorage.length"), course.page.count_visible(FORGET)), (0.into(), 0));

    course.open("/club/a.html").play("XX-", "C1").play("X--", "C3");
    assert_eq!([course.solved(), course.done()], [vec!["XX-"], vec![]]);
    assert_eq!(course.offer(), ["/club/a.html"]);
    course.open("/club/a.html").play("X--", "C2");
    assert_eq!([course.solved(), course.done()], [vec!["XX-", "X--"], vec!["Первый"]]);
    assert_eq!(browser::axe::violations(&course.page), NONE);
    assert_eq!([course.offer(), course.done()], [["/club/b.html"], ["Первый"]]);
    course.page.resize(Size::UPRIGHT[0]);
    assert!(is_on_screen(&course.page, ".resume") && is_on_screen(&course.page, "[role=status]"));

    course.forget(false);
    assert_eq!([course.offer(), course.done()], [["/club/b.html"], ["Первый"]]);
    course.forget(true);
    assert_eq!((course.page.count(".resume, .tick"), course.page.eval("localStorage.length")), (0, 0.into()));
    assert_eq!(course.open("/club/a.html").solved(), NONE);
}

/// After the first two lessons, a part with an exercise on its index, a lesson, a page to read and a part within.
fn with_a_part() -> Course {
    let course = Course::new(&[C1]);
    for (path, title, task) in [
        ("index", "Часть", C1),
        ("1", "Урок", C1),
        ("2", "Чтение", ""),
        ("3/index", "Глава", ""),
        ("3/1", "Последний", C1),
    ] {
        course.site.write(&format!("content/c/{path}.md"), &format!("# {title}\n\n{task}"));
    }
    course.site.build(&[]);
    course
}

#[test]
fn a_part_is_done_when_all_its_lessons_are() {
    let course = with_a_part();
    assert_eq!(course.open("/club/c/").play("XX-", "C1").done(), NONE);
    course.forget(true);
    assert_eq!(course.open("/club/c/1.html").play("XX-", "C1").done(), ["Урок"]);
    let done = course.open("/club/c/3/1.html").play("XX-", "C1").done();
    assert_eq!(done, ["Часть", "Урок", "Глава", "Последний"]);
    assert_eq!(course.open("/club/a.html").done(), ["Часть"]);

    course.site.write("content/c/2.md", &format!("# Чтение\n\n{C2}"));
    course.site.build(&[]);
    assert_eq!(course.open("/club/").done(), NONE);
    course.site.remove("content/c/2.md");
    course.site.remove("content/c/1.md");
    course.site.build(&[]);
    assert_eq!(course.open("/club/").done(), ["Часть"]);
}

#[test]
fn the_offer_is_the_first_lesson_onward_that_is_not_done() {
    let course = with_a_part();
    let offer_after = |path: &str| course.open(&format!("/club/{path}")).play("XX-", "C1").offer();
    assert_eq!(offer_after("b.html"), ["/club/c/"]);
    assert_eq!(offer_after("c/index.html"), ["/club/c/1.html"]);
    assert_eq!(course.open("/club/b.html").offer(), ["/club/c/1.html"]);
    assert_eq!(offer_after("c/1.html"), ["/club/c/2.html"]);
    assert_eq!(offer_after("c/3/1.html"), ["/club/a.html"], "none is left onward, but one was skipped");
    assert_eq!(offer_after("a.html"), ["/club/c/2.html"]);
    assert_eq!(course.open("/club/c/3/1.html").offer(), NONE);
}

#[test]
fn an_exercise_with_a_goal_is_solved_when_the_goal_is_reached() {
    let course = Course::new(&[GOAL]);
    course.open("/club/a.html").play("X-O", "A3");
    let board = Board::at(&course.page, "[data-exercise]");
    board.await_reply();
    assert_eq!(course.solved(), NONE);
    board.play(if board.free_cells().contains(&"A2".to_owned()) { "A2" } else { "B3" });
    assert_eq!([course.open("/club/a.html").solved(), course.done()], [["X-O"], ["Первый"]]);
}

#[test]
fn it_survives_a_republish_and_keeps_to_its_own_site() {
    let course = Course::new(&[C1, C2]);
    course.open("/club/a.html").play("XX-", "C1").play("X--", "C2");
    course.publish(&[C2, C1]);
    assert_eq!(course.open("/club/").done(), ["Первый"]);
    course.publish(&[A3, C2, C1]);
    assert_eq!(course.open("/club/").done(), NONE);
    assert_eq!(course.open("/club/a.html").solved(), ["X--", "XX-"]);

    course.host.add_site("/other/", &course.site.dist());
    assert_eq!(course.open("/other/a.html").solved(), NONE);
    course.forget(true);
    assert_eq!(course.open("/club/a.html").solved().len(), 2);
    assert_eq!(course.open("/club/b.html").solved(), NONE);

    course.site.remove("content/b.md");
    course.site.build(&[]);
    assert_eq!(course.offer(), NONE);
}

#[test]
fn the_first_stored_form_is_read_and_a_later_one_is_left_alone() {
    let course = Course::new(&[C1]);
    let store =
        |text: &str| course.open("/club/").page.eval(&format!("localStorage[{KEY}] = {}", quoted(text)));
    store(r#"{"version":1,"solved":["a.html XX-OO----.X","d37cbd28"],"last":"53253 b.html Второй"}"#);
    assert_eq!([course.offer(), course.done()], [["/club/b.html"], ["Первый"]]);
    assert_eq!(course.open("/club/a.html").solved(), ["XX-"]);

    let later = store(r#"{"version":2}"#);
    assert_eq!(course.open("/club/a.html").play("XX-", "C1").solved(), ["XX-"]);
    assert_eq!(course.page.eval(&format!("localStorage[{KEY}]")), later);
}

#[test]
fn storage_that_is_damaged_full_or_refused_does_no_harm() {
    let course = Course::new(&[C1, C2]);
    let damaged = ["{", "null", "[7]", r#"{"version":1,"solved":5,"last":[]}"#];
    let troubles = damaged.map(|text| format!("localStorage[{KEY}] = {}", quoted(text))).into_iter().chain([
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }".to_owned(),
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })".to_owned(),
    ]);
    for trouble in troubles {
        course.page.preload(&trouble);
        course.open("/club/a.html").play("XX-", "C1").play("X--", "C2");
        assert_eq!(course.done(), ["Первый"], "{trouble}");
        course.forget(true);
        assert_eq!([course.solved(), course.page.complaints()], [NONE; 2], "{trouble}");
    }
}

#[test]
fn a_task_list_is_not_taken_for_progress() {
    let course = Course::new(&["- [x] тетрадь\n"]);
    let page = &course.open("/club/a.html").page;
    assert_eq!(page.collect("li input", "getComputedStyle(element).transform"), ["none"]);
    page.use_print_styles();
    assert_eq!(page.count_visible("li input"), 1);
}
