//! A page on the classroom's wall.

use std::fs;

use browser::{Condition, Host, Key, Page, Size, Tab, axe, file_url};

use crate::stored;
use crate::support::{Board, NONE, Site, install_worker, stock_host, stock_url, visit};

const BUTTON: &str = "button[data-action=present]";
const PRESENTING: &str = "document.documentElement.hasAttribute('data-presenting')";
const PLACE: &str = ".presenter [aria-live]";
const WALL: Size = Size { width: 1920, height: 1080 };
pub(crate) const SMALL_WALLS: [Size; 2] =
    [Size { width: 1024, height: 768 }, Size { width: 1366, height: 768 }];
const EXERCISE: &str = "```exercise\nX X .\n. O .\n. . .\n```\n\n";

/// The words and boards in sight that are cut off, or that lie on the screen's board.
pub(crate) const MISPLACED: &str = "(() => {
    const floor = document.querySelector('.presenter').getBoundingClientRect().top;
    const board = document.querySelector('[data-enlarged]');
    const edge = board?.getBoundingClientRect().left ?? innerWidth;
    return [...document.querySelectorAll('main :is(h1,h2,p,li,td,math,img,svg,button,figcaption,summary)')]
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .filter((element) => {
            const { top, bottom, left, right } = element.getBoundingClientRect();
            const isBoard = board?.contains(element) || element.contains(board);
            return top < 0 || left < 0 || bottom > floor + 1 || right > (isBoard ? innerWidth : edge) + 1;
        })
        .map((element) => element.outerHTML.slice(0, 80)).join('\\n');
})()";

pub(crate) fn open(url: &str, size: Size) -> Page {
    let page = Page::blank();
    page.resize(size);
    visit(&page, url);
    page
}

pub(crate) fn present(page: &Page) {
    page.click(BUTTON);
    page.wait_until(&format!("{PRESENTING} && document.fullscreenElement !== null"));
}

pub(crate) fn presented(markdown: &str) -> (Site, Page) {
    let site = Site::of(markdown);
    let page = open(&site.url(), WALL);
    present(&page);
    (site, page)
}

/// The screen's number, and how many there are.
pub(crate) fn place(page: &Page) -> (usize, usize) {
    let text = page.text(PLACE);
    let numbers: Vec<usize> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    (numbers[0], numbers[1])
}

pub(crate) fn words(page: &Page) -> String {
    page.ask("main", "element.innerText").as_str().unwrap().to_owned()
}

/// Looks at every screen, and at each move of a replay.
pub(crate) fn walk(page: &Page, mut look: impl FnMut()) {
    for _ in 0..200 {
        page.eval("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(1))))");
        look();
        let (number, count) = place(page);
        if number == count {
            return;
        }
        page.press(Key::PageDown);
    }
    panic!("stuck at {:?}", place(page));
}

pub(crate) fn text_size(page: &Page) -> f64 {
    page.ask("html", "parseFloat(getComputedStyle(element).fontSize)").as_f64().unwrap()
}

#[test]
fn stock_lessons_fit_each_wall_with_large_boards() {
    for size in [WALL, SMALL_WALLS[0], SMALL_WALLS[1]] {
        for path in ["index.html", "course/games.html", "en/course/tree.html", "analysis.html"] {
            let page = open(&stock_url(path), size);
            present(&page);
            let mut boards = 0;
            walk(&page, || {
                let at = format!("{path} at {}, {:?}", size.width, place(&page));
                assert_eq!(page.eval(MISPLACED), "", "{at}");
                let drawn = "String(element.checkVisibility() ? element.getBoundingClientRect().height : 0)";
                for height in page.collect(".board > svg, .position > svg", drawn) {
                    let share = height.parse::<f64>().unwrap() / f64::from(size.height);
                    assert!(share == 0.0 || share > 0.56, "{at}: {height}");
                    boards += usize::from(share > 0.0);
                }
            });
            assert!(boards > 0, "{path}");
        }
    }
}

