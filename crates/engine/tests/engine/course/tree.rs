//! The lesson on the game tree.

use engine::{Level, Mark, Outcome, Position};

use super::text::Lesson;
use super::{ENDINGS, after, different, levels};
use crate::{cells, successors, unfinished};

fn outcomes(position: Position) -> Vec<Outcome> {
    position.moves().iter().filter_map(|cell| position.outcome_of(cell)).collect()
}

#[test]
fn the_small_tree_has_the_branches_described() {
    use Outcome::{Draw, Loss, Win};
    let lesson = Lesson::named("tree");
    let [root, c2, a3, _] = lesson.positions("game-tree").try_into().unwrap();
    assert_eq!(root.moves(), cells("C2 A3 B3"));
    assert_eq!(successors(root).map(|(_, child)| child).take(2).collect::<Vec<_>>(), [c2, a3]);
    assert_eq!([root, c2, a3].map(outcomes), [vec![Draw, Loss, Win], vec![Loss, Draw], vec![Win, Draw]]);
    assert_eq!(lesson.exercises().map(|task| task.moves().len()), [3, 4]);
}

#[test]
fn a_result_is_the_best_among_the_children_and_the_strong_level_takes_it() {
    for position in unfinished() {
        let best = [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .into_iter()
            .find(|best| outcomes(position).contains(best));
        assert_eq!(Some(position.outcome()), best);
        assert!(Level::Strong.candidates(position).iter().all(|cell| position.outcome_of(cell) == best));
    }
    assert_eq!(after("").outcome(), Outcome::Draw);
}

#[test]
fn the_whole_tree_has_the_sizes_stated() {
    let levels = levels();
    let all = || levels.iter().flatten().map(|&(position, _)| position);
    let sizes = levels.iter().map(|level| different(level.iter().map(|&(position, _)| position)));
    let mut figures: Vec<usize> = sizes.enumerate().flat_map(<[usize; 2]>::from).collect();
    figures.extend([different(all()), different(all().filter(|position| position.ending().is_some()))]);
    figures
        .extend(ENDINGS.map(|ending| different(all().filter(|position| position.ending() == Some(ending)))));
    Lesson::named("tree").states(&figures);
}

#[test]
fn an_extra_mark_never_hurts() {
    // Passing the turn back after a move gives the mover an extra mark. The engine knows such a position when the
    // mover was a mark behind.
    let mut compared = 0;
    for position in unfinished().filter(|position| position.turn() == Mark::X) {
        for richer in successors(position).filter_map(|(_, next)| Position::new(next.board(), Mark::X)) {
            let (before, now) = (position.outcome(), richer.outcome());
            assert!(
                richer.ending().is_some() || before == now || before == Outcome::Loss || now == Outcome::Win
            );
            compared += 1;
        }
    }
    assert!(compared > 0);
}
