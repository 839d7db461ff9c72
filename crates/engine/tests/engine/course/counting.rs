//! The lesson on counting.

use engine::{Board, Ending, Mark};

use super::text::Lesson;
use super::{ENDINGS, after, levels};

fn factorial(number: usize) -> usize {
    (1..=number).product()
}

/// For each number of moves, the games of that length whose ending fits.
fn games(fits: impl Fn(Ending) -> bool) -> Vec<usize> {
    let levels = levels();
    let finished =
        levels.iter().map(|level| level.iter().filter(|(position, _)| position.ending().is_some_and(&fits)));
    finished.map(|level| level.map(|(_, ways)| ways).sum()).collect()
}

fn per_hundred(part: usize, whole: usize) -> usize {
    (100 * part + whole / 2) / whole
}

#[test]
fn the_positions_are_counted_right() {
    let lesson = Lesson::named("counting");
    let mut figures: Vec<usize> = (1..=9).map(|cells| 3_usize.pow(cells)).collect();
    let balanced = |board: &Board| {
        matches!(board.marks(Mark::X).len().checked_sub(board.marks(Mark::O).len()), Some(0 | 1))
    };
    figures.extend([3, 9, Board::all().count(), Board::all().filter(balanced).count()]);
    figures.push(levels().iter().flatten().count());
    lesson.states(&figures);
    let third = &levels()[3];
    let ways: usize = third.iter().map(|(_, ways)| ways).sum();
    lesson.states(&[9, 8, 7, ways]);
    assert_eq!(lesson.answers()[..2], [ways, third.len()]);
}

#[test]
fn the_games_are_counted_right() {
    let lesson = Lesson::named("counting");
    let by_length = games(|_| true);
    let (all, won): (usize, usize) =
        (by_length.iter().sum(), games(|ending| ending == ENDINGS[0]).iter().sum());
    let table = by_length.iter().copied().enumerate().filter(|&(_, count)| count > 0);
    let mut figures: Vec<usize> = table.flat_map(<[usize; 2]>::from).collect();
    let repeats = factorial(after(&lesson.games()[0]).board().free().len());
    figures.extend([all, all / (24 * 60), won, per_hundred(won, all), 100, repeats]);
    lesson.states(&figures);
    lesson.states(&[9, 8, 7, 1, factorial(9)]);
    lesson.states(&[4, 3, 2, 1, repeats, repeats]);
    lesson.states(&[8, 6, 6, 5, by_length[5]]);
    assert_eq!(lesson.answers()[2], by_length[5]);
    assert_eq!(games(|ending| ending == ENDINGS[0])[..=5], by_length[..=5], "X wins all the shortest games");
    assert_eq!(8 * 6 * 6 * 5, by_length[5]);
}

#[test]
fn random_play_has_the_chances_stated() {
    let lesson = Lesson::named("counting");
    let table = ENDINGS.map(|wanted| {
        // Of the 9! equally likely orders, a game takes one for each way to fill the cells that it left.
        let by_length = games(|ending| ending == wanted).into_iter().enumerate();
        let orders: usize = by_length.map(|(moves, count)| count * factorial(9 - moves)).sum();
        assert_eq!(orders * 1260 % factorial(9), 0);
        [orders * 1260 / factorial(9), 1260, per_hundred(orders, factorial(9))]
    });
    lesson.states(table.as_flattened());
    let [task] = lesson.exercises();
    assert_eq!((task.wins().len(), task.moves().len()), (1, 5));
}
