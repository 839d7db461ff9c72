//! What earlier words leave for later ones to refer to: "they", «мы», a verb that is left out.

use engine::{Cells, Mark};

use super::Setting;
use super::class::*;
use super::clause::Clause;
use super::tokens::Token;
use crate::statement::Worth;

#[derive(Default)]
pub(super) struct Context {
    /// The side that "they" means.
    they: Option<Mark>,
    /// The side that the reader plays.
    we: Option<Mark>,
    /// The side that acted in the last clause of this sentence.
    pub(super) subject: Option<Mark>,
    /// The classes of the last clause that said something, in this sentence or the one before.
    pub(super) previous: Classes,
    /// The cell that «туда» means.
    pub(super) there: Cells,
    /// What the moves that were counted last are worth.
    pub(super) counted: Option<Worth>,
    /// Whether "four of them" would be moves.
    pub(super) is_counting_moves: bool,
    /// Every class of this sentence.
    pub(super) sentence: Classes,
    /// And of the one before it.
    pub(super) before: Classes,
    /// Those of its clauses so far.
    pub(super) so_far: Classes,
    /// Whether it gives each side some cells and says no more, so that any verb will do.
    pub(super) sets_up: bool,
    /// Whether a later clause has a verdict with no subject, which this one may supply.
    pub(super) awaits_subject: bool,
    pub(super) is_first_clause: bool,
    /// Whether this sentence has named a move.
    pub(super) has_moved: bool,
    /// Whether "this" may be a move.
    pub(super) has_move_in_mind: bool,
    /// Whether "the move" has been named, however long ago.
    pub(super) has_named_move: bool,
    /// For how many more sentences words that were not understood may have told of a mistake.
    pub(super) unsure_for: u8,
    /// Whether the sentence lists both sides before or after their cells: "X and O are on A1 and B2".
    pub(super) lists_sides: bool,
    /// The side that was said to be on the move, until a move is named.
    pub(super) turn: Option<Mark>,
    /// Whether one clause is all that the paragraph has.
    pub(super) is_alone: bool,
    pub(super) is_caption: bool,
}

impl Context {
    pub(super) fn new(setting: Setting) -> Context {
        let is_caption = setting == Setting::Block;
        Context { is_caption, has_move_in_mind: is_caption, ..Context::default() }
    }

    pub(super) fn start_sentence(&mut self, classes: Classes) {
        (self.subject, self.has_moved, self.is_first_clause) = (None, false, true);
        (self.before, self.sentence, self.so_far) = (self.sentence, classes, 0);
        // "Suppose not".
        let supposes_lapse = classes & SUPPOSE != 0 && classes & NOT != 0;
        self.unsure_for = if supposes_lapse { 2 } else { self.unsure_for.saturating_sub(1) };
        self.has_named_move |= self.has_move_in_mind;
        self.has_move_in_mind |= self.has_named_move && classes & RESUMES != 0;
        // After «многие ходят в угол», "this" may be what they do.
        self.has_move_in_mind &=
            classes & GENERAL == 0 || classes & (MOVING | MOVE | CORNER | EDGE | NUMBER | FORK) == 0;
    }

    /// Takes in what the sentence's later clauses tell about its earlier ones.
    pub(super) fn look_ahead(&mut self, clauses: &[Clause]) {
        let says_more = |clause: &Clause| clause.has(CELL | PREDICATE | MOVE | UNKNOWN | HAS);
        self.lists_sides = clauses.iter().any(|clause| clause.has(NAMED_SIDE) && !says_more(clause));
        let places = |side: Classes| clauses.iter().any(|clause| clause.has_all(side | CELL));
        self.sets_up = places(CROSSES) && places(NOUGHTS) && self.sentence & (VERDICT | THREAT | IF) == 0;
        let lacks_subject = |clause: &Clause| {
            let is_joined = !clause.has(AND) || self.sentence & DASH != 0;
            let has_player = clause.subject().is_some_and(|side| !side.is(SINGLE));
            clause.has(VERDICT | ENDS) && !clause.has(CELL | THIS) && is_joined && !has_player
        };
        self.awaits_subject = clauses.iter().skip(1).any(lacks_subject);
        if clauses.iter().skip(1).any(|clause| clause.has(UNREAL | WANTS) || clause.has_all(IF | BUT)) {
            self.unsure_for = self.unsure_for.max(1);
        }
    }

