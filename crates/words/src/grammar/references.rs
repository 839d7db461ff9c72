//! Words that lean on earlier ones: "they" for a side, "X has two" for two threats, "then" after "suppose".

use engine::Cells;

use super::class::*;
use super::tokens::{Token, classes_of};

/// What earlier words have left to lean on. A side is its class, and 0 is none.
#[derive(Default)]
pub(super) struct Antecedents {
    /// The one side that "they" can mean.
    side: Classes,
    /// The side whose marks were the last thing pointed at: "Find the nought".
    marks: Classes,
    /// All the classes of the sentence before.
    earlier: Classes,
    /// Those of this sentence so far.
    seen: Classes,
    /// The row or column named last, in this sentence or the one before.
    line: Cells,
}

impl Antecedents {
    pub(super) fn in_mid_paragraph() -> Antecedents {
        Antecedents { side: CROSSES, marks: CROSSES, earlier: THREAT | SUPPOSE, ..Antecedents::default() }
    }

    pub(super) fn resolve(&mut self, tokens: &mut [Token]) {
        if tokens[0].is(THEN) && self.earlier & (SUPPOSE | ORDER) != 0 {
            tokens[0].classes = FILLER;
        }
        for clause in tokens.split_mut(|token| token.is(AND | COMMA)) {
            let classes = classes_of(clause);
            for index in 0..clause.len() {
                if let Some(sense) = self.sense(&clause[index], classes, clause.get(index + 1)) {
                    clause[index].classes = sense;
                }
                self.note(&clause[index], classes);
            }
        }
        *self = Antecedents {
            side: self.side & self.seen,
            marks: self.marks & self.seen,
            earlier: self.seen,
            seen: 0,
            line: if self.seen & LINE != 0 { self.line } else { Cells::NONE },
        };
    }

    fn sense(&self, token: &Token, clause: Classes, next: Option<&Token>) -> Option<Classes> {
        let tells_where =
            clause & CELL != 0 && clause & (STANDS | ON) != 0 && clause & (SIDE | VERDICT | ACTION) == 0;
        if token.is(THEY | THIS) && self.marks != 0 && tells_where {
            Some(self.marks)
        } else if token.is(CENTRE) && token.is(CELL) {
            // «Слева в центре», "Look at the top row. The centre is empty".
            let is_of_edge =
                clause & DIRECTION != 0 || !self.line.is_empty() && (self.line & token.cells).is_empty();
            is_of_edge.then_some(token.classes | IDIOM)
        } else if token.is(THEY) && self.side != 0 && clause & (SIDE | RIVAL) == 0 {
            // "A3 forks them" and "O is in danger: their threat is C1" do not tell whose it is.
            let is_unclear = token.is(OWNER | OBJECT) && clause & (FORK | THREAT) != 0;
            Some(if is_unclear { FILLER | token.classes & OBJECT } else { self.side | token.classes })
        } else if token.is(THEY) {
            // "O gives them a win".
            let is_rival = clause & SIDE != 0 && clause & WINS != 0 && token.is(OWNER | OBJECT);
            Some(if is_rival && !token.is(ARTICLE) { RIVAL } else { FILLER })
        } else if token.is(TWO | THREE) && lacks_noun(clause, next) {
            Some(token.classes | if (self.earlier | self.seen) & THREAT != 0 { THREAT } else { UNKNOWN })
        } else {
            None
        }
    }

    fn note(&mut self, token: &Token, clause: Classes) {
        self.seen |= token.classes;
        if token.is(LINE) {
            self.line = token.cells;
        }
        if clause & MANY != 0
            || token.is(RIVAL)
            || token.is(CELL) && token.cells.len() > 1
            || self.seen & SIDE == SIDE
        {
            self.side = 0;
        } else if token.is(SIDE) {
            self.side = token.classes & SIDE;
        }
        if token.is(SIDE) && self.seen & (VERDICT | ACTION | FOR) == 0 {
            self.marks = self.side;
        } else if token.is(SIDE | PLACE) || !token.is(FILLER | ONLY | QUESTION) {
            self.marks = 0;
        }
    }
}

/// Whether a number counts something that its clause does not name: «У крестиков две: A3 и B2».
fn lacks_noun(clause: Classes, next: Option<&Token>) -> bool {
    clause & (IS | HAS) != 0
        && clause & (PLACE | MOVE | LINE | STANDS | VERDICT) == 0
        && next.is_none_or(|next| next.is(PAUSE | ON))
}
