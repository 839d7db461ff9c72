//! Which readings are too doubtful to be refuted. Each sign stands with true words that would be misread without it.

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
    let is_doubtful = match statement {
        Statement::Marks { .. } | Statement::Free(_) => of_marks(clause, context),
        // «B2 C1 B1 — и это ничья» is about the end of a line of play.
        _ if (context.so_far | clause.classes) & RUN != 0 && !context.sets_up => true,
        Statement::Plays { .. } => of_move(clause, context),
        Statement::Worth(rating) => of_worth(rating, clause, context),
        Statement::Threats { .. } => of_threats(clause, context),
        Statement::Count { things, .. } => of_count(things, clause, context),
        Statement::Result { .. } => of_result(clause, context),
        // «А вилка была на C3».
        Statement::Fork { .. } => clause.has_word(IS, PAST),
        Statement::Turn(_) => of_turn(clause, context),
        // "O's third mark is the sixth move", "on O's first go".
        Statement::MakesMove { .. } => clause.count(ORDINAL) > 1 || clause.has_pair(ON, OWNER),
        _ => false,
    };
    !is_doubtful && !of_any(clause, context)
}

fn any<const N: usize>(signs: [bool; N]) -> bool {
    signs.contains(&true)
}

fn ends_in(clause: &Clause, classes: Classes) -> bool {
    clause.tokens.last().is_some_and(|last| last.is(classes))
}

/// "Answers the centre with an edge".
fn has_two_places(clause: &Clause) -> bool {
    let has_kind = clause.has(CORNER | EDGE) && !clause.has_pair(CORNER | EDGE, CELL);
    clause.has(CELL) && has_kind || clause.second_cells().is_some() && !clause.has_verb(ANSWERS)
}

fn of_any(clause: &Clause, &Context { sentence, so_far, .. }: &Context) -> bool {
    // «Грозят выиграть» and «грозят пойти» each say one thing.
    let names_threat = clause.has_all(THREAT | INFINITIVE) && clause.has(WIN | COMPLETES)
        || clause.has_verb(THREAT) && clause.has_word(PLAYS | TAKES, INFINITIVE | TURN);
    let families = FAMILIES.iter().filter(|&&family| clause.has(family)).count() - usize::from(names_threat);
    let unknown = clause.tokens.iter().filter(|word| word.is(UNKNOWN) && !word.is(AT_HAND)).count();
    let is_threatened_deed = clause.has_verb(THREAT) && clause.precedes(THREAT, DEED);
    let is_answered = (so_far | clause.classes) & ANSWERS != 0;
    // «Нолик притулился на B1» can mean little else.
    let is_placed = (clause.has(SINGLE) || clause.cells(CELL).len() > 1)
        && clause.has_pair(ON, CELL)
        && !clause.has(PREDICATE);
    let is_relative = clause.tokens.iter().take(2).any(|word| word.is(WHICH))
        && clause.has(NAMED_SIDE)
        && !clause.has(THIS);
    any([
        // Unknown nouns and adverbs seldom change what the known words say, but an unknown verb does: «ждут победы».
        clause.find(DEED).is_some() && !is_placed && !is_threatened_deed,
        unknown > if families > 1 && clause.has(CELL) { 0 } else { 2 },
        clause.has(LONG_AGO) && (clause.has(PAST) || !ends_in(clause, LONG_AGO)),
        // «Был бы хорош, если бы…».
        clause.has_word(HEDGE, FUTURE) && sentence & UNREAL != 0,
        // «Закрывают C1 с угрозой на B2» tells of two boards.
        clause.has(BLOCK) && clause.has_pair(UNDER, THREAT) && clause.precedes(CELL, THREAT),
        // «Не откладывай победу».
        clause.has_all(ORDER | NOT),
        // «…: там нолики грозят на A2».
        clause.has_pair(THERE, NAMED_SIDE) && clause.has(DASH) && so_far & CELL == 0,
        // «Подберите ход, после которого…».
        clause.has(THEN) && so_far & (MOVE | CELL | NAMED_SIDE) == MOVE,
        // «Задача, где нолики выигрывают», «позиция, в которой у крестиков две угрозы, а…».
        is_relative && so_far & CELL == 0 || so_far & WHICH != 0,
        // «…страшны лишь, когда…».
        ends_in(clause, ONLY) && !ends_in(clause, ADJECTIVE),
        // «Кроме A3, ни один ход не спасает».
        so_far & (NEAR | CELL) == NEAR | CELL && clause.has(NOT | NOBODY | ONLY),
        // The reason for a loss is about a later board: «это проигрывает, ведь центр займут крестики».
        so_far & (OTHER | LOSS) == LOSS,
        // "A draw or a win".
        ends_in(clause, OUTCOME) && sentence & OR != 0 && (sentence & OUTCOME).count_ones() > 1,
        // «Заманчиво пойти на A3 ради диагонали, но ответят…» may be about games at large.
        sentence & GENERAL != 0 && so_far & (CELL | LINE) == CELL | LINE && is_answered,
    ])
}

