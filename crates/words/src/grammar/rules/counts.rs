//! How many free cells, marks, lines or right moves there are. Threats are counted in `threats`.

use super::*;

pub(super) fn read(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let has = |classes| clause.has(classes);
    unless(has(ORDINAL | NEAR | WANTS | NEEDS | MUST))?;
    let is_none =
        clause.has_word(NOT, YES) && !has(ALL) && (!has(CELL) || clause.has_word(NAMED_SIDE, OWNER));
    let number = if is_none { 0 } else { clause.number().filter(|_| !reading.is_denied || has(LOSS))? };
    // «Через ход останется пять», «ещё три линии».
    unless(has(FUTURE) && !reading.context.has_move_in_mind || clause.is_after(NUMBER, SO_FAR) && has(LINE))?;
    let area = area(clause);
    reading.context.counted = None;
    // «…, а через угол — три».
    let is_elliptic = reading.follows(NUMBER) && !has(PREDICATE & !THROUGH | MARK | SQUARE | MOVE | LINE);

    let counts_lines = has(LINE) && has(THROUGH | STANDS | HAS) && !has(SIDE | FREE);
    if counts_lines || is_elliptic && reading.follows(LINE) && has(CELL | CORNER | EDGE) {
        unless(
            is_none
                || clause.is_after(LINE, UNKNOWN)
                || !clause.cells(LINE).is_empty()
                || clause.has_word(LINE, ADJECTIVE),
        )?;
        let cell = reading.cells.first().or(kind_of_cells(clause).and_then(Cells::first))?;
        return reading.count(Things::LinesThrough(cell), number);
    }
    if let Some(worth) = worth_counted(reading, clause).filter(|_| area == Some(Cells::ALL)) {
        unless(reading.has_unknown_side())?;
        let side = reading.side_as(SIDE).or(reading.actor);
        reading.count(Things::Moves(side, worth), number);
        let each = if worth == Worth::Gives(Outcome::Win) { Worth::WinsForEither } else { worth };
        reading.context.counted = Some(each).filter(|_| number > 0);
        return if has(CELL) { reading.rates(side, reading.cells, each) } else { Some(()) };
    }
    let is_left = has(SQUARE) && clause.has_word(IS, YET) && !has(SIDE | FULL);
    if (has(FREE) || is_left) && !has(VERDICT | THREAT | MOVING) && (!has(SIDE) || has(SQUARE)) {
        unless(clause.is_before(NUMBER, NAMED_SIDE | MARK))?;
        // "A1, then two empty squares" reads out a row.
        unless(has(THEN) && !has(IS) && !reading.context.is_first_clause)?;
        if has(CELL) {
            unless(reading.cells.len() != number)?;
            reading.say(Statement::Free(reading.cells));
        }
        return reading.count(Things::FreeCells(area?), number);
    }
    // «Занято три клетки», «сделано три хода».
    if has(FULL) && (has(SQUARE | CORNER) || has(MOVE) && !has(ON)) && !has(SIDE | CELL) {
        return reading.count(Things::Marks(None, area?), number);
    }
    marks(reading, area?, number, is_elliptic)
}

fn kind_of_cells(clause: &Clause) -> Option<Cells> {
    let lines = if clause.has(CORNER) { 3 } else { 2 };
    unless(clause.has(CORNER) == clause.has(EDGE))?;
    Some(Cells::ALL.such_that(|cell| engine::Line::through(cell).count() == lines))
}

/// The cells among which something is counted.
fn area(clause: &Clause) -> Option<Cells> {
    match (clause.has(LINE), clause.has(CORNER | EDGE)) {
        (false, false) if clause.has_all(CELL | NOT) => Some(clause.cells(CELL)),
        (false, false) => Some(Cells::ALL),
        (true, false) => Some(clause.cells(LINE)).filter(|line| line.len() == 3),
        (false, true) => kind_of_cells(clause),
        (true, true) => None,
    }
}