    pub(super) fn note_move(&mut self) {
        (self.has_moved, self.has_move_in_mind, self.turn, self.unsure_for) = (true, true, None, 0);
    }

    pub(super) fn side_of(&self, token: &Token) -> Option<Mark> {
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
    pub(super) fn side_as(&self, clause: &Clause, roles: Classes) -> Option<Mark> {
        self.side_of(clause.tokens.iter().find(|token| token.is(SIDE) && token.is(roles))?)
    }

    /// The side that acts. A verb with none of its own has that of the clause before.
    pub(super) fn actor(&self, clause: &Clause) -> Option<Mark> {
        match clause.subject() {
            Some(token) if token.is(THEY) && clause.has(IF) && self.has_moved => None,
            Some(token) => self.side_of(token),
            None if clause.has(THIS | SOMEONE | MOVE | ANSWERS | WHICH | IF) => None,
            // «…, а проигравший ушёл»: an unknown word before the verb may be its subject.
            None if clause.has_all(AND | COMMA) && clause.precedes(UNKNOWN, PREDICATE) => None,
            None if self.has_moved && clause.has_all(BLOCK | CELL) && !clause.has(AND | INFINITIVE) => None,
            None => self.subject.filter(|_| clause.has_verb(PREDICATE | MAKES | CAN)),
        }
    }

    pub(super) fn note(&mut self, clause: &Clause, is_read: bool) {
        if clause.has(CELL) {
            self.there = clause.cells(CELL).only().into_iter().collect();
        }
        self.is_counting_moves |= clause.has(NUMBER) && clause.has(MOVE | SQUARE);
        let named = self.side_as(clause, NAMED_SIDE).filter(|_| !clause.has_all(NAMED_SIDE));
        if clause.has(PLAYS_AS) && !clause.has(SOMEONE | RIVAL) {
            self.we = named;
        }
        let must_act = self.side_as(clause, RECEIVER).filter(|_| clause.has(MUST));
        self.subject = self.actor(clause).or(must_act);
        if clause.find(NAMED_SIDE).is_some_and(|word| !word.is(SINGLE)) && !clause.has(THEY) {
            // After "X is on A1, O on B2", "they" could be either.
            let is_second = self.previous & NAMED_SIDE & !clause.classes != 0 && !self.is_first_clause;
            self.they = named.filter(|_| !is_second || clause.has(MOVE | TURN) || !clause.has(CELL));
            self.they = self.they.filter(|_| !(self.has_moved && is_second && clause.has(HAS)));
        }
        if clause.has(PREDICATE) {
            self.previous = if is_read { clause.classes } else { clause.classes & (NAMED_SIDE | TURN) };
        } else {
            self.previous = self.previous & !NAMED_SIDE | clause.classes & (NAMED_SIDE | NUMBER);
        }
        let is_of_play = clause.has(SIDE | MISTAKE | MOVE | BLOCK | MOVING | NUMBER);
        if !is_read && is_of_play && clause.has(UNKNOWN | MISTAKE | NOT | WANTS | INSTEAD) {
            let may_be_lapse = clause.has(MISTAKE | NOT | WANTS | IF | HEDGE) || self.subject.is_some();
            self.unsure_for = self.unsure_for.max(if may_be_lapse { 2 } else { 1 });
        }
        // "They" may as well be these.
        if !is_read && clause.has(CORNER | EDGE | MOVE | SQUARE) {
            self.they = None;
        }
        if clause.has(OUTCOME) {
            self.subject = self.subject.filter(|_| !self.has_moved);
        }
        (self.is_first_clause, self.so_far) = (false, self.so_far | clause.classes);
    }
}