/// A move that is told in the past may have been made before the diagram.
fn of_move(clause: &Clause, context: &Context) -> bool {
    clause.has(THERE)
        || clause.has_word(WHICH, ASKS)
        || clause.has(PAST) && (!context.has_moved && !clause.has(THEN) || clause.has(MUST))
        || has_two_places(clause)
}

fn of_worth(Rating { cells, worth, .. }: Rating, clause: &Clause, context: &Context) -> bool {
    // «Заняли центр, и это был верный ответ», «Глеб выбрал угол. Такой ход проигрывает».
    let is_of_history = clause.has(PAST) && context.previous & (TAKES | PAST) == TAKES | PAST;
    let is_of_unnamed =
        context.previous & (PERSON | CELL) == PERSON && context.previous & (CORNER | EDGE) != 0;
    // «Ходы в правый столбец проигрывают».
    let is_of_others = clause.has(MANY) && !clause.is_denied() || clause.has_all(MOVE | ON | LINE);
    // «Ошибку надо искать раньше», «во многих позициях он хорош».
    let is_of_no_move = !clause.has(MOVE)
        && (clause.has(UNKNOWN | HERE)
            || !(clause.has(THIS | ADJECTIVE) || context.has_moved || context.is_caption));
    // «Ход A3 проигрывает: B2».
    let may_name_reply = clause.precedes(LOSS | MISTAKE, CELL)
        && clause.has(DASH | COMMA)
        && !clause.has(NUMBER | SIDE | MOVING | SQUARE)
        && (context.has_move_for(clause) || context.so_far & CELL != 0);
    match worth {
        // «Годится и A2, и B3» may tell of the next move but one.
        _ if cells.len() > 1 => {
            !clause.has(NUMBER)
                && (context.has_move_for(clause) && !clause.has(MOVE | TOO)
                    || clause.has(THEN | UNKNOWN | FUTURE))
        }
        _ if cells.is_empty() && (is_of_history || is_of_unnamed || is_of_others) => true,
        Worth::Gives(_) | Worth::Mistake if may_name_reply => true,
        // «A1 хорош вторым».
        Worth::Right if clause.precedes(GOOD, ORDINAL) && !clause.has_pair(ORDINAL, MOVE) => true,
        Worth::Right | Worth::Mistake if cells.is_empty() && is_of_no_move => true,
        // «…, нолики B2 — и мы проиграли».
        Worth::Gives(_) if cells.is_empty() && clause.has(WE) && !clause.has(THIS | MOVE) => true,
        // «Выиграли бы на C1» is about another board.
        Worth::WinsAt | Worth::WinsBy if clause.has(HEDGE) => true,
        // "Does not lose on the spot" may lose later.
        Worth::Gives(_) | Worth::SavesGame if clause.has_all(LOSS | AT_ONCE) && clause.has(NOT | SAVES) => {
            true
        }
        // «Замысел ясен: поставить вилку на A3».
        Worth::Fork if clause.has_word(PLAYS | MAKES, INFINITIVE) && !clause.has(MODAL | IF | SIDE) => true,
        // «Спасал только центр» looks back, by who knows how many moves.
        Worth::Only | Worth::AloneGives(_) if clause.has_word(VERDICT, PAST) => true,
        // "Stop swinging on that chair".
        Worth::Block(_) if !clause.has(CELL | THERE | LINE | THREAT) => clause.has_pair(BLOCK, UNKNOWN),
        Worth::Block(_) => clause.has(MAKES | THERE | PAST) && clause.has(CELL | THERE),
        Worth::Completes(_) => any([
            clause.has(HEDGE),
            // «…, и правый столбец замкнулся».
            clause.precedes(LINE, COMPLETES) && clause.has(PAST) && !clause.has(CELL),
            // "B1 lets X finish the row".
            clause.precedes(CELL, RECEIVER) && clause.has_pair(RECEIVER, COMPLETES),
            // "If O takes B2, the top row is completed".
            clause.has_pair(IS, COMPLETES) && context.previous & IF != 0,
            clause.has_word(COMPLETES, PAST)
                && !clause.has(MOVE)
                && (!context.has_moved || context.previous & CELL == 0),
            // "X finishes on C3, and nobody has three".
            !clause.has(LINE | WIN) && context.sentence & (NOBODY | DRAW) != 0,
        ]),
        // «Это поражение: у крестиков осталась A1».
        Worth::Gives(_) if clause.has(DASH) && clause.has_word(IS, YET) && clause.has(HAS) => true,
        // «Только помогает сопернику».
        _ if clause.has_pair(SAVES, RIVAL) => true,
        // «Защиты от неё нет».
        Worth::SavesGame if clause.has_pair(AGAINST, THIS) => true,
        // «Ничего, кроме ничьей», «любой другой ход».
        _ => {
            clause.has(NOBODY) && clause.has(PERSON | NEAR)
                || clause.has(OTHER) && !clause.precedes(WIN, OTHER)
                || has_two_places(clause)
        }
    }
}

