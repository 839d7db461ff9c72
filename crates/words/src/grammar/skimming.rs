//! Most of a lesson is advice, which could not be false of a board. A first reading passes over it.

use std::ops::Range;

use super::class::*;

pub(crate) enum Pace {
    /// Only these bytes are read, and of them only the sentences that seem to be about a board.
    Skimming(Range<usize>),
    Careful,
}

/// `is_under_way` if the sentence may go on about a move or a statement before it.
pub(super) fn seems_about_board(classes: Classes, is_under_way: bool) -> bool {
    let has = |some: Classes| classes & some != 0;
    let describes =
        has(THREAT | FORK | FREE | FULL) && has(NUMBER | NOT | THIS | HERE | YET | LINE | CORNER | ALL);
    let judges = has(ENDS)
        || has(VERDICT) && has(THIS | HERE | BEST_PLAY | CARE | BOARD | NUMBER | NOT | MAKES | ONLY);
    let counts = has(NUMBER) && (has(THROUGH | YET) || has(MARK) && has(BOARD | IS | HERE | STANDS | LINE));
    let is_plain = !has(IF | UNREAL | CAN | QUOTED | ORDER | MUST | REPORT | HEDGE | ASKS);
    let is_rule = has(GENERAL) && !(is_under_way && has(THIS));
    let has_topic = has(NAMED_SIDE | EMPTY_BOARD)
        || has(CELL) && has(PREDICATE | MOVE | SIDE | MARK | AFTER | NUMBER)
        || is_under_way && has(ANCHOR);
    has(COORDINATE) || !is_rule && (has_topic || is_plain && (describes || judges || counts))
}
