use std::collections::HashSet;

use engine::{Board, Cell, Ending, Impossible, Line, Mark, Position, Stage};

use crate::{successors, unfinished};

fn reached_from(first: Mark) -> HashSet<Position> {
    let mut seen = HashSet::new();
    let mut queue = vec![Position::start(first)];
    while let Some(position) = queue.pop() {
        if seen.insert(position) {
            queue.extend(successors(position).map(|(_, next)| next));
        }
    }
    seen
}

/// Wins by X, wins by O and draws.
fn tally(endings: impl IntoIterator<Item = Ending>) -> [usize; 3] {
    let mut counts = [0; 3];
    for ending in endings {
        counts[match ending {
            Ending::Won(mark) => mark as usize,
            Ending::Draw => 2,
        }] += 1;
    }
    counts
}

#[test]
fn x_starting_gives_the_known_positions() {
    let positions = reached_from(Mark::X);
    assert_eq!(positions.len(), 5478);
    assert_eq!(tally(positions.iter().filter_map(|position| position.ending())), [626, 316, 16]);
}

#[test]
fn there_are_765_positions_up_to_symmetry() {
    let image = |board: Board, symmetry: usize| {
        Cell::ALL.map(|cell| {
            let flip = |place: usize, bit: usize| if symmetry & bit == 0 { place } else { 2 - place };
            let (a, b) = (flip(cell.column(), 1), flip(cell.row(), 2));
            let source = if symmetry & 4 == 0 { Cell::at(a, b) } else { Cell::at(b, a) };
            board.at(source.unwrap()).map(Mark::name)
        })
    };
    let classes: HashSet<_> = reached_from(Mark::X)
        .into_iter()
        .map(|position| (0..8).map(|symmetry| image(position.board(), symmetry)).min())
        .collect();
    assert_eq!(classes.len(), 765);
}

#[test]
fn x_starting_gives_the_known_games() {
    fn play_out(position: Position, endings: &mut Vec<Ending>) {
        endings.extend(position.ending());
        successors(position).for_each(|(_, next)| play_out(next, endings));
    }
    let mut endings = Vec::new();
    play_out(Position::start(Mark::X), &mut endings);
    assert_eq!(endings.len(), 255_168);
    assert_eq!(tally(endings), [131_184, 77_904, 46_080]);
}

#[test]
fn a_position_can_be_made_exactly_when_a_game_reaches_it() {
    let reached = &reached_from(Mark::X) | &reached_from(Mark::O);
    assert_eq!(Position::all().collect::<HashSet<_>>(), reached);
    assert_eq!((Position::all().count(), unfinished().count()), (10_956, 9040));
}

#[test]
fn the_stage_of_every_board_is_true() {
    for board in Board::all() {
        let turns: Vec<_> = Mark::BOTH.into_iter().filter_map(|turn| Position::new(board, turn)).collect();
        let count = |mark: Mark| board.marks(mark).len();
        let won = |mark: Mark| board.lines(mark).count() > 0;
        assert_eq!(board.stage().is_ok(), !turns.is_empty());
        assert!(match board.stage() {
            Ok(Stage::EitherTurn) => turns.len() == 2 && turns[0].ending().is_none(),
            Ok(Stage::Turn(mark)) => turns.len() == 1 && turns[0].turn() == mark,
            Ok(Stage::Over(ending)) => turns[0].ending() == Some(ending) && turns[0].moves().is_empty(),
            Err(Impossible::TooMany(mark)) => count(mark) > count(mark.other()) + 1,
            Err(Impossible::BothWon) => won(Mark::X) && won(Mark::O),
            Err(Impossible::PlayedAfterWin(mark)) => won(mark) && count(mark) < count(mark.other()),
        });
    }
}

#[test]
fn the_centre_is_on_four_lines_a_corner_on_three_an_edge_on_two() {
    assert_eq!(Cell::ALL.map(|cell| Line::through(cell).count()), [3, 2, 3, 2, 4, 2, 3, 2, 3]);
}

#[test]
fn threats_and_winning_cells_agree_with_the_eight_lines() {
    for board in Board::all() {
        let lines = Mark::BOTH.into_iter().flat_map(|mark| board.lines(mark));
        assert_eq!(board.winning_cells(), lines.flat_map(|line| line.cells().iter()).collect());
        for mark in Mark::BOTH {
            assert_eq!(
                board.threats(mark),
                board.free().such_that(|cell| board.line_completed_at(cell, mark).is_some())
            );
        }
    }
}

#[test]
fn a_threat_is_a_free_cell_that_would_win() {
    for position in unfinished() {
        let won = Some(Ending::Won(position.turn()));
        let wins = position.moves().such_that(|cell| position.play(cell).unwrap().ending() == won);
        assert_eq!(position.wins(), wins);
    }
}
