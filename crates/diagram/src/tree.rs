//! The moves from a position to some depth, with twins merged.

use engine::{Board, Cell, Cells, Position};
use problem::kinds::{self, Need};

use crate::figure;
use crate::names::{CAPTION, DEPTH};
use crate::notation::Notation;

/// Enough for any position at the default depth, and for any with four free cells to the end.
const MOST_NODES: usize = 100;
const DEFAULT_DEPTH: usize = 2;

/// Its nodes are found again when it is drawn, so that a page of trees takes little memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tree {
    pub(crate) root: Position,
    /// The length of its longest branch.
    pub(crate) depth: usize,
    pub(crate) leaves: usize,
    pub(crate) caption: Option<String>,
}

pub(crate) struct Branch {
    pub(crate) cell: Cell,
    /// The other moves that give the same board, turned or mirrored.
    pub(crate) twins: Cells,
    pub(crate) after: Position,
}

/// In reading order. Of several twins the first stands for all.
pub(crate) fn branches(position: Position) -> Vec<Branch> {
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

impl Tree {
    pub(crate) fn check(notation: &mut Notation) -> Option<Tree> {
        let wanted = notation.number(DEPTH, 1);
        let root = figure::starting_position(notation, Need::Tree)?;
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
                let line = wanted.map_or(0, |depth| depth.line);
                notation.error(line, kinds::Tree::TooLarge { most: MOST_NODES, key, depth });
                return None;
            }
            tree.depth += 1;
            tree.leaves += level.len() - parents;
        }
        Some(tree)
    }
}
