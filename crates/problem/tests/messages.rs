//! Where a problem is found in its text, and how it is shown.

use std::path::Path;

use problem::kinds::{Block, Limit};
use problem::{Fault, Faults, Lang, Listing, Place, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FILE: &str = "a.md";

fn located(text: &str, places: impl IntoIterator<Item = Place>) -> Vec<Problem> {
    let faults = places.into_iter().map(|place| Fault::error(place, Block::RowCount { rows: 4 }));
    let mut problems: Vec<Problem> = Problem::all(Path::new(FILE), faults).collect();
    Problem::locate(&mut problems, text);
    problems
}

fn span_of(text: &str, words: &str) -> Place {
    let start = text.find(words).unwrap();
    Place::from(start..start + words.len())
}

/// The place, and the lines between the cause and the help.
#[track_caller]
fn check(text: &str, place: Place, expected: &[&str]) {
    let message = located(text, [place])[0].to_string();
    let mut lines: Vec<&str> = message.lines().collect();
    assert!(lines.pop().unwrap().starts_with("  help: "));
    lines[0] = lines[0].split_once(": error: ").unwrap().0;
    assert_eq!(lines, expected);
}

#[test]
fn the_words_are_underlined_whatever_comes_before_them() {
    for (text, words, expected) in [
        ("а\nход на Д4 тут", "Д4", ["a.md:2:8", "     2 | ход на Д4 тут", "       |        ^^"]),
        ("\ta\x07\u{202e}b", "b", ["a.md:1:5", "     1 |  a  b", "       |     ^"]),
        ("井字 棋 a", "棋", ["a.md:1:4", "     1 | 井字 棋 a", "       |      ^^"]),
        (
            "хо\u{301}д и\u{301}х",
            "и\u{301}х",
            ["a.md:1:6", "     1 | хо\u{301}д и\u{301}х", "       |     ^^"],
        ),
        ("a bc\nde", "bc\nd", ["a.md:1:3", "     1 | a bc", "       |   ^^"]),
    ] {
        check(text, span_of(text, words), &expected);
    }
}

#[test]
fn a_line_is_marked_without_its_margin() {
    let text = "a\n  > claim: x \n\n >";
    check(text, 2.into(), &["a.md:2:5", "     2 |   > claim: x ", "       |     ^^^^^^^^"]);
    check(text, 3.into(), &["a.md:3:1", "     3 | ", "       | ^"]);
    check(text, 4.into(), &["a.md:4:2", "     4 |  >", "       |  ^"]);
    check(text, 9.into(), &["a.md:9:1"]);
    check(text, 0.into(), &["a.md"]);
    assert_eq!(&text[located(text, [2.into()])[0].span().unwrap()], "claim: x");
}

#[test]
fn a_long_line_is_a_window_around_the_words() {
    let text = format!("{}ход{}", "я".repeat(500), "ю".repeat(500));
    let excerpt = format!("     1 | …{}ход{}…", "я".repeat(30), "ю".repeat(67));
    let underline = format!("       | {}^^^", " ".repeat(31));
    check(&text, span_of(&text, "ход"), &["a.md:1:501", &excerpt, &underline]);
}

#[test]
fn lines_and_spans_sort_by_position() {
    let problems = located("a b\nc d", [(6..7).into(), 2.into(), (2..3).into(), 0.into(), 1.into()]);
    let found: Vec<_> = problems.iter().map(|problem| (problem.line(), problem.column())).collect();
    assert_eq!(found, [(0, 1), (1, 1), (1, 3), (2, 1), (2, 3)]);
}

#[test]
fn any_span_is_found_among_others_as_counting_would_find_it() {
    let config =
        ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    let spans = prop::collection::vec((0..500_usize, 0..500_usize), 0..8);
    proptest!(config, |(text in "(a|я|井|\u{301}|\t|>| |\n|b{120}){0,40}", spans in spans)| {
        for problem in located(&text, spans.into_iter().map(|(start, end)| Place::Span { start, end })) {
            let span = problem.span().unwrap();
            prop_assert!(text.get(span.clone()).is_some());
            let before: Vec<&str> = text[..span.start].split('\n').collect();
            let column = before.last().unwrap().chars().count() + 1;
            prop_assert_eq!((problem.line(), problem.column()), (before.len(), column));
            prop_assert_eq!(problem.to_string().lines().count(), 4);
        }
    });
}

#[test]
fn a_note_is_one_line() {
    let note = Problem::note(Path::new(FILE), Limit::KeyLength { bytes: 9 });
    assert_eq!(note.to_string(), "a.md: note: this key is longer than the limit of 9 bytes; shorten it\n");
}

#[test]
fn only_problems_of_one_row_and_severity_are_folded_together() {
    let mut faults: Vec<Fault> = (1..=7).map(|rows| Fault::warning(0, Block::RowCount { rows })).collect();
    faults.push(Fault::error(0, Block::RowCount { rows: 1 }));
    faults.extend((1..=5).map(|bytes| Fault::warning(0, Limit::KeyLength { bytes })));
    faults.push(Fault::warning(0, Limit::Nesting { levels: 1 }));
    let problems: Vec<Problem> = Problem::all(Path::new(FILE), faults).collect();
    let folded = |listing: Listing| -> Vec<usize> {
        listing.messages(&problems).iter().map(|message| message.folded).collect()
    };
    assert_eq!(folded(Listing::Folded), [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(folded(Listing::All), [0; 14]);
}

#[test]
fn faults_past_the_limit_are_counted_by_severity_also_when_passed_on() {
    let mut faults = Faults::default();
    faults.extend((1..=10_002).map(|line| Fault::warning(line, Block::RowCount { rows: 1 })));
    faults.extend((1..=10_003).map(|line| Fault::error(line, Block::RowCount { rows: 1 })));
    let passed_on: Faults = faults.into_iter().collect();
    let problems: Vec<Problem> = Problem::all(Path::new(FILE), passed_on).collect();
    assert_eq!((problems.len(), problems.iter().map(Problem::count).sum()), (20_002, 20_005));
    assert!(problems[20_000].kind().cause(Lang::English).ends_with("(3 errors)"));
    assert!(problems[20_001].kind().cause(Lang::English).ends_with("(2 warnings)"));
}
