use std::sync::LazyLock;

use engine::{Cell, Ending, Mark, Outcome, Position, Reason};
use view::{Canvas, Phrase, Phrases, Remark, Slip, Stroke};

use crate::{ENGLISH, RUSSIAN, every_move, phrases, position};

fn verdict(phrases: &Phrases, position: Position, cell: Cell) -> String {
    phrases.speech().verdict(position, cell).finish().replace('\u{a0}', " ")
}

#[test]
fn verdicts_read_as_a_teacher_would_say_them() {
    let (russian, english) = (phrases(RUSSIAN), phrases(ENGLISH));
    for (record, cell, in_russian, in_english) in [
        (
            "XX--O----.O",
            "A3",
            "Неверно. После хода A3 крестики ходят на C1 и завершают верхнюю строку.",
            "Not this one. After A3, X wins at C1, finishing the top row.",
        ),
        (
            "X-O-O---X.X",
            "A3",
            "Верно! Ход A3 — вилка: крестики угрожают сразу на A2 и B3, а закрыть можно только одну клетку.",
            "Right! A3 is a fork: X threatens A2 and B3 at once, and only one cell can be blocked.",
        ),
        (
            "O--XX---O.X",
            "C1",
            "Почти. Ход C1 тоже выигрывает, но позже, а ход C2 завершает среднюю строку сразу.",
            "Almost. C1 wins too, but later: C2 finishes the middle row now.",
        ),
    ] {
        let (position, cell) = (position(record), Cell::named(cell).unwrap());
        assert_eq!(
            [verdict(&russian, position, cell), verdict(&english, position, cell)],
            [in_russian, in_english]
        );
    }
}

/// The cells that a reason is about, besides the one played.
fn evidence(position: Position, played: Cell) -> Vec<Cell> {
    let after = position.play(played).unwrap();
    match position.explain(played).unwrap() {
        Reason::Wins { .. } | Reason::Blocks { .. } | Reason::FillsBoard => Vec::new(),
        Reason::Forks { threats: cells }
        | Reason::CannotBlockAll { threats: cells }
        | Reason::PreventsFork { forks: cells } => cells.iter().collect(),
        Reason::WinsLater { cell, .. } | Reason::MissesWin { cell, .. } | Reason::AllowsWin { cell, .. } => {
            vec![cell]
        }
        Reason::AllowsFork { cell, threats } | Reason::MissesFork { cell, threats } => {
            [cell].into_iter().chain(threats.iter()).collect()
        }
        Reason::ForcesWin | Reason::HoldsDraw | Reason::LostAnyway | Reason::AllowsForcedWin => {
            after.best_play().collect()
        }
        Reason::MissesForcedWin => position.best_play().collect(),
    }
}

#[test]
fn every_verdict_is_whole_and_names_its_evidence_in_order() {
    for phrases in [phrases(RUSSIAN), phrases(ENGLISH)] {
        for (position, cell) in every_move() {
            let text = verdict(&phrases, position, cell);
            let is_right = position.right_moves().contains(cell);
            assert_eq!(text.starts_with(phrases.get(Phrase::Right)), is_right, "{text}");
            assert!(text.contains(cell.name()) && text.ends_with('.'), "{text}");
            assert!(!["{", "}", "  ", " .", " ,", " :"].iter().any(|gap| text.contains(gap)), "{text}");
            let mut rest = text.as_str();
            for cell in evidence(position, cell) {
                rest = rest.split_once(cell.name()).unwrap_or_else(|| panic!("{text} lacks {cell:?}")).1;
            }
        }
    }
}

#[test]
fn whoever_is_said_to_win_does_win() {
    let english = phrases(ENGLISH);
    for (position, cell) in every_move() {
        let text = verdict(&english, position, cell);
        let outcome = position.outcome_of(cell).unwrap();
        let [mover, opponent] = [position.turn(), position.turn().other()].map(Mark::name);
        let says =
            |side: &str, verbs: &[&str]| verbs.iter().any(|verb| text.contains(&format!("{side} {verb}")));
        let winning = ["wins", "finishes", "forks"];
        let is_true = match outcome {
            Outcome::Win => !says(opponent, &winning) && !text.contains("draw"),
            Outcome::Draw => !says(opponent, &winning) && !says(mover, &winning) && text.contains("draw"),
            Outcome::Loss => !says(mover, &winning) && !text.contains("draw"),
        };
        assert!(is_true, "{text} in {position:?}");
        let wins_only_later = outcome == Outcome::Win && !position.right_moves().contains(cell);
        assert_eq!(text.contains("wins too, but later"), wins_only_later, "{text}");
    }
}

