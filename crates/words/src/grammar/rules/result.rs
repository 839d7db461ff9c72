//! How the game has ended, or ends under best play.

use super::*;

fn is_about_game(clause: &Clause) -> bool {
    let is_about_all = clause.has(ALL | OTHER)
        && (!clause.has(NAMED_SIDE | ENDS) || clause.has(SAVES | MOVE))
        || clause.has(MOVING) && !clause.has(PAST | COMPLETES) && !clause.has_word(TAKES, IS);
    let is_about_threat = clause.has(THREAT | FORK) && !clause.has_all(SAVES | NOT | AGAINST);
    let is_about_move = clause.has(CELL | CORNER | EDGE | BLOCK | MISSES | MISTAKE) || clause.has_verb(GOOD);
    let is_unsure = clause.has(WANTS | NEEDS | PROVIDED | ORDER | NUMBER | AMONG)
        || clause.has_all(OUT_OF | MOVE)
        || clause.has(RIVAL) && !clause.has_verb(OUTCOME);
    let is_choice = clause.tokens.iter().skip(1).any(|word| word.is(INSTEAD));
    !(is_about_move || is_about_threat || is_about_all && !clause.has(BEST_PLAY) || is_unsure || is_choice)
}

pub(super) fn outcome(clause: &Clause, context: &Context) -> Reading {
    if clause.has_word(BLOCK, NOUN)
        && clause.has_word(NOT, YES)
        && !clause.has(PLACE | THREAT | OTHER | UNKNOWN | INSTEAD)
    {
        // «Защита у ноликов отсутствует».
        return says(result(clause, context, Some(context.side(clause, HAS)?.other()), Cells::NONE, false));
    }
    unless(
        !is_about_game(clause) || (clause.classes & OUTCOME).count_ones() > 1 || clause.has_pair(UNDER, MOVE),
    )?;
    // «Крестики её отбивают».
    unless(
        clause.has_verb(SAVES)
            && clause.has(THIS)
            && !clause.has(BOARD | NOT | CAN)
            && clause.subject().is_some(),
    )?;
    // «При верной игре партия достаётся крестикам».
    if clause.has(BEST_PLAY) && clause.has(BOARD | HERE) && clause.has(MAKES | TAKES) && !clause.has(VERDICT)
    {
        let winner = context.side(clause, RECEIVER)?;
        return says(result(clause, context, Some(winner), Cells::NONE, clause.is_denied()));
    }
    let word = clause.find(if clause.has(SAVES) && !clause.has(DRAW | WIN) { SAVES } else { OUTCOME });
    let word = word.or(clause.find(COMPLETES).filter(|_| clause.has(LINE)))?;
    let is_denied = clause.is_denied();
    // "X's win is gone", "X cannot win on the diagonal".
    unless(
        !is_stated(clause, context, word.classes)
            || clause.has_pair(OWNER, OUTCOME) && clause.has_pair(OUTCOME, IS),
    )?;
    unless(
        is_denied
            && (!clause.cells(LINE).is_empty()
                || context.sentence & INSTEAD != 0 && word.is(SAVES) && word.is(NOUN)),
    )?;
    if word.is(DRAW) {
        // "While you draw that".
        unless(
            clause.has_pair(UNKNOWN, DRAW) && clause.is_denied()
                || clause.has_pair(WE, DRAW) && clause.has_pair(DRAW, THIS | UNKNOWN)
                || clause.has_pair(DRAW, BOARD),
        )?;
        return draw(clause, context);
    }
    let is_line_named = word.is(COMPLETES) || word.is(WIN) && (!clause.has(UNKNOWN) || clause.has(COMPLETES));
    let line = if is_line_named { clause.cells(LINE) } else { Cells::NONE };
    if word.is(WIN | COMPLETES) && !clause.has(SIDE) && is_denied {
        if clause.has(NOBODY) && clause.has(PAST | YET)
            || word.is(NOUN)
                && !clause.has(CAN | MAKES | UNKNOWN | FUTURE)
                && (word.is(COMPLETES) || word.is(PERSON))
        {
            return says(Statement::NobodyHasWon)
                .filter(|_| clause.has(PERSON) || context.so_far & SIDE == 0);
        }
        if clause.has_word(NOBODY, PERSON) {
            return says(result(clause, context, None, line, false));
        }
    }
    let owner = context
        .side(clause, RECEIVER | HAS)
        .or(context.side(clause, OWNER).filter(|_| !clause.has(THREAT | FORK)));
    let is_owned = word.is(NOUN | ADJECTIVE)
        || (word.is(INFINITIVE | SAVES) || clause.has(IS)) && clause.subject().is_none();
    let side = owner.filter(|_| is_owned).or(context.actor(clause))?;
    // «Ещё не выиграли» is about now, and «не собрали линию» too.
    unless(is_denied && (clause.has(PAST | AT_ONCE | SO_FAR) || word.is(COMPLETES)))?;
    let winner = if word.is(LOSS | SAVES) { side.other() } else { side };
    says(result(clause, context, Some(winner), line, is_denied != word.is(SAVES)))
}