#[test]
fn every_key_steps_through_a_replay_and_the_screens_even_after_a_click() {
    let (_site, page) = presented("# Урок\n\n## Партия\n\n```replay\nmoves: A1 B2\n```\n\n## Конец\n");
    let replay = Board::at(&page, "[data-replay]");
    let state = || (place(&page).0, replay.count('X') + replay.count('O'));
    for (on, back) in
        [(Key::ArrowRight, Key::ArrowLeft), (Key::PageDown, Key::PageUp), (Key::Space, Key::ArrowUp)]
    {
        for expected in [(2, 0), (2, 1), (2, 2), (3, 2)] {
            page.press(on);
            assert_eq!(state(), expected, "{on:?}");
            if expected == (2, 1) {
                replay.act("back").act("forward");
            }
        }
        for expected in [(2, 2), (2, 1), (2, 0), (1, 0)] {
            page.press(back);
            assert_eq!(state(), expected, "{back:?}");
        }
    }
    page.click("[data-present=next]");
    page.click("[data-present=next]");
    assert_eq!(state(), (2, 1));
    page.click("[data-present=previous]");
    assert_eq!(state(), (2, 0));
}

#[test]
fn boards_play_by_mouse_and_by_keyboard_and_keep_their_state() {
    let (_site, page) = presented(&format!("# Урок\n\n{EXERCISE}## Игра\n\n```game\n```\n"));
    let exercise = Board::at(&page, "[data-exercise]");
    for key in [Key::Tab, Key::ArrowRight, Key::ArrowRight, Key::Space] {
        page.press(key);
    }
    assert_eq!((exercise.verdict().as_str(), place(&page).0), ("right", 1));
    page.press(Key::PageDown);

    let game = Board::with_friend(&page);
    game.play("B2");
    page.press(Key::ArrowLeft);
    assert_eq!((exercise.verdict().as_str(), place(&page).0), ("right", 1));
    page.press(Key::Space);
    game.play("A1");
    page.press(Key::Escape);
    assert_eq!(game.marks(), "O.. .X. ...");
}

#[test]
fn a_field_takes_spaces_and_arrows_but_not_the_clicker() {
    let (_site, page) = presented("# Урок\n\n```question\ntext: Сколько?\nanswer: 19683\n```\n\n## Конец\n");
    page.click("[data-reply]");
    page.type_text("19683");
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::Space] {
        page.press(key);
    }
    assert_eq!(page.ask("[data-reply]", "element.value"), "19 683");
    page.press(Key::PageDown);
    assert_eq!(place(&page), (2, 2));
}

#[test]
fn answers_stay_hidden_until_they_are_asked_for() {
    let site = Site::of(
        "# Урок\n\n> [!question]- Сколько?\n> Тайна один.\n\n## Ответы\n\nТайна два.\n\n### Ещё\n\nТайна три.\n\n\
         ## Итог\n\nВсё.\n\n```worksheet\ntasks: block 1\n```\n",
    );
    let page = open(&site.url(), WALL);
    page.click("summary");
    present(&page);
    let mut seen = String::new();
    walk(&page, || {
        seen += &words(&page);
        assert_eq!(page.count_visible("[data-answer]"), 0);
    });
    assert!(seen.contains("Всё.") && !seen.contains("Тайна") && !seen.contains("Ещё"), "{seen}");
    page.click("[data-present=reveal]");
    assert_eq!(page.count_visible("[data-answer]"), 1);

    page.press(Key::Home);
    page.click("summary");
    assert!(words(&page).contains("Тайна один."));
    page.press(Key::Space);
    page.click("[data-present=reveal]");
    assert!(words(&page).contains("Тайна два."));
    page.press(Key::Space);
    assert!(words(&page).contains("Тайна три."));
}

#[test]
fn leaving_puts_the_page_back_and_the_next_show_goes_on() {
    let page = open(&stock_url("course/games.html"), WALL);
    let height = "document.documentElement.scrollHeight";
    let before = page.eval(height);
    let ways: [&dyn Fn(); 3] = [
        &|| page.press(Key::Escape),
        &|| page.click("[data-present=leave]"),
        // As the browser does on Escape, with no word to the page.
        &|| drop(page.eval("document.exitFullscreen().then(() => true)")),
    ];
    // The browser tells of leaving full screen a frame later, and a show that began sooner would end at the news.
    let await_frame = || page.eval("new Promise(done => requestAnimationFrame(() => done(true)))");
    for leave in ways {
        page.eval("scrollTo(0, 30) ?? true");
        let at = page.ask(BUTTON, "element.getBoundingClientRect().toJSON()");
        let [x, y] = ["x", "y"].map(|axis| at[axis].as_f64().unwrap() as i64 + 10);
        page.click_at(browser::Point { x, y });
        page.wait_until("document.fullscreenElement !== null");
        leave();
        page.wait_until(&format!("!{PRESENTING} && !document.fullscreenElement && scrollY === 30"));
        await_frame();
        assert_eq!(page.ask(BUTTON, "element === document.activeElement"), true);
        assert_eq!(page.eval(height), before);
    }
    for (key, number) in [(Key::Space, 1), (Key::Tab, 2)] {
        page.press(Key::Enter);
        page.wait_until("document.fullscreenElement !== null");
        assert_eq!(place(&page).0, number);
        page.press(key);
        page.press(Key::Escape);
        page.wait_until(&format!("!{PRESENTING} && !document.fullscreenElement"));
        await_frame();
    }
}

