//! A `game-tree` block: the moves from a position to some depth, with twins merged.

mod markup;

use engine::{Board, Cell, Cells, Position};
use problem::kinds::{self, Need};
use problem::{Name, Place};
use words::Boards;

use crate::content::Content;
use crate::markup::Html;
use crate::names::{CAPTION, TURN, WORDS};
use crate::notation::Notation;
use crate::situation::starting_position;

const DEPTH: Name = Name::new("depth", "глубина");

/// Enough for any position at the default depth, and for any with four free cells to the end.
const MOST_NODES: usize = 100;
const DEFAULT_DEPTH: usize = 2;

/// Its nodes are found again when it is drawn, so that a page of trees takes little memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    root: Position,
    /// The length of its longest branch.
    depth: usize,
    leaves: usize,
    caption: Option<String>,
}

struct Branch {
    cell: Cell,
    /// The other moves that give the same board, turned or mirrored.
    twins: Cells,
    after: Position,
}

/// In reading order. Of several twins the first stands for all.
fn branches(position: Position) -> Vec<Branch> {
    let mut found: Vec<(Board, Branch)> = Vec::new();
    for (cell, after) in Cell::ALL.into_iter().filter_map(|cell| Some((cell, position.play(cell)?))) {
        let shape = after.board().canonical();
        match found.iter_mut().find(|(other, _)| *other == shape) {
            Some((_, first)) => first.twins = first.twins | cell.into(),
            None => found.push((shape, Branch { cell, twins: Cells::NONE, after })),
        }
    }
    found.into_iter().map(|(_, branch)| branch).collect()
}

impl Content for Tree {
    fn keys() -> &'static [Name] {
        &[TURN, DEPTH, CAPTION, WORDS]
    }

    fn check(notation: &mut Notation) -> Option<Tree> {
        let wanted = notation.number(DEPTH, 1);
        let root = starting_position(notation, Need::Tree)?;
        let mut tree = Tree { root, depth: 0, leaves: 1, caption: notation.text(CAPTION) };
        let (mut level, mut nodes): (Vec<Position>, usize) = (vec![root], 1);
        while tree.depth < wanted.map_or(DEFAULT_DEPTH, |depth| depth.value) {
            level.retain(|position| position.ending().is_none());
            let parents = level.len();
            if parents == 0 {
                break;
            }
            level = level.into_iter().flat_map(branches).map(|branch| branch.after).collect();
            nodes += level.len();
            if nodes > MOST_NODES {
                let (key, depth) = (notation.spelled(DEPTH), tree.depth);
                let place = wanted.map_or(Place::Whole, |depth| depth.place);
                notation.error(place, kinds::Tree::TooLarge { most: MOST_NODES, key, depth });
                return None;
            }
            tree.depth += 1;
            tree.leaves += level.len() - parents;
        }
        Some(tree)
    }

    fn boards(&self) -> Boards {
        descendants(self.root, self.depth).into_iter().collect()
    }

    fn write(&self, html: &mut Html) {
        html.tree(self);
    }

    fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }
}

/// `root`, and each position within `depth` moves of it, once.
fn descendants(root: Position, depth: usize) -> Vec<Position> {
    let (mut all, mut start): (Vec<Position>, usize) = (vec![root], 0);
    for _ in 0..depth {
        for index in std::mem::replace(&mut start, all.len())..all.len() {
            let parent = all[index];
            for child in parent.moves().iter().filter_map(|cell| parent.play(cell)) {
                if !all[start..].contains(&child) {
                    all.push(child);
                }
            }
        }
    }
    all
}
