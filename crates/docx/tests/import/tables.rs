//! Tables, and those that are boards.

use engine::Board;
use problem::kinds::Loss;

use crate::word::{Word, table, text};
use crate::{check, html};

const BOARD: &str = "```позиция\nX . O\n. O .\n. . X\n```";

#[test]
fn a_board_is_known_however_it_is_typed() {
    for rows in [
        "X||O/|O|/||X",
        "х| |о/|0|/\u{a0}||Х",
        "×|.|○/-|◯|_/||✕",
        "❌|⬜|⭕\u{fe0f}/|⭕|/||✖\u{fe0f}",
        "|A|B|C/1|X||O/2||O|/3|||X",
        "1|X||O/2||O|/3|||X/|а|в|с",
        "a|b|c/X||O/|O|/||X",
    ] {
        check(Word::new(&table(rows)), BOARD, &[]);
    }
    check(Word::new(&table("3|X||O/2||O|/1|||X/|a|b|c")), BOARD, &[Loss::Coordinates]);
    let english = "Look\n\n```position\nX X X\nX . .\n. . .\nclaim: impossible\n```";
    check(Word::new(&(text("Look") + &table("X|X|X/X||/||"))), english, &[]);
}

#[test]
fn a_board_builds_whether_or_not_a_game_reaches_it() {
    let cell = |board: Board, name: &str| {
        board.at(engine::Cell::named(name).unwrap()).map_or("", engine::Mark::name)
    };
    for board in Board::all().step_by(97) {
        let rows = [1, 2, 3]
            .map(|row| ["A", "B", "C"].map(|column| cell(board, &format!("{column}{row}"))).join("|"));
        let page = docx::import(&Word::new(&table(&rows.join("/"))).bytes(), "a").unwrap();
        assert!(html(&page.markdown).contains("<svg"), "{}", page.markdown);
    }
}

#[test]
fn other_tables_stay_tables() {
    check(
        Word::new(&table("2|7|6/9|5|1/4|3|8")),
        "| 2 | 7 | 6 |\n| --- | --- | --- |\n| 9 | 5 | 1 |\n| 4 | 3 | 8 |",
        &[],
    );
    check(Word::new(&table("a/b\nc|d")), "| a |  |\n| --- | --- |\n| b<br>c | d |", &[]);
}

#[test]
fn merged_cells_keep_their_columns() {
    let cell =
        |properties: &str, words: &str| format!("<w:tc><w:tcPr>{properties}</w:tcPr>{}</w:tc>", text(words));
    let first = cell("<w:gridSpan w:val='2'/>", "a") + &cell("<w:vMerge w:val='restart'/>", "b");
    let second = cell("", "c") + &cell("", "d") + "<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc>";
    let word = Word::new(&format!("<w:tbl><w:tr>{first}</w:tr><w:tr>{second}</w:tr></w:tbl>"));
    check(word, "| a |  | b |\n| --- | --- | --- |\n| c | d |  |", &[Loss::MergedCells]);
}

#[test]
fn a_board_inside_a_table_or_a_typed_block_is_kept() {
    let board = table("X||O/|O|/||X");
    let layout =
        format!("<w:tbl><w:tr><w:tc>{board}<w:p/></w:tc><w:tc>{}</w:tc></w:tr></w:tbl>", text("рядом"));
    check(Word::new(&layout), &format!("{BOARD}\n\nрядом"), &[Loss::NestedTable]);
    check(Word::new(&[text("```позиция"), board, text("```")].concat()), BOARD, &[]);
}
