//! What a move is or does: it wins, blocks, is a mistake, is the only one.

use super::*;

pub(super) fn read(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, cells) = (|classes| clause.has(classes), reading.cells);
    unless(
        has(WANTS | NEEDS | NEAR | FORK) || has(STANDS) && !has(MOVE) || has(THREAT) && !has(BLOCK | SAVES),
    )?;
    if let Some(worth) = reading.context.counted.filter(|_| has(AMONG) && has(CELL) && !has(VERDICT | NOT)) {
        return reading.rates(None, cells, worth);
    }
    // "A3 loses, and so does C1".
    let is_elliptic = clause.has_all(CELL | YET) && !has(PREDICATE | SIDE | UNKNOWN) && !reading.follows(NOT);
    let worth = match is_elliptic {
        true if reading.follows(FORK) => Worth::Fork,
        true => worth_of(reading.context.previous & (OUTCOME | SAVES | GOOD | MISTAKE), clause)?,
        false => worth_of(clause.classes, clause)?,
    };
    // «Ход исправляет ошибку», «лишает ничьей».
    let is_object = clause.has_word(OUTCOME | MISTAKE, NOUN) && clause.precedes(UNKNOWN, VERDICT);
    unless(is_object && has(MOVE) && !has(MAKES | IS | ENDS | SAVES | MISSES))?;
    // "It loses to A1" names the reply.
    let is_to = clause.precedes(THIS | MOVE, LOSS) || clause.has_word(ON, RECEIVER);
    let names_reply = is_to && clause.precedes(LOSS, ON) && clause.precedes(ON, CELL);
    if cells.is_empty() || names_reply {
        return of_last_move(reading, clause, worth);
    }
    unless(clause.second_cells().is_some() || has(ALL) || !is_move(clause, worth))?;
    let is_acted = clause.subject().is_some_and(|word| !word.is(SINGLE)) && !has(SAVES);
    let is_threat = reading.earlier(THREAT) || reading.context.sentence & MUST != 0;
    let names_square = has(SQUARE | ASKS) || has(ADJECTIVE) && !has(MOVE) || is_threat;
    let mover = reading.mover();
    let (side, worth) = match worth {
        // «Закрывает угрозу крестиков» names the other side.
        Worth::Block(_) => {
            unless(reading.is_denied && (is_acted || has(CAN | MUST)))?;
            // "A3 stops X".
            let actor =
                reading.actor.filter(|_| !(clause.precedes(CELL, BLOCK) && clause.precedes(BLOCK, SIDE)));
            (actor.or(reading.side_as(RECEIVER).filter(|_| has(MUST))), worth)
        }
        Worth::Gives(Outcome::Win) if is_acted && clause.has_verb(WIN) => (mover, Worth::WinsBy),
        Worth::Gives(Outcome::Win) if !has(SIDE) && names_square => (mover, Worth::WinsForEither),
        Worth::Gives(_) | Worth::SavesGame => {
            unless(reading.has_unknown_side() && has(RIVAL | THEY) && !reading.is_denied)?;
            (reading.side_as(RECEIVER | OWNER | HAS).or(clause.subject().and(mover)), worth)
        }
        Worth::Only if cells.len() > 1 => (mover, Worth::Right),
        Worth::AloneGives(outcome) if cells.len() > 1 => (mover, Worth::Gives(outcome)),
        _ => (mover, worth),
    };
    let is_told = has(MOVING | IF) && clause.has_verb(MOVING | BLOCK) || clause.has_all(MUST | BLOCK);
    let ends_game = matches!(worth, Worth::WinsBy | Worth::Completes(_));
    let is_played =
        (is_acted || is_told || has(AFTER)) && !reading.is_denied && !has(CAN | HEDGE) && !ends_game;
    if let Some(cell) = cells.only().filter(|_| is_played) {
        reading.plays(side, cell);
        return reading.rates(side, Cells::NONE, worth);
    }
    reading.rates(side, cells, worth)
}

