//! What the course says beyond what its blocks prove. Each figure is worked out from the game and then looked for in
//! the lesson, in both languages.

mod counting;
mod fifteen;
mod play;
mod text;
mod tree;

use std::collections::BTreeMap;

use engine::{Board, Cell, Ending, Mark, Position};

use crate::successors;

/// The position after these moves, with X starting, as in every lesson.
fn after(moves: &str) -> Position {
    let play = |position: Position, name| position.play(Cell::named(name).unwrap()).unwrap();
    moves.split_whitespace().fold(Position::start(Mark::X), play)
}

/// For each number of moves from 0 to 9, the positions and how many orders of moves lead to each.
fn levels() -> Vec<Vec<(Position, usize)>> {
    let next = |level: &Vec<(Position, usize)>| {
        let mut reached: BTreeMap<Board, (Position, usize)> = BTreeMap::new();
        for &(position, ways) in level {
            for (_, child) in successors(position) {
                reached.entry(child.board()).or_insert((child, 0)).1 += ways;
            }
        }
        (!reached.is_empty()).then(|| reached.into_values().collect())
    };
    std::iter::successors(Some(vec![(after(""), 1)]), next).collect()
}

/// How many are left when twins count as one.
fn different(positions: impl Iterator<Item = Position>) -> usize {
    let mut boards: Vec<Board> = positions.map(|position| position.board().canonical()).collect();
    boards.sort();
    boards.dedup();
    boards.len()
}

/// A win for X, a win for O and a draw, in the order in which the lessons give them.
const ENDINGS: [Ending; 3] = [Ending::Won(Mark::X), Ending::Won(Mark::O), Ending::Draw];
