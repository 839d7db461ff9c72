//! What earlier words leave for later ones to refer to: "they", «мы», «туда», "this move".

use engine::{Cells, Mark};

use super::Setting;
use super::class::*;
use super::clause::Clause;
use super::tokens::Token;
use crate::statement::{Rating, Statement, Things, Worth};

#[derive(Default)]
pub(super) struct Context {
    /// The side that "they" means.
    pub(super) they: Option<Mark>,
    /// The side that the reader plays.
    we: Option<Mark>,
    /// The side that acted in the last clause of this sentence.
    pub(super) subject: Option<Mark>,
    /// The cell that «туда» means.
    pub(super) there: Cells,
    /// What the moves that were counted last are worth.
    pub(super) counted: Option<Worth>,
    /// Whether "four of them" would be moves.
    pub(super) is_counting_moves: bool,
    /// Every class of this sentence, of its clauses so far, of the last clause, and of the sentence before.
    pub(super) sentence: Classes,
    pub(super) so_far: Classes,
    pub(super) previous: Classes,
    pub(super) before: Classes,
    /// Whether this sentence has named a move.
    pub(super) has_moved: bool,
    /// Whether "this" may be a move.
    is_move_in_mind: bool,
    /// Whether "the move" has been named, however long ago.
    pub(super) has_named_move: bool,
    /// For how many more sentences words that were not understood may have told of a mistake.
    pub(super) unsure_for: u8,
    /// The side that was said to be on the move, until a move is named.
    pub(super) turn: Option<Mark>,
    pub(super) is_caption: bool,
    /// Whether this sentence sets up a position where there was none.
    pub(super) sets_up: bool,
}

impl Context {
    pub(super) fn new(setting: Setting) -> Context {
        let is_caption = setting == Setting::Block;
        Context { is_caption, is_move_in_mind: is_caption, ..Context::default() }
    }

    pub(super) fn start_sentence(&mut self, classes: Classes) {
        (self.subject, self.has_moved) = (None, false);
        (self.before, self.sentence, self.so_far) = (self.sentence, classes, 0);
        // "Suppose not".
        self.unsure_for =
            if classes & (SUPPOSE | NOT) == SUPPOSE | NOT { 2 } else { self.unsure_for.saturating_sub(1) };
        self.has_named_move |= self.is_move_in_mind;
        self.is_move_in_mind |= self.has_named_move && classes & RESUMES != 0;
        // After «многие ходят в угол», "this" may be what they do.
        let is_vague_move = classes & (GENERAL | PERSON) != 0 && classes & CELL == 0 && classes & MOVING != 0;
        self.is_move_in_mind &= !(is_vague_move && classes & (GENERAL | CORNER | EDGE) != 0);
    }

    /// Whether there is a move that the clause's "this" or "the move" may mean.
    pub(super) fn has_move_for(&self, clause: &Clause) -> bool {
        self.is_move_in_mind || clause.has(MOVE) && (self.has_named_move || clause.has(THIS))
    }

    fn side_of(&self, token: &Token) -> Option<Mark> {
        match token.classes & SIDE {
            CROSSES => Some(Mark::X),
            NOUGHTS => Some(Mark::O),
            THEY => self.they,
            WE => self.we,
            RIVAL => self.we.map(Mark::other),
            _ => None,
        }
    }

    /// The first side that the clause names in one of these roles.
    pub(super) fn side(&self, clause: &Clause, roles: Classes) -> Option<Mark> {
        clause
            .tokens
            .iter()
            .filter(|token| token.is(SIDE) && token.is(roles))
            .find_map(|token| self.side_of(token))
    }

    /// Whether a side is named that cannot be told: «соперник» with nothing to go by.
    pub(super) fn has_unknown_side(&self, clause: &Clause) -> bool {
        clause.tokens.iter().any(|token| token.is(RIVAL) && self.side_of(token).is_none())
    }

    /// The side that acts. A verb with none of its own has that of the clause before.
    pub(super) fn actor(&self, clause: &Clause) -> Option<Mark> {
        // "They" may be either side in or after a condition: «а если они закроются», «если играть точно, они…».
        let may_be_either = clause.has(IF) && (self.has_moved || self.before & IF != 0)
            || self.so_far != 0 && self.previous & (IF | BEST_PLAY) == IF | BEST_PLAY;
        match clause.subject() {
            Some(token) if token.is(THEY) && may_be_either => None,
            Some(token) => self.side_of(token),
            None if clause.has_word(SIDE, RECEIVER) && clause.has(MODAL) => None,
            // «Выбирать им не приходится: грозит A2».
            None if clause.has(DASH | THEN) && clause.has(THREAT)
                || self.previous & SINGLE != 0 && self.previous & MOVING == 0
                || clause.has_pair(LINE, IS)
                || clause.precedes(CELL, THREAT | VERDICT | ENDS) && !clause.has(ON) =>
            {
                None
            }
            None if clause.has(THIS | PERSON | MOVE | ANSWERS | WHICH | IF) => None,
            // «…, а проигравший ушёл»: an unknown word before the verb may be its subject.
            None if clause.has(CONTRAST) && clause.precedes(UNKNOWN, PREDICATE) => None,
            None if self.has_moved && clause.has_all(BLOCK | CELL) && !clause.has(AND | INFINITIVE) => None,
            None => self.subject.filter(|_| clause.has_verb(PREDICATE | MAKES | MODAL) || clause.has(BY)),
        }
    }