/// Whether the clause's cell is the move that it rates.
fn is_move(clause: &Clause, worth: Worth) -> bool {
    let has = |classes| clause.has(classes);
    // "X wins the centre".
    let is_prize = has(WIN | LOSS | MISSES | MISTAKE) && !has(ON | MOVE | MOVING | COORDINATE);
    // "O misses a win on B2", "ignoring C1 loses".
    let is_left = has(LOSS | MISTAKE) && clause.precedes(UNKNOWN, CELL) && clause.precedes(CELL, VERDICT);
    let is_missed = clause.precedes(MISSES, CELL) && has(ON)
        || (is_left || clause.precedes(MISSES, CELL)) && !has(ON | MOVE | MOVING | AFTER);
    // «Диагональ замыкает нолик на C1».
    let is_mark = clause.precedes(LINE, VERDICT) && !has(MOVE) || has(SINGLE) && !has(LINE | THREAT);
    match worth {
        Worth::Block(_) | Worth::Completes(_) if is_mark => false,
        Worth::Only if has(LINE) => false,
        _ => !(is_prize && clause.subject().is_some() || is_missed),
    }
}

/// "This loses", «…и закрывают диагональ».
fn of_last_move(reading: &mut Reading, clause: &Clause, worth: Worth) -> Option<()> {
    let has = |classes| clause.has(classes);
    if !points_at_last_move(reading, clause, worth) {
        unless(!clause.has_verb(BLOCK) || clause.subject().is_none() || reading.is_denied || has(IF))?;
        return reading.moves_somewhere(true);
    }
    // "This is a draw" may be said of the position.
    let is_of_move =
        has(MAKES | MISTAKE) || clause.has_verb(OUTCOME) || has(MOVE) && (!has(UNKNOWN) || has(ADJECTIVE));
    unless(matches!(worth, Worth::Gives(_)) && !is_of_move || has(RIVAL))?;
    let side = if matches!(worth, Worth::Block(_)) { None } else { reading.side_as(RECEIVER | OWNER) };
    reading.rates(side, Cells::NONE, worth)
}

fn points_at_last_move(reading: &Reading, clause: &Clause, worth: Worth) -> bool {
    let (has, context) = (|classes| clause.has(classes), &reading.context);
    // In «ход C1 спасает, а случайный ход проигрывает» the second is another move.
    let may_have_subject = clause.has_all(MOVE | UNKNOWN) || has(COMMA) && clause.precedes(UNKNOWN, VERDICT);
    let is_another = has(ALL | NUMBER | INFINITIVE | CAN | MUST)
        || clause.is_after(SOMEONE, UNKNOWN) && clause.precedes(ON, SOMEONE)
        || !has(THIS) && (has(CORNER | EDGE) || context.has_moved && may_have_subject)
        || has(ADJECTIVE) && !has(MOVE | ONLY) && (!has(THIS) || clause.is_before(ADJECTIVE, UNKNOWN))
        || clause.precedes(ADJECTIVE, MOVE)
            && !has(THIS)
            && (has(UNKNOWN | PAST) || clause.has_verb(VERDICT));
    let is_named =
        (has(THIS) || has(MOVE) && !has(ORDINAL | BY)) && clause.subject().is_none_or(|word| word.is(WE));
    let is_by_it = has(MISSES | MISTAKE) && reading.follows(BY) && reading.follows(INFINITIVE);
    let is_same_side = clause.has_verb(BLOCK) && reading.actor == context.subject || is_by_it;
    let goes_on = context.has_moved && (!has(SIDE | SOMEONE) || is_same_side);
    let has_no_actor = reading.actor.is_none() && clause.has_verb(OUTCOME | MAKES);
    let is_about_move = !has(OUTCOME | SAVES) || has(COMPLETES) || has_no_actor;
    // «Ошибка!», «перед нами грубый промах».
    let is_lone =
        matches!(worth, Worth::Mistake | Worth::Only) && !has(SIDE | NOT) && (!has(UNKNOWN) || has(IS));
    // «Петя не смотрит на поле. Это ошибка».
    let is_of_deed = context.before & (SOMEONE | REPORT | GENERAL) != 0 && context.before & CELL == 0;
    let may_be_deed = is_of_deed && has(MISTAKE | LOSS | GOOD) && !has(MOVE | RESUMES) && !context.has_moved;
    let fits = is_named || goes_on && is_about_move || is_lone;
    reading.has_move_in_mind() && fits && !is_another && !may_be_deed
}

