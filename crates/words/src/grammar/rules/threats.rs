//! Who threatens what.

use super::*;

/// The ways to speak of a threat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// "X threatens C1".
    Verb,
    /// «Угроза на C1».
    Noun,
    /// "X can complete the row", «крестики вот-вот выиграют на C1», "two ways to finish".
    Aim,
    /// «Крестикам не хватает C1».
    Need,
    /// «Крестики хотят занять C1», which is their threat only if they have one.
    Wish,
}

fn way(clause: &Clause, context: &Context) -> Option<Way> {
    let ends_line = clause.has(COMPLETES) && !clause.has(TAKES)
        || clause.has_all(COMPLETES | LINE)
        || clause.has_all(MAKES | LINE)
        || clause.has_pair(ORDINAL, MARK | SINGLE) && clause.has(WANTS) && clause.find(ORDINAL)?.number == 3
        || clause.has(WIN) && (!clause.has(CAN) || clause.has(AT_ONCE));
    // «Им нужна C1, чтобы закончить линию».
    let has_purpose = context.sentence & (UNREAL | INSTEAD | BLOCK | FORK) == UNREAL
        && context.sentence & (WIN | COMPLETES) != 0;
    let is_for_line = ends_line || has_purpose && !clause.has(VERDICT);
    let has_quick_win = clause.has_all(WIN | AT_ONCE)
        && (clause.has_word(WIN, NOUN) && clause.has(HAS | YES)
            || clause.has_word(WIN, INFINITIVE) && clause.has_all(RECEIVER | NOT)
            || clause.has_word(AT_ONCE, FUTURE));
    let has_finishes =
        clause.has_all(COMPLETES | NUMBER) && clause.has(MOVE | SQUARE) && !clause.has(BY | PAST | TAKES);
    let is_about_to = clause.has(WANTS)
        && (clause.has(SIDE | AT_ONCE) || context.actor(clause).is_some())
        && (!clause.has(PERSON) || clause.has(WIN) && clause.has(AT_ONCE))
        && (clause.precedes(WANTS, CELL) && (clause.has(AT_ONCE) || !clause.has_word(MOVE, BY))
            || clause.has(LINE)
                && clause.has(COMPLETES | WIN | SIDE)
                && (clause.has_word(WANTS, AT_ONCE) || context.sentence & (NEEDS | THREAT) != 0));
    let wants_line = clause.has(WANTS)
        && clause.has(COMPLETES)
        && clause.cells(LINE).len() == 3
        && !clause.has(NOT | PERSON | PAST | HEDGE);
    // «Угрозы две: закончить столбец на A2 или…».
    let is_told_threat = clause.has_word(COMPLETES, INFINITIVE)
        && context.so_far & THREAT != 0
        && !clause.has(SIDE | MODAL | NOT | BY);
    let can_finish =
        is_told_threat || ends_line && clause.has(CAN) && clause.has(AT_ONCE | NUMBER | COMPLETES);
    let lacks_mark = clause.has_verb(NEEDS)
        && !clause.cells(LINE).is_empty()
        && (ends_line || clause.number() == Some(1) || clause.has(SO_FAR));
    let lacks_cell = clause.has_all(NEEDS | CELL)
        && (is_for_line && !clause.has(MOVE)
            || clause.has_verb(NEEDS)
                && (clause.has(NUMBER) || clause.has_word(SIDE, RECEIVER) && !clause.has(MARK)));
    // «Им остаётся достроить строку».
    let is_left = clause.has_word(IS, YET)
        && clause.has(INFINITIVE)
        && clause.has_word(SIDE, RECEIVER)
        && !context.has_moved
        && !clause.has(THEN | NOT);
    let is_wanted = clause.has(WANTS | NEEDS) || is_left && clause.has(ONLY) && clause.has(TAKES);
    let is_wish = is_wanted
        && clause.has(CELL)
        && !clause.has(VERDICT | NOT | PERSON | SINGLE | BY)
        && !clause.has_verb(MOVING);
    match clause.has(THREAT) {
        true if clause.has_word(THREAT, NOUN | ADJECTIVE) => Some(Way::Noun),
        true => Some(Way::Verb),
        _ if has_quick_win && !clause.has(CELL)
            || has_finishes
            || is_for_line && is_about_to
            || can_finish =>
        {
            Some(Way::Aim)
        }
        _ if lacks_mark || lacks_cell || is_left && clause.has(COMPLETES) && clause.has(LINE) => {
            Some(Way::Need)
        }
        _ => (is_wish || wants_line).then_some(Way::Wish),
    }
}