/// Whether a word of these classes tells the outcome, and does not only name it.
fn is_stated(clause: &Clause, context: &Context, word: Classes) -> bool {
    let is = |classes: Classes| word & classes != 0;
    // «Победа» needs a verb that gives it, and «выиграть» one that allows it.
    let is_given = clause.has(MAKES)
        || clause.subject().is_none() && (clause.has(ENDS | BEST_PLAY | IS) || !clause.has(DEED));
    let is_allowed = !clause.has(MUST)
        && (clause.has(CAN | FUTURE)
            || clause.has(RECEIVER)
                && (clause.is_denied() && !clause.has(UNKNOWN) || is(LOSS) && clause.has(YET)));
    let lacks_verb = is(NOUN)
        && (clause.has(UNKNOWN) && !is_given
            || clause.tokens.last().is_some_and(|last| last.is(UNKNOWN))
                && !clause.has(MAKES | ENDS | BEST_PLAY))
        || is(INFINITIVE) && !is(BY) && !is_allowed && !clause.has(BEST_PLAY)
        || is(NOUN) && is(SAVES) && !clause.has(IS | HAS | NOT)
        || is(ADJECTIVE) && !clause.has(BOARD | RECEIVER | ENDS | BEST_PLAY);
    let is_chance = clause.has(CAN)
        && !clause.is_denied()
        && !is(SAVES | DRAW)
        && (clause.has(AGAINST) || !clause.has(BEST_PLAY));
    // "X wins with three in a row".
    let is_rule = is(WIN)
        && (clause.has(LINE) && clause.cells(LINE).is_empty() && !clause.has(PAST)
            || is(NOUN) && clause.has(SINGLE));
    // «Заполнили строку» may be with the other side's marks.
    let is_weak =
        is(TAKES) && (clause.has(UNKNOWN | ORDINAL) || !clause.has(PAST) && context.so_far & WIN == 0);
    let is_to_come = is(COMPLETES)
        && !clause.has(PAST | HAS | NOT)
        && !context.has_moved
        && context.so_far & WIN == 0
        && !clause.has(THEN | BEST_PLAY);
    // "X threatens to fill C1 and win".
    let is_aim =
        context.previous & (THREAT | WANTS) != 0 && clause.has(AND) && !clause.has(SIDE) && !is(DRAW);
    !(lacks_verb || is_chance || is_rule || is_weak || is_to_come || is_aim)
}

fn draw(clause: &Clause, context: &Context) -> Reading {
    // Whoever can draw does not lose.
    if let Some(side) = context.actor(clause).or(context.side(clause, RECEIVER)).filter(|_| clause.has(CAN)) {
        return says(result(clause, context, Some(side.other()), Cells::NONE, !clause.is_denied()));
    }
    let is_plain = !clause.has(UNKNOWN | ONLY) && (context.so_far == 0 || clause.has(IS))
        || clause.tokens.len() == 2 && clause.has_pair(UNKNOWN, DRAW);
    let is_of_board = clause.has(BEST_PLAY | HERE | THEN | BOARD | THIS | ENDS | FUTURE | SIDE | MAKES);
    unless(!(is_plain || is_of_board || context.has_moved || context.is_caption) || clause.has(NOBODY))?;
    says(result(clause, context, None, Cells::NONE, clause.is_denied()))
}

/// «Партия окончена», «…в пользу крестиков», «линии нет».
pub(super) fn end(clause: &Clause, context: &Context) -> Reading {
    unless(!is_about_game(clause) || clause.has(VERDICT | UNKNOWN | MARK | MAKES))?;
    if !clause.has(ENDS) || !clause.has(BOARD | BEST_PLAY) {
        unless(
            !clause.is_denied()
                || !clause.has(LINE)
                || !clause.cells(LINE).is_empty()
                || clause.has(SIDE | PREDICATE | ON),
        )?;
        return says(Statement::NobodyHasWon).filter(|_| clause.has(PERSON) || context.so_far & SIDE == 0);
    }
    if let Some(side) = context.side(clause, RECEIVER) {
        return says(result(clause, context, Some(side), Cells::NONE, clause.is_denied()));
    }
    unless(clause.has(FUTURE | INFINITIVE | THEN | BEST_PLAY))?;
    says(Statement::Over(!clause.is_denied()))
}

fn result(
    clause: &Clause,
    context: &Context,
    winner: Option<Mark>,
    line: Cells,
    is_denied: bool,
) -> Statement {
    // Unknown words may name a condition or another game: "one slip and O loses", «в финале победили нолики».
    let Context { sentence, so_far, .. } = *context;
    let is_outcome = clause.has(AND) && so_far != 0 && context.turn.is_none();
    let is_qualified = (clause.has(UNKNOWN) && !clause.has(CAN | NOT) || is_outcome)
        && !context.has_move_for(clause)
        || sentence & (OTHER | UNREAL) != 0
        || sentence & (ALL | ENDS) == ALL;
    let is_qualified = is_qualified && sentence & BEST_PLAY == 0 || !line.is_empty() && !clause.has(PAST);
    let may_need_mistake = (clause.classes | context.previous & so_far) & (BEST_PLAY | RESUMES) == 0
        && !clause.has_all(NOT | CAN)
        && !clause.has_word(NOT, YES)
        && (context.unsure_for > 0 || is_qualified);
    Statement::Result { winner, line, is_denied, may_need_mistake }
}
