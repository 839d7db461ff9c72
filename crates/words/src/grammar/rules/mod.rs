//! Which statements a clause makes. The first rule that fits reads it.

mod board;
mod counts;
mod forks;
mod moves;
mod result;
mod threats;
mod turn;
mod worth;

use engine::{Cell, Cells, Mark, Outcome};

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use crate::statement::{Rating, Statement, Things, Worth};

/// One thing that a clause says.
pub(super) struct Claim {
    pub(super) statement: Statement,
    /// What else the words may mean.
    pub(super) others: Vec<Statement>,
    /// If not, it is followed but never refuted.
    pub(super) is_sure: bool,
}

impl From<Statement> for Claim {
    fn from(statement: Statement) -> Claim {
        Claim { statement, others: Vec::new(), is_sure: true }
    }
}

/// `None` if the rule does not fit.
type Reading = Option<Vec<Claim>>;

type Rule = fn(&Clause, &Context) -> Reading;

/// Each rule, with the classes of which a clause needs one to fit it.
const RULES: [(Rule, Classes); 12] = [
    (counts::read, NUMBER | NOT | CELL),
    (threats::stated, THREAT | COMPLETES | WIN | WANTS | NEEDS | CAN | INFINITIVE),
    (forks::read, FORK),
    (worth::read, VERDICT | ENDS | ONLY),
    (result::outcome, OUTCOME | SAVES | COMPLETES | BLOCK | BEST_PLAY),
    (result::end, ENDS | LINE),
    (moves::read, CELL | THERE | PRONOUN),
    (turn::read, SIDE),
    (board::free_cells, CELL | THERE | NUMBER),
    (board::marks, CELL | THERE),
    (board::area, LINE | CORNER | EDGE),
    (threats::mentioned, THREAT),
];

pub(super) fn read(clause: &Clause, context: &Context) -> Vec<Claim> {
    // What is avoided has to be a loss.
    let avoids = clause.has_word(SAVES, AGAINST) && !clause.has(LOSS);
    let is_readable = !avoids && !clause.has(PLAYS_AS) && !is_cell_vague(clause) && is_denial_clear(clause);
    let mut rules = RULES.iter().filter(|&&(_, needs)| is_readable && clause.has(needs));
    let reading = rules.find_map(|(rule, _)| rule(clause, context));
    let mut claims = reading.unwrap_or_else(|| moves::unread(clause, context));
    if let Some(whole) = clause.find(LEFT).filter(|_| !clause.has(LINE | CORNER | EDGE)) {
        claims.insert(0, exactly(whole.number.into(), Things::FreeCells(Cells::ALL)).into());
    }
    if !claims.iter().any(|claim| matches!(claim.statement, Statement::Marks { .. })) {
        claims.splice(..0, board::in_passing(clause, context));
    }
    if clause.has(EMPTY_BOARD) {
        claims.insert(0, Statement::EmptyBoard.into());
    }
    claims
}

/// «Рядом с A1» is another cell than A1, and so is «центр верхней стороны», but «рядом, на A1» is not.
fn is_cell_vague(clause: &Clause) -> bool {
    let Some(cell) = clause.position(CELL) else { return false };
    let mut before = clause.tokens[..cell].iter().rev().take_while(|word| !word.is(ON | MOVE));
    let is_related = before.any(|word| {
        word.is(NEAR) && !word.is(ADJECTIVE)
            || word.is(AGAINST) && !word.is(SIDE | PREDICATE) && !clause.has_pair(AGAINST, LOSS)
    });
    // "With B1 it aims at B3".
    let is_partner = clause.has_pair(UNDER, CELL)
        && !clause.has(STARTS | ANSWERS | OUTCOME | SAVES | PLAYS | BLOCK)
        && !clause.precedes(COMPLETES | FORK, UNDER)
        && !clause.precedes(THREAT, UNDER);
    is_related && !clause.tokens[cell].is(SQUARE)
        || is_partner
        || !clause.has(COORDINATE) && clause.has(NEAR) && !clause.has_pair(NEAR, SIDE | THIS)
}

/// A denial counts only if it is the one denial and is of a known word: «не спасает», but not «не заметили угрозу».
fn is_denial_clear(clause: &Clause) -> bool {
    let Some(at) = clause.position(NOT) else { return true };
    let next = clause.tokens[at + 1..]
        .iter()
        .find(|token| !token.is(IS | YET | AT_ONCE | NOBODY | TOO) || token.is(PREDICATE));
    let is_of_known = next.map_or(!clause.has(UNKNOWN), |next| next.is(PREDICATE | CAN | MAKES));
    (is_of_known || clause.has_word(NOT, YES | CAN | IS)) && clause.count(NOT) == 1
}

/// The clause's first cell or list, or the one that it points back to.
fn cells_of(clause: &Clause, context: &Context) -> Cells {
    let is_there =
        clause.has(THERE) && clause.has(MOVING | VERDICT | THROUGH) && !clause.has(NEAR | NUMBER | TOO)
            || clause.has_all(THERE | THROUGH);
    // «Крестики грозят занять центр. Нолики занимают его сами».
    let is_object = clause.has_pair(TAKES, PRONOUN) && clause.has(NAMED_SIDE) && context.before & THREAT != 0;
    let points_back =
        is_there || is_object || clause.has(THROUGH | STANDS) && clause.has(NUMBER) && !clause.has(THREAT);
    if points_back && !clause.has(CELL | CORNER | EDGE) { context.there } else { clause.cells(CELL) }
}

/// All corners or all edges, if the clause names one kind.
fn kind_of_cells(classes: Classes) -> Option<Cells> {
    let lines = match classes & (CORNER | EDGE) {
        CORNER => 3,
        EDGE => 2,
        _ => return None,
    };
    Some(Cells::ALL.such_that(|cell| engine::Line::through(cell).count() == lines))
}

/// Ends a rule that does not fit.
fn unless(is_unfit: bool) -> Option<()> {
    if is_unfit { None } else { Some(()) }
}

fn says(statement: Statement) -> Reading {
    Some(vec![statement.into()])
}

fn says_either(statement: Statement, others: &[Statement]) -> Reading {
    Some(vec![Claim { others: others.to_vec(), ..statement.into() }])
}

/// With no cells, the move is the last one named.
fn rating(clause: &Clause, side: Option<Mark>, cells: Cells, worth: Worth) -> Statement {
    Statement::Worth(Rating { side, cells, worth, is_denied: clause.is_denied() })
}

fn exactly(number: usize, things: Things) -> Statement {
    Statement::Count { things, number, may_be_more: false }
}

/// «По два»: so many for each side.
fn each_has(number: usize, things: impl Fn(Option<Mark>) -> Things) -> Reading {
    Some(Mark::BOTH.map(|side| exactly(number, things(Some(side))).into()).into())
}

fn at_least(number: usize, things: Things) -> Statement {
    Statement::Count { things, number, may_be_more: true }
}
