//! How the game has ended, or ends under best play.

use super::*;

fn is_about_game(clause: &Clause) -> bool {
    let has = |classes| clause.has(classes);
    let is_about_all = has(ALL) && (!has(NAMED_SIDE) || has(SAVES | MOVE)) || has(MOVING) && !has(PAST);
    let is_about_threat = has(THREAT | FORK) && !clause.has_all(SAVES | NOT | AGAINST);
    let is_about_move = has(CELL | CORNER | EDGE | BLOCK | MISSES | MISTAKE) || clause.has_verb(GOOD);
    let is_about_move = is_about_move || is_about_threat || is_about_all && !has(BEST_PLAY);
    let is_unsure = has(WANTS | NEEDS | PROVIDED | ORDER | RIVAL | NUMBER);
    !is_about_move && !is_unsure && !clause.tokens.iter().skip(1).any(|word| word.is(INSTEAD))
}

pub(super) fn outcome(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, is_denied) = (|classes| clause.has(classes), reading.is_denied);
    unless(!is_about_game(clause) || (clause.classes & OUTCOME).count_ones() > 1)?;
    let word = clause.find(if has(SAVES) && !has(DRAW | WIN) { SAVES } else { OUTCOME });
    let word = word.or(clause.find(COMPLETES).filter(|_| has(LINE)))?;
    // "X's win is gone".
    unless(
        !is_stated(reading, clause, word.classes)
            || clause.is_after(OUTCOME, OWNER) && clause.is_before(OUTCOME, IS),
    )?;
    let is_line_named = word.is(COMPLETES) || word.is(WIN) && (!has(UNKNOWN) || has(COMPLETES));
    let line = if is_line_named { clause.cells(LINE) } else { Cells::NONE };
    // "X cannot win on the diagonal".
    unless(is_denied && !clause.cells(LINE).is_empty())?;
    if word.is(DRAW) {
        return draw(reading, clause);
    }
    if word.is(WIN | COMPLETES) && !has(SIDE) && is_denied {
        if has(NOBODY) && has(PAST | YET)
            || word.is(NOUN) && word.is(COMPLETES) && !has(CAN | MAKES | UNKNOWN)
        {
            return reading.say(Statement::NobodyHasWon);
        }
        if clause.has_word(NOBODY, SOMEONE) {
            return reading.result(None, line, false);
        }
    }
    let owner = reading.side_as(RECEIVER | HAS).or(reading.side_as(OWNER).filter(|_| !has(THREAT | FORK)));
    let side = owner
        .filter(|_| {
            word.is(NOUN | ADJECTIVE)
                || (word.is(INFINITIVE | SAVES) || has(IS)) && clause.subject().is_none()
        })
        .or(reading.actor)?;
    // «Ещё не выиграли» is about now, and «не собрали линию» too.
    let is_of_now = has(PAST | AT_ONCE) || has(SO_FAR) || word.is(COMPLETES);
    unless(is_denied && is_of_now)?;
    let winner = if word.is(LOSS | SAVES) { side.other() } else { side };
    reading.result(Some(winner), line, is_denied != word.is(SAVES))
}

