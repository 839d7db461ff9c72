//! What the article says of its positions beyond what their claims prove.

use engine::{Board, Cell, Cells, Ending, Impossible, Mark, Outcome, Position, Stage};

use crate::cells;

const ARTICLES: [&str; 2] =
    [include_str!("../../../../content/index.md"), include_str!("../../../../content/index.en.md")];

/// A board that both articles show, written row by row.
fn shown(rows: &str) -> Board {
    let grid: Vec<String> =
        rows.split('/').map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" ")).collect();
    assert!(
        ARTICLES.iter().all(|article| article.contains(&grid.join("\n"))),
        "{rows} is no longer in the article"
    );
    let signs = rows.chars().filter(|&sign| sign != '/');
    Cell::ALL
        .into_iter()
        .zip(signs)
        .fold(Board::EMPTY, |board, (cell, sign)| board.with(cell, Mark::named(&sign.to_string())))
}

fn after(rows: &str, turn: Mark, moves: &str) -> Position {
    let start = Position::new(shown(rows), turn).unwrap();
    moves.split_whitespace().fold(start, |position, name| position.play(Cell::named(name).unwrap()).unwrap())
}

#[test]
fn the_threats_are_those_named() {
    for (rows, turn, moves, of_x, of_o) in [
        ("X.O/.X./.O.", Mark::X, "", "C3", ""),
        ("XX./.O./...", Mark::O, "", "C1", ""),
        ("XX./.O./...", Mark::O, "C1", "", "A3"),
        ("XX./.O./...", Mark::O, "A3", "C1", "C1"),
        ("X.O/.O./..X", Mark::X, "A3", "A2 B3", ""),
        ("XO./.O./..X", Mark::X, "A3", "A2 B3", "B3"),
        ("X.O/.../...", Mark::X, "", "", ""),
        ("X.O/.../...", Mark::X, "A3", "A2", ""),
        ("X.O/.../...", Mark::X, "A3 A2 C3", "B2 B3", ""),
    ] {
        let board = after(rows, turn, moves).board();
        assert_eq!(Mark::BOTH.map(|mark| board.threats(mark)), [cells(of_x), cells(of_o)], "{rows} {moves}");
    }
}

#[test]
fn one_mark_finishes_two_lines_and_a_full_board_is_a_draw() {
    assert_eq!(after("XX./OOX/OOX", Mark::X, "C1").board().lines(Mark::X).count(), 2);
    assert_eq!(shown("XOX/XOO/OXX").stage(), Ok(Stage::Over(Ending::Draw)));
}

#[test]
fn three_crosses_to_one_nought_cannot_happen() {
    let board = shown("XX./.O./...").with(Cell::named("C3").unwrap(), Some(Mark::X));
    assert_eq!(board.stage(), Err(Impossible::TooMany(Mark::X)));
}

#[test]
fn the_centre_only_draws_where_three_other_cells_win() {
    let position = after("X.O/.../...", Mark::X, "");
    assert_eq!(position.outcome_of(Cell::named("B2").unwrap()), Some(Outcome::Draw));
    assert_eq!((position.outcome(), position.right_moves()), (Outcome::Win, cells("A2 A3 C3")));
}

#[test]
fn against_opposite_corners_an_edge_threatens_and_draws_and_a_corner_forces_a_fork() {
    for edge in ["B1", "A2", "C2", "B3"] {
        let position = after("X../.O./..X", Mark::O, edge);
        assert_eq!((position.blocks().len(), position.outcome()), (1, Outcome::Draw));
    }
    for (corner, last_corner) in [("C1", "A3"), ("A3", "C1")] {
        let position = after("X../.O./..X", Mark::O, corner);
        assert_eq!([position.blocks(), position.forks()], [cells(last_corner); 2]);
    }
}

#[test]
fn two_lines_that_need_one_cell_are_no_fork() {
    let position = after("XX./OOX/OOX", Mark::X, "");
    assert_eq!((position.wins(), position.forks()), (cells("C1"), Cells::NONE));
}

#[test]
fn the_translation_has_the_same_blocks() {
    let blocks = |article: &'static str| -> Vec<&str> {
        let fenced = article.split("```").skip(1).step_by(2);
        fenced.flat_map(str::lines).filter(|line| !line.starts_with("caption:")).collect()
    };
    assert_eq!(blocks(ARTICLES[0]), blocks(ARTICLES[1]));
}
