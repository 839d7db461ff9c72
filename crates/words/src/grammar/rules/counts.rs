//! How many free cells, marks, lines or right moves there are. Threats are counted in `threats`.

use super::*;

pub(super) fn read(clause: &Clause, context: &Context) -> Reading {
    // «Один из них — B2», "It is B2".
    let names_one = clause.has(AMONG) && !clause.has(NUMBER)
        || clause.has(THIS)
            && clause.tokens.len() <= 3
            && context.before & NUMBER != 0
            && context.so_far == 0;
    if names_one && clause.has(CELL) && !clause.has(PREDICATE | NOT | SIDE | LINE | CORNER) {
        return says(rating(clause, None, clause.cells(CELL), each_of(context.counted?)));
    }
    unless(
        clause.has(NEAR) && !(clause.has_pair(NEAR, ON) && clause.has(STANDS))
            || clause.has(ORDINAL | WANTS | NEEDS | MUST | THREAT | ORDER)
            || context.has_unknown_side(clause),
    )?;
    let is_none = (clause.has_word(NOT, YES)
        || clause.has_pair(NOT, HAS)
        || clause.has(NOT) && clause.precedes(NOBODY, MOVE) && !clause.has(THIS | PERSON))
        && !clause.has(ALL | OTHER | NUMBER);
    let number =
        if is_none { 0 } else { clause.number().filter(|_| !clause.is_denied() || clause.has(LOSS))? };
    // «Через ход останется пять», «ещё три линии», «остальные три».
    unless(
        clause.has(FUTURE) && !context.has_move_for(clause)
            || clause.has(OTHER) && !clause.has(CORNER | VERDICT),
    )?;
    lines(clause, context, number)
        .or_else(|| moves(clause, context, number))
        .or_else(|| cells(clause, context, number))
        .or_else(|| marks(clause, context, number))
}

/// A winning move may be counted for either side.
fn each_of(worth: Worth) -> Worth {
    if worth == Worth::Gives(Outcome::Win) { Worth::WinsForEither } else { worth }
}

/// The cells among which something is counted.
fn area(clause: &Clause) -> Option<Cells> {
    match (clause.has(LINE), clause.has(CORNER | EDGE)) {
        _ if clause.has(OTHER) && !clause.has(VERDICT) => None,
        (false, false) if clause.has_all(CELL | NOT) => Some(clause.cells(CELL)),
        (false, false) => Some(Cells::ALL),
        (true, false) => Some(clause.cells(LINE)).filter(|line| line.len() == 3),
        (false, true) => kind_of_cells(clause.classes),
        (true, true) => None,
    }
}

/// «Через центр проходят четыре линии».
fn lines(clause: &Clause, context: &Context, number: usize) -> Reading {
    let is_of_lines = clause.has(LINE)
        || (context.before | context.so_far) & LINE != 0 && !clause.has(MARK | SQUARE | MOVE | UNKNOWN);
    unless(
        !is_of_lines
            || !clause.has(THROUGH | STANDS | HAS)
            || context.sentence & (NOT | OTHER) != 0
            || clause.has(NAMED_SIDE | FREE | VERDICT & !WIN),
    )?;
    // Rows, diagonals, or lines of some other kind are not all of them.
    unless(
        number < 2
            || clause.has_word(WHICH, ASKS)
            || clause.has_pair(ADJECTIVE | SO_FAR, LINE | NUMBER) && !clause.has(WIN),
    )?;
    unless(clause.has_word(LINE, ADJECTIVE) || !clause.cells(LINE).is_empty())?;
    // «Клетка эта угловая, через неё проходят три линии».
    let kind = kind_of_cells(clause.classes | if clause.has(THIS) { context.previous } else { 0 });
    let cell = cells_of(clause, context).first().or(kind.and_then(Cells::first))?;
    says(exactly(number, Things::LinesThrough(cell)))
}

/// «Три верных хода», "two moves win".
fn moves(clause: &Clause, context: &Context, number: usize) -> Reading {
    // «…и ничью сохраняют четыре».
    let is_elliptic = context.is_counting_moves
        && !context.is_caption
        && !clause.has(MARK | LINE | CELL | THIS)
        && (clause.has_verb(VERDICT | MAKES) || clause.has(ADJECTIVE));
    let counts_forks = clause.has(FORK) && number > 1 && !clause.has(CELL);
    unless(!(clause.has(MOVE | SQUARE) || is_elliptic || counts_forks) || area(clause) != Some(Cells::ALL))?;
    // «Одним ходом» and "in two moves" tell how soon.
    unless(clause.has_word(MOVE, BY) && !clause.has(FORK) || clause.has_pair(ON | THROUGH, NUMBER))?;
    unless(
        clause.has(PAST)
            || clause.has(AGAINST) && !clause.has(SAVES)
            || clause.has(DEED) && clause.subject().is_some(),
    )?;
    let worth = match clause.classes & VERDICT {
        WIN if clause.has(AT_ONCE) => Worth::Completes(Cells::NONE),
        WIN => Worth::Gives(Outcome::Win),
        LOSS if clause.has_all(NUMBER | NOT) => Worth::SavesGame,
        LOSS => Worth::Gives(Outcome::Loss),
        verdict if verdict & !SAVES == DRAW => Worth::Gives(Outcome::Draw),
        verdict if verdict & !LOSS == SAVES => Worth::SavesGame,
        GOOD if !clause.precedes(ANSWERS, NUMBER) || !clause.has(DASH) => Worth::Right,
        MISTAKE if !clause.has(ALL) && (number > 1 || clause.has(IS | HAS | ONLY)) => Worth::Mistake,
        FORK => Worth::Fork,
        _ => return None,
    };
    let side = context.side(clause, SIDE).or(context.actor(clause));
    // With no "only", "one winning move" does not rule out another, nor do «два других хода» and «ещё три».
    let is_some =
        (number == 1 || clause.cells(CELL).len() == number && worth == Worth::Right) && !clause.has(ONLY);
    let may_be_more = is_some
        || clause.has_all(LOSS | AT_ONCE)
        || clause.has(OTHER | ALL)
        || clause.has_pair(SO_FAR, NUMBER);
    let mut claims: Vec<Claim> =
        vec![Statement::Count { things: Things::Moves(side, worth), number, may_be_more }.into()];
    if clause.has(CELL) && number > 0 {
        claims.push(rating(clause, side, clause.cells(CELL), each_of(worth)).into());
    }
    Some(claims)
}

