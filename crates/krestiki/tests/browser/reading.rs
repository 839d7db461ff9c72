//! Finding one's way: words tied to pictures, the contents and the languages.

use browser::{Page, Tab, wait_for};

use crate::support::{Board, NONE, Site, article, assert_says, await_pointing, is_on_screen, open};

/// The second coordinate is typed in Cyrillic.
const LESSON: &str = "
# Урок

## Первая

Крестик стоит на <span id=first>C1</span>.

```position
. . X
. . .
. . .
caption: первая
```

А здесь — на <span id=second>В3</span>.

```position
. . .
. . .
. X .
caption: вторая
```

## В списке

1. Угол <span id=item-1>A1</span>.
   ```position
   X . .
   . . .
   . . .
   caption: угол
   ```
2. Центр <span id=item-2>B2</span>.
   ```position
   . . .
   . X .
   . . .
   caption: центр
   ```

## Без диаграммы

<p id=alone>Клетка A1.</p>
";

/// The caption of each diagram in which the light is on the cross.
fn lit(page: &Page) -> Vec<String> {
    let caption = "(({ x, y, width, height }) => \
                   element.isPointInFill(new DOMPoint(x + width / 2, y + height / 2)) \
                   ? element.closest('figure').querySelector('figcaption').textContent : 'another cell') \
                   (element.closest('svg').querySelector('.x').getBBox())";
    page.collect("figure .pointed", caption)
}

#[test]
fn pointing_at_a_coordinate_lights_its_cell_in_its_own_diagram() {
    let site = Site::of(LESSON);
    let page = Page::open(&site.url());
    page.hover("#first .coordinate");
    assert_eq!(lit(&page), ["первая"]);
    page.hover("#second .coordinate");
    assert_eq!(lit(&page), ["вторая"]);
    for (item, caption) in [("#item-1", "угол"), ("#item-2", "центр")] {
        page.hover(&format!("{item} .coordinate"));
        assert_eq!(lit(&page), [caption]);
    }
    page.hover("#alone");
    assert_eq!(lit(&page), NONE);
    assert_eq!(page.count("#alone .coordinate"), 0);
}

#[test]
fn tapping_a_coordinate_lights_its_cell() {
    let site = Site::of(LESSON);
    let page = Page::blank();
    page.become_phone();
    page.visit(&site.url());
    page.tap("#first .coordinate", 1);
    wait_for("the light", || lit(&page) == ["первая"]);
    page.tap("h1", 1);
    wait_for("the light to go out", || lit(&page).is_empty());
}

#[test]
fn under_a_game_pointing_needs_no_scroll_and_in_a_single_file_no_other_file() {
    let site = Site::of(&format!("---\nsingle_file: true\n---\n```game\n```\n\n{LESSON}"));
    let page = Page::open(&site.url());
    assert_eq!(page.count(".coordinate"), 0);
    page.ask("#first", "element.dispatchEvent(new Event('pointerover', { bubbles: true }))");
    page.wait_for_element("#first .coordinate");

    std::fs::remove_dir_all(site.dist().join("assets")).unwrap();
    page.visit(&browser::file_url(&site.dist().join("index.offline.html")));
    page.hover("#first .coordinate");
    assert_eq!([lit(&page), page.complaints()], [vec!["первая"], vec![]]);
}

#[test]
fn coordinates_add_no_tab_stops() {
    let page = article();
    await_pointing(&page);
    assert!(page.count(".coordinate") > 10);
    assert_eq!(page.collect(".coordinate", "element.tabIndex >= 0 && element.outerHTML"), NONE);
}

#[test]
fn the_contents_and_the_anchors_lead_to_their_headings() {
    let page = article();
    page.click(".toc li:nth-child(5) a");
    page.wait_for_element("h2:target");
    assert_eq!(page.text("h2:target"), page.text(".toc li:nth-child(5)"));
    wait_for("the heading to come into view", || is_on_screen(&page, "h2:target"));

    let page = article();
    page.click("h2 .anchor");
    page.wait_until("decodeURIComponent(location.hash) === '#правила-за-минуту'");
}

#[test]
fn the_language_switch_leads_to_the_same_page_and_back() {
    let page = open("practice.html");
    page.follow("a[hreflang=en]");
    assert_says(&page.eval("location.pathname").to_string(), "/en/practice.html");
    assert_eq!(page.eval("document.documentElement.lang"), "en");
    page.follow("a[hreflang=ru]");
    assert_eq!(page.text("h1"), "Тренировка");
}

#[test]
fn the_language_switch_keeps_the_section() {
    for (path, section) in [("index.html", "what-you-need"), ("analysis.html", "sharing-a-position")] {
        let page = open(path);
        page.click(".toc li:last-child a");
        page.follow("a[hreflang=en]");
        page.wait_for_element(&format!("#{section}:target"));
        page.wait_for_element("[data-state]");
        assert!(!page.text("[role=status]").contains("damaged"));
    }
}

#[test]
fn the_english_boards_speak_only_english() {
    for (path, root) in [
        ("en/index.html", "[data-game]"),
        ("en/index.html", "[data-exercise]"),
        ("en/practice.html", "[data-practice]"),
        ("en/analysis.html", "[data-analysis]"),
    ] {
        let page = open(path);
        let board = Board::at(&page, root);
        let before = board.status();
        assert_ne!(board.play(&board.free_cells()[0]).status(), before, "{root}");
        assert_eq!(page.ask("main", "element.innerHTML.match(/[а-яё]+/gi)?.join() ?? ''"), "", "{root}");
    }
}