/// Whether the threat is said to be there now, and is not wished for, past or dealt with.
fn is_present(clause: &Clause, context: &Context, way: Way) -> bool {
    let is_dealt_with = clause.has(FORK)
        && !(clause.has_pair(UNDER, THREAT) && clause.has(MAKES) && context.has_move_for(clause))
        || clause.has_verb(THROUGH)
        || clause.has(GOOD) && !clause.has(CELL | SIDE)
        || clause.has(BLOCK | SAVES | LOSS | MISSES | MUST | ANSWERS | ORDER | FREE | ENDS)
        || way == Way::Noun
            && clause.has(PLAYS | TAKES)
            && !clause.has(MAKES | INFINITIVE | UNDER)
            && !clause.has(LINE);
    let is_wished = (clause.has(WANTS) && !clause.has(AT_ONCE) || clause.has(CAN) && !clause.is_denied())
        && !matches!(way, Way::Aim | Way::Wish)
        || clause.has_word(NEEDS, ADJECTIVE) && clause.has(INSTEAD)
        || clause.has_all(THREAT | NEEDS)
        || clause.has_word(THREAT, INFINITIVE) && !clause.has(FUTURE | NOT | BY) && !context.has_moved
        || clause.has_all(MAKES | INFINITIVE) && !clause.has(SIDE | CELL);
    // One that was made may have been blocked since.
    let is_fresh = !clause.has_word(THREAT | IS | MAKES, PAST)
        || clause.has(ORDINAL | STANDS | NOT | YET | DEED | AIMS) && !clause.has_word(IS, PAST)
        || clause.has(MAKES) && context.has_move_for(clause);
    let is_vague = clause.has(CORNER | EDGE | NEAR) && !clause.has(CELL);
    !(is_dealt_with || is_wished || clause.has(PAST) && !is_fresh && way != Way::Need || is_vague)
}

pub(super) fn stated(clause: &Clause, context: &Context) -> Reading {
    let way = way(clause, context).filter(|&way| is_present(clause, context, way))?;
    let (side, is_denied) = (threatener(clause, context, way), clause.is_denied());
    let (played, at) = threatened_cells(clause, context, way)?;
    if way == Way::Wish && at.is_empty() {
        unless(clause.cells(LINE).is_empty() || is_denied)?;
        let line = Statement::Threats { side: Some(side?), at, line: clause.cells(LINE), is_denied };
        return says_either(line, &[exactly(0, Things::Threats(side))]);
    }
    if way == Way::Wish {
        let good = [Worth::Right, Worth::Fork].map(|worth| rating(clause, side, at, worth));
        let block = Statement::Threats { side: None, at, line: Cells::NONE, is_denied };
        unless(is_denied || clause.second_cells().is_some())?;
        let wish = Claim {
            others: vec![good[0], good[1], block],
            ..Statement::WouldWin { side: side?, cell: at.only()? }.into()
        };
        return Some(vec![wish, Statement::Mentions(at).into()]);
    }
    let named_line =
        clause.tokens.iter().filter(|word| word.is(LINE)).fold(Cells::NONE, |all, word| all | word.cells);
    let line = if at.is_empty() || at.len() == 1 && clause.has(COMPLETES) { named_line } else { Cells::NONE };
    let mut claims: Vec<Claim> =
        played.map(|cell| moves::plays(clause, side.or(context.actor(clause)), cell)).into_iter().collect();
    let is_bare = at.is_empty() && line.is_empty();
    if clause.has(ONLY)
        && clause.has(MOVE | THIS)
        && is_bare
        && !is_denied
        && !clause.has(NUMBER | HAS)
        && context.has_move_for(clause)
    {
        return Some(vec![worth::ends_nothing()]);
    }
    let is_of_board = clause.has(SIDE | HERE | NOBODY | YET | BOARD | THEN | THIS)
        || context.has_moved
        || context.is_caption
        || played.is_some();
    unless(
        is_bare
            && (!is_of_board && clause.has(UNKNOWN) && !clause.has(IS | MAKES | NOT | EACH)
                || context.has_unknown_side(clause) && !clause.has(NUMBER)),
    )?;
    unless(is_denied && clause.has(OTHER | ORDINAL))?;
    if is_denied && is_bare {
        unless(clause.has_word(THREAT, AGAINST) && side.is_none() && !clause.has(HERE | SO_FAR | NOBODY))?;
        // "No second threat", «в столбцах угроз нет».
        unless(
            clause.has_pair(ADJECTIVE, THREAT)
                || clause.number() > Some(1)
                || clause.has(LINE) && !clause.has(COMPLETES),
        )?;
        let is_of_both = (clause.has_word(NOBODY, PERSON) || clause.has(BOARD)) && !clause.has(SIDE)
            || clause.has_all(NAMED_SIDE);
        let sides = if is_of_both { Mark::BOTH.map(Some).to_vec() } else { vec![side] };
        claims.extend(sides.into_iter().map(|side| exactly(0, whose_threats(clause, context, side)).into()));
        return Some(claims);
    }
    // In «два крестика грозят» the number is of something else.
    let is_of_marks = clause.has_pair(NUMBER, MARK | NAMED_SIDE | CORNER | THIS | UNDER | MAKES)
        && !clause.has_pair(NUMBER, HAS)
        || clause.has_pair(NUMBER, MOVE) && !clause.has(COMPLETES)
        || clause.has_pair(NUMBER, LINE) && (clause.number() == Some(1) || !clause.has(SIDE));
    if let Some(number) = clause.number().filter(|_| {
        !is_of_marks
            && way != Way::Need
            && !is_denied
            && (line.is_empty() || clause.precedes(THREAT, NUMBER) && clause.precedes(NUMBER, LINE))
    }) {
        if clause.has_word(NUMBER, EACH) && is_bare && side.is_none() && clause.has(HAS) {
            return each_has(number, Things::Threats);
        }
        claims.push(counted(clause, context, side, number, is_of_board || !is_bare)?.into());
        if is_bare {
            return Some(claims);
        }
    }
    // «Ход C3 создаёт угрозу».
    if is_bare && played.is_some() && clause.has(MAKES) && !clause.has(UNKNOWN | MANY) {
        claims.push(at_least(1, Things::NewThreats).into());
        return Some(claims);
    }
    unless(
        is_bare
            && (side.is_none() || clause.has(WANTS) || clause.has(UNKNOWN) && !clause.has(WIN | COMPLETES)),
    )?;
    if clause.has_pair(ONLY, ON | CELL) && !at.is_empty() && !is_denied {
        claims.push(exactly(at.len(), Things::Threats(side)).into());
    }
    // «Метят в угол» may be a plan, if nothing is threatened yet.
    let plan = clause.has(AIMS).then(|| exactly(0, Things::Threats(side)));
    // A side that the clause does not name may have been guessed wrong.
    let anyones = (!clause.has(NAMED_SIDE) && side.is_some() && !at.is_empty() && !is_denied)
        .then_some(Statement::Threats { side: None, at, line, is_denied });
    claims.push(Claim {
        others: plan.into_iter().chain(anyones).collect(),
        ..Statement::Threats { side, at, line, is_denied }.into()
    });
    Some(claims)
}

