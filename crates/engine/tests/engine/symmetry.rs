use std::collections::BTreeSet;

use engine::{Board, Ending, Mark, Position};

use crate::successors;

#[test]
fn the_game_has_765_positions_up_to_symmetry() {
    let mut level = vec![Position::start(Mark::X)];
    let (mut sizes, mut endings) = (Vec::new(), Vec::new());
    while !level.is_empty() {
        sizes.push(level.len());
        endings.extend(level.iter().filter_map(|position| position.ending()));
        let mut seen = BTreeSet::new();
        let children = level.into_iter().flat_map(successors).map(|(_, child)| child);
        level = children.filter(|child| seen.insert(child.board().canonical())).collect();
    }
    assert_eq!(sizes, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
    let count = |wanted: Ending| endings.iter().filter(|&&ending| ending == wanted).count();
    assert_eq!([Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw].map(count), [91, 44, 3]);
}

#[test]
fn twins_share_their_stand_in_their_result_and_their_number_of_right_moves() {
    for position in Position::all() {
        let facts = |position: Position| {
            (position.board().canonical(), position.outcome(), position.right_moves().len())
        };
        assert!(position.board().twins().contains(&position.board()));
        for twin in position.board().twins() {
            assert_eq!(Position::new(twin, position.turn()).map(facts), Some(facts(position)));
        }
    }
    // Burnside's lemma: (3⁹ + 2·3³ + 3⁵ + 4·3⁶) / 8.
    assert_eq!(Board::all().map(Board::canonical).collect::<BTreeSet<Board>>().len(), 2862);
}
