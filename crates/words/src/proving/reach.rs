//! A net under the following of moves. Prose makes moves in more ways than can be read: «встав туда», "a cross on A3".
//! So before words are refuted, they are tried on each board that the cells named so far could have led to.

use std::collections::BTreeSet;

use engine::{Cells, Position};
use problem::kinds::Refutation;

use super::verdict::{self, Verdict};
use crate::boards::{Boards, MOST_BOARDS};
use crate::statement::{Link, Rating, Said, Statement, Things, Worth};

/// With more, nearly any board is in reach.
const MOST_UNNAMED_MOVES: u8 = 2;

#[derive(Default)]
pub(super) struct Reach {
    starts: Vec<Position>,
    /// Every cell that the words have named.
    named: Cells,
    /// How many moves they may have made without naming a cell.
    unnamed: u8,
    /// Whether some move may have been missed.
    is_muddled: bool,
    /// Whether none was up to the last move, and none since may be the one that "this" means.
    is_last_move_clear: bool,
    /// Whether the last words were a reply by a side that they named, which sets the line of play straight.
    has_replied: bool,
    /// Whether some move has been named, followed or not.
    has_tried: bool,
    /// How often the words have said who is to move. After the first time they may mean a later board.
    turns_told: usize,
}

impl Reach {
    pub(super) fn from(boards: &Boards) -> Reach {
        Reach {
            starts: boards.positions().take(MOST_BOARDS).collect(),
            named: boards.played().into_iter().collect(),
            ..Reach::default()
        }
    }

    pub(super) fn note(&mut self, said: &Said) {
        self.named = self.named | said.named;
        let is_free = |start: &Position| !(said.named & start.moves()).is_empty();
        let is_unnamed =
            matches!(said.statement, Statement::MayMove | Statement::MovesSomewhere { blocks: false, .. });
        let is_missed = match said.statement {
            Statement::Mentions(_) | Statement::Fork { .. } => self.starts.iter().any(is_free),
            Statement::Plays { .. } => !said.is_earnest,
            _ => false,
        };
        self.unnamed = MOST_UNNAMED_MOVES.min(self.unnamed + u8::from(is_unnamed));
        self.is_last_move_clear = match said.statement {
            Statement::Plays { .. } => !self.is_muddled && !is_missed,
            Statement::Mentions(cells) if cells.len() == 1 && is_missed => !self.is_muddled,
            Statement::Mentions(cells) if cells.len() == 2 => self.is_last_move_clear,
            _ => self.is_last_move_clear && !is_unnamed && !is_missed,
        };
        self.turns_told += usize::from(matches!(said.statement, Statement::Turn(_)));
        self.has_tried |=
            is_missed || matches!(said.statement, Statement::Plays { .. } | Statement::Worth(_));
        self.is_muddled &= !self.has_replied;
        self.has_replied = said.is_earnest
            && said.link == Link::Follows
            && matches!(said.statement, Statement::Plays { side: Some(_), .. });
        // After «крестикам хочется сыграть B1» the words may go on from that move.
        let is_tried = said.link != Link::Branches
            || matches!(said.statement, Statement::Mentions(cells) if cells.len() == 1);
        self.is_muddled |= is_unnamed || is_missed && is_tried;
    }

    /// Whether words that are false where the moves were followed to may be true all the same. `last` is the last move.
    pub(super) fn excuses(&self, said: &Said, why: &Refutation, last: Cells) -> bool {
        // A slip puts a threat in the wrong place. One that is nowhere at all is likelier to come with a move.
        let finds_no_threat = matches!(why, Refutation::NoThreats { .. } | Refutation::NobodyThreatens);
        let follows = said.link == Link::Follows;
        let may_hold_elsewhere = match said.statement {
            Statement::Plays { cell, .. } => {
                return self.is_muddled && self.starts.iter().any(|start| start.moves().contains(cell));
            }
            // A slip puts one mark astray. Cells that are all free are likelier the moves to choose from.
            Statement::Marks { cells, .. } if cells.len() > 1 && !said.is_plain => {
                return self.starts.iter().any(|start| start.moves() & cells == cells);
            }
            // «Закроем ноликом на C1» may be one more move to try.
            Statement::Marks { side: Some(side), cells, .. }
                if cells.len() == 1 && !said.is_plain && self.has_tried =>
            {
                return self
                    .starts
                    .iter()
                    .any(|start| start.turn() == side && start.moves() & cells == cells);
            }
            // A slip seldom names both threats of another board.
            Statement::Threats { at, is_denied: false, .. } if at.len() > 1 => true,
            // With no side and no move, threats may be those of a move that was not understood.
            Statement::Threats { side: None, .. } if finds_no_threat && last.is_empty() => return true,
            Statement::Threats { .. }
            | Statement::HasThreatened { .. }
            | Statement::Count { things: Things::Threats(_) | Things::NewThreats, .. } => {
                let is_new = matches!(said.statement, Statement::Count { things: Things::NewThreats, .. });
                let may_come_with_move = !(said.is_plain || follows && self.is_last_move_clear);
                self.is_muddled && (follows || is_new)
                    || finds_no_threat && (self.is_muddled || may_come_with_move)
            }
            Statement::Worth(Rating { cells, worth, .. }) => match worth {
                Worth::Fork if cells.is_empty() && self.is_last_move_clear => false,
                Worth::Fork if !cells.is_empty() && !said.is_plain => true,
                Worth::Fork | Worth::Completes(_) => self.is_muddled,
                Worth::Gives(_) | Worth::SavesGame => false,
                _ => self.is_muddled && follows,
            },
            Statement::Count { things: Things::Moves(..), .. } => {
                return *why == Refutation::NoSuchMove && !self.named.is_empty();
            }
            Statement::Turn(_) => return self.turns_told > 1 && self.has_tried,
            _ => self.is_muddled && follows,
        };
        let statement = match said.statement {
            _ if !may_hold_elsewhere => return false,
            Statement::Worth(rating) if rating.cells.is_empty() => {
                Statement::Worth(Rating { cells: last, ..rating })
            }
            statement => statement,
        };
        let is_open = |position: Position| match statement {
            Statement::Worth(rating) => {
                position.moves() & rating.cells == rating.cells && !rating.cells.is_empty()
            }
            Statement::Threats { at, .. } if at.len() > 1 => true,
            _ if follows => (position.board().free() & last).is_empty(),
            _ => true,
        };
        let holds = |position: Position| {
            is_open(position)
                && matches!(verdict::on_any(statement, &[position].into_iter().collect()), Verdict::True)
        };
        self.positions().into_iter().any(|(position, _)| holds(position))
    }

    /// Each with the number of unnamed moves that led to it. A block that is forced needs no naming.
    fn positions(&self) -> BTreeSet<(Position, u8)> {
        let mut waiting: Vec<(Position, u8)> = self.starts.iter().map(|&start| (start, 0)).collect();
        let mut found: BTreeSet<(Position, u8)> = BTreeSet::new();
        while let Some((position, unnamed)) = waiting.pop() {
            if found.insert((position, unnamed)) {
                let known = self.named | position.blocks();
                let next = position.moves().iter().filter_map(|cell| {
                    Some((position.play(cell)?, unnamed + u8::from(!known.contains(cell))))
                });
                waiting.extend(next.filter(|&(_, unnamed)| unnamed <= self.unnamed));
            }
        }
        found
    }
}