fn of_threats(clause: &Clause, context: &Context) -> bool {
    let is_made = clause.has(MAKES) && !clause.has_verb(THREAT | NEEDS | WANTS);
    any([
        // «Создают угрозу на A3» may name the move.
        is_made
            && clause.has(CELL | MOVE)
            && clause.second_cells().is_none()
            && !context.has_move_for(clause),
        // «Ход B3 с угрозой не годится», "the threats cannot be met".
        (clause.has_pair(UNDER, THREAT) || clause.has_all(CAN | UNKNOWN)) && clause.is_denied(),
        // «…, ведь нолики уже грозили диагональю».
        clause.has_word(THREAT, PAST) && context.has_named_move && !clause.has(CELL | AIMS),
        // «Там они создают угрозу».
        is_made && clause.has(THERE | FUTURE),
        // «У ноликов беда: грозит A3».
        clause.has_word(SIDE, HAS) && clause.has(DASH) && clause.has_verb(THREAT),
        // A danger may be a fork to come.
        clause.has_word(THREAT, AGAINST) && context.sentence & FORK != 0,
        // «Одним не хватает A1, другим — C2».
        clause.has(OTHER) && !clause.has(CELL) || clause.has_all(NEEDS | OTHER),
    ])
}

fn of_count(things: Things, clause: &Clause, context: &Context) -> bool {
    let counts_something_else = clause.has_pair(NUMBER, UNKNOWN)
        || clause.has_pair(SO_FAR, NUMBER) && !clause.has(BOARD | OUTCOME) && !clause.precedes(FREE, SO_FAR)
        || clause.has_all(UNKNOWN | LINE) && !clause.has(THROUGH | STANDS);
    let has_named_area = (context.before | context.so_far) & (CORNER | EDGE | LINE) != 0;
    let may_be_in_line = context.so_far & LINE != 0 && !clause.has(BOARD);
    match things {
        _ if counts_something_else => true,
        // «Не успевают создать угрозу», «сравним два нападения», «грозят, но бояться нечего», «угроз было две»,
        // "no threats to distract X with".
        Things::Threats(_) => {
            clause.has_word(CAN, FUTURE)
                || clause.has_word(THREAT, AIMS) && clause.has_pair(NUMBER, THREAT)
                || clause.has(THERE)
                || clause.has_word(THREAT, NOT) && (context.before | context.so_far) & THREAT != 0
                || clause.has(PAST) && !clause.has(MAKES | YET | CAN)
                || clause.has_all(NAMED_SIDE | UNKNOWN)
        }
        // «Две линии свободны» counts no cells.
        Things::FreeCells(_) if clause.has_pair(NUMBER, LINE) => true,
        // «Два возможных хода, которые стоит разобрать».
        Things::FreeCells(_) if clause.has(MOVE) && context.sentence & WHICH != 0 => true,
        // «На них четыре свободные клетки», "Look at the corners. Only one is free".
        Things::FreeCells(Cells::ALL) => {
            clause.has_pair(ON, THEY | PRONOUN)
                || has_named_area && (!clause.has(SQUARE) || clause.has(THIS | ALL))
        }
        // "Two marks each", «три из них для ноликов опасны», «обе они лежат в ряду», «ряд заполнен: два крестика».
        Things::Marks(_, area) => {
            clause.has(ALL | RECEIVER) && !clause.has(EACH | HAS)
                || clause.has_pair(THEY, STANDS)
                || area == Cells::ALL && may_be_in_line
                || clause.has_pair(ON, CORNER) && clause.has(NUMBER)
        }
        // «Это один из двух верных ходов», "a move that leaves you two ways to win".
        Things::Moves(..) => {
            clause.has(AMONG | OTHER) && context.has_moved
                || clause.has_pair(AMONG, OWNER)
                || clause.has_all(WHICH | WE)
        }
        // «Выберем две линии через A1», «две линии сходятся на C3».
        Things::LinesThrough(_) => {
            clause.has(TAKES | DEED) || clause.precedes(NUMBER, THROUGH) && clause.has_pair(ON, CELL)
        }
        _ => false,
    }
}

