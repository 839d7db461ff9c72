//! The boards that some words could be about.

use std::collections::BTreeSet;
use std::sync::Arc;

use engine::{Board, Cell, Mark, Position};

/// With more boards than this in play, a paragraph has wandered too far to be followed.
pub(crate) const MOST_BOARDS: usize = 100;
/// So many are still too many once a turn is settled.
const MOST_RECENT: usize = MOST_BOARDS + 2;

/// The likeliest comes first: a falsehood is refuted on that one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    pub(crate) scenes: Vec<Scene>,
    played: Option<Cell>,
    /// The positions that led to the first board, if they are shown.
    past: Vec<Position>,
    /// All boards of the section, if they are too many for `scenes`. Only one statement is ever put to them.
    distant: Option<Arc<BTreeSet<Scene>>>,
    /// What settling the turn has ruled out among `distant`.
    ruled_out: Option<Position>,
}

/// The boards of a section so far. Adding to them, and offering them to some words, costs the same however many
/// there are.
#[derive(Default)]
pub struct Section {
    /// The latest first, and no more than [`MOST_RECENT`].
    recent: Boards,
    all: Arc<BTreeSet<Scene>>,
}

impl Section {
    pub fn add(&mut self, boards: &Boards) {
        Arc::make_mut(&mut self.all).extend(&boards.scenes);
        self.recent = boards.clone().or(&self.recent);
        self.recent.scenes.truncate(MOST_RECENT);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// These, and then the section's, the latest first.
    #[must_use]
    pub fn or_section(self, section: &Section) -> Boards {
        let distant = (section.all.len() > MOST_RECENT).then(|| Arc::clone(&section.all));
        Boards { distant, ..self.or(&section.recent) }
    }

    /// Some may come twice.
    pub(crate) fn all(&self) -> impl Iterator<Item = Scene> {
        let distant = self.distant.iter().flat_map(|distant| distant.iter());
        self.scenes.iter().chain(distant.filter(|scene| !self.is_ruled_out(**scene))).copied()
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        self.scenes.iter().filter_map(|scene| scene.position)
    }

    fn is_ruled_out(&self, scene: Scene) -> bool {
        self.ruled_out.is_some() && scene.position == self.ruled_out
    }

    fn has(&self, position: Position) -> bool {
        let scene = Scene::from(position);
        let is_distant = self.distant.as_ref().is_some_and(|distant| distant.contains(&scene));
        is_distant && !self.is_ruled_out(scene) || self.scenes.contains(&scene)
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
        twin != scene.position && twin.is_some_and(|twin| self.has(twin))
    }

    /// Where the first board leaves the turn open, gives it to `side`.
    pub(crate) fn settle_turn(&mut self, side: Mark) {
        let Some(first) = self.scenes.first() else { return };
        let [kept, dropped] = [side, side.other()].map(|turn| Position::new(first.board, turn));
        if dropped.is_some() && kept.is_some_and(|kept| self.has(kept)) {
            self.ruled_out = dropped;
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
