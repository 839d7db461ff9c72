//! Text becomes statements: sentences, then clauses, then the rule that each clause fits.

mod bag;
mod class;
mod context;
mod cues;
mod en;
mod lexicon;
mod phrases;
mod ru;
mod rules;
mod scope;
mod tokens;

use engine::{Cell, Cells, Mark};

use crate::statement::{Clause, Move, Sentence, Statement};
use bag::Bag;
use class::*;
use context::Context;
use tokens::Token;

pub(crate) use cues::{candidates, may_set_up};
pub use tokens::count_cells;

/// How many pieces between dashes and colons may make one clause.
const MOST_PIECES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Prose,
    /// Prose next to a game or a tree, which is free to set up a position of its own.
    Commentary,
    /// A caption, hint or comment, where a lone «Ничья» is a statement and not a topic.
    Block,
}

pub(crate) fn read(text: &str, setting: Setting, played: Option<Cell>, mut each: impl FnMut(Sentence)) {
    let mut tokens: Vec<Token> = Vec::with_capacity(48);
    let mut reader =
        Reader { clauses: Vec::with_capacity(8), context: Context::default(), moves: Cells::NONE };
    reader.context.named = played.map(|cell| Move { side: None, cell });
    let mut start: usize = 0;
    while start < text.len() {
        let end = tokens::sentence(text, start, &mut tokens);
        phrases::join(text, &mut tokens);
        if let Some(first) = tokens.first() {
            let classes: Classes = tokens.iter().fold(0, |all, token| all | token.classes);
            reader.sentence(&tokens, classes, setting);
            let is_supposed = classes & SUPPOSE != 0;
            each(Sentence { span: first.span.start..end, clauses: &reader.clauses, is_supposed });
        }
        start = end;
    }
}

struct Reader {
    clauses: Vec<Clause>,
    context: Context,
    /// The cells that the sentence has played.
    moves: Cells,
}

impl Reader {
    fn sentence(&mut self, tokens: &[Token], classes: Classes, setting: Setting) {
        self.clauses.clear();
        self.moves = Cells::NONE;
        let (named, is_terse) = (self.context.named, setting == Setting::Block);
        // A caption's lone «Вилка!» is about its move.
        let is_label = is_terse && classes & !(FILLER | ARTICLE | EPITHET | FORK | MISTAKE) == 0;
        self.context =
            Context { named, subject: named.filter(|_| is_label), is_terse, ..self.context.lasting() };
        let (stated, mut is_cut) = (scope::stated(tokens), false);
        self.context.is_terse &= stated.start == 0;
        for clause in tokens[stated.clone()].split(|token| token.is(AND | COMMA)) {
            // What stands before a pause is not touched by a negation after it.
            let cut = clause.iter().position(|token| token.is(CUT | OR));
            let whole = cut.map_or(clause.len(), |cut| {
                clause[..cut].iter().rposition(|token| token.is(PAUSE)).unwrap_or(0)
            });
            let (before, after) = clause.split_at(if is_cut || self.moves.len() > 1 { 0 } else { whole });
            self.pieces(before);
            self.pass_over(after);
            is_cut |= cut.is_some() || self.context.has_strayed && clause.iter().any(|token| token.is(AFTER));
        }
        self.pass_over(&tokens[stated.end..]);
        // «Ход крестиков, ход ноликов» tells of taking turns.
        if Mark::BOTH.into_iter().all(|side| self.states_turn(side)) {
            self.clauses.retain(|clause| !matches!(clause.statement, Statement::Turn(_)));
        }
        if let Some(side) = Mark::BOTH.into_iter().find(|&side| self.states_turn(side)) {
            self.context.turn = Some(side);
        }
        let has_marks = self.clauses.iter().any(|clause| matches!(clause.statement, Statement::Marks { .. }));
        if classes & ALTERS != 0 || classes & SUPPOSE != 0 && self.context.has_strayed && !has_marks {
            self.clauses.push(Clause { span: 0..0, statement: Statement::Alters });
        }
        self.firm_up_marks(classes);
    }

    fn states_turn(&self, side: Mark) -> bool {
        self.clauses.iter().any(|clause| clause.statement == Statement::Turn(side))
    }

    /// Reads across as many pauses as make sense together.
    fn pieces(&mut self, mut rest: &[Token]) {
        while !rest.is_empty() {
            let mut ends = [rest.len(); MOST_PIECES];
            let pauses = rest.iter().enumerate().filter(|(_, token)| token.is(PAUSE));
            ends.iter_mut().zip(pauses).for_each(|(end, (at, _))| *end = at);
            let mut tried = usize::MAX;
            let read = ends
                .into_iter()
                .rev()
                .find(|&end| std::mem::replace(&mut tried, end) != end && self.clause(rest, end));
            if read.is_none() {
                self.pass_over(&rest[..ends[0]]);
            }
            rest = rest.get(read.unwrap_or(ends[0]) + 1..).unwrap_or_default();
        }
    }

