//! What is too large for one screen of the wall.

use browser::Tab;

use crate::projector::{MISPLACED, SMALL_WALLS, open, place, present, presented, text_size, walk, words};
use crate::support::Site;

#[test]
fn long_lists_and_wide_tables_are_shared_among_screens_with_nothing_lost() {
    let list: String = (1..=40).map(|number| format!("{number}. пункт{number}.\n")).collect();
    let row = |name: &str| (1..=14).map(|column| format!("| {name}_{column}. ")).collect::<String>() + "|\n";
    let rows: String = (1..=20).map(|number| row(&format!("ряд{number}"))).collect();
    let site = Site::of(&format!("# Урок\n\n{list}\n{}{}|\n{rows}", row("столбец"), "|-".repeat(14)));
    let page = open(&site.url(), SMALL_WALLS[0]);
    present(&page);
    let mut seen = String::new();
    walk(&page, || {
        assert_eq!(page.eval(MISPLACED), "", "{:?}", place(&page));
        assert!(text_size(&page) >= 20.0, "{:?}", place(&page));
        seen += &words(&page);
    });
    for number in 1..=40 {
        assert_eq!(seen.matches(&format!("пункт{number}.")).count(), 1);
    }
    for (number, column) in (1..=20).flat_map(|number| (2..=14).map(move |column| (number, column))) {
        assert_eq!(seen.matches(&format!("ряд{number}_{column}.")).count(), 1);
    }
}

#[test]
fn what_is_folded_under_a_long_list_comes_once_after_its_last_item() {
    for items in [9, 30] {
        let list: String = (1..=items).map(|number| format!("{number}. пункт{number}.\n")).collect();
        let folded =
            "> [!tip]- Совет\n> Раз.\n\n> [!question]- Почему\n> Два.\n\n> [!note]- Справка\n> Три.\n";
        let paragraphs = ">\n> Ещё.\n".repeat(12);
        let (_site, page) = presented(&format!("# Урок\n\n{list}\n{folded}{paragraphs}"));
        let mut screens = Vec::new();
        walk(&page, || {
            assert_eq!(page.eval(MISPLACED), "", "{:?}", place(&page));
            screens.push(words(&page));
        });
        let (last, earlier) = screens.split_last().unwrap();
        assert!(last.contains(&format!("пункт{items}.")) && last.contains("Почему"), "{last}");
        assert!(!earlier.is_empty() && !earlier.concat().contains("Почему"), "{earlier:?}");
        assert_eq!(screens.concat().matches("пункт").count(), items);
    }
}

#[test]
fn the_keys_scroll_through_a_paragraph_too_long_for_a_screen() {
    let (_site, page) =
        presented(&format!("# Урок\n\n{}*конец*\n\n## Дальше\n", "слово за словом ".repeat(300)));
    let mut saw_end = false;
    walk(&page, || {
        let is_in_sight = "element.checkVisibility() && element.getBoundingClientRect().bottom < 1015";
        saw_end |= page.ask("main em", is_in_sight) == true;
    });
    assert!(saw_end);
}
