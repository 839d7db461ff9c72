//! Moves that are played.

use super::*;

pub(super) fn read(reading: &mut Reading, clause: &Clause) -> Option<()> {
    let (has, has_moved) = (|classes| clause.has(classes), reading.context.has_moved);
    let cell = reading.cells.only()?;
    unless(reading.is_denied || has(WANTS | NEEDS | STANDS | FULL | VERDICT & !COMPLETES))?;
    unless(clause.has_verb(THREAT) || clause.precedes(THREAT, CELL) || has(CAN) && !has(THEN))?;
    let side = reading.mover();
    // «На A3 крестики ответят C1».
    if let Some(second) = clause.second_cells() {
        unless(!clause.precedes(CELL, ANSWERS))?;
        reading.plays(side.map(Mark::other), cell);
        reading.said.last_mut()?.link = Link::Branches;
        return reading.plays(side, second.only()?);
    }
    // "X plays A3, O A2".
    let is_elliptic = has_moved && reading.follows(MOVING | BLOCK) && !has(PREDICATE | SINGLE);
    let is_named = has(MOVE) && (!has(UNKNOWN) || has(ORDINAL | IF | SUPPOSE | OWNER));
    let side = side.or(reading.side_as(RECEIVER).filter(|_| is_elliptic && reading.follows(MUST | RECEIVER)));
    unless(!(has(MOVING | AFTER) || is_named || is_elliptic && has(SIDE) && side.is_some()))?;
    // «Нолики уже заняли центр» tells where a mark is.
    let is_in_sequence = has_moved || has(THEN | IF | SUPPOSE | ORDINAL);
    let is_all_said = reading.context.is_alone && !has(BOARD | UNKNOWN);
    unless(clause.has_all(TAKES | PAST) && (has(YET | SINGLE) || is_all_said) && !is_in_sequence)?;
    reading.plays(side, cell);
    if has(MUST) && !has(IF) {
        reading.rates(side, Cells::NONE, if has(ONLY) { Worth::Only } else { Worth::Forced });
    }
    Some(())
}

/// Notes what a clause that was not understood may have done to the board.
pub(super) fn pass_over(reading: &mut Reading, clause: &Clause) {
    let (has, has_moved) = (|classes| clause.has(classes), reading.context.has_moved);
    let is_in_mind = reading.context.has_move_in_mind;
    let cells = clause.cells(CELL) | clause.second_cells().unwrap_or(Cells::NONE);
    let is_player = clause.subject().is_some_and(|word| word.is(NAMED_SIDE) && !word.is(SINGLE));
    let has_unknown_verb = is_player && !has(PREDICATE | NOT);
    // «Центр хвалят все учебники» plays nothing.
    let may_place = has(COORDINATE | NAMED_SIDE | MARK | MOVING | MOVE | BLOCK | IF | SUPPOSE | CAN | WANTS);
    let is_idle = !may_place && !has(REPORT) && has(UNKNOWN | NOBODY);
    let is_vague_mark = has(NAMED_SIDE | MARK | NUMBER | AND) && has(CORNER | EDGE | NEAR);
    if let Some(cell) = cells.only().filter(|_| has_unknown_verb && !has(NEAR | WANTS | CAN)) {
        // "X pounces on A3" is likely a move, but not surely enough to be refuted.
        reading.plays(reading.actor, cell);
        reading.said.last_mut().into_iter().for_each(|said| said.is_earnest = false);
    } else if !cells.is_empty() && !is_idle || is_vague_mark {
        reading.context.has_move_in_mind |= cells.len() == 1;
        let is_unplayed = reading.is_denied || clause.has_all(WANTS | COORDINATE) && !has(AND);
        let link = if is_unplayed { Link::Branches } else { reading.link() };
        reading.say_linked(Statement::Mentions(cells), link);
    }
    // What was taken or begun is on the board already.
    let is_history = has(PAST) && has(TAKES | STARTS | NUMBER | MARK) && !has_moved && !has(IF | SUPPOSE);
    let is_history = is_history && (has(SIDE | NUMBER) || !is_in_mind);
    let is_on_board = has(SIDE | SOMEONE | CORNER | EDGE) || has(BLOCK) && has(LINE | THREAT) && !has(IS);
    let moves = clause.has_verb(MOVING | BLOCK | MISTAKE | MISSES) && is_on_board && !reading.is_denied;
    // "O must choose" and «поставим и посмотрим» make no move of their own.
    let is_put_off = (has(MODAL) || clause.has_all(TURN | SOMEONE)) && !has(BLOCK) && !is_in_mind;
    let moves = moves && !is_put_off && clause.tokens.len() > 1;
    if cells.is_empty() && (moves && !is_history || has_moved && has_unknown_verb && has(UNKNOWN)) {
        reading.moves_somewhere(false);
    }
}

impl Reading<'_> {
    /// The side that makes the clause's move: «крестики идут», «ход крестиков на…», «крестикам надо идти».
    pub(super) fn mover(&self) -> Option<Mark> {
        let receiver = self.side_as(RECEIVER).filter(|_| self.clause.has(MUST | INFINITIVE | GOOD));
        let owner = self.side_as(OWNER).filter(|_| self.clause.has(MOVE | AFTER | GOOD | MISTAKE));
        self.actor.or(receiver).or(owner)
    }

    pub(super) fn moves_somewhere(&mut self, blocks: bool) -> Option<()> {
        self.say(Statement::MovesSomewhere { side: self.actor, blocks });
        self.context.has_moved = true;
        Some(())
    }

    pub(super) fn plays(&mut self, side: Option<Mark>, cell: Cell) -> Option<()> {
        let (clause, has_moved) = (self.clause, self.context.has_moved);
        let has = |classes| clause.has(classes);
        // "X plays A3 and then C3" leaves out the reply.
        let is_same_side = has_moved && side.is_some() && side == self.context.subject;
        if is_same_side && (clause.subject().is_none() || has(AT_ONCE)) {
            self.say(Statement::MovesSomewhere { side: side.map(Mark::other), blocks: false });
        }
        // "X takes B2, and if O covers B3…".
        let is_reply = has_moved && side.is_some_and(|side| self.context.subject == Some(side.other()));
        let link = match has(THEN | ANSWERS) {
            _ if has(IF) && is_reply && !self.earlier(IF) => Link::Follows,
            _ if has(INSTEAD | ALL) || has(IF) && (!has(THEN) || has(AND)) => Link::Branches,
            // «Если нолики пойдут на A3, то после C1…».
            false if has(AFTER) && !has(AND) && has_moved && self.follows(IF) => Link::Follows,
            false if has(AFTER | SUPPOSE) || has(BUT) && !has(SIDE) => Link::Branches,
            false if !(has_moved || has(SIDE) && clause.has_all(YET | ORDINAL)) => Link::Loose,
            _ => Link::Follows,
        };
        let (is_past, opens_game) = (has(PAST) && !has(IF | SUPPOSE), has(STARTS | FIRST));
        self.context.note_move();
        self.say_linked(Statement::Plays { side, cell, is_past, opens_game, is_reply: has(ANSWERS) }, link)
    }
}
