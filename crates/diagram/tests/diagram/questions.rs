//! The `question` block.

use diagram::{Block, Kind};
use engine::{Board, Mark, Position};
use problem::Lang;

use crate::{accepted, html, markup_of, parse, printed, refused, searched, values};

const TRAP: &str = "X../.O./..X";

fn right(text: &str) -> String {
    values(&html(Kind::Question, text), "data-right")[0].to_owned()
}

fn name(text: &str) -> String {
    accepted(Kind::Question, text).task().unwrap()
}

#[test]
fn the_solver_answers_in_either_language() {
    for (grid, english, russian, expected) in [
        (TRAP, "ask: moves/answer: B1 A2 C2 B3", "спросить: ходы", "B1 A2 C2 B3"),
        ("XX./OO./...", "ask: threats", "спросить: угрозы/ответ: С1 и С2", "C1 C2"),
        (TRAP, "ask: threats/answer: none", "спросить: угрозы/ответ: нет", ""),
        ("XO./.X./..O/turn: X", "ask: forks", "спросить: вилки", "A2 A3"),
        (TRAP, "ask: result/answer: draw", "спросить: итог/ответ: ничья", "draw"),
        (".../.../...", "ask: result", "спросить: итог", "draw"),
        ("OOO/XX./...", "ask: result/answer: O", "спросить: итог/ответ: нолики", "O"),
        ("XXX/OOO/...", "ask: possible/answer: no", "спросить: бывает/ответ: нет", "no"),
        ("O../.../...", "ask: possible", "спросить: бывает/ответ: Да", "yes"),
    ] {
        for keys in [english, russian] {
            assert_eq!(right(&format!("{grid}/{keys}")), expected, "{grid} {keys}");
        }
    }
}

#[test]
fn every_result_agrees_with_another_search() {
    for position in Position::all().filter(|position| position.ending().is_none()).step_by(7) {
        let text = printed(position.board(), position.turn()) + "ask: result";
        assert_eq!(right(&text), searched(position));
    }
}

#[test]
fn a_first_remark_names_no_right_cell() {
    let playable =
        |board: Board| Position::new(board, Mark::X).filter(|position| position.ending().is_none());
    for position in Board::all().filter_map(playable).step_by(5) {
        for ask in ["moves", "threats", "forks"] {
            let text = format!("{}ask: {ask}", printed(position.board(), Mark::X));
            let html = markup_of(&parse(Kind::Question, &text).0.unwrap());
            let firsts: Vec<&str> = values(&html, "data-remarks")[0].split('\n').skip(3).step_by(2).collect();
            assert_eq!(firsts.len(), 9);
            for cell in values(&html, "data-right")[0].split_whitespace() {
                assert!(firsts.iter().all(|remark| !remark.contains(cell)), "{text}: {firsts:?}");
            }
        }
    }
}

#[test]
fn a_false_answer_is_refused() {
    for (keys, cause) in [
        ("ask: moves/answer: C1", "5: the answer is false: it must not have C1"),
        ("ask: moves/answer: B1 A2", "5: the answer is incomplete: it lacks C2 and B3"),
        ("ask: forks/answer: A3", "5: the answer is false: it must not have A3"),
    ] {
        refused(Kind::Question, &format!("{TRAP}/{keys}"), &[cause]);
    }
    for (text, mend) in [
        ("X../.O./..X/ask: result/answer: X", "`answer: draw`"),
        ("X../.O./..X/спросить: бывает/ответ: нет", "`ответ: да`"),
        ("XX./.../.../ask: possible/answer: yes", "`answer: no`"),
    ] {
        let (block, faults) = parse(Kind::Question, text);
        assert!(
            block.is_none() && faults[0].kind.cause_and_mend(Lang::English).1.contains(mend),
            "{faults:?}"
        );
    }
}