fn counted(
    clause: &Clause,
    context: &Context,
    side: Option<Mark>,
    number: usize,
    is_of_board: bool,
) -> Option<Statement> {
    let is_in_mind = context.has_move_for(clause);
    // «Угроз две» counts them, and «две угрозы» may only name a topic.
    let is_told = clause.has(IS | MAKES) || !clause.has(UNKNOWN);
    unless(
        !(is_of_board || is_told && (is_in_mind || clause.precedes(THREAT, NUMBER))) || clause.has(OTHER),
    )?;
    // «Крестики создают две угрозы» may be a move to come, and «нолики видят две угрозы» are not theirs.
    unless((clause.has(FUTURE | WANTS) || clause.has(MAKES) && !clause.has(PAST | CELL)) && !is_in_mind)?;
    unless(clause.has(DEED) && clause.subject().is_some() && !clause.has(MAKES | HAS))?;
    // "A3 makes two threats" and "one threat is at C1" do not rule out another.
    let is_one_of = number == 1
        && clause.precedes(NUMBER, CELL | LINE | UNKNOWN)
        && !clause.precedes(HAS, NUMBER)
        && !clause.precedes(THREAT, NUMBER);
    let may_be_more = (clause.has(MAKES) && number > 1 || is_one_of) && !clause.has(ONLY);
    Some(Statement::Count { things: whose_threats(clause, context, side), number, may_be_more })
}

/// Those that a move makes are the mover's.
fn whose_threats(clause: &Clause, context: &Context, side: Option<Mark>) -> Things {
    let is_by_move = clause.has(MAKES)
        && (context.has_move_for(clause) || clause.has(CELL))
        && (!clause.has(SIDE) || clause.has_all(THIS | MOVE));
    if is_by_move { Things::NewThreats } else { Things::Threats(side) }
}

