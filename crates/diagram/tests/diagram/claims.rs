use diagram::{Block, Kind};
use engine::{Board, Mark, Position};
use problem::Severity;

use crate::{accepted, parse, printed, refused};

#[test]
fn a_falsehood_gets_its_refutation() {
    for (text, expected) in [
        (
            "XO./.O./..X/turn: X/move: A3/claim: fork",
            &[
                "6: A3 is no fork: O wins at B3",
                "5: A3 is not a right move. After A3, O wins at B3, finishing the middle column.",
            ][..],
        ),
        ("XX./.O./.../move: C1/claim: fork", &["5: C1 is no fork: it threatens only A3"]),
        ("XX./OO./.../turn: X/move: C1/claim: fork", &["6: C1 is no fork: it ends the game"]),
        ("XX./.O./.../move: C1/claim: win", &["5: C1 is no win: it completes no line"]),
        ("X../.../.../move: B2/claim: block", &["5: B2 is no block: X would complete no line there"]),
        (
            "X.O/.../.../turn: X/move: A2/claim: only",
            &["6: A2 is not the only right move: A3 or C3 would be right too"],
        ),
        (
            "XX./.O./.../move: C1/claim: mistake",
            &[
                "5: C1 is no mistake. C1 closes the top row, which X would have finished next move. With best play it is a draw.",
            ],
        ),
        (
            "XX./OO./.../turn: X/move: C2/claim: block",
            &[
                "5: C2 is not a right move. C2 lets the win slip: X could have played C1 and finished the top row. With best play it is a draw.",
            ],
        ),
        (
            "X../.O./..X/move: C1",
            &["4: C1 is not a right move. After C1, X forks at A3, threatening A2 and B3 at once."],
        ),
        ("XX./.O./.../turn: X", &["4: wrong turn: with 2 X and 1 O it is O to move, not X"]),
        ("XX./.O./.../move: A1", &["4: A1 is taken"]),
        (
            "XXX/.O./...",
            &[
                "1: No game reaches this board: X has 3 marks and O has 1, but taking turns keeps them within one of each other.",
            ],
        ),
        (
            "XXX/OOO/...",
            &["1: No game reaches this board: both sides have a line, but the first line ends the game."],
        ),
        (
            "XXX/OO./OO.",
            &[
                "1: No game reaches this board: X has a line, yet O has more marks and so must have moved after the end.",
            ],
        ),
        (
            "X../.../.../claim: impossible",
            &["4: this board is not impossible: a game reaches it, with 1 X and 0 O"],
        ),
        ("XX./.../.../claim: impossible, win", &["4: `impossible` stands alone"]),
        ("X../.../.../claim: only", &["4: this claim is about a move, but there is no `move`"]),
        (
            "XO./.../.../move: B2",
            &["4: `move` needs to know whose turn it is, and equal counts leave that open"],
        ),
        (
            "XO./.../.../show: results",
            &["4: `show: results` needs to know whose turn it is, and equal counts leave that open"],
        ),
        ("XXX/OO./.../turn: O", &["4: `turn` needs a game in progress, but X has already won"]),
        (
            "XOX/XOO/OXX/show: results",
            &["4: `show: results` needs a game in progress, but the board is full"],
        ),
        (
            "XX./.../.../claim: impossible/move: C1",
            &[
                "5: `move` needs a game in progress. No game reaches this board: X has 2 marks and O has 0, but taking turns keeps them within one of each other.",
            ],
        ),
    ] {
        refused(Kind::Position, text, expected);
    }
}

#[test]
fn each_claim_in_a_list_is_proved_on_its_own() {
    accepted(Kind::Position, "XX./OO./.../turn: X/move: C2/claim: block, mistake");
    accepted(Kind::Position, "XX./OOX/OOX/turn: X/move: C1/claim: win, block, only");
}

#[test]
fn a_claim_builds_exactly_when_it_is_true() {
    // O's positions are X's with the marks swapped.
    for position in Position::all().filter(|position| position.turn() == Mark::X) {
        let (grid, right) = (printed(position.board(), Mark::X), position.right_moves());
        for cell in position.moves().iter() {
            let builds = |claims: &str| {
                Block::parse(Kind::Position, &format!("{grid}move: {}\n{claims}", cell.name())).0.is_some()
            };
            let is_right = right.contains(cell);
            assert_eq!([builds(""), builds("claim: mistake")], [is_right, !is_right]);

            let after = position.play(cell).unwrap();
            let threats = |mark: Mark| after.board().threats(mark).len();
            for (claim, is_true) in [
                ("win", after.board().lines(Mark::X).count() > 0),
                ("block", position.board().with(cell, Some(Mark::O)).lines(Mark::O).count() > 0),
                ("fork", after.ending().is_none() && threats(Mark::X) > 1 && threats(Mark::O) == 0),
                ("only", right == cell.into()),
            ] {
                let claims = format!("claim: {claim}{}", if is_right { "" } else { ", mistake" });
                assert_eq!(builds(&claims), is_true, "{grid}{cell:?} {claims}");
            }
        }
    }
}

#[test]
fn impossible_is_needed_exactly_where_no_game_reaches() {
    for board in Board::all() {
        let grid: String = printed(board, Mark::X).split_inclusive('\n').take(3).collect();
        let builds = |claim: &str| parse(Kind::Position, &format!("{grid}{claim}")).0.is_some();
        assert_eq!(
            [builds(""), builds("claim: impossible")],
            [board.stage().is_ok(), board.stage().is_err()]
        );
    }
}

#[test]
fn an_exercise_needs_a_game_in_progress_and_a_wrong_move() {
    refused(
        Kind::Exercise,
        "XXX/OO./...",
        &["1: an exercise needs a game in progress, but X has already won"],
    );
    refused(
        Kind::Exercise,
        "XO./.../...",
        &["1: an exercise needs to know whose turn it is, and equal counts leave that open"],
    );
    let (block, faults) = parse(Kind::Exercise, ".../.../.../turn: X");
    assert!(block.is_some());
    assert_eq!(faults.iter().map(|fault| fault.severity).collect::<Vec<_>>(), [Severity::Warning]);
}
