//! The boards that some words could be about.

use engine::{Board, Cell, Mark, Position};

/// The likeliest comes first: a falsehood is refuted on that one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    pub(crate) scenes: Vec<Scene>,
    played: Option<Cell>,
    /// The positions that led to the first board, if they are shown.
    past: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) board: Board,
    /// `None` if no game reaches the board.
    pub(crate) position: Option<Position>,
}

impl From<Position> for Scene {
    fn from(position: Position) -> Scene {
        Scene { board: position.board(), position: Some(position) }
    }
}

impl Boards {
    /// Marks alone, with each turn that a game could give them.
    pub fn of_marks(board: Board) -> Boards {
        let mut boards: Boards =
            Mark::BOTH.into_iter().filter_map(|turn| Position::new(board, turn)).collect();
        if boards.scenes.is_empty() {
            boards.add(Scene { board, position: None });
        }
        boards
    }

    /// Before and after a move, which is the one that "this" means until another is named.
    pub fn of_move(position: Position, cell: Cell) -> Boards {
        Boards { played: Some(cell), ..[position].into_iter().chain(position.play(cell)).collect() }
    }

    /// A game's last position, and those that led to it, in order.
    pub fn of_game(end: Position, past: Vec<Position>) -> Boards {
        let boards: Boards = [end].into_iter().chain(past.iter().copied()).collect();
        Boards { past, ..boards }
    }

    /// These, and then those.
    #[must_use]
    pub fn or(mut self, others: &Boards) -> Boards {
        others.scenes.iter().for_each(|&scene| self.add(scene));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    pub(crate) fn played(&self) -> Option<Cell> {
        self.played
    }

    /// The board that words on a move to `cell` are likeliest to be about: in a game, the one where it was played.
    pub(crate) fn likeliest(&self, cell: Option<Cell>) -> Option<Scene> {
        let first = *self.scenes.first()?;
        let played = cell.filter(|&cell| first.board.at(cell).is_some());
        let before =
            played.and_then(|cell| self.past.iter().rfind(|position| position.moves().contains(cell)));
        Some(before.map_or(first, |&position| position.into()))
    }

    /// Whether the board of `scene` is also here with the other side to move, and that side is `side`.
    pub(crate) fn has_twin_for(&self, scene: Scene, side: Mark) -> bool {
        let twin = Position::new(scene.board, side);
        twin.is_some() && twin != scene.position && self.scenes.iter().any(|other| other.position == twin)
    }

    /// Adds what each board becomes by a move to `cell`.
    pub(crate) fn allow_move(&mut self, cell: Cell) {
        for index in 0..self.scenes.len() {
            if let Some(next) = self.scenes[index].position.and_then(|position| position.play(cell)) {
                self.add(next.into());
            }
        }
    }

    /// Adds what each board becomes by any move of `side`, or of whoever is to move.
    pub(crate) fn allow_any_move(&mut self, side: Option<Mark>) {
        let is_to_move = |position: &Position| side.is_none_or(|side| position.turn() == side);
        for index in 0..self.scenes.len() {
            if let Some(position) = self.scenes[index].position.filter(is_to_move) {
                let children = position.moves().iter().filter_map(|cell| position.play(cell));
                children.for_each(|child| self.add(child.into()));
            }
        }
    }

    /// Where the first board leaves the turn open, gives it to `side`.
    pub(crate) fn settle_turn(&mut self, side: Mark) {
        let Some(first) = self.scenes.first() else { return };
        let [kept, dropped] = [side, side.other()].map(|turn| Position::new(first.board, turn));
        if kept.is_some() && dropped.is_some() && self.scenes.iter().any(|scene| scene.position == kept) {
            self.scenes.retain(|scene| scene.position != dropped);
        }
    }

    fn add(&mut self, scene: Scene) {
        if !self.scenes.contains(&scene) {
            self.scenes.push(scene);
        }
    }
}

impl FromIterator<Position> for Boards {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Boards {
        let mut boards = Boards::default();
        positions.into_iter().for_each(|position| boards.add(position.into()));
        boards
    }
}
