//! The lesson on the game of Fifteen.

use engine::{Cell, Cells, Line, Mark, Position};

use super::after;
use super::text::Lesson;

const SQUARE: [usize; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

/// The numbers in these cells, smallest first.
fn cards(cells: Cells) -> Vec<usize> {
    let mut cards: Vec<usize> = cells.iter().map(|cell| SQUARE[cell.index()]).collect();
    cards.sort_unstable();
    cards
}

#[test]
fn the_triples_that_make_fifteen_are_the_lines_of_the_square() {
    let pairs = (1..=9).flat_map(|low| (low + 1..=9).map(move |middle| (low, middle)));
    let all = pairs.flat_map(|(low, middle)| (middle + 1..=9).map(move |high| vec![low, middle, high]));
    let triples: Vec<Vec<usize>> = all.filter(|triple| triple.iter().sum::<usize>() == 15).collect();
    let mut lines = Line::ALL.map(|line| cards(line.cells()));
    lines.sort();
    assert_eq!(triples, lines);
    let lesson = Lesson::named("fifteen");
    lesson.states(&triples.concat());
    lesson.states(&SQUARE);
    for card in SQUARE {
        let expected = if card == 5 { 4 } else { 3 - card % 2 };
        assert_eq!(triples.iter().filter(|triple| triple.contains(&card)).count(), expected);
    }
}

#[test]
fn the_game_with_cards_is_the_one_replayed() {
    let lesson = Lesson::named("fifteen");
    let game = &lesson.games()[0];
    let taken: Vec<usize> = game.split(' ').map(|name| SQUARE[Cell::named(name).unwrap().index()]).collect();
    lesson.states(&taken);
    let forked = after(&game[..3 * 5]);
    let [low, high] = cards(forked.blocks()).try_into().unwrap();
    lesson.states(
        &[&taken[..5], &[high, taken[0], taken[4], high, 15, low, taken[2], taken[4], low, 15]].concat(),
    );
    assert!(forked.wins().is_empty());
    assert_eq!(*game, Lesson::named("games").games()[0]);
}

#[test]
fn the_tasks_name_the_cards_of_their_boards() {
    let lesson = Lesson::named("fifteen");
    let [centre, corner] = ["B2", "C3"].map(after);
    let hands = |position: Position| Mark::BOTH.map(|mark| cards(position.board().marks(mark))).concat();
    for (number, start) in [(1, centre), (2, corner)] {
        lesson.states(&[vec![number], hands(start), cards(start.right_moves())].concat());
    }
    let [block, fork] = lesson.exercises();
    lesson.states(&[vec![3], hands(block)].concat());
    lesson.states(&[vec![4], hands(fork)].concat());
    assert_eq!(fork.blocks(), fork.forks());
}