fn worth_of(classes: Classes, clause: &Clause) -> Option<Worth> {
    let (has, line) = (|some: Classes| classes & some != 0, clause.cells(LINE));
    // «Только ничья» is little, and «только C1» is alone.
    let mut after_only = clause.tokens.iter().skip_while(|token| !token.is(ONLY));
    let limited = after_only.find(|token| !token.is(ONLY | ON | MAKES | THEY));
    let is_little = limited.is_some_and(|word| word.is(DRAW | LOSS | UNKNOWN) && !word.is(ADJECTIVE));
    let is_the_only = clause.has_word(ONLY, ADJECTIVE);
    let is_alone = is_the_only || has(ONLY) && !is_little;
    let gives = |outcome: Outcome| if is_alone { Worth::AloneGives(outcome) } else { Worth::Gives(outcome) };
    let ends_game = has(LINE | WIN | BOARD) || has(CELL) && has(SIDE) && !has(TAKES);
    // Of "a good block" and "draws by blocking", the stronger word is judged.
    let weaker = if has(VERDICT & !GOOD) { GOOD } else { 0 } | if has(DRAW | SAVES) { BLOCK } else { 0 };
    Some(match classes & VERDICT & !weaker {
        MISSES if !has(BOARD) => return None,
        SAVES | GOOD if is_little => return None,
        SAVES if has(THREAT) && !is_alone => Worth::Block(line),
        COMPLETES if has(TAKES) || !has(LINE) && clause.is_before(COMPLETES, UNKNOWN) => return None,
        verdict if verdict & MISSES != 0 => Worth::Spoils,
        WIN if (has(AT_ONCE) || clause.has_all(NOT | SO_FAR)) && !is_alone && (has(CELL) || !has(FUTURE)) => {
            Worth::Completes(line)
        }
        WIN => gives(Outcome::Win),
        verdict if verdict & !MISTAKE == LOSS => Worth::Gives(Outcome::Loss),
        verdict if verdict & !SAVES == DRAW => gives(Outcome::Draw),
        verdict if verdict & !WIN == COMPLETES && ends_game => Worth::Completes(line),
        SAVES | BLOCK | GOOD if is_alone => Worth::Only,
        verdict if verdict & !LOSS == SAVES && !has(LINE) => Worth::SavesGame,
        BLOCK => Worth::Block(line),
        MISTAKE => Worth::Mistake,
        GOOD => Worth::Right,
        0 if clause.has_all(ENDS | CELL | BOARD) && !has(PAST | UNKNOWN) => Worth::Completes(line),
        0 if is_the_only && has(MOVE) && !has(FREE) => Worth::Only,
        _ => return None,
    })
}

impl Reading<'_> {
    /// With no cells, the move is the last one named.
    pub(super) fn rates(&mut self, side: Option<Mark>, cells: Cells, worth: Worth) -> Option<()> {
        let has = |classes| self.clause.has(classes);
        let may_be_next = match worth {
            Worth::WinsBy | Worth::Completes(_) | Worth::Fork => side.is_some() && !has(PAST),
            // «Закроют C3 — выиграют на B2».
            Worth::Gives(Outcome::Win) => has(ON) && !has(MOVE | SIDE) && self.follows(BLOCK),
            _ => false,
        };
        let link = if cells.is_empty() || may_be_next { self.link() } else { Link::Loose };
        let is_same_clause = self.said.last().is_some_and(|said| said.span == self.clause.span());
        let link = if cells.is_empty() && is_same_clause { Link::Follows } else { link };
        if cells.len() <= 1 {
            (self.context.has_moved, self.context.has_move_in_mind) = (!self.is_denied, true);
        }
        self.say_linked(Statement::Worth(Rating { side, cells, worth, is_denied: self.is_denied }), link)
    }
}
