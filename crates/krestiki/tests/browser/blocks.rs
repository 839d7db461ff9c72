//! Trees, worksheets and a diagram's own signs: on any screen, by ear and on paper.

use browser::{Page, Size, Tab};

use crate::access::assert_accessible;
use crate::support::{NONE, Site};

const OPENING: &str = "```game-tree\n```\n";
const OTHERS: &str = "```game-tree\nXOX\n.O.\n.XO\ndepth: 3\ncaption: Конец\n```\n\
                      ```game-tree\nXOX\n.O.\n.X.\ndepth: 4\n```\n\
                      ```game-tree\nXO.\n...\n...\ndepth: 1\n```\n\
                      ```worksheet\ntasks: mixed 3\n```\n\
                      ```position\nX..\n...\n...\nhighlight: B2\nresult: draw\nlabels: 2 7 6/9 5 1/4 3 8\n```\n";

/// The small boards that are out of the window, too small to read, or over another.
const MISPLACED: &str = "(box => box.left < 0 || box.right > innerWidth || box.width < 42 || \
    [...document.querySelectorAll('.game-tree li > div')].some(other => other != element && \
      (near => near.left < box.right && box.left < near.right && near.top < box.bottom && box.top < near.bottom)\
      (other.getBoundingClientRect())))(element.getBoundingClientRect()) && element.parentNode.dataset.board";

#[test]
fn every_board_of_a_tree_has_room_on_every_screen() {
    let site = Site::of(&format!("# Блоки\n{OPENING}{OTHERS}"));
    let page = Page::open(&site.url());
    for size in [Size::LAPTOP, Size::TABLET, Size::PHONE, Size::SMALL_PHONE] {
        page.resize(size);
        assert!(page.count_visible(".game-tree li > div") > 60);
        assert_eq!(page.collect(".game-tree li > div", MISPLACED), NONE, "{size:?}");
        assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true, "{size:?}");
    }
    assert_accessible(&page, "trees, a worksheet and labels");
}

#[test]
fn by_ear_a_tree_is_a_nested_list() {
    let site = Site::of(OPENING);
    let tree = Page::open(&site.url()).accessibility_tree(".game-tree > ul");
    let expected = [
        "list Дерево игры",
        "listitem",
        "image Пустое поле: столбцы A, B и C, строки 1, 2 и 3. Ход крестиков. При лучшей игре будет ничья.",
        "list",
        "listitem",
        "image Крестик на A1. Верный ход. При лучшей игре будет ничья. \
         Ход на C1, A3 или C3 даёт ту же позицию, только повёрнутую или отражённую.",
        "list",
        "listitem",
    ];
    assert_eq!(tree[..expected.len()], expected);
}

#[test]
fn each_variant_and_the_key_print_on_a_sheet_of_their_own() {
    let page = Page::blank();
    for (tasks, answers, sheets) in
        [(1, "end", 4), (4, "none", 3), (9, "none", 3), (16, "none", 3), (20, "none", 3), (5, "only", 1)]
    {
        let site = Site::of(&format!(
            "# Дома\n```worksheet\ntasks: mixed {tasks}\nvariants: 3\nanswers: {answers}\n```\n"
        ));
        page.visit(&site.url());
        assert_eq!(page.printed_sheets(), sheets, "{tasks} tasks, answers: {answers}");
    }
}
