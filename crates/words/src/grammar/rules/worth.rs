//! What a move is or does: it wins, blocks, is a mistake, is the only one.

use super::*;

pub(super) fn read(clause: &Clause, context: &Context) -> Reading {
    unless(
        clause.has(WANTS | NEEDS | FORK)
            || clause.has_pair(NOT, ONLY)
            || clause.has(STANDS) && !clause.has(MOVE)
            || clause.has(THREAT) && !clause.has(BLOCK | SAVES),
    )?;
    if clause.has_all(NOT | CAN | BLOCK) && !clause.has(CELL | NUMBER | OUTCOME) && clause.has(LINE) {
        // «Не успевают закрыть строку»: it is not their turn, or there is not just one threat to stop.
        let other = context.mover(clause)?.other();
        return says_either(
            Statement::Turn(other),
            &[at_least(2, Things::Threats(Some(other))), exactly(0, Things::Threats(Some(other)))],
        );
    }
    // «Ни один угол не спасает».
    let kind = kind_of_cells(clause.classes)
        .filter(|_| clause.has_all(NOBODY | NOT) && !clause.has(CELL | NEAR | OTHER));
    let (worth, cells) = (worth_of(clause)?, kind.unwrap_or_else(|| cells_of(clause, context)));
    // «Ход исправляет ошибку», «лишает ничьей».
    let is_object = clause.has_word(OUTCOME | MISTAKE, NOUN) && clause.precedes(DEED, VERDICT);
    unless(is_object && !clause.has(ENDS | SAVES | MISSES) && !clause.has(MAKES))?;
    // "It loses to A1" names the reply.
    let is_to = clause.precedes(THIS | MOVE, LOSS) || clause.has_word(ON, RECEIVER);
    if cells.is_empty()
        || is_to && clause.precedes(LOSS, ON) && clause.precedes(ON, CELL)
        || clause.has_pair(LOSS, NEAR)
    {
        return of_last_move(clause, context, worth);
    }
    unless(
        clause.second_cells().is_some()
            || clause.has(OTHER) && !clause.precedes(COMPLETES | WIN, OTHER)
            || clause.has(ALL) && cells.len() == 1
            || !is_move(clause, worth),
    )?;
    unless(
        matches!(worth, Worth::Completes(_) | Worth::Block(_))
            && cells.len() > 1
            && !clause.has(CAN | INSTEAD)
            && !clause.has_all(WIN | AT_ONCE),
    )?;
    // «Закроются с угрозой на C2».
    unless(clause.has_pair(UNDER, THREAT) && clause.precedes(THREAT, CELL))?;
    // «Мешают выиграть на C1».
    unless(
        clause.has(BLOCK)
            && clause.precedes(OUTCOME | COMPLETES, CELL)
            && clause.has_word(OUTCOME | COMPLETES, INFINITIVE),
    )?;
    let is_acted = clause.subject().is_some_and(|word| !word.is(SINGLE)) || clause.has_pair(PERSON, VERDICT);
    let (side, worth) = whose_worth(clause, context, worth, is_acted)?;
    let is_told = clause.has(MOVING | IF) && clause.has_verb(MOVING | BLOCK) || clause.has_all(MUST | BLOCK);
    let ends_game = matches!(worth, Worth::WinsBy | Worth::WinsAt | Worth::Completes(_));
    let is_played = (is_acted || is_told || clause.has(AFTER))
        && !clause.is_denied()
        && !clause.has(CAN | HEDGE)
        && !ends_game;
    // «Отбиваются на C2» may only put off the loss.
    let others = if is_acted && worth == Worth::SavesGame {
        vec![rating(clause, side, Cells::NONE, Worth::Block(Cells::NONE))]
    } else {
        Vec::new()
    };
    match cells.only().filter(|_| is_played) {
        Some(cell) => Some(vec![
            moves::plays(clause, side, cell),
            Claim { others, ..rating(clause, side, Cells::NONE, worth).into() },
        ]),
        None if is_mere(clause, worth) => {
            Some(vec![rating(clause, side, cells, worth).into(), ends_nothing()])
        }
        None => says(rating(clause, side, cells, worth)),
    }
}

