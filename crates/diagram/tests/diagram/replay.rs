use diagram::{Block, Fence, Kind};
use engine::{Mark, Position};
use view::Narration;

use crate::{accepted, html, printed, refused, searched, values};

const TRAP: &str = "moves: A1 B2 C3 C1? A3! A2 B3";

fn remarks(text: &str) -> Vec<String> {
    Narration::parse(values(&html(Kind::Replay, text), "data-replay")[0]).unwrap().remarks
}

#[test]
fn every_move_sign_and_result_builds_exactly_when_it_is_true() {
    for position in Position::all().filter(|position| position.turn() == Mark::O) {
        let (grid, right) = (printed(position.board(), Mark::O), position.right_moves());
        for cell in engine::Cell::ALL {
            let builds = |rest: &str| {
                Block::parse(Kind::Replay, &format!("{grid}moves: {}{rest}", cell.name())).0.is_some()
            };
            assert_eq!(builds(""), position.moves().contains(cell), "{grid}{cell:?}");
            let Some(after) = position.play(cell) else { continue };
            let is_right = right.contains(cell);
            assert_eq!([builds("?"), builds("!")], [!is_right, is_right && right != position.moves()]);
            assert_eq!(builds("\nresult: draw"), searched(after) == "draw", "{grid}{cell:?}");
        }
    }
}

#[test]
fn numbers_commas_and_russian_names_change_nothing() {
    let expected = accepted(Kind::Replay, &format!("{TRAP}/C1: Oops/result: X"));
    for moves in ["1. A1 B2 2. C3 C1? 3. A3! A2 4. B3", "1.a1, 1...В2; 2) C3 ,C1 ? 5 A3!! 6… A2, B3."] {
        let text = format!("ходы: {moves}\nс1: Oops\nитог: крестики");
        assert_eq!(Block::parse(Fence::named("партия").unwrap(), &text), (Some(expected.clone()), vec![]));
    }
}

#[test]
fn a_false_or_broken_game_is_refused() {
    for (text, expected) in [
        ("caption: Hello", "0: this game has no moves"),
        ("moves: 1. 2.", "1: this game has no moves"),
        ("moves: ? A1", "1: `?` is not a cell"),
        ("moves: A1 1B", "1: `1B` is not a cell"),
        ("moves: A1 B2 A1", "1: move 3 is to A1, which is taken"),
        ("moves: A1 A2 B1 B2 C1 C2", "1: move 6, C2, comes after the game has ended"),
        ("moves: B2!", "1: B2 has a `!`, but no move would have been wrong there"),
        (
            "moves: A1 B2 C3 C1!",
            "1: C1 has a `!`, but is a mistake. After C1, X forks at A3, threatening A2 and B3 at once.",
        ),
        ("moves: B2 B1/result: draw", "2: wrong result: after B1, with best play X wins"),
        ("moves: B2/A1: Why?", "2: this comment is on A1, but the game has no such move"),
        ("moves: B2/B2: Yes/b2: No", "3: `B2` is given twice"),
        ("XXX/OO./.../moves: C2", "1: a replay needs a game in progress, but X has already won"),
    ] {
        refused(Kind::Replay, text, &[expected]);
    }
}

#[test]
fn an_unmarked_mistake_is_shown_with_the_solvers_reason_unless_it_has_a_comment() {
    assert_eq!(html(Kind::Replay, TRAP), html(Kind::Replay, &TRAP.replace('?', "")));
    assert_eq!(remarks(TRAP)[4], "board.moved(O C1) analysis.mistake(O) reason.allows_fork(O C1 A3 A2 + B3)");
    let remarks = remarks(&format!("{TRAP}/C1: A side holds./B3: Done"));
    assert_eq!(remarks[4], "board.moved(O C1) analysis.mistake(O) A side holds.");
    assert_eq!(remarks[5], "board.moved(X A3) replay.strong(X)");
    assert_eq!(remarks[7], "board.moved(X B3) Done. board.won(X line.bottom_row)");
}

#[test]
fn an_unfinished_game_tells_its_value_only_if_asked() {
    assert_eq!(remarks("turn: O/moves: B2")[1], "board.moved(O B2)");
    assert_eq!(remarks("moves: B2/result: draw")[1], "board.moved(X B2) board.draw_with_best_play(O)");
}

#[test]
fn the_still_diagram_numbers_the_moves_and_an_authors_words_stay_text() {
    let html = html(Kind::Replay, "X../.O./.../moves: C3 C1 A3!/C3: <i>\"{side}/caption: <u>");
    let still = html.split_once("<figure").unwrap().1.split_once("</figure>").unwrap().0;
    let signs: String = still.split("</text>").skip(6).filter_map(|part| part.rsplit('>').next()).collect();
    assert_eq!(signs, "12?3!");
    assert!(html.contains("<span>&lt;i&gt;&quot;{side}</span>") && !html.contains("<u>"), "{html}");
}
