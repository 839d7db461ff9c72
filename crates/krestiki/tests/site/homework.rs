//! What the build does with a `homework` block.

use crate::helper::Site;

const EXERCISE: &str = "```exercise\nX X .\nO O .\n. . .\nturn: X\n```\n";
const HOMEWORK: &str = "```homework\n```\n";

#[test]
fn only_a_page_with_homework_loads_its_script_and_styles() {
    let site = Site::new(&[("index.md", EXERCISE), ("a.md", &format!("{EXERCISE}{HOMEWORK}"))]).builds();
    assert_eq!(site.read("dist/a.html").matches("assets/homework.").count(), 2);
    assert!(!site.read("dist/index.html").contains("homework"));
}

#[test]
fn a_block_that_would_do_nothing_is_pointed_out() {
    Site::page(HOMEWORK).warns(&[("index.md:1", "nothing to hand in")]);
    Site::page(format!("{HOMEWORK}{EXERCISE}{HOMEWORK}")).warns(&[("index.md:1", "only its last")]);
    Site::page(format!("```домашка\nК пятнице\n```\n{EXERCISE}")).fails(&[("index.md:2", "must be empty")]);
    Site::page("```домашнее задание\n```\n").fails(&[("index.md:1", "`домашка`")]);
}
