use engine::{Board, Cell, Mark};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use view::Record;

use crate::position;

#[test]
fn shared_links_keep_their_meaning() {
    for (link, shown) in [
        ("---------.O", "---------.O"),
        ("X---O----.X.C3A3", "X---O-O-X.X"),
        ("X---O----.X.C3A3.1", "X---O---X.O"),
        ("X---O----.X.C3A3.0", "X---O----.X"),
    ] {
        let record = Record::parse(link).unwrap();
        assert_eq!((record.text().as_str(), record.position()), (link, Some(position(shown))));
    }
}

#[test]
fn a_damaged_link_is_refused() {
    let damaged = [
        "",
        "X---O---",
        "X---O----",
        "X---O----.",
        "X--------.X",
        "X---?----.O",
        "X---O----.X.",
        "X---O----.X.C",
    ];
    let illegal = [
        "X---O----.X.A1",
        "X---O----.X.C3.2",
        "X---O----.X.C3.1.",
        "XXXOO----.O.C3",
        "XXX------.X.A2",
        "Х---O---.X",
    ];
    for link in damaged.into_iter().chain(illegal) {
        assert_eq!(Record::parse(link), None, "{link}");
    }
}

#[test]
fn every_board_survives_a_link_even_an_impossible_one() {
    for board in Board::all() {
        for record in Mark::BOTH.map(|turn| Record::new(board, turn)) {
            assert_eq!(record.position().is_some(), board.stage().is_ok());
            assert_eq!(Record::parse(&record.text()), Some(record));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_survives_a_link(steps in prop::collection::vec(0..12_usize, 0..30)) {
        let mut record = Record::new(Board::EMPTY, Mark::O);
        for step in steps {
            match Cell::ALL.get(step) {
                Some(&cell) => drop(record.play(cell)),
                None if step == 9 => record.forward(),
                None => record.back(),
            }
            prop_assert_eq!(Record::parse(&record.text()), Some(record.clone()));
        }
    }

    #[test]
    fn any_text_is_refused_or_read_to_the_same_record(text in "[-XO]{9}\\.[XO](\\.|[ABC][1-3]|[0-9]|\\PC){0,6}") {
        let record = Record::parse(&text);
        prop_assert_eq!(record.as_ref().and_then(|record| Record::parse(&record.text())), record);
    }
}