/// «Только защищает», "is merely a block".
fn is_mere(clause: &Clause, worth: Worth) -> bool {
    matches!(worth, Worth::Block(_)) && clause.has_pair(ONLY, BLOCK) && !clause.is_denied()
}

/// That the last move named completes no line.
pub(super) fn ends_nothing() -> Claim {
    Statement::Worth(Rating {
        side: None,
        cells: Cells::NONE,
        worth: Worth::Completes(Cells::NONE),
        is_denied: true,
    })
    .into()
}

/// The side that a verdict on a named move is for, and the verdict as that makes it.
fn whose_worth(
    clause: &Clause,
    context: &Context,
    worth: Worth,
    is_acted: bool,
) -> Option<(Option<Mark>, Worth)> {
    let (mover, is_list) = (context.mover(clause), clause.cells(CELL).len() > 1);
    let is_threat = context.so_far & THREAT != 0 || context.sentence & MUST != 0;
    let names_square =
        clause.has(SQUARE | ASKS) || clause.has_word(WIN, ADJECTIVE) && !clause.has(MOVE) || is_threat;
    Some(match worth {
        // «Закрывает угрозу крестиков» names the other side.
        Worth::Block(_) => {
            unless(clause.is_denied() && (is_acted || clause.has(CAN | MUST)))?;
            (context.actor(clause).or(context.side(clause, RECEIVER).filter(|_| clause.has(MUST))), worth)
        }
        Worth::Gives(Outcome::Win) if clause.cells(LINE).len() > 1 => {
            (mover, Worth::Completes(clause.cells(LINE)))
        }
        Worth::Gives(Outcome::Win) if is_acted && !clause.has_word(WIN, NOUN | ADJECTIVE) => (
            mover,
            if clause.has_pair(ON, CELL) && !clause.has(MOVE | MOVING | CAN) {
                Worth::WinsAt
            } else {
                Worth::WinsBy
            },
        ),
        Worth::Gives(Outcome::Win) if names_square && clause.has_word(SIDE, OWNER | HAS | RECEIVER) => {
            (context.side(clause, SIDE), Worth::WinsBy)
        }
        Worth::Gives(Outcome::Win) if names_square && !clause.has(SIDE) => (mover, Worth::WinsForEither),
        Worth::Gives(_) | Worth::SavesGame => {
            unless(context.has_unknown_side(clause) && !clause.is_denied())?;
            (context.side(clause, RECEIVER | OWNER | HAS).or(clause.subject().and(mover)), worth)
        }
        Worth::Completes(_) => (context.side(clause, HAS).or(mover).or(context.side(clause, OWNER)), worth),
        Worth::Only if is_list => (mover, Worth::Right),
        Worth::AloneGives(outcome) if is_list => (mover, Worth::Gives(outcome)),
        _ => (mover, worth),
    })
}

/// Whether the clause's cell is the move that it rates.
fn is_move(clause: &Clause, worth: Worth) -> bool {
    // "X wins the centre".
    let is_prize = clause.has(WIN | LOSS | MISSES | MISTAKE)
        && !clause.has(ON | MOVE | MOVING | COORDINATE | THERE)
        && clause.subject().is_some();
    // "O misses a win on B2", "ignoring C1 loses".
    let is_left = clause.has(LOSS | MISTAKE) && clause.precedes(DEED, CELL) && clause.precedes(CELL, VERDICT);
    let is_missed = clause.precedes(MISSES, CELL) && !clause.has(MOVE | MOVING | AFTER | ONLY)
        || clause.has_verb(MISTAKE) && clause.has_pair(MISTAKE, CELL)
        || is_left && !clause.has(ON | MOVE | MOVING | AFTER);
    // «Диагональ замыкает нолик на C1».
    let is_mark = clause.precedes(VERDICT, SINGLE)
        && !clause.has(MOVE | MODAL)
        && clause.subject().is_some_and(|word| word.is(SINGLE))
        || clause.precedes(LINE, VERDICT) && !clause.has(MOVE | CAN) && clause.has(SINGLE);
    match worth {
        Worth::Block(_) | Worth::Completes(_) if is_mark => false,
        Worth::Only if clause.has(LINE) => false,
        _ => !is_prize && !is_missed,
    }
}

