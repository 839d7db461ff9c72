//! The game is small, so every test here covers all of it.

mod article;
mod course;
mod levels;
mod reasons;
mod rules;
mod solver;
mod symmetry;

use engine::{Cell, Cells, Position};

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(|name| Cell::named(name).unwrap()).collect()
}

fn successors(position: Position) -> impl Iterator<Item = (Cell, Position)> {
    position.moves().iter().map(move |cell| (cell, position.play(cell).unwrap()))
}

fn unfinished() -> impl Iterator<Item = Position> {
    Position::all().filter(|position| position.ending().is_none())
}