fn of_marks(clause: &Clause, context: &Context) -> bool {
    any([
        // «Угол A1 лежит в одном столбце с ноликом».
        clause.precedes(CELL, UNDER) && clause.precedes(UNDER, SIDE),
        // «…, и ключ лежит в левых углах».
        !clause.has(SIDE | FULL | FREE) && clause.has(UNKNOWN),
        // "A nought in the middle" of a column.
        clause.has_all(LINE | CELL) && !clause.has(COORDINATE),
        // «Пара B3 и C3 ничего не стоит».
        clause.has(NOBODY) && clause.has(UNKNOWN | MAKES),
        // «Перед ноликами две клетки: A1 и B3».
        clause.has_pair(NUMBER, SQUARE) && clause.has(SIDE) && !clause.has(TAKES | STANDS),
        // "Forcing X to B1", "see who sits under them on A3".
        clause.has(MUST | ASKS | INFINITIVE)
            && !(clause.has_pair(MUST, STANDS)
                && (clause.cells(CELL).len() > 1 || clause.precedes(CELL, MUST))
                && context.sentence & UNREAL == 0),
        // «Во второй крестики на A1».
        clause.has_pair(ON, ORDINAL),
    ])
}

fn of_result(clause: &Clause, context: &Context) -> bool {
    any([
        // «Закончили бы столбец», «спасаясь от столбца».
        clause.has(LINE) && clause.has(HEDGE | SAVES),
        // «Выстроили было столбец», "three in a row for X next".
        clause.has(LINE) && (clause.has_pair(COMPLETES, IS) || ends_in(clause, THEN)),
        // «Так выйдет лишь ничья», "the remaining squares only draw".
        clause.has_all(ONLY | DRAW) && clause.has(UNKNOWN | SQUARE),
        // «Катастрофа для плана крестиков».
        clause.has_pair(RECEIVER, UNKNOWN) && !clause.has_word(RECEIVER, SIDE),
        // «Упускает и победу, и ничью».
        context.so_far & MISSES != 0 && clause.tokens.len() == 1,
        // «C2 заставляет нолики отвлечься и сохраняет ничью» is about a move that was not understood.
        !clause.has(SIDE | THIS | BOARD | BEST_PLAY)
            && !context.has_moved
            && context.so_far & (CELL | NUMBER | ORDINAL | CORNER) != 0,
        // «Левые ведут к ничьей», «первый ход даёт ничью».
        clause.precedes(NEAR | ORDINAL, MAKES),
        // «После любого другого…».
        (context.so_far | clause.classes) & (OTHER | AFTER) == OTHER | AFTER,
    ])
}

fn of_turn(clause: &Clause, context: &Context) -> bool {
    any([
        // «Представьте, что ходят нолики и ставят знак на C2».
        context.sentence & SUPPOSE != 0,
        // "A1 would make two threats, but O moves next".
        context.so_far & (HEDGE | CELL) == HEDGE | CELL,
        // "A threat that O must answer".
        clause.has(WHICH),
        // "If the numbers are equal, it is X's turn".
        clause.has_all(PROVIDED | IS),
        // "Their turn is next", "the turn passes to X after that".
        clause.has(THEY) && clause.count(TURN) > 1 || ends_in(clause, RESUMES),
        clause.count(ORDINAL) > 1,
    ])
}
