//! Which statements a clause makes. The first rule that fits reads it.

mod board;
mod counts;
mod forks;
mod moves;
mod result;
mod threats;
mod worth;

use engine::{Cell, Cells, Mark, Outcome};

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use crate::statement::{Link, Rating, Said, Statement, Things, Worth};

/// A clause while it is being read.
struct Reading<'a> {
    clause: &'a Clause,
    context: &'a mut Context,
    said: &'a mut Vec<Said>,
    /// The first cell or list of cells.
    cells: Cells,
    actor: Option<Mark>,
    is_denied: bool,
}

/// `None` if the rule does not fit.
type Rule = fn(&mut Reading, &Clause) -> Option<()>;

const RULES: [Rule; 12] = [
    counts::read,
    threats::stated,
    forks::read,
    worth::read,
    result::outcome,
    result::end,
    moves::read,
    board::turn,
    board::free_cells,
    board::marks,
    board::line,
    threats::mentioned,
];

/// Whether some rule fitted.
pub(super) fn read(clause: &Clause, context: &mut Context, said: &mut Vec<Said>) -> bool {
    if clause.has(EMPTY_BOARD) {
        said.push(Said::unlinked(clause.span(), Statement::EmptyBoard));
    }
    let points_back = !clause.has(CELL) && (clause.has(THERE) || clause.has_all(THROUGH | THIS | LINE));
    let cells = if points_back { context.there } else { clause.cells(CELL) };
    let (actor, from, had_moved) = (context.actor(clause), said.len(), context.has_moved);
    let mut reading = Reading { clause, context, said, cells, actor, is_denied: clause.has(NOT | NOBODY) };
    // What is avoided has to be a loss.
    let avoids = clause.has_word(SAVES, AGAINST) && !clause.has(LOSS);
    if !avoids && !clause.has(PLAYS_AS) && !clause.has_all(NEAR | CELL) && is_denial_clear(clause) {
        for rule in RULES {
            if rule(&mut reading, clause).is_some() {
                return true;
            }
            reading.said.truncate(from);
            reading.context.has_moved = had_moved;
        }
    }
    moves::pass_over(&mut reading, clause);
    false
}

/// A denial counts only if it is the one denial and is of a known word: «не спасает», but not «не заметили угрозу».
fn is_denial_clear(clause: &Clause) -> bool {
    let Some(at) = clause.position(NOT) else { return true };
    let next = clause.tokens[at + 1..].iter().find(|token| !token.is(IS | YET | AT_ONCE | NOBODY));
    let is_of_known = next.map_or(!clause.has(UNKNOWN), |next| next.is(PREDICATE | CAN | MAKES));
    (is_of_known || clause.has_word(NOT, YES | CAN | IS)) && clause.count(NOT) == 1
}

/// Ends a rule that does not fit.
fn unless(is_unfit: bool) -> Option<()> {
    if is_unfit { None } else { Some(()) }
}

impl Reading<'_> {
    fn side_as(&self, roles: Classes) -> Option<Mark> {
        self.context.side_as(self.clause, roles)
    }

    /// Whether the last clause that said something had one of these classes.
    fn follows(&self, classes: Classes) -> bool {
        self.context.previous & classes != 0
    }

    /// Whether a clause before it in the sentence had one.
    fn earlier(&self, classes: Classes) -> bool {
        self.context.so_far & classes != 0
    }

    /// Whether there is a move that "this" or "the move" may mean.
    fn has_move_in_mind(&self) -> bool {
        self.context.has_move_in_mind
            || self.clause.has(MOVE) && (self.context.has_named_move || self.clause.has(THIS))
    }

    /// Whether a side is named that cannot be told: "they" or «соперник» with nothing to go by.
    fn has_unknown_side(&self) -> bool {
        self.clause.tokens.iter().any(|token| token.is(SIDE) && self.context.side_of(token).is_none())
    }

    /// Whether the clause goes on from a move: "X plays A3 and wins", "Then X wins".
    fn link(&self) -> Link {
        match self.clause.has(INSTEAD | HERE) {
            _ if self.clause.has(THEN) => Link::Follows,
            true => Link::Branches,
            false if self.context.has_moved && !self.clause.has(BUT) => Link::Follows,
            false => Link::Loose,
        }
    }

    fn say(&mut self, statement: Statement) -> Option<()> {
        self.say_linked(statement, self.link())
    }

    fn say_linked(&mut self, statement: Statement, link: Link) -> Option<()> {
        self.said.push(Said { link, ..Said::unlinked(self.clause.span(), statement) });
        Some(())
    }
}