/// Whether a word of these classes tells the outcome, and does not only name it.
fn is_stated(reading: &Reading, clause: &Clause, word: Classes) -> bool {
    let (has, is) = (|classes| clause.has(classes), |classes: Classes| word & classes != 0);
    let is_any_line = has(LINE) && clause.cells(LINE).is_empty();
    // «Победа» needs a verb that gives it, and «выиграть» one that allows it.
    let is_got = has(MAKES) && !clause.is_after(OUTCOME, UNKNOWN);
    let is_given = if clause.subject().is_some() { is_got } else { has(MAKES | ENDS | BEST_PLAY | IS) };
    let is_allowed = !has(MUST) && (has(CAN | FUTURE) || reading.is_denied && has(RECEIVER));
    let lacks_verb = is(NOUN) && has(UNKNOWN) && !is_given
        || is(INFINITIVE) && !is_allowed && !has(BEST_PLAY)
        || is(ADJECTIVE) && !has(BOARD | RECEIVER | ENDS);
    let is_forced = has(BEST_PLAY) && !has(UNKNOWN | AGAINST);
    let is_chance = has(CAN) && !reading.is_denied && !is(SAVES | DRAW) && !is_forced;
    // "X wins with three in a row".
    let is_rule = is(WIN) && (is_any_line && !has(PAST) || is(NOUN) && has(SINGLE));
    // «Заполнили строку» may be with the other side's marks.
    let is_weak = is(TAKES) && has(UNKNOWN | ORDINAL);
    let is_to_come = is(COMPLETES) && !has(PAST | HAS | NOT) && !reading.context.has_moved;
    // "X threatens to fill C1 and win".
    let is_aim = reading.follows(THREAT | WANTS) && has(AND) && !has(SIDE);
    !(lacks_verb || is_chance || is_rule || is_weak || is_to_come || is_aim)
}

fn draw(reading: &mut Reading, clause: &Clause) -> Option<()> {
    // Whoever can draw does not lose.
    if let Some(side) = reading.actor.or(reading.side_as(RECEIVER)).filter(|_| clause.has(CAN)) {
        return reading.result(Some(side.other()), Cells::NONE, !reading.is_denied);
    }
    let is_plain = !clause.has(UNKNOWN) || clause.tokens.len() == 2 && clause.is_after(DRAW, UNKNOWN);
    let is_of_board = clause.has(BEST_PLAY | HERE | THEN | BOARD | THIS | ENDS | FUTURE | SIDE | MAKES);
    let is_in_play = reading.context.has_moved || reading.context.is_caption;
    unless(!is_plain && !is_of_board && !is_in_play || clause.has(NOBODY))?;
    reading.result(None, Cells::NONE, reading.is_denied)
}

/// «Партия окончена», «…в пользу крестиков», «линии нет».
pub(super) fn end(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let has = |classes| clause.has(classes);
    unless(!is_about_game(clause) || has(VERDICT | UNKNOWN | MARK | MAKES))?;
    if !clause.has_all(ENDS | BOARD) {
        unless(!reading.is_denied || !has(LINE) || !clause.cells(LINE).is_empty() || has(SIDE | PREDICATE))?;
        return reading.say(Statement::NobodyHasWon);
    }
    if let Some(side) = reading.side_as(RECEIVER) {
        return reading.result(Some(side), Cells::NONE, reading.is_denied);
    }
    unless(has(FUTURE | INFINITIVE | THEN))?;
    reading.say(Statement::Over(!reading.is_denied))
}

impl Reading<'_> {
    fn result(&mut self, winner: Option<Mark>, line: Cells, is_denied: bool) -> Option<()> {
        // Unknown words may name a condition or another game: "one slip and O loses", «в финале победили нолики».
        let has = |classes| self.clause.has(classes);
        let Context { sentence, so_far, has_move_in_mind, .. } = *self.context;
        let is_outcome = has(AND) && so_far != 0 && so_far & (OUTCOME | TURN | THREAT | CELL) == 0;
        let is_qualified = (has(UNKNOWN) || is_outcome) && !has_move_in_mind || sentence & ALL != 0;
        let is_qualified = is_qualified && sentence & BEST_PLAY == 0 || !line.is_empty() && !has(PAST);
        let may_need_mistake = !has(BEST_PLAY | RESUMES) && (self.context.unsure_for > 0 || is_qualified);
        // «A3 проигрывает, а при правильной игре ничья», «а ведь была ничья».
        let is_contrast = self.follows(OUTCOME | MISTAKE) || self.context.is_first_clause && has(AND | BUT);
        let looks_back = has(BEST_PLAY) && is_contrast && !has(THEN) || self.clause.has_word(IS, PAST);
        let link = if looks_back { Link::Branches } else { self.link() };
        self.say_linked(Statement::Result { winner, line, is_denied, may_need_mistake }, link)
    }
}