/// "This loses", «…и закрывают диагональ».
fn of_last_move(clause: &Clause, context: &Context, worth: Worth) -> Reading {
    if !points_at_last_move(clause, context, worth) {
        unless(
            !clause.has_verb(BLOCK)
                || clause.has(PAST) && !context.has_move_for(clause)
                || clause.subject().is_none()
                || clause.is_denied()
                || clause.has(IF),
        )?;
        return says(Statement::MovesSomewhere { side: context.actor(clause), blocks: true });
    }
    // "This is a draw" may be said of the position.
    let is_of_move = clause.has(MAKES | MISTAKE | MOVE)
        || clause.has_verb(OUTCOME)
        || context.has_moved && !clause.has(DRAW | SIDE | UNKNOWN) && clause.has(THIS);
    unless(
        matches!(worth, Worth::Gives(_)) && !is_of_move
            || clause.has(RIVAL)
            || context.has_unknown_side(clause)
            || clause.has_all(PERSON | MAKES)
                && !clause.has(MOVE)
                && !(clause.has_word(PERSON, THIS)
                    && ((context.before | context.so_far) & MOVE != 0 || clause.has(RESUMES | INSTEAD))),
    )?;
    let side = if matches!(worth, Worth::Block(_)) { None } else { context.side(clause, RECEIVER | OWNER) };
    let claim = rating(clause, side, Cells::NONE, worth).into();
    Some(if is_mere(clause, worth) { vec![claim, ends_nothing()] } else { vec![claim] })
}

fn points_at_last_move(clause: &Clause, context: &Context, worth: Worth) -> bool {
    // In «ход C1 спасает, а случайный ход проигрывает» the second is another move.
    let may_have_subject =
        clause.has_all(MOVE | UNKNOWN) || clause.has(COMMA) && clause.precedes(UNKNOWN, VERDICT);
    let is_another = clause.has(ALL | OTHER | OUT_OF | INFINITIVE | CAN | MUST | NEAR)
        || clause.has(NUMBER) && !(clause.has(THIS) && clause.number() == Some(1))
        || clause.has_word(SIDE, HAS)
        || clause.has_verb(MISTAKE) && clause.has_pair(MISTAKE, THIS)
        || !clause.has(THIS)
            && (clause.has(CORNER | EDGE) && !clause.has(MOVE) || context.has_moved && may_have_subject)
        || clause.has_word(VERDICT, ADJECTIVE)
            && !clause.has(MOVE | ONLY)
            && (!clause.has(THIS) || clause.has_pair(VERDICT, UNKNOWN))
        || clause.has_pair(VERDICT, MOVE)
            && !clause.has(THIS)
            && (clause.has(UNKNOWN | PAST) || clause.has_verb(VERDICT));
    let is_named = (clause.has(THIS)
        || clause.has(MOVE) && !clause.has(BY) && clause.find(ORDINAL).is_none_or(|word| word.number == 0))
        && clause.subject().is_none_or(|word| word.is(WE))
        || clause.has_all(THIS | MOVE | BY);
    let is_same_side = clause.has_verb(BLOCK | MISSES | MISTAKE) && context.actor(clause) == context.subject;
    let goes_on = context.has_moved && (!clause.has(NAMED_SIDE | THEY | PERSON) || is_same_side);
    let has_no_actor = context.actor(clause).is_none() && clause.has_verb(OUTCOME | SAVES | MAKES);
    let is_about_move = !clause.has(OUTCOME | SAVES)
        || clause.has(COMPLETES | MISSES)
        || clause.has(WIN) && !clause.cells(LINE).is_empty() && context.previous & CELL != 0
        || has_no_actor;
    // «Ошибка!», «перед нами грубый промах».
    let is_lone = matches!(worth, Worth::Mistake | Worth::Only)
        && !clause.has(SIDE | NOT | DEED | FULL | LONG_AGO)
        && (!clause.has(UNKNOWN) || clause.has(IS | ADJECTIVE));
    // «Петя не смотрит на поле. Это ошибка».
    let is_of_deed = context.before & (PERSON | REPORT | GENERAL) != 0 && context.before & CELL == 0;
    let may_be_deed =
        is_of_deed && clause.has(MISTAKE | LOSS | GOOD) && !clause.has(MOVE | RESUMES) && !context.has_moved;
    context.has_move_for(clause)
        && (is_named || goes_on && is_about_move || is_lone)
        && !is_another
        && !may_be_deed
}