/// The move that makes the threat, if the clause names one, and the cells that are threatened.
fn threatened_cells(clause: &Clause, context: &Context, way: Way) -> Option<(Option<Cell>, Cells)> {
    let (first, second) = (cells_of(clause, context), clause.second_cells());
    // «Диагональ от C1 к A3», «против нолика на B2».
    unless(
        second.is_some() && clause.precedes(LINE, CELL)
            || clause.has_word(SIDE, AGAINST) && clause.has(CELL | SINGLE) && clause.has(UNKNOWN),
    )?;
    // «Вместе с ноликом A3 угрожает…».
    unless(clause.has_pair(UNDER, SINGLE) && second.is_none() && clause.precedes(CELL, THREAT))?;
    // «A3 с угрозой на B3», «ход A1 слабее: угроза одна».
    let names_move =
        clause.has_pair(UNDER, THREAT | NUMBER) || way == Way::Noun && clause.precedes(MOVE, CELL);
    if names_move && clause.precedes(CELL, THREAT) {
        return Some((Some(first.only()?), second.unwrap_or(Cells::NONE)));
    }
    if !clause.has(MAKES) && way != Way::Verb || clause.has(HAS | IS) && way == Way::Noun || way == Way::Need
    {
        return Some((None, second.filter(|_| clause.precedes(CELL, PREDICATE)).unwrap_or(first)));
    }
    // «Угрозу создаёт ход A3».
    let is_move_last = clause.has(MAKES) && clause.precedes(THREAT, MOVE) && clause.precedes(MOVE, CELL);
    if !clause.precedes(CELL, THREAT) && !is_move_last {
        // "X makes a threat at A3" may name the move.
        let is_move_known =
            context.has_moved || !clause.has(SIDE) && (context.has_move_for(clause) || clause.has(THIS));
        unless(clause.has(MAKES) && first.len() == 1 && !is_move_known && !clause.has(PAST | LINE))?;
        return Some((None, first));
    }
    // «Ход A3 грозит…», «на C3 крестики грозят…», «крестики на A1 и B1 грозят…».
    match clause.has(MAKES)
        || clause.precedes(MOVE | MOVING | SINGLE, THREAT)
        || clause.subject().is_none() && !clause.has_pair(ON, CELL)
    {
        true => Some((Some(first.only()?), second.unwrap_or(Cells::NONE))),
        false if second.is_none() && clause.precedes(CELL, SIDE) => Some((None, first)),
        false => Some((None, second.unwrap_or(Cells::NONE))),
    }
}

/// «Угроза крестиков» is X's, and «крестикам грозит…» is O's. Of «крестики видят угрозу» there is no telling.
fn threatener(clause: &Clause, context: &Context, way: Way) -> Option<Mark> {
    // «Нолики получают две угрозы» may be on either end of them.
    let may_receive = clause.has_word(MAKES, RECEIVER) && !context.has_move_for(clause);
    let actor =
        context.actor(clause).filter(|_| (way != Way::Noun || clause.has(MAKES | HAS | YES)) && !may_receive);
    let target = context.side(clause, RECEIVER | AGAINST);
    match way {
        Way::Noun if clause.has_word(THREAT, AGAINST) => {
            context.side(clause, OWNER).or(target.or(context.actor(clause)).map(Mark::other))
        }
        Way::Noun if clause.has_word(THEY, OWNER) => None,
        Way::Noun if clause.has_word(SIDE, AGAINST) => target.map(Mark::other),
        Way::Noun if clause.has(STANDS | MAKES) => context.side(clause, SIDE).filter(|_| !may_receive),
        Way::Noun => context.side(clause, HAS | OWNER).or(actor),
        // The cell may be needed for a block.
        Way::Need if !clause.has(WIN | COMPLETES | LINE) && clause.has(UNKNOWN) => None,
        Way::Need | Way::Aim | Way::Wish => target.or(context.side(clause, HAS | OWNER)).or(actor),
        // "It leaves X threatening both".
        Way::Verb if clause.has(CAN | MAKES) => target.or(actor),
        Way::Verb if clause.subject().is_none() && target.is_some() => target.map(Mark::other),
        Way::Verb => context.side(clause, HAS | OWNER).or(actor).or(target.map(Mark::other)),
    }
}

/// «Не пропустите угрозу на A3» takes the threat for granted. One that was ever there stays while its cell is free.
pub(super) fn mentioned(clause: &Clause, context: &Context) -> Reading {
    unless(clause.has_word(THREAT, AGAINST | INFINITIVE | AIMS) || !clause.has(MUST | ORDER | BLOCK | PAST))?;
    unless(clause.has(MAKES) && !clause.has(PAST) || clause.has(YES | NOBODY | FUTURE | CAN | WANTS))?;
    unless(clause.has(NOT) && !clause.has(BLOCK) || clause.has(IS) && clause.has_verb(THREAT))?;
    let mut after = clause.tokens[clause.position(THREAT)? + 1..]
        .iter()
        .filter(|token| !token.is(OWNER | SQUARE) || token.is(CELL));
    let at = after.next().filter(|next| next.is(ON)).and(after.next()).filter(|next| next.is(CELL))?.cells;
    let actor = context.actor(clause).filter(|_| clause.has(MAKES) || clause.has_verb(THREAT));
    says(Statement::HasThreatened { side: context.side(clause, OWNER).or(actor), at })
}
