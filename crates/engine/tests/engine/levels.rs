use engine::{Cells, Ending, Level, Mark, Position};

use crate::unfinished;

/// Whether any play by X, against any luck of the computer as O, wins.
fn can_lose(level: Level, position: Position) -> bool {
    let moves = if position.turn() == Mark::O { level.candidates(position) } else { position.moves() };
    position.ending() == Some(Ending::Won(Mark::X))
        || moves.iter().any(|cell| can_lose(level, position.play(cell).unwrap()))
}

#[test]
fn strong_never_loses_while_easy_and_normal_can_be_beaten() {
    for first in Mark::BOTH {
        assert_eq!(Level::ALL.map(|level| can_lose(level, Position::start(first))), [true, true, false]);
    }
}

#[test]
fn easy_takes_any_cell_and_normal_wins_then_blocks() {
    for position in unfinished() {
        let order = [position.wins(), position.blocks(), position.board().free()];
        assert_eq!(Level::Easy.candidates(position), position.board().free());
        assert_eq!(
            Some(Level::Normal.candidates(position)),
            order.into_iter().find(|moves| !moves.is_empty())
        );
    }
}

#[test]
fn the_dice_reach_every_candidate_and_nothing_else() {
    for position in Position::all() {
        for level in Level::ALL {
            let chosen: Cells =
                (0..9).filter_map(|roll| level.choose(position, &mut |bound| roll % bound)).collect();
            assert_eq!(chosen, level.candidates(position));
        }
    }
}
