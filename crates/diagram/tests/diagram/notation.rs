use diagram::{Block, Kind};
use engine::{Board, Mark};
use problem::Severity;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{accepted, printed, refused};

const KEYS: &str = "turn: X/move: A3/claim: block, fork/caption: Вот вилка";

#[test]
fn a_grid_reads_the_same_however_it_is_typed() {
    let clean = accepted(Kind::Position, &format!("X . O/. O ./. . X/{KEYS}"));
    for grid in [
        "x.o/.o./..x",
        "Х . О/. о ./. . х",
        "× _ 0/- ○ -/· * X",
        "X-O/-O-/--X",
        "/X\t.\tO//\u{a0}.\u{a0}O\u{a0}.\u{200b}/  . . X  /",
        "❌⬜⭕/⬜⭕⬜/⬜⬜❌",
        "❌\u{fe0f} ⬜\u{fe0f} ⭕\u{fe0f}/⬜\u{fe0e}⭕⬜/⬜⬜✖\u{fe0f}",
        "  A B C/1 X . O/2 . O ./3 . . X",
        "X . 0 1/. 0 . 2/. . X 3/а в с",
        "abc/1X.O1/2.O.2/3..X3/abc",
        "1. X . O/2) . O ./3. . . X",
        "|   | A | B | C |/|:-:|:-:|:-:|:-:|/| 1 | X |   | O |/| 2 |   | O |   |/| 3 |   |   | X |",
        "1 | X |   | O/2   | O |  /3 |   |   | X",
        "X|.|O/.|O|./.|.|X",
        "| X |   | O |/|---|---|---|/|   | O |   |/|   |   | X |",
        " X |   | O/---+---+---/   | O |/-----------/   |   | X",
    ] {
        assert_eq!(accepted(Kind::Position, &format!("{grid}/{KEYS}")), clean, "{grid}");
    }
    assert_eq!(accepted(Kind::Position, "---/…/- - -"), accepted(Kind::Position, ".../.../..."));
}

#[test]
fn keys_read_the_same_however_they_are_typed() {
    let clean = accepted(Kind::Position, &format!("X.O/.O./..X/{KEYS}"));
    for text in [
        "X.O/.O./..X/TURN:x/Move :\tа3/claim:Block,FORK,/caption:  Вот\u{a0}вилка ",
        "caption: Вот вилка/claim: block fork/move: А 3/turn: Х/X.O/.O./..X",
    ] {
        assert_eq!(accepted(Kind::Position, text), clean, "{text}");
    }
}

#[test]
fn a_slip_is_named_with_its_line() {
    for (kind, text, expected) in [
        (Kind::Position, "", &["0: a board has 3 rows, but this one has 0"][..]),
        (Kind::Position, "X../...", &["1: a board has 3 rows, but this one has 2"]),
        (Kind::Position, "X../.../.../...", &["4: a board has 3 rows, but this one has 4"]),
        (
            Kind::Position,
            "X./.../. . . .",
            &["1: a row has 3 cells, but this one has 2", "3: a row has 3 cells, but this one has 4"],
        ),
        (Kind::Position, "X.Q/.../...", &["1: `Q` is not a mark, and the line is not `key: value`"]),
        (Kind::Position, "X../.../.../move B2", &["4: `move` needs a colon"]),
        (Kind::Position, "X../.../.../mvoe: B2", &["4: unknown key `mvoe`: did you mean `move`?"]),
        (
            Kind::Position,
            "X../.../.../move: B2/claim: frok",
            &["5: unknown claim `frok`: did you mean `fork`?"],
        ),
        (Kind::Position, "X../.../.../move: D4/show:", &["4: `D4` is not a cell", "5: no layer is given"]),
        (
            Kind::Position,
            "X../.../.../move: Б2",
            &["4: `Б2` has a Russian letter, but the columns are the Latin A, B and C"],
        ),
        (
            Kind::Position,
            "А Б В/X../.../...",
            &["1: `А Б В` has a Russian letter, but the columns are the Latin A, B and C"],
        ),
        (
            Kind::Position,
            "1 2 3/X../.../...",
            &["1: these coordinates are not the ones that readers will see"],
        ),
        (Kind::Position, "3 X../2 .../...", &["1: these coordinates are not the ones that readers will see"]),
        (Kind::Position, "1. X ./.../...", &["1: a row has 3 cells, but this one has 2"]),
        (Kind::Position, "X../.../.../ход: нолики", &["4: `нолики` is a side, but a cell is needed here"]),
        (Kind::Position, "X../.../.../turn: O/turn: O", &["5: `turn` is given twice"]),
        (Kind::Exercise, "XX./.O./.../move: C1", &["4: unknown key `move`"]),
        (
            Kind::Game,
            "level: strnog/mode: online",
            &["2: unknown mode `online`", "1: unknown level `strnog`: did you mean `strong`?"],
        ),
        (Kind::Game, "X../.../...", &["1: a `game` block takes no grid"]),
        (Kind::Practice, "theme: forks", &["1: unknown theme `forks`: did you mean `fork`?"]),
    ] {
        refused(kind, text, expected);
    }
}

#[test]
fn every_printed_board_parses_back_to_itself() {
    let phrases = view::Phrases::new(|_| String::new());
    for board in Board::all() {
        for turn in Mark::BOTH {
            let record = view::Record::new(board, turn);
            let text = printed(board, record.turn());
            accepted(Kind::Position, &text);
            // An analysis block writes what it read into its markup, where it can be compared.
            let mut html = String::new();
            let wording = diagram::Wording { phrases: &phrases, typeset: &str::to_owned };
            accepted(Kind::Analysis, &text.replace("claim: impossible", "")).write_html(&mut html, wording);
            let expected = if text.contains("turn") { record } else { view::Record::new(board, Mark::X) };
            assert!(html.contains(&expected.text()), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_block_or_an_error_within_it(
        kind in prop::sample::select(&Kind::ALL[..]),
        text in "([XO.]{3}\n){0,3}((turn|move|claim|show|mode): ?(X|O|B2|win|results|impossible|,|\\PC){0,3}\n|[XO.| +-]{0,8}\n|\\PC){0,5}",
    ) {
        let (block, faults) = Block::parse(kind, &text);
        prop_assert_eq!(block.is_none(), faults.iter().any(|fault| fault.severity == Severity::Error));
        prop_assert!(faults.iter().all(|fault| fault.place.span().is_none_or(|span| text.get(span).is_some_and(|words| !words.is_empty()))));
    }
}