#[test]
fn a_number_is_read_exactly() {
    let read = |typed: &str| {
        let block = Block::parse(Kind::Question, &format!("текст: ?\nответ: {typed}")).0?;
        Some(values(&markup_of(&block), "data-right")[0].to_owned())
    };
    for (fraction, spellings) in [
        ("19683/1", &["19683", "19 683", "19\u{a0}683", "19\u{2009}683", "+19683."][..]),
        ("1/2", &["0,5", ".5", "0.50", "1/2", "2 / 4", "½"]),
        ("-3/2", &["−1,5", "-1 1/2", "– 1½", "-3/2"]),
        ("25/8", &["3,125"]),
        ("1234567/1", &["1,234,567"]),
        ("0/1", &["0", "-0"]),
    ] {
        spellings.iter().for_each(|typed| assert_eq!(read(typed).as_deref(), Some(fraction), "{typed}"));
    }
    for typed in ["", "четыре", "1 2", "1/0", "1.2.3", "3²", "--1", "1e3", "50%", ",", &"9".repeat(31)]
    {
        assert_eq!(read(typed), None, "{typed}");
    }
    refused(Kind::Question, "text: ?/answer: 19,683", &["2: `19,683` may be a whole number or a decimal"]);
}

#[test]
fn options_are_read_however_they_are_typed() {
    for options in [
        "- [ ] a/- [x] b: c",
        "* [] a/* [Х] b: c",
        "1. [ ] a/2) [+] b: c",
        "– [ ]a/–[ v ] b: c",
        "☐ a/☑ b: c",
    ] {
        assert_eq!(
            accepted(Kind::Question, &format!("text: ?/{options}")),
            accepted(Kind::Question, "text: ?/- [ ] a/- [x] b: c")
        );
    }
    assert_eq!(values(&html(Kind::Question, "text: ?/- [ ] a/- [x] b"), "type")[..2], ["radio"; 2]);
    let several = html(Kind::Question, "text: <i>/- [x] <b>/- [ ] b/- [x] c/why: <u>/hint: <s>");
    assert_eq!(values(&several, "type")[..3], ["checkbox"; 3]);
    assert_eq!(values(&several, "data-right"), ["1 3"]);
    assert!(
        several.contains("<span>&lt;b&gt;</span>")
            && ["<i>", "<u>", "<s>"].iter().all(|tag| !several.contains(tag))
    );
}

#[test]
fn what_cannot_be_asked_is_named() {
    let stray = "2: this line is neither a row of the grid, nor a key, nor an option";
    for (text, cause) in [
        ("text: ?", "0: this question has no answer"),
        ("answer: 4", "0: the question itself is missing"),
        ("ask: moves", "1: `ask` is about a board, but there is no grid"),
        ("text: How many/lines are there?/answer: 8", stray),
        ("text: ?/- 4/- [x] 8/- [ ] 9", stray),
        ("text: ?/- [x] a", "2: there is only one option to choose from"),
        ("text: ?/- [ ] a/- [ ] b", "0: no option is marked as right"),
        ("text: ?/- [x] a/- [ ]", "3: this option has no words"),
        ("text: ?/- [x] a/- [ ] a", "3: the option `a` is given twice"),
        ("text: ?/answer: 1/- [x] a/- [ ] b", "2: a question has either options or `answer`, not both"),
        ("X../.O./..X/text: ?/answer: B1", "5: the answer `B1` is not a number"),
    ] {
        refused(Kind::Question, text, &[cause]);
    }
    assert!(parse(Kind::Question, "XX./.../.../text: ?/answer: 2").0.is_none(), "no game reaches it");
}

#[test]
fn a_name_outlasts_rewording() {
    assert_eq!(name("text: a/answer: 0.5"), name("текст: б/ответ: ½/почему: в/подсказка: г"));
    assert_eq!(name("text: a/- [x] b/- [ ] c"), name("text: d/- [ ] c/- [x] b"));
    assert_ne!(name("text: a/- [x] b/- [ ] c"), name("text: a/- [ ] b/- [x] c"));
    assert_eq!(name(&format!("{TRAP}/ask: moves/text: a")), name(&format!("{TRAP}/turn: O/ask: moves")));
    assert_ne!(name(&format!("{TRAP}/ask: moves")), name(&format!("{TRAP}/ask: forks")));
    // Readers' browsers hold these.
    assert_eq!(name(&format!("{TRAP}/ask: moves")), "qa757433584c6");
    assert_eq!(name("text: a/answer: 19683"), "q9a0cc83ef3ee");
}