/// As the widget does it: from the strokes' text.
fn draw_verdict(canvas: &mut Canvas, position: Position, cell: Cell) {
    static PHRASES: LazyLock<Phrases> = LazyLock::new(|| phrases(ENGLISH));
    canvas.attempt(position, cell);
    Stroke::parse(&Remark::Proof(cell).work_out(position, None, &PHRASES))
        .for_each(|stroke| canvas.stroke(stroke));
}

#[test]
fn every_wrong_move_is_refuted_on_the_board() {
    for (position, cell) in every_move() {
        let mut svg = String::new();
        draw_verdict(&mut Canvas::new(&mut svg), position, cell);
        let is_wrong = !position.right_moves().contains(cell);
        assert_eq!(svg.contains("class=\"query\""), is_wrong);
        assert!(
            !is_wrong || svg.contains(" trace\"") || svg.contains(" imagined\""),
            "{cell:?} in {position:?}"
        );
    }
}

#[test]
fn a_verdict_draws_the_movers_own_mark_alone_in_its_cell_and_a_key_to_every_sign() {
    for (position, cell) in every_move() {
        let mut svg = String::new();
        let mut canvas = Canvas::new(&mut svg);
        draw_verdict(&mut canvas, position, cell);
        let key: Vec<Phrase> = canvas.key().collect();
        let centre = format!(" d=\"M{} {}m", 50 + 60 * cell.column(), 50 + 60 * cell.row());
        let classes = svg.split("<path class=\"").filter(|path| path.contains(&centre));
        let marks: Vec<&str> = classes
            .filter_map(|path| path.split('"').next())
            .filter(|class| class.starts_with(['x', 'o']) && !class.ends_with("trace"))
            .collect();
        assert_eq!(marks, [position.turn().name().to_lowercase() + " new"], "{cell:?} in {position:?}");
        for (class, meaning) in [
            ("query\"", Phrase::MistakeKey),
            ("note\"", Phrase::OrderKey),
            ("trace\"", Phrase::ThreatKey),
            ("threat\"", Phrase::DottedKey),
        ] {
            assert_eq!(key.contains(&meaning), svg.contains(class), "{cell:?} in {position:?}");
        }
    }
}

#[test]
fn a_first_wrong_answer_is_told_the_truth_and_no_right_cell() {
    let english = phrases(ENGLISH);
    for (position, cell) in every_move() {
        let (right, slip) = (position.right_moves(), Slip::of(position, cell));
        if right.contains(cell) {
            assert_eq!(slip, None);
            continue;
        }
        let text = slip
            .map_or_else(|| verdict(&english, position, cell), |slip| english.speech().slip(slip).finish());
        assert!(right.iter().all(|answer| !text.contains(answer.name())), "{text} in {position:?}");
        let (after, outcome) = (position.play(cell).unwrap(), position.outcome_of(cell).unwrap());
        let truths = [
            ("wins too", outcome == Outcome::Win),
            ("lets the win slip", position.outcome() == Outcome::Win && outcome != Outcome::Win),
            ("wins next move", !after.wins().is_empty()),
            ("forks", !after.forks().is_empty()),
            ("wins against any defence", outcome == Outcome::Loss),
        ];
        assert!(
            truths.iter().any(|&(words, is_true)| is_true && text.contains(words)),
            "{text} in {position:?}"
        );
    }
}

#[test]
fn every_hint_is_true_and_names_no_cell() {
    let russian = phrases(RUSSIAN);
    for position in Position::all().filter(|position| position.ending().is_none()) {
        let hint = russian.speech().hint(position).finish();
        let is_quiet = (position.wins() | position.blocks()).is_empty();
        let truths = [
            (Phrase::HintWin, !position.wins().is_empty()),
            (Phrase::HintAny, position.right_moves() == position.moves()),
            (Phrase::HintBlock, position.right_moves() == position.blocks()),
            (Phrase::HintFork, !position.forks().is_empty()),
            (
                Phrase::HintForce,
                is_quiet && position.forks().is_empty() && position.outcome() == Outcome::Win,
            ),
            (Phrase::HintPrevent, is_quiet && !position.opposing_forks().is_empty()),
            (Phrase::HintHold, is_quiet && position.outcome() == Outcome::Draw),
        ];
        let given = truths
            .iter()
            .find(|&&(phrase, _)| russian.speech().say(phrase, position.turn()).finish() == hint);
        assert!(given.unwrap().1, "{hint} in {position:?}");
        assert!(Cell::ALL.iter().all(|cell| !hint.contains(cell.name())));
    }
}

#[test]
fn a_double_line_is_one_win_with_both_lines_named() {
    let board = position("XXXOOXOOX.O").board();
    let text = phrases(RUSSIAN).speech().ending(board, Ending::Won(Mark::X)).finish();
    assert_eq!(text, "Победа крестиков! Они собрали верхнюю строку и\u{a0}правый столбец.");
}