#[test]
fn it_is_fetched_when_asked_for_under_the_strict_policy_and_speaks_the_pages_language() {
    for (path, said) in [("/", "Экран 2 из"), ("/en/", "Screen 2 of")] {
        let host = stock_host().with_header("Content-Security-Policy", crate::support::STRICT_POLICY);
        let page = open(&host.insecure_url(path), WALL);
        let fetched = || host.log().iter().filter(|exchange| exchange.path.contains("present")).count();
        assert_eq!(fetched(), 0);
        present(&page);
        page.press(Key::ArrowRight);
        assert_eq!(fetched(), 2);
        assert!(page.text(PLACE).starts_with(said));
        assert_eq!(page.eval("document.activeElement.tagName"), "H2");
        assert_eq!(page.complaints(), NONE);
    }
}

#[test]
fn a_screen_with_a_board_breaks_no_rule_of_access() {
    let page = open(&stock_url("index.html"), WALL);
    present(&page);
    assert_eq!(axe::violations(&page), NONE);
}

#[test]
fn it_works_offline_and_in_a_single_file() {
    let host = stock_host();
    let page = Page::blank();
    page.resize(WALL);
    install_worker(&page, &host.url("/"));
    host.set("/", Condition::Gone);
    for url in [host.url("/course/games.html"), stock_url("index.offline.html")] {
        visit(&page, &url);
        present(&page);
        page.press(Key::PageDown);
        assert_eq!(place(&page).0, 2);
        assert!(text_size(&page) > 30.0);
    }
}

#[test]
fn there_is_no_button_where_it_would_be_of_no_use() {
    let url = stock_url("index.html");
    for size in [Size { width: 390, height: 844 }, Size { width: 844, height: 390 }] {
        assert_eq!(open(&url, size).count_visible(BUTTON), 0);
    }
    let page = open(&url, WALL);
    assert_eq!(page.count_visible(BUTTON), 1);
    page.use_print_styles();
    assert_eq!(page.count_visible(BUTTON), 0);

    let page = Page::blank();
    page.resize(WALL);
    page.disable_scripts();
    page.visit(&url);
    assert_eq!(page.count_visible(BUTTON), 0);

    let site = Site::with(&[("content/index.md", "# Урок\n")]);
    stored::copy("format-2/templates", &site.path("old"));
    site.write("templates/page.js", &fs::read_to_string(site.path("old/page.js")).unwrap());
    site.build(&[]);
    assert_eq!(open(&file_url(&site.dist().join("index.html")), WALL).count(BUTTON), 0);
}

#[test]
fn a_failed_fetch_is_told_and_the_next_press_tries_again() {
    let site = Site::of("# Урок\n");
    let host = Host::serve("/", &site.dist());
    let page = open(&host.insecure_url("/"), WALL);
    page.eval("(window.alert = (text) => (window.told = text), true)");
    host.set("/assets/present", Condition::Gone);
    page.click(BUTTON);
    page.wait_until("window.told === 'Показ не загрузился.'");
    host.set("/assets/present", Condition::Working);
    present(&page);
}

#[test]
fn homework_fits_and_its_numbers_lead_to_their_tasks() {
    let question = "```question\ntext: Сколько?\nanswer: 4\n```\n\n";
    let (_site, page) = presented(&format!("# Урок\n\n{EXERCISE}{question}```homework\n```\n"));
    walk(&page, || assert_eq!(page.eval(MISPLACED), ""));
    assert_eq!(place(&page), (3, 3));
    page.click(".standing .to-task[aria-label^='Задание 2']");
    assert_eq!(page.count_visible("[data-question]"), 1);
}
