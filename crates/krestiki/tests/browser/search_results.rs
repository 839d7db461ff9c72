//! Where a result leads, and what the reader sees there.

use browser::{Host, Page, Size, Tab};

use crate::support::{NONE, RESULTS, STRICT_POLICY, is_on_screen, open, search, searchable};

const MARK: &str = "main mark";

#[test]
fn the_best_section_has_most_of_the_query_in_its_heading_first() {
    assert_eq!(search(&open("index.html"), "сколько партий")[0], "counting.html#сколько-бывает-партий");
    let site = searchable(&[
        (
            "index.md",
            "# Считаем партии\n\n## Углы\n\nСколько партий? Сколько угодно.\n\n## Сколько позиций\n\nМного.\n\n## Сколько партий\n\nМало.",
        ),
        ("a.md", "# Вилка\n\n## Начало\n\nВилка, вилка.\n\n## Вилка в центре\n\nДа."),
    ]);
    let page = Page::open(&site.url());
    for (query, expected) in [
        ("сколько партий", "index.html#сколько-партий"),
        ("партии угодно", "index.html#углы"),
        ("считаем много", "index.html#сколько-позиций"),
        ("считаем партии", "index.html"),
        ("вилка", "a.html"),
        ("вилка центр", "a.html#вилка-в-центре"),
    ] {
        assert_eq!(search(&page, query), [expected], "{query}");
    }
}

#[test]
fn numbers_match_however_they_are_grouped_and_words_whatever_vowel_they_drop() {
    let site = searchable(&[
        ("index.md", "# Раз\n\nВсего 255 168, такое число.\n\n| 9 | 127 872 |\n| - | - |"),
        ("a.md", "# Два\n\nВсего 255168 за день."),
        ("b.md", "# Три\n\nВсего 255,168. Урок 7, страница 300."),
    ]);
    let page = Page::open(&site.url());
    for query in ["255168", "255 168", "255,168", "255\u{202f}168 ", "2551"] {
        assert_eq!(search(&page, query).len(), 3, "{query}");
        let marked = page.collect("[data-search-results] mark", "element.textContent.replace(/\\D/, '')");
        assert_eq!(marked, ["255168"; 3], "{query}");
    }
    for (query, expected) in
        [("127872", "index.html"), ("чисел", "index.html"), ("дня", "a.html"), ("7 300", "b.html")]
    {
        assert_eq!(search(&page, query), [expected], "{query}");
    }
}

#[test]
fn the_found_word_is_marked_and_in_view() {
    let filler = "Строка ни о чём.\n\n".repeat(40);
    let lesson = format!(
        "# Урок\n\nЁжик сверху.\n\n## Лес\n\n<details>ёжик</details>\n\n{filler}Живёт ёж**ик**, а ёжиковод нет.\n\n\
         {filler}## Поле\n\n{filler}Тут 255 168 норок.\n\n{filler}"
    );
    let site = searchable(&[("index.md", "# Главная"), ("a.md", &lesson)]);
    let host = Host::serve("/", &site.dist()).with_header("Content-Security-Policy", STRICT_POLICY);
    for front in [site.url(), host.insecure_url("/")] {
        let page = Page::open(&front);
        page.resize(Size::SMALL_PHONE);
        let await_marks = |words: &str| {
            let marked = format!("[...document.querySelectorAll('{MARK}')].map((mark) => mark.textContent)");
            page.wait_until(&format!("{marked}.join('').replace(/\\s/, ' ') === '{words}'"));
            assert!(is_on_screen(&page, MARK), "{words}");
        };
        search(&page, "живет ежик ");
        page.follow(RESULTS);
        await_marks("Живётёжик");

        search(&page, "255168");
        page.click(RESULTS);
        await_marks("255 168");

        page.reload();
        assert_eq!(page.count("script[src*=search], link[href*=search]") + page.count(MARK), 0);
        assert_eq!(page.complaints(), NONE);
    }
}
