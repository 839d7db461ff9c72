//! The positions that worksheets are dealt from. Their order is frozen, as the dealing is.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use engine::{Mark, Position, Topic};

/// Spelled out, so that no change to the engine's list can move them.
pub(super) const TOPICS: [Topic; 4] = [Topic::Win, Topic::Block, Topic::Fork, Topic::PreventFork];

/// A position and all its twins.
pub(super) struct Family {
    pub(super) members: Vec<Position>,
    pub(super) starter: Mark,
    /// A block may be a fork too.
    pub(super) is_fork: bool,
}

/// `topic` is an index into [`TOPICS`].
pub(super) fn families(topic: usize) -> &'static [Family] {
    static POOLS: [OnceLock<Vec<Family>>; TOPICS.len()] = [const { OnceLock::new() }; TOPICS.len()];
    POOLS[topic].get_or_init(|| gather(TOPICS[topic]))
}

fn gather(topic: Topic) -> Vec<Family> {
    let mut positions: Vec<Position> = Position::all().filter(|&position| topic.deals(position)).collect();
    positions.sort_by_cached_key(|&position| rank(position));
    let (mut families, mut places): (Vec<Family>, BTreeMap<_, usize>) = Default::default();
    for position in positions {
        let place = *places.entry((position.board().canonical(), position.turn())).or_insert(families.len());
        if place == families.len() {
            let is_starters_turn = position.board().free().len() % 2 == 1;
            let starter = if is_starters_turn { position.turn() } else { position.turn().other() };
            families.push(Family { members: Vec::new(), starter, is_fork: Topic::Fork.deals(position) });
        }
        families[place].members.push(position);
    }
    families
}

/// An order that owes nothing to how the engine stores a position.
fn rank(position: Position) -> (String, &'static str) {
    (view::board_text(position.board()), position.turn().name())
}

/// How many variants can have `count` tasks each, when a family gives a variant at most one.
pub(super) fn most_variants(families: &[&Family], count: usize) -> usize {
    let supply =
        |variants: usize| families.iter().map(|family| family.members.len().min(variants)).sum::<usize>();
    // Past eight, a further variant brings no further position within reach.
    (0..8).find(|&variants| supply(variants + 1) < (variants + 1) * count).unwrap_or(supply(8) / count)
}
