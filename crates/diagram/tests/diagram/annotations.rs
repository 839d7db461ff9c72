use diagram::{Block, Kind};
use engine::{Mark, Position};
use problem::Lang;

use crate::{html, markup_of, parse, printed, refused, searched, values};

#[test]
fn a_result_builds_exactly_when_it_is_true() {
    for position in Position::all() {
        let (grid, truth) = (printed(position.board(), position.turn()), searched(position));
        for result in ["X", "O", "draw"] {
            let block = Block::parse(Kind::Position, &format!("{grid}result: {result}")).0;
            assert_eq!(block.is_some(), result == truth, "{grid}{result}");
        }
    }
}

#[test]
fn a_moves_outcome_and_the_result_after_it_build_exactly_when_true() {
    for position in Position::all().filter(|position| position.turn() == Mark::O) {
        let grid = printed(position.board(), Mark::O);
        for cell in position.moves().iter() {
            let mistake = if position.right_moves().contains(cell) { "" } else { ", mistake" };
            let truth = searched(position.play(cell).unwrap());
            for (claim, result) in [("winning", "O"), ("drawing", "draw"), ("losing", "X")] {
                let text = format!("{grid}move: {}\nclaim: {claim}{mistake}\nresult: {result}", cell.name());
                let faults = Block::parse(Kind::Position, &text).1;
                assert_eq!(faults.len(), if result == truth { 0 } else { 2 }, "{text}");
            }
        }
    }
}

#[test]
fn a_false_result_or_outcome_is_refuted_and_mended() {
    for (text, cause, mend) in [
        (".../.../.../result: X", "wrong result: with best play it is a draw", "`result: draw`"),
        ("XXX/OO./.../итог: нолики", "wrong result: X has won", "`итог: крестики`"),
        ("X.O/.../.../result: X", "`result` needs to know whose turn it is", "`turn: X`"),
        (
            "XX./.O./.../move: C1/result: O",
            "wrong result: after C1, with best play it is a draw",
            "`result: draw`",
        ),
        ("XX./.O./.../move: C1/claim: winning", "C1 is not `winning`: after it, with best", "`drawing`"),
        ("X.O/.O./..X/turn: X/move: A3/claim: win", "A3 is no win", "`winning`"),
        ("X.O/.O./..X/очередь: X/ход: A3/утверждение: победа", "A3 is no win", "`выигрывает`"),
        ("XX./.O./.../move: C1/claim: win", "C1 is no win", "remove the claim"),
    ] {
        let [fault] = &parse(Kind::Position, text).1[..] else { panic!("{text} must have one fault") };
        let said = fault.kind.cause_and_mend(Lang::English);
        assert!(said.0.starts_with(cause) && said.1.contains(mend), "{text}: {said:?}");
    }
}

#[test]
fn a_result_and_highlights_are_in_the_key_and_the_description() {
    let html = html(Kind::Position, "X.O/.../.../turn: X/result: X/highlight: a3, С3 A3");
    let (picture, key) = html.split_once("class=\"key\"").unwrap();
    assert!(
        values(picture, "aria-label")[0]
            .ends_with("board.wins_with_best_play(X) annotation.framed(X A3 + C3)")
    );
    assert_eq!(picture.matches("class=\"frame\"").count(), 2);
    assert!(key.contains("board.wins_with_best_play(X)") && key.contains("annotation.frame_key"), "{key}");
    refused(Kind::Position, ".../.../.../highlight: A1 D4", &["4: `D4` is not a cell"]);
    refused(Kind::Position, ".../.../.../highlight:", &["4: `` is not a cell"]);
}

fn labelled(labels: &str) -> Result<String, String> {
    let (block, faults) = Block::parse(Kind::Position, &format!("X..\n...\n...\nlabels: {labels}"));
    block.map(|block| markup_of(&block)).ok_or_else(|| faults[0].kind.cause(Lang::English))
}

#[test]
fn labels_are_drawn_described_and_stay_text() {
    let html = labelled("2 7 6/9 <b> {side} / 4 . ёж").unwrap();
    let drawn: Vec<&str> = html.split("</tspan>").filter_map(|part| part.rsplit('>').next()).collect();
    assert_eq!(drawn.join(" ").trim(), "2 7 6 9 &lt;b&gt; {side} 4 ёж");
    assert!(
        values(&html, "aria-label")[0].ends_with("B2 — &lt;b&gt;, C2 — {side}, A3 — 4, C3 — ёж)"),
        "{html}"
    );
}

#[test]
fn labels_are_nine_and_short() {
    for (labels, cause) in [
        ("1 2 3 4 5 6 7 8 9", "labels come in 3 rows, not 1"),
        ("1 2 3 / 4 5 / 6 7 8 9", "a row has 3 labels, but row 2 has 2"),
        ("1 2 3 / 4 5 6 / 7 8 123456789", "the label `123456789` does not fit in a cell"),
    ] {
        assert_eq!(labelled(labels), Err(cause.to_owned()));
    }
}
