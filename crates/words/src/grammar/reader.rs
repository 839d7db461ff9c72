//! A sentence is cut into clauses, and each is given to the rules with what earlier ones have left.

use engine::{Cell, Cells, Mark};

use super::answers::{self, Gap};
use super::bag::Bag;
use super::class::*;
use super::context::Context;
use super::tokens::{Token, classes_of};
use super::{Setting, scope};
use crate::statement::{Clause, Move, Statement, Tense};

/// How many pieces between dashes and colons may make one clause.
const MOST_PIECES: usize = 3;

pub(super) struct Reader {
    setting: Setting,
    clauses: Vec<Clause>,
    context: Context,
    /// The cells that the sentence has played.
    moves: Cells,
    /// What the words just read have left open.
    gap: Option<Gap>,
}

impl Reader {
    pub(super) fn new(setting: Setting, played: Option<Cell>) -> Reader {
        let context = Context { named: played.map(|cell| Move { side: None, cell }), ..Context::default() };
        Reader { setting, clauses: Vec::with_capacity(8), context, moves: Cells::NONE, gap: None }
    }

    pub(super) fn in_mid_paragraph() -> Reader {
        let mut reader = Reader::new(Setting::Prose, Cell::at(0, 0));
        (reader.gap, reader.context.played) = (Some(Gap::any()), Cell::at(0, 0));
        reader
    }

    pub(super) fn sentence(&mut self, tokens: &[Token]) -> &[Clause] {
        let classes = classes_of(tokens);
        // "X, O or neither" answers nothing.
        self.gap = self.gap.filter(|_| classes & OR == 0);
        self.clauses.clear();
        self.moves = Cells::NONE;
        let (named, is_terse) = (self.context.named, self.setting == Setting::Block);
        let is_fresh = is_terse || self.context.played.is_some();
        // A lone «Вилка!» is about the move that is shown, or was just told.
        let is_label = is_fresh && classes & !(FILLER | ARTICLE | EPITHET | FORK | MISTAKE) == 0;
        let stated = scope::stated(tokens);
        self.context = Context {
            named,
            subject: named.filter(|_| is_label),
            fresh: named.filter(|_| is_fresh),
            is_command: tokens[0].is(PLAYS | TAKES) && !tokens[0].is(BY | DONE),
            is_terse: is_terse && stated.start == 0,
            is_theory: classes_of(&tokens[stated.start..]) & PERFECT != 0,
            earlier_verdicts: self.context.verdicts,
            ..self.context.lasting()
        };
        if scope::described(&tokens[..stated.start]).is_some() {
            self.pass_over(&tokens[..stated.start]);
        }
        self.clauses_of(&tokens[stated.clone()]);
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
        self.context.verdicts = classes & VERDICT;
        self.gap = Gap::in_question(tokens).or(self.gap.map(Gap::in_next_sentence));
        &self.clauses
    }