    /// The side that makes the clause's move: «крестики идут», «ход крестиков на…», «крестикам надо идти».
    pub(super) fn mover(&self, clause: &Clause) -> Option<Mark> {
        let receiver =
            self.side(clause, RECEIVER).filter(|_| clause.has(MUST | CAN | INFINITIVE | GOOD | MOVING));
        let owner = self.side(clause, OWNER).filter(|_| clause.has(MOVE | AFTER | GOOD | MISTAKE));
        if clause.subject().is_some() {
            self.actor(clause)
        } else {
            receiver.or(self.actor(clause)).or(owner)
        }
    }

    /// Takes in a clause that has been read, with the likeliest meaning of each thing that it says.
    pub(super) fn note(&mut self, clause: &Clause, statements: impl Iterator<Item = Statement>) {
        self.note_sides(clause);
        let mut is_understood = false;
        for statement in statements {
            is_understood |= statement.can_be_false();
            self.note_statement(statement);
        }
        if clause.has(CELL) || !clause.cells(LINE).is_empty() {
            self.there = clause.cells(CELL).only().into_iter().collect();
        }
        self.is_counting_moves |= clause.has(MOVE | SQUARE);
        if !is_understood {
            let is_done = clause.has(DEED | MOVING)
                && clause.subject().is_some_and(|word| word.is(NAMED_SIDE) && !word.is(SINGLE));
            let may_be_lapse = clause.has(MISTAKE | IF | SUPPOSE) && !clause.has(BEST_PLAY)
                || clause.has(BLOCK | DEED | AFFIRMS) && clause.has(NOT) && clause.has(SIDE | BLOCK)
                || is_done;
            let may_be_move = clause.has(MOVE | BLOCK | MOVING | OTHER) && !clause.has(BEST_PLAY);
            self.unsure_for = self.unsure_for.max(if may_be_lapse { 2 } else { may_be_move.into() });
        }
        (self.previous, self.so_far) = (clause.classes, self.so_far | clause.classes);
    }

    fn note_sides(&mut self, clause: &Clause) {
        let named = self.side(clause, NAMED_SIDE).filter(|_| !clause.has_all(NAMED_SIDE));
        if clause.has(PLAYS_AS) && !clause.has(PERSON | RIVAL) {
            self.we = named;
        }
        let must_act = self.side(clause, RECEIVER).filter(|_| clause.has(MUST));
        // "X blocks and, after O covers B1, forks".
        let outer = self.subject.filter(|_| clause.has(AFTER));
        // «…, между ноликами, …».
        let is_landmark = clause.precedes(NEAR, SIDE) && !clause.has(PREDICATE);
        let is_passing = self.has_moved && clause.has(OUTCOME) || clause.has(UNREAL | WHICH) || is_landmark;
        self.subject = outer.or(self.actor(clause)).or(must_act).filter(|_| !is_passing);
        if clause.has(CORNER | EDGE | SQUARE | MOVE) && !clause.has(CELL | PREDICATE | OWN_MOVE | THEY) {
            // "They" may as well be these.
            self.they = None;
        } else if clause.find(NAMED_SIDE).is_some_and(|word| !word.is(SINGLE)) && !clause.has(THEY) {
            // After "X is on A1, O on B2", "they" could be either.
            let is_second = self.so_far & NAMED_SIDE & !clause.classes != 0;
            let is_listed = clause.has(CELL) && !clause.has(MOVE | TURN) || self.has_moved && clause.has(HAS);
            let is_in_passing = clause.has(UNREAL | WHICH)
                || clause.subject().is_none()
                    && self.they.is_some()
                    && self.they != named
                    && !clause.has(HAS | MOVE | TURN | MODAL);
            self.they = named.filter(|_| !(is_in_passing || is_second && (is_listed || clause.has(NOT))));
        }
    }

    fn note_statement(&mut self, statement: Statement) {
        match statement {
            Statement::Plays { .. } => {
                (self.has_moved, self.is_move_in_mind, self.turn, self.unsure_for) = (true, true, None, 0);
            }
            Statement::Worth(Rating { cells, is_denied, .. }) if cells.len() <= 1 => {
                (self.has_moved, self.is_move_in_mind) = (!is_denied, true);
            }
            // After "A1 and C1 lose", "this" is no one move.
            Statement::Worth(_) => (self.is_move_in_mind, self.unsure_for) = (false, 1),
            Statement::MovesSomewhere { .. } => self.has_moved = true,
            Statement::Marks { may_be_move: true, .. } => {
                (self.has_moved, self.is_move_in_mind) = (true, true)
            }
            Statement::Mentions(cells) => {
                self.is_move_in_mind |= cells.len() == 1;
            }
            Statement::Count { things: Things::Moves(_, worth), number, .. } => {
                self.counted = Some(worth).filter(|_| number > 0);
            }
            Statement::Count { .. } => self.counted = None,
            Statement::Turn(side) => self.turn = Some(side),
            _ => {}
        }
    }
}