/// «Осталось пять свободных клеток», «занято три клетки», «сделано три хода».
fn cells(clause: &Clause, context: &Context, number: usize) -> Reading {
    unless(
        clause.has(VERDICT) || clause.has_pair(NUMBER, NAMED_SIDE | MARK) || clause.has_word(NUMBER, EACH),
    )?;
    unless(clause.has(ALL) && clause.has(LINE))?;
    let is_left = clause.has(SQUARE) && clause.has_word(IS, YET) && !clause.has(SIDE | FULL);
    if (clause.has(FREE) || is_left)
        && !clause.has(MOVING)
        && (!clause.has(SIDE) || clause.has(SQUARE | MOVE) && number > 0)
    {
        // "A1, then two empty squares" reads out a row.
        unless(
            clause.has(THEN) && !clause.has(IS) && context.so_far != 0
                || clause.has(CELL) && !clause.has(AMONG) && clause.cells(CELL).len() != number,
        )?;
        let is_one_of = number == 1 && !clause.has(ONLY) && !clause.has_word(IS, YET);
        let mut claims: Vec<Claim> = vec![
            Statement::Count { things: Things::FreeCells(area(clause)?), number, may_be_more: is_one_of }
                .into(),
        ];
        claims.extend(clause.find(CELL).map(|list| Statement::Free(list.cells).into()));
        return Some(claims);
    }
    unless(!clause.has(FULL) || !clause.has(SQUARE | CORNER | MOVE) || clause.has(SIDE | CELL))?;
    let things = Things::Marks(None, area(clause)?);
    says(if number == 1 && !clause.has(ONLY) { at_least(1, things) } else { exactly(number, things) })
}

/// «Крестиков три», «у ноликов один знак», «у крестиков три угла», "there are five marks".
fn marks(clause: &Clause, context: &Context, number: usize) -> Reading {
    let area = area(clause)?;
    // «Крестики поставили два знака».
    let has_made = clause.has(PAST) && clause.has(MAKES | PLAYS | TAKES) && clause.subject().is_some();
    let holds_corners = clause.has(CORNER)
        && clause.has(SIDE)
        && (has_made || clause.has(HAS | STANDS) && !clause.has_word(IS, YET));
    unless(
        clause.has(PREDICATE & !(STANDS | PLAYS | TAKES) | SQUARE | CAN | AGAINST)
            || clause.has(MOVE | MOVING) && !has_made,
    )?;
    unless(
        clause.has_all(NAMED_SIDE)
            || clause.has_all(CELL | MARK)
            || clause.has(CELL) != (number == 0 && !clause.has(LINE | CORNER)),
    )?;
    unless(
        number == 0
            && (clause.has(UNKNOWN)
                || clause.has_word(HAS, IS)
                || clause.has_word(SIDE, HAS) && !clause.has(MARK | CORNER)),
    )?;
    // «Два крестика в ряд» and «два крестика стоят вплотную» may not be all.
    unless(clause.has(PERSON | OUT_OF) && !holds_corners)?;
    unless(
        !clause.has(BOARD | HERE)
            && (clause.has(ON) && area == Cells::ALL && number > 0
                || clause.has(UNKNOWN) && clause.has(STANDS | DEED)),
    )?;
    let side = context.side(clause, NAMED_SIDE);
    let is_last = clause.tokens.last()?.is(NUMBER);
    let is_told = clause.has(BOARD | IS | YET | HERE | HAS | STANDS | LINE)
        || context.previous & NUMBER != 0 && context.so_far & (BOARD | IS) != 0;
    let fits = match clause.find(NAMED_SIDE) {
        Some(_) if number == 0 || holds_corners => true,
        Some(_) if has_made => clause.has(MOVE | MARK) && !clause.has(UNKNOWN),
        Some(word) if word.is(HAS) => clause.has(MARK),
        Some(word) => is_told && clause.has_pair(NUMBER, NAMED_SIDE | MARK) || is_last && word.is(OWNER),
        None => {
            clause.has(MARK)
                && !clause.has(SIDE)
                && (!clause.has(HAS) || clause.has(ALL))
                && (is_last
                    || clause.has(BOARD)
                    || clause.has_all(ALL | HAS)
                    || number == 0 && clause.has_all(LINE | NOBODY))
        }
    };
    unless(!fits)?;
    if clause.has_word(NUMBER, EACH) || clause.has_all(ALL | HAS) && side.is_none() {
        unless(side.is_some() || area != Cells::ALL)?;
        return each_has(number, |side| Things::Marks(side, area));
    }
    let is_one_of = number == 1 && !clause.has(ONLY) && (side.is_none() || holds_corners);
    says(Statement::Count { things: Things::Marks(side, area), number, may_be_more: is_one_of })
}
