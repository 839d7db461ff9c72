use std::collections::HashMap;

use engine::{Cell, Cells, Ending, Mark, Outcome, Position, Topic};

use crate::{cells, successors, unfinished};

/// Plain minimax with no short cuts: 100 less the moves to a win, its negative for a loss.
fn minimax(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&value) = known.get(&position) {
        return value;
    }
    let value = match position.ending() {
        Some(Ending::Won(_)) => -100,
        Some(Ending::Draw) => 0,
        None => {
            let best = successors(position).map(|(_, next)| -minimax(next, known)).max().unwrap();
            best - best.signum()
        }
    };
    known.insert(position, value);
    value
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let mut known = HashMap::new();
    for position in unfinished() {
        let values: Vec<_> =
            successors(position).map(|(cell, next)| (cell, -minimax(next, &mut known))).collect();
        let top = values.iter().map(|&(_, value)| value).max().unwrap();
        let with = |test: &dyn Fn(i32) -> bool| -> Cells {
            values.iter().filter(|&&(_, value)| test(value)).map(|&(cell, _)| cell).collect()
        };
        let right = match top {
            100 | -99 => with(&|value| value == top),
            ..0 => with(&|value| value > -99),
            _ => with(&|value| value.signum() == top.signum()),
        };
        assert_eq!(position.outcome() as i32 - 1, top.signum(), "{position:?}");
        assert_eq!(position.best_moves(), with(&|value| value == top), "{position:?}");
        assert_eq!(position.right_moves(), right, "{position:?}");
    }
}

#[test]
fn every_opening_draws_and_has_its_known_replies() {
    let start = Position::start(Mark::X);
    assert!(Cell::ALL.iter().all(|&cell| start.outcome_of(cell) == Some(Outcome::Draw)));
    for (openings, replies) in [("A1 C1 A3 C3", "B2"), ("B2", "A1 C1 A3 C3"), ("B1", "A1 C1 B2 B3")] {
        for opening in cells(openings).iter() {
            assert_eq!(start.play(opening).unwrap().right_moves(), cells(replies));
        }
    }
}

#[test]
fn to_win_else_block_else_fork_is_always_right() {
    for position in unfinished() {
        let advice = [position.wins(), position.blocks(), position.forks()];
        let advised = advice.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default();
        assert_eq!(advised & position.right_moves(), advised, "{position:?}");
    }
}

#[test]
fn the_topics_have_their_known_sizes() {
    let sizes = Topic::ALL.map(|topic| Position::all().filter(|&position| topic.fits(position)).count());
    assert_eq!(sizes, [4224, 1872, 680, 324]);
}

#[test]
fn only_the_blocks_that_lose_anyway_are_not_dealt() {
    let sizes = Topic::ALL.map(|topic| Position::all().filter(|&position| topic.deals(position)).count());
    assert_eq!(sizes, [4224, 1872 - 232, 680, 324]);
}
