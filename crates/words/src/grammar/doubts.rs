//! Which readings are too doubtful to be refuted. Each sign was kept because, in model-written lessons, it came with
//! many more misreadings than slips.

use engine::Cells;

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use crate::statement::{Rating, Statement, Things, Worth};

/// The kinds of thing that a clause may say. A plain one says one.
const FAMILIES: [Classes; 7] = [
    MOVING & !ANSWERS,
    OUTCOME | SAVES | GOOD | MISTAKE | COMPLETES,
    FORK,
    BLOCK,
    THREAT,
    FREE | FULL,
    NEEDS | WANTS,
];

pub(super) fn is_sure(statement: Statement, clause: &Clause, context: &Context) -> bool {
    // "A draw or a win".
    let is_choice = ends_in(clause, OUTCOME)
        && context.sentence & OR != 0
        && (context.sentence & OUTCOME).count_ones() > 1;
    // «Заманчиво пойти на A3, но…» may tell of games at large to its end.
    let is_example = context.sentence & GENERAL != 0
        && context.so_far & (CELL | LINE) == CELL | LINE
        && (context.so_far | clause.classes) & ANSWERS != 0;
    !is_choice && !is_example && !is_strange(clause) && !may_be_misread(statement, clause, context)
}

/// Unknown nouns and adverbs seldom change what the known words say, but an unknown verb often does: «ждут победы».
fn is_strange(clause: &Clause) -> bool {
    let unknown = clause.count(UNKNOWN);
    let is_crowded = FAMILIES.iter().filter(|&&family| clause.has(family)).count() > 1;
    // «…лишь тогда, когда…».
    let is_cut_short = clause.tokens.last().is_some_and(|last| last.is(ONLY) && !last.is(ADJECTIVE));
    clause.has(LONG_AGO)
        || clause.find(DEED).is_some()
        || unknown > 2
        || unknown > 0 && is_crowded && clause.has(CELL)
        || is_cut_short
}

fn may_be_misread(statement: Statement, clause: &Clause, context: &Context) -> bool {
    match statement {
        Statement::Plays { .. } => {
            clause.has(THERE)
                || clause.has(PAST) && (!context.has_moved || clause.has(MUST))
                || has_two_places(clause)
        }
        Statement::Worth(rating) => is_worth_doubtful(rating, clause, context),
        // «Создают угрозу на A3» may name the move.
        Statement::Threats { .. } => {
            let may_be_move = clause.has(MAKES) && clause.has(CELL | MOVE) && clause.second_cells().is_none();
            may_be_move && !clause.has_verb(THREAT | NEEDS | WANTS) && !context.has_move_for(clause)
        }
        Statement::Count { things, .. } => is_count_doubtful(things, clause, context),
        // "A nought in the middle" of a column, «пара B3 и C3 ничего не стоит», «перед ноликами две клетки».
        Statement::Marks { .. } | Statement::Free(_) => {
            clause.has_all(LINE | CELL) && !clause.has(COORDINATE)
                || clause.has(NOBODY) && clause.has(UNKNOWN | MAKES)
                || clause.has_pair(NUMBER, SQUARE) && clause.has(SIDE) && !clause.has(TAKES | HAS | STANDS)
                || clause.has(MUST)
                || clause.has_pair(ON, ORDINAL)
        }
        // «Закончили бы столбец», «после любого другого…», «спасаясь от столбца».
        Statement::Result { .. } => {
            clause.has(LINE) && (clause.has(HEDGE | SAVES) || ends_in(clause, THEN))
                || clause.has_pair(RECEIVER, UNKNOWN) && !clause.has_word(RECEIVER, SIDE)
                || context.so_far & (OTHER | AFTER) == OTHER | AFTER
                || clause.has_all(OTHER | AFTER)
        }
        // "If the numbers are equal, it is X's turn", "their turn is next", "after that".
        Statement::Turn(_) => {
            clause.has_all(PROVIDED | IS)
                || clause.has(THEY) && clause.count(TURN) > 1
                || ends_in(clause, RESUMES)
                || clause.count(ORDINAL) > 1
        }
        Statement::MakesMove { .. } => clause.count(ORDINAL) > 1,
        _ => false,
    }
}

fn ends_in(clause: &Clause, classes: Classes) -> bool {
    clause.tokens.last().is_some_and(|last| last.is(classes))
}

/// "Answers the centre with an edge".
fn has_two_places(clause: &Clause) -> bool {
    clause.has(CELL) && clause.has(CORNER | EDGE) && !clause.has_pair(CORNER | EDGE, CELL)
        || clause.second_cells().is_some() && !clause.has_verb(ANSWERS)
}

fn is_worth_doubtful(Rating { cells, worth, .. }: Rating, clause: &Clause, context: &Context) -> bool {
    match worth {
        // «Годится и A2, и B3» may tell of the next move but one.
        _ if cells.len() > 1 => {
            !clause.has(NUMBER)
                && (context.has_move_for(clause) || clause.has(THEN | RECEIVER | UNKNOWN | FUTURE))
        }
        // «Заняли центр, и это был верный ответ», «Глеб выбрал угол. Такой ход проигрывает».
        _ if cells.is_empty()
            && (clause.has(PAST) && context.previous & (TAKES | PAST) == TAKES | PAST
                || context.previous & (PERSON | CELL) == PERSON
                    && context.previous & (CORNER | EDGE) != 0) =>
        {
            true
        }
        Worth::Block(_) => clause.has(MAKES | THERE | PAST) && clause.has(CELL | THERE),
        // "X finishes on C3, and nobody has three".
        Worth::Completes(_) => {
            let is_history = clause.has_word(COMPLETES, PAST) && !clause.has(MOVE) && !context.has_moved;
            is_history
                || clause.has(HEDGE)
                || !clause.has(LINE | WIN) && context.sentence & (NOBODY | DRAW) != 0
        }
        // «Защиты от неё нет».
        Worth::SavesGame if clause.has_pair(AGAINST, THIS) => true,
        _ => clause.has_all(NOBODY | PERSON) || clause.has(OTHER) || has_two_places(clause),
    }
}

fn is_count_doubtful(things: Things, clause: &Clause, context: &Context) -> bool {
    let counts_something_else = clause.has_pair(NUMBER, UNKNOWN)
        || clause.has_pair(SO_FAR, NUMBER) && !clause.has(BOARD)
        || clause.has_all(UNKNOWN | LINE) && !clause.has(THROUGH | STANDS);
    let has_named_area = (context.before | context.so_far) & (CORNER | EDGE | LINE) != 0;
    counts_something_else
        || match things {
            // «Угроз было две», "no threats to distract X with".
            Things::Threats(_) => {
                clause.has(PAST) && !clause.has(MAKES | YET | CAN) || clause.has_all(NAMED_SIDE | UNKNOWN)
            }
            // "Look at the corners. Only one is free".
            Things::FreeCells(Cells::ALL) => has_named_area && (!clause.has(SQUARE) || clause.has(THIS)),
            // "Two marks each", «три из них для ноликов опасны».
            Things::Marks(_, area) => {
                clause.has(ALL | RECEIVER)
                    || area == Cells::ALL && context.so_far & LINE != 0 && !clause.has(BOARD)
            }
            // «Это один из двух верных ходов» looks back.
            Things::Moves(..) => clause.has(AMONG) && context.has_moved || clause.has_all(WHICH | WE),
            // «Выберем две линии через A1».
            Things::LinesThrough(_) => {
                clause.has(TAKES | DEED) || clause.has_pair(NUMBER, LINE) && clause.has(THIS)
            }
            _ => false,
        }
}
