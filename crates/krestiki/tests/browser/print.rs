//! What reaches paper after the boards have been used.

use browser::{Tab, wait_for};

use crate::support::{Board, open};

#[test]
fn a_solved_sheet_prints_as_it_was_set_and_stays_solved_on_screen() {
    let page = open("worksheet.html");
    let pictures = "[...document.querySelectorAll('.exercise svg, .exercise .key')].map((part) => \
                    part.querySelectorAll('.x, .o, .move').length + part.textContent).join()";
    let set = page.eval(pictures);
    page.collect(".exercise", "element.querySelector('[data-cell]:not([data-mark])').click() ?? false");
    let solved = page.eval(pictures);
    assert_ne!(solved, set);

    page.eval(&format!("addEventListener('beforeprint', () => (window.printed = {pictures}))"));
    page.printed_sheets();
    assert_eq!([page.eval("printed"), page.eval(pictures)], [set.clone(), solved]);

    page.use_print_styles();
    wait_for("the tasks as set", || page.eval(pictures) == set);
    assert_eq!(page.count_visible(".exercise details, .exercise [role=status]"), 0);
}

#[test]
fn analysis_prints_its_board_and_moves() {
    let page = open("analysis.html");
    Board::at(&page, "[data-analysis]").play("B2 A1 C3");
    page.use_print_styles();
    assert_eq!([".tool svg", ".moves li", "input, .actions"].map(|part| page.count_visible(part)), [1, 3, 0]);
}