    fn clauses_of(&mut self, mut rest: &[Token]) {
        let (mut is_cut, mut follows_and) = (false, false);
        while !rest.is_empty() {
            let (clause, joint) = scope::first_clause(rest);
            rest = rest.get(clause.len() + 1..).unwrap_or_default();
            // What stands before a pause is not touched by a negation after it.
            let cut = clause.iter().position(|token| token.is(CUT | OR));
            let whole = cut.map_or(clause.len(), |cut| {
                clause[..cut].iter().rposition(|token| token.is(PAUSE)).unwrap_or(0)
            });
            let (before, after) = clause.split_at(if is_cut || self.moves.len() > 1 { 0 } else { whole });
            self.pieces(before);
            // "…and on an edge" places one more mark.
            if follows_and && Bag::of(before).is_some_and(|bag| bag.fits(ON | PLACE, 0)) {
                self.pass_over(before);
            }
            follows_and = joint & AND != 0;
            let had_strayed = self.context.has_strayed;
            self.pass_over(after);
            is_cut |= cut.is_some() && !scope::ends_cut(after, joint)
                || self.context.has_strayed && classes_of(clause) & AFTER != 0;
            // "Blink, and X wins" is a condition. "It looks calm, but…" and "O cannot stop it, so…" are not.
            if joint & BUT != 0 && !self.context.may_have_moved {
                self.context.has_strayed = false;
            } else if joint & (SO | COLON) != 0 && classes_of(after) & (NOT | CAN) == NOT | CAN {
                self.context.has_strayed = had_strayed;
            }
        }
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
            let piece = &rest[..read.unwrap_or(ends[0])];
            if read.is_none() {
                self.pass_over(piece);
            }
            if !Bag::of(piece).is_some_and(|bag| bag.is_idle()) {
                self.gap = Gap::in_clause(piece).filter(|_| self.context.subject.is_none());
            }
            self.context.verdicts |= classes_of(piece) & VERDICT;
            rest = rest.get(piece.len() + 1..).unwrap_or_default();
        }
    }

    /// Reads `rest` up to `end`, if that can be understood.
    fn clause(&mut self, rest: &[Token], end: usize) -> bool {
        let tokens = &rest[..end];
        let Some(bag) = Bag::of(tokens).filter(|_| !scope::is_two_clauses(tokens)) else { return false };
        let mut words = tokens.iter().filter(|token| !token.is(PAUSE));
        self.context.follows_any_move |= tokens.first().is_some_and(|first| first.is(REGARDLESS));
        let Some(first) = words.next().filter(|_| !bag.is_idle()) else { return true };
        let span = first.span.start..words.next_back().unwrap_or(first).span.end;
        if let (Some(cells), Some(last)) = (bag.bare_cells(), self.clauses.last_mut())
            && let Statement::Threats { at: at @ Cells::NONE, .. } = &mut last.statement
        {
            (*at, last.span.end) = (cells, span.end);
            return true;
        }
        let next = rest.get(end + 1..).unwrap_or_default();
        let answer = self.gap.and_then(|gap| gap.filled(bag, tokens, &self.context));
        if let Some(side) = bag.bare_side().filter(|_| next.is_empty() && answer.is_none()) {
            self.context = Context { side: Some(side), topic: Some(side), subject: None, ..self.context };
            return true;
        }
        if scope::has_two_readings(tokens) {
            self.pass_over(tokens);
            return true;
        }
        let statement = answer
            .or_else(|| answers::echo(self.clauses.last()?.statement, bag))
            .or_else(|| bag.statement(&self.context));
        let Some(statement) = statement else { return false };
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
            if bag.has(SHUNS) {
                self.context = Context { named: self.context.named, ..self.context.strayed() };
            }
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
            Statement::Plays(Move { side, cell }, _) => {
                self.moves = self.moves | cell.into();
                (side, Some(cell))
            }
            Statement::Worth { side, cells, .. } => {
                self.context.named = None;
                (side, cells.only())
            }
            // "X threatens to take C1 and win" does not say that X wins.
            Statement::Threats { side, by, .. } => (side.filter(|_| by.is_some()), by),
            _ => (None, None),
        };
        let subject = cell.map(|cell| Move { side, cell });
        let is_played =
            matches!(statement, Statement::Plays(..) | Statement::Marks { tense: Tense::Past, .. });
        let (named, played) = (subject.or(self.context.named), cell.filter(|_| is_played));
        self.context = Context { named, side, subject, played, fresh: None, is_terse: false, ..self.context };
    }

    fn pass_over(&mut self, tokens: &[Token]) {
        if tokens.is_empty() {
            return;
        }
        let mentions = tokens.iter().filter(|token| token.is(CELL)).flat_map(|token| token.cells.iter());
        let mover = Bag::of(tokens).and_then(|bag| bag.mover());
        let has_moved = mover.is_some() || scope::orders_move(tokens);
        let last = if has_moved { Statement::MovesSomewhere(mover) } else { Statement::Unread };
        let statements = mentions.map(Statement::Mentions).chain([last]);
        self.clauses.extend(statements.map(|statement| Clause { span: 0..0, statement }));
        let subject = scope::described(tokens).map(|cell| Move { side: None, cell });
        let named = subject.or(self.context.named.filter(|_| scope::keeps_subject(tokens)));
        self.context = Context { named, subject, ..self.context.strayed() };
        self.gap = None;
        self.context.may_have_moved |= tokens.iter().any(|token| token.is(ACTION));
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