/// «Три верных хода», "two moves win".
fn worth_counted(reading: &Reading, clause: &Clause) -> Option<Worth> {
    let has = |classes| clause.has(classes);
    // «…и ничью сохраняют четыре».
    let is_elliptic = reading.context.is_counting_moves && !has(MARK | LINE | CELL | BOARD | THIS);
    unless(!has(MOVE | SQUARE) && !(is_elliptic && (clause.has_verb(VERDICT | MAKES) || has(ADJECTIVE))))?;
    // «Одним ходом» and "in two moves" tell how soon.
    unless(clause.has_word(MOVE, BY) && !has(FORK) || clause.precedes(ON, NUMBER) && !has(CELL | BOARD))?;
    let can_win = clause.has_all(CAN | MOVE) && has(WIN | FORK | SAVES | DRAW) && !has(AT_ONCE);
    unless(has(PAST | THREAT) || has(CAN) && !can_win || has(NUMBER) && has(NOT | AGAINST) && !has(LOSS))?;
    // «Правильный ответ — две».
    unless(has(GOOD) && has(DASH) && clause.precedes(ANSWERS, NUMBER))?;
    unless(clause.subject().is_some() && !has(HAS | SAVES) && !can_win)?;
    unless(clause.has_word(VERDICT, NOUN) && has(UNKNOWN) && !has(MAKES))?;
    Some(match clause.classes & VERDICT {
        WIN if has(AT_ONCE) => Worth::Completes(Cells::NONE),
        WIN => Worth::Gives(Outcome::Win),
        LOSS if has(NUMBER) && has(NOT) => Worth::SavesGame,
        LOSS => Worth::Gives(Outcome::Loss),
        verdict if verdict & !SAVES == DRAW => Worth::Gives(Outcome::Draw),
        GOOD => Worth::Right,
        SAVES => Worth::SavesGame,
        FORK => Worth::Fork,
        _ => return None,
    })
}

/// «Крестиков три», «у ноликов один знак», "there are five marks".
fn marks(reading: &mut Reading, area: Cells, number: usize, is_elliptic: bool) -> Option<()> {
    let clause = reading.clause;
    let has = |classes| clause.has(classes);
    // «Крестики поставили два знака».
    let has_made =
        has(PAST) && has(MAKES | PLAYS) && has(MOVE | MARK) && clause.subject().is_some() && !has(UNKNOWN);
    unless(
        has(PREDICATE & !(STANDS | PLAYS) | SQUARE | CAN | ALL | AGAINST) || has(MOVE | PLAYS) && !has_made,
    )?;
    unless(if number == 0 { has(UNKNOWN) || clause.has_word(SIDE, HAS) && !has(MARK) } else { has(CELL) })?;
    unless(clause.has_all(NAMED_SIDE) || number == 0 && area == Cells::ALL)?;
    // «Два крестика в ряд» and «два крестика стоят вплотную» may not be all.
    unless(!has(BOARD) && (has(ON) && area == Cells::ALL || clause.has_all(STANDS | UNKNOWN)))?;
    let is_last = clause.tokens.last()?.is(NUMBER);
    let is_told = has(BOARD | IS | YET | HERE | HAS | STANDS) || is_elliptic || has(LINE);
    let lacks_noun = !has(MARK) && !clause.is_before(NUMBER, SIDE);
    let fits = match clause.find(NAMED_SIDE) {
        Some(_) if has_made || number == 0 => true,
        Some(side) if !side.is(OWNER) && lacks_noun && reading.follows(THREAT | VERDICT) => false,
        // «У ноликов две» takes its noun from the clause before.
        Some(side) if side.is(HAS) && !has(MARK) => is_elliptic,
        Some(side) => is_told && clause.is_before(NUMBER, NAMED_SIDE | MARK) || is_last && !side.is(RECEIVER),
        None => has(MARK) && !has(SIDE) && (is_last || has(BOARD)),
    };
    unless(!fits)?;
    reading.context.previous = reading.context.previous & !PREDICATE | NUMBER;
    reading.count(Things::Marks(reading.side_as(NAMED_SIDE), area), number)
}

impl Reading<'_> {
    pub(super) fn count(&mut self, things: Things, number: usize) -> Option<()> {
        // "There is one winning move" and "A3 makes two threats" do not rule out another.
        let is_one_of = number == 1
            && self.clause.precedes(NUMBER, CELL | LINE | UNKNOWN)
            && !self.clause.precedes(HAS, NUMBER);
        let is_loose = match things {
            Things::Moves(..) | Things::Marks(None, _) => number == 1,
            Things::Threats(_) => number > 0 && self.clause.has(MAKES) || is_one_of,
            Things::FreeCells(area) => {
                area == Cells::ALL && (is_one_of || number == 1 && !self.clause.has(IS | BOARD))
            }
            _ => false,
        };
        self.say(Statement::Count { things, number, may_be_more: is_loose && !self.clause.has(ONLY) })
    }
}
