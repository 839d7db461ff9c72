//! Search as a reader meets it.

use browser::{Condition, Host, Key, Page, Size, Tab, axe};

use crate::support::{
    FIELD, NONE, RESULTS, STRICT_POLICY, Site, assert_says, install_worker, is_on_screen, open, search,
    searchable, stock_host,
};

const STATUS: &str = "[data-search] [aria-live]";
const FAILED: &str = "Поиск не загрузился";

fn course() -> Site {
    searchable(&[
        (
            "index.md",
            "# Уроки\n\nВсё о лёгкой игре.\n\n## Дальше\n\nПотом займёмся вилкой: <b>&lt;img src=x&gt;</b>.",
        ),
        ("часть/a.md", "# Приёмы\n\nНачало.\n\n## Центр\n\nИдите на B2.\n\n## Две вилки\n\nЭто две угрозы."),
        ("часть/b.md", "# Вилка\n\nГлавный приём."),
        ("index.en.md", "# Lessons\n\nWinning forks, or вилка, on B2."),
    ])
}

const FORKS: [&str; 3] = ["b.html", "a.html#две-вилки", "index.html#дальше"];

#[test]
fn from_disk_a_word_is_found_in_any_form_and_the_best_comes_first() {
    let site = course();
    let page = Page::open(&site.url());
    for query in ["вилки", "ВИЛОК", "вилками ", "вил", "вило", "«вилка»?"] {
        assert_eq!(search(&page, query), FORKS, "{query}");
    }
    assert_eq!(
        page.collect(RESULTS, "element.textContent.replace(/\\s/g, ' ')")[2],
        "Уроки › Дальше Потом займёмся вилкой: <img src=x>."
    );
    assert_eq!(page.collect("[data-search-results] mark", "element.textContent"), ["вилкой"]);
    for (query, expected) in [
        ("легкая", &["index.html"][..]),
        ("ЗАЙМЕМСЯ", &["index.html#дальше"]),
        ("в2", &["a.html#центр"]),
        ("угроза вилки", &["a.html#две-вилки"]),
        ("вил ", &[]),
        ("forks", &[]),
        ("constructor (.*", &[]),
        ("?!", &[]),
    ] {
        assert_eq!(search(&page, query), expected, "{query}");
    }
    assert_says(&page.text(STATUS), "«?!» ничего не нашлось");

    search(&page, "центр");
    page.follow(RESULTS);
    assert_eq!(page.text(":target"), "Центр");
    assert_eq!(search(&page, "вилка"), FORKS);
    page.visit(&site.url().replace("index.html", "en/index.html"));
    assert_eq!(search(&page, "fork wins"), ["index.html"]);
    assert_eq!(search(&page, "вилка"), ["index.html"]);
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn nothing_is_loaded_until_the_field_is_used_and_a_strict_policy_allows_it_all() {
    let host =
        stock_host().with_header("Content-Security-Policy", STRICT_POLICY).with_charset("windows-1251");
    let page = Page::open(&host.insecure_url("/"));
    let is_loaded = || host.log().iter().any(|exchange| exchange.path.contains("search"));
    assert!(!is_loaded());
    assert!(!search(&page, "вилки").is_empty() && is_loaded());
    assert_eq!(page.complaints(), NONE);
}

#[test]
fn it_works_by_keyboard_and_by_ear() {
    let site = course();
    let page = Page::open(&site.url());
    search(&page, "вилка");
    assert_eq!(page.text(STATUS), "Страниц по запросу «вилка»: 3");
    let tree = page.accessibility_tree("[data-search]").join("\n");
    ["searchbox", "Поиск", "Результаты поиска", "Две вилки"]
        .iter()
        .for_each(|words| assert_says(&tree, words));
    let focused =
        || page.eval("document.activeElement.querySelector('b')?.textContent || document.activeElement.type");
    for (key, expected) in [
        (Key::ArrowDown, "Вилка"),
        (Key::Tab, "Приёмы"),
        (Key::ArrowUp, "Вилка"),
        (Key::Escape, "search"),
        (Key::Enter, "Вилка"),
    ] {
        page.press(key);
        assert_eq!(focused(), expected, "{key:?}");
    }
    [Key::Tab; 3].into_iter().for_each(|key| page.press(key));
    assert_eq!(page.count_visible(RESULTS), 0);
    page.click(FIELD);
    assert_eq!(page.count_visible(RESULTS), 3);
    page.press(Key::Escape);
    assert_eq!((page.count(RESULTS), page.ask(FIELD, "element.value")), (0, "".into()));
}

#[test]
fn on_a_phone_the_results_fit_and_nothing_moves() {
    let page = open("index.html");
    page.resize(Size::SMALL_PHONE);
    let top = || page.ask("main", "element.offsetTop");
    let before = top();
    for scheme in ["light", "dark"] {
        page.prefer("prefers-color-scheme", scheme);
        search(&page, "ход");
        assert!(is_on_screen(&page, FIELD) && is_on_screen(&page, ".found"));
        assert_eq!(top(), before);
        assert_eq!(axe::violations(&page), NONE);
    }
}

#[test]
fn results_wait_for_their_stylesheet() {
    let site = course();
    let host = Host::serve("/", &site.dist());
    let page = Page::open(&host.insecure_url("/"));
    host.set(".css", Condition::Missing);
    page.click(FIELD);
    page.wait_for_element(&format!("[data-search-results], {STATUS}:not(:empty)"));
    assert_says(&page.text(STATUS), FAILED);

    host.set(".css", Condition::Stalled);
    page.type_text("вилки");
    assert_eq!(page.count("script[src*=search]"), 0);
    host.set("/", Condition::Working);
    page.wait_for_element(RESULTS);
    assert_eq!(page.ask(".found", "getComputedStyle(element).position"), "absolute");
}

#[test]
fn there_is_no_field_that_cannot_work() {
    assert_eq!(open("index.offline.html").count(FIELD), 0);
    let page = open("index.html");
    assert_eq!(page.count_visible(FIELD), 1);
    page.disable_scripts();
    page.reload();
    assert_eq!(page.count_visible(FIELD), 0);
}

#[test]
fn it_works_offline_after_one_visit() {
    let site = course();
    let host = Host::serve("/", &site.dist()).with_header("Cache-Control", "no-store");
    let page = Page::blank();
    install_worker(&page, &host.url("/"));
    host.set("/", Condition::Gone);
    page.visit(&host.url("/часть/a.html"));
    assert_eq!(search(&page, "вилки"), FORKS);
}

#[test]
fn an_open_page_finds_what_a_later_edition_holds() {
    let site = course();
    let host = Host::serve("/", &site.dist()).with_header("Cache-Control", "max-age=600");
    let page = Page::open(&host.insecure_url("/"));
    assert_eq!(search(&page, "слон"), NONE);
    site.write("content/a.md", "# Первая\n\nНи слова.");
    site.remove("content/часть/b.md");
    site.build(&[]);
    assert_eq!(search(&page, "вилки"), FORKS[1..]);
}

#[test]
fn a_half_uploaded_index_says_so_and_mends_with_the_upload() {
    let site = course();
    let host = Host::serve("/", &site.dist()).with_header("Cache-Control", "no-store");
    let page = Page::open(&host.insecure_url("/"));
    host.set("/search.", Condition::Missing);
    page.click(FIELD);
    page.wait_until(&format!("document.querySelector('{STATUS}').innerText.includes('{FAILED}')"));
    host.set("/", Condition::Working);
    page.type_text("вилки");
    page.wait_for_element(RESULTS);

    let files = std::fs::read_dir(site.dist().join("assets")).unwrap().map(|file| file.unwrap().path());
    let is_russian = |text: &str| ["b.html", "угроз:", "Показать ещё"].iter().any(|sign| text.contains(sign));
    let files: Vec<_> = files.map(|path| (std::fs::read_to_string(&path).unwrap(), path)).collect();
    let needed: Vec<_> = files.iter().filter(|(text, _)| is_russian(text)).collect();
    assert_eq!(needed.len(), 3);
    for (text, path) in needed {
        page.reload();
        std::fs::write(path, &text.as_bytes()[..text.len() / 2]).unwrap();
        assert_eq!(search(&page, "вилки"), NONE);
        assert_says(&page.text(STATUS), FAILED);
        std::fs::write(path, text).unwrap();
        assert_eq!(search(&page, "вилка"), FORKS);
    }
}
