//! The lessons on openings and on games, and the last test.

use engine::{Cell, Cells, Outcome, Position, Topic};

use super::text::Lesson;
use super::{after, different};
use crate::{cells, successors};

fn are_twins(position: Position, moves: &str) -> bool {
    position.board().canonical() == after(moves).board().canonical()
}

#[test]
fn there_are_three_openings_and_all_draw() {
    for twins in ["A1 C1 A3 C3", "B1 A2 C2 B3"] {
        assert_eq!(different(twins.split(' ').map(after)), 1);
    }
    assert_eq!(different(successors(after("")).map(|(_, opening)| opening)), 3);
    assert!(successors(after("")).all(|(_, opening)| opening.outcome() == Outcome::Draw));
}

#[test]
fn the_replies_to_each_opening_are_those_named_and_counted() {
    let lesson = Lesson::named("openings");
    let table = [("B2", "A1 C1 A3 C3"), ("B1", "A1 B1 C1 B2 B3"), ("A1", "B2")].map(|(first, safe)| {
        let position = after(first);
        let losing = position.moves().such_that(|cell| position.outcome_of(cell) == Some(Outcome::Loss));
        assert_eq!(position.right_moves(), cells(safe).without(Cell::named(first).unwrap()));
        [position.right_moves().len(), losing.len()]
    });
    lesson.states(table.as_flattened());
    let replies = |first| different(successors(after(first)).map(|(_, reply)| reply));
    assert_eq!(lesson.answers(), ["B2", "A1"].map(replies));
    let [corner, side, slip] = lesson.exercises();
    assert!(are_twins(corner, "A1") && are_twins(side, "B1"));
    assert!(a_threat_prepares_a_fork(slip));
}

fn a_threat_prepares_a_fork(position: Position) -> bool {
    successors(position).any(|(_, next)| {
        let forced = next.blocks().only().and_then(|cell| next.play(cell));
        forced.is_some_and(|position| !position.forks().is_empty())
    })
}

#[test]
fn the_comments_on_the_games_hold() {
    let games = Lesson::named("games").games();
    // The game, the moves made, and then the cells to block and the right moves.
    for (game, made, threats, right) in [
        (0, 3, "", "B1 A2 C2 B3"),
        (0, 4, "A3", "A3"),
        (1, 1, "", "A1 C1 A3 C3"),
        (1, 3, "C3", "C3"),
        (2, 3, "", "C1 A3"),
        (2, 4, "B1", "B1"),
        (2, 5, "B3", "B3"),
        (2, 7, "C2", "C2"),
    ] {
        let position = after(&games[game][..3 * made]);
        assert_eq!([position.blocks(), position.right_moves()], [threats, right].map(cells), "{game} {made}");
    }
    for (game, made, fork) in [(0, 5, "A2 B3"), (1, 5, "A2 C1")] {
        assert_eq!(after(&games[game][..3 * made]).blocks(), cells(fork));
    }
    for (game, lost_on) in [(0, 4), (1, 2)] {
        let outcomes = [lost_on - 1, lost_on].map(|made| after(&games[game][..3 * made]).outcome());
        assert_eq!(outcomes, [Outcome::Draw, Outcome::Win]);
    }
    assert_eq!([after("A1 B2 C3 B1").blocks(), after("A1 B2 C3 B1 B3").blocks()], ["B3", "A3"].map(cells));
}

#[test]
fn the_tasks_after_the_games_are_twins_of_their_positions() {
    let [trap, side, corner] = Lesson::named("games").exercises();
    assert!(are_twins(trap, "A1 B2 C3") && are_twins(side, "B2 B1") && are_twins(corner, "B2 A1 C3"));
    assert!(a_threat_prepares_a_fork(side));
}

#[test]
fn the_thoughts_in_the_last_lesson_are_true() {
    let lesson = Lesson::named("test");
    assert_eq!((lesson.positions("replay"), &*lesson.games()[0]), (vec![after("A1 C1")], "C3 B2 A3 B3 A2"));
    assert_eq!(after("A1 C1").forks(), Cells::NONE);
    assert_eq!(after("A1 C1 C3 B2").forks(), cells("A3"));
    for (moves, wins, threats) in
        [("", "", ""), ("C3", "", "B2"), ("C3 B2", "", "A3"), ("C3 B2 A3 B3", "A2", "B1")]
    {
        let position = after(&format!("A1 C1 {moves}"));
        assert_eq!([position.wins(), position.blocks()], [wins, threats].map(cells), "{moves}");
    }
}

#[test]
fn the_last_test_has_the_themes_that_it_names() {
    let [block, win, prevent, fork, to_win, to_draw] = Lesson::named("test").exercises();
    for (position, topic) in
        [(block, Topic::Block), (win, Topic::Win), (prevent, Topic::PreventFork), (fork, Topic::Fork)]
    {
        assert!(topic.deals(position), "{topic:?}");
    }
    assert!(to_win.right_moves().len() == 1 && a_threat_prepares_a_fork(to_win));
    assert!(are_twins(to_draw, "B1"));
}