fn worth_of(clause: &Clause) -> Option<Worth> {
    let line = clause.cells(LINE);
    // «Только ничья» is little, and «только C1» is alone.
    let limited = clause
        .tokens
        .iter()
        .skip_while(|token| !token.is(ONLY))
        .find(|token| !token.is(ONLY | ON | MAKES | THEY));
    let is_little = limited.is_some_and(|word| word.is(DRAW | LOSS | UNKNOWN | BLOCK) && !word.is(ADJECTIVE));
    let is_the_only = clause.has_word(ONLY, ADJECTIVE);
    let is_alone = (is_the_only || clause.has(ONLY) && !is_little) && !clause.has(NUMBER | THREAT | AMONG);
    let gives = |outcome: Outcome| if is_alone { Worth::AloneGives(outcome) } else { Worth::Gives(outcome) };
    let ends_game = clause.has(LINE | WIN)
        || clause.has(BOARD) && !clause.has(UNKNOWN | PERSON)
        || clause.has(CELL) && clause.has(SIDE) && !clause.has(TAKES);
    let is_at_once = (clause.has(AT_ONCE) || clause.has_all(NOT | SO_FAR) || line.len() > 1)
        && (clause.has(CELL) || !clause.has(FUTURE));
    // Of "a good block" and "draws by blocking", the stronger word is judged.
    let weaker = if clause.has(VERDICT & !GOOD) { GOOD } else { 0 }
        | if clause.has(OUTCOME | SAVES | MISTAKE) { BLOCK } else { 0 };
    // «Мешает достроить линию».
    let is_prevented = clause.has_verb(BLOCK) && clause.has_word(COMPLETES | WIN, INFINITIVE);
    Some(match clause.classes & VERDICT & !weaker {
        _ if is_prevented => Worth::Block(line),
        MISSES if !clause.has(BOARD) => return None,
        SAVES | GOOD if is_little => return None,
        SAVES if clause.has(THREAT | AFTER) && !is_alone => Worth::Block(line),
        COMPLETES if clause.has(TAKES) || !clause.has(LINE) && clause.has_pair(COMPLETES, UNKNOWN) => {
            return None;
        }
        verdict if verdict & MISSES != 0 => Worth::Spoils,
        WIN if is_at_once && !is_the_only => Worth::Completes(line),
        WIN => gives(Outcome::Win),
        verdict if verdict & !(MISTAKE | MISSES) == LOSS => Worth::Gives(Outcome::Loss),
        verdict if verdict & !SAVES == DRAW => gives(Outcome::Draw),
        verdict if verdict & !WIN == COMPLETES && ends_game => Worth::Completes(line),
        BLOCK if clause.has_word(BLOCK, PAST) && clause.has_word(BLOCK, ADJECTIVE) => return None,
        SAVES | BLOCK | GOOD if is_alone => Worth::Only,
        verdict if verdict & !LOSS == SAVES && !clause.has(LINE) => Worth::SavesGame,
        BLOCK => Worth::Block(line),
        MISTAKE => Worth::Mistake,
        GOOD => Worth::Right,
        0 if clause.has_all(ENDS | BOARD)
            && (clause.has(CELL) && !clause.has(PAST) || clause.has_all(THIS | MOVE))
            && !clause.has(UNKNOWN | NOT) =>
        {
            Worth::Completes(line)
        }
        0 if is_the_only && clause.has(MOVE) && !clause.has(FREE) => Worth::Only,
        _ => return None,
    })
}