    /// Reads `rest` up to `end`, if that can be understood.
    fn clause(&mut self, rest: &[Token], end: usize) -> bool {
        let tokens = &rest[..end];
        let Some(bag) = Bag::of(tokens) else { return false };
        let mut words = tokens.iter().filter(|token| !token.is(PAUSE));
        let Some(first) = words.next().filter(|_| bag.has(!(IS | ON | EPITHET | PLACE))) else { return true };
        let span = first.span.start..words.next_back().unwrap_or(first).span.end;
        if let (Some(cells), Some(last)) = (bag.bare_cells(), self.clauses.last_mut())
            && let Statement::Threats { at: at @ Cells::NONE, .. } = &mut last.statement
        {
            (*at, last.span.end) = (cells, span.end);
            return true;
        }
        let next = rest.get(end + 1..).unwrap_or_default();
        if let Some(side) = bag.bare_side().filter(|_| next.is_empty()) {
            self.context = Context { side: Some(side), topic: Some(side), ..self.context };
            return true;
        }
        let Some(statement) = bag.statement(&self.context) else { return false };
        let is_cut_short = match statement {
            // «Ход крестиков — вилка» tells nothing of the turn.
            Statement::Turn(_) => {
                !bag.has(TURN) && !next.is_empty() && !next.iter().any(|token| token.is(SIDE | THIS | ASKS))
            }
            Statement::Result { .. } => next.first().is_some_and(|token| token.is(THIS)),
            // "A1–B2–C3".
            _ => tokens[end - 1].is(CELL) && next.first().is_some_and(|token| token.is(CELL)),
        };
        if !is_cut_short {
            self.note(statement);
            self.clauses.push(Clause { span, statement });
        }
        !is_cut_short
    }

    /// Keeps what later clauses may refer to.
    fn note(&mut self, statement: Statement) {
        let (side, cell) = match statement {
            Statement::Marks { side, cells, may_be_move, .. } => {
                (Some(side), cells.only().filter(|_| may_be_move))
            }
            Statement::Turn(side) | Statement::Starts(side) => (Some(side), None),
            Statement::Plays(Move { side, cell }) => {
                self.moves = self.moves | cell.into();
                (side, Some(cell))
            }
            Statement::Worth { side, cells, .. } => {
                self.context.named = None;
                (side, cells.only())
            }
            Statement::Threats { side, by, .. } => (side, by),
            _ => (None, None),
        };
        let subject = cell.map(|cell| Move { side, cell });
        let (named, played) =
            (subject.or(self.context.named), cell.filter(|_| matches!(statement, Statement::Plays(_))));
        self.context = Context { named, side, subject, played, is_terse: false, ..self.context };
    }

    fn pass_over(&mut self, tokens: &[Token]) {
        if tokens.is_empty() {
            return;
        }
        let mentions = tokens.iter().flat_map(|token| token.cells.iter()).map(Statement::Mentions);
        let last =
            Bag::of(tokens).and_then(|bag| bag.mover()).map_or(Statement::Unread, Statement::MovesSomewhere);
        self.clauses.extend(mentions.chain([last]).map(|statement| Clause { span: 0..0, statement }));
        self.context = Context { has_strayed: true, ..self.context.lasting() };
        self.context.may_have_moved |= tokens.iter().any(|token| token.is(scope::ACTION));
        self.context.has_condition |= tokens.iter().any(|token| token.is(IF));
    }

    /// «Нолик — на C1» is no move if it stands alone, or beside other marks in a sentence that plays nothing.
    fn firm_up_marks(&mut self, classes: Classes) {
        let doubts = self.clauses.iter().filter_map(|clause| match clause.statement {
            Statement::Marks { may_be_move, .. } => Some(may_be_move),
            _ => None,
        });
        let (all, firm) =
            doubts.fold((0, 0), |(all, firm), may_be_move| (all + 1, firm + usize::from(!may_be_move)));
        let is_listing =
            classes & (HAS | TAKES) == 0 && classes & ON != 0 && (all > 1 || self.clauses.len() == 1);
        if self.moves.is_empty() && (is_listing || firm > 0 && (all == 2 || classes & (HAS | TAKES) == 0)) {
            let mut sides: [bool; 2] = [false; 2];
            for clause in &mut self.clauses {
                if let Statement::Marks { side, may_be_move, .. } = &mut clause.statement {
                    // A side's second mention may be its move.
                    *may_be_move &= std::mem::replace(&mut sides[*side as usize], true);
                }
            }
        }
    }
}
