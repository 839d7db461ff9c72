//! Follows talk that wanders to a board of which too little is said: a neighbour's, a turned one, an earlier one.

use super::class::*;
use super::tokens::{Token, classes_of};

/// Which board a sentence is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whereabouts {
    Here,
    /// It may be another, but the sentence places both sides, so their marks will tell.
    Described,
    Unknown,
}

#[derive(Default)]
pub(super) struct Away {
    is_away: bool,
    /// Whether the words are telling of another day. The present tense ends that.
    is_long_ago: bool,
    /// The sides that have marks on a board so far. Until both do, there is none to wander from.
    placed: Classes,
    /// The classes of the last sentence, where «там» and «в ней» may point.
    before: Classes,
}

impl Away {
    pub(super) fn new(has_diagram: bool) -> Away {
        Away { placed: if has_diagram { NAMED_SIDE } else { 0 }, ..Away::default() }
    }

    /// Whether a sentence places both sides while there is no board yet. Whoever says so, later words are about that.
    pub(super) fn is_set_up_by(&self, tokens: &[Token], classes: Classes) -> bool {
        self.placed == 0
            && classes & NAMED_SIDE == NAMED_SIDE
            && classes & COORDINATE != 0
            && tokens.iter().filter(|word| word.is(CELL)).count() > 1
    }

    /// Whether a sentence turns to another board while only one side has been placed. Those marks then count no more.
    pub(super) fn drops_half_board(&mut self, tokens: &[Token], classes: Classes) -> bool {
        let drops = matches!(self.placed, CROSSES | NOUGHTS) && leaves_board(tokens, classes);
        if drops {
            self.placed = 0;
        }
        drops
    }

    /// Takes in the next sentence.
    pub(super) fn follow(&mut self, tokens: &[Token], classes: Classes) -> Whereabouts {
        let has = |some: Classes| classes & some != 0;
        let before = std::mem::replace(&mut self.before, classes);
        let has_board = self.placed == NAMED_SIDE;
        self.placed |= if has(CELL) { classes & NAMED_SIDE } else { 0 };
        let was_long_ago = self.is_long_ago;
        self.is_long_ago =
            has(LONG_AGO) && goes_back(tokens) || was_long_ago && classes_of(tokens) & PAST != 0;
        let comes_back = has(HERE | HIGHLIGHTED) || was_long_ago && !self.is_long_ago;
        let is_placed_elsewhere = || opens_with_place(tokens) || points_away(tokens, classes, before);
        let imagines_move = has(SUPPOSE) && has(MOVING | BLOCK | MOVE | AFTER);
        // «Я сидела целый вечер».
        let is_of_person = has(STANDS) && !has(NAMED_SIDE);
        let wanders = || {
            has(AWAY) && !imagines_move && !is_of_person
                || leaves_board(tokens, classes)
                || !comes_back && !has(QUOTED) && has(NAMED_SIDE | COORDINATE) && is_placed_elsewhere()
        };
        let goes = self.is_long_ago && !was_long_ago || has_board && wanders();
        let cells = || tokens.iter().filter(|word| word.is(CELL)).count();
        let whereabouts = match goes || self.is_away && !comes_back {
            false => Whereabouts::Here,
            true if classes & NAMED_SIDE == NAMED_SIDE && cells() > 2 => Whereabouts::Described,
            true => Whereabouts::Unknown,
        };
        // «Тогда стояли на A1, а здесь…».
        let last_clause = || tokens.rsplit(|word| word.is(JOINT)).next().map_or(0, classes_of);
        // A mere «в тетради» or «там» holds on only if the sentence places a mark or tells a result.
        let holds_on = self.is_away
            || self.is_long_ago
            || has(AWAY | ELSEWHERE | SUPPOSE)
            || has(NAMED_SIDE) && has(CELL | OUTCOME);
        self.is_away =
            holds_on && whereabouts == Whereabouts::Unknown && last_clause() & (HERE | AWAY) != HERE;
        whereabouts
    }
}

/// «На другой доске…», «сотрём крестик», «нарисуйте поле, где…».
fn leaves_board(tokens: &[Token], classes: Classes) -> bool {
    let supposes_turn = classes & (SUPPOSE | TURN | CELL | VERDICT) == SUPPOSE | TURN;
    let is_elsewhere = |words: &[Token]| {
        let has = |some: Classes| classes_of(words) & some != 0;
        // «У Пети крестик стоит в центре».
        let has_owner = words.windows(2).any(|pair| pair[0].classes == HAS && pair[1].is(PERSON));
        words.iter().any(|word| {
            word.is(ELSEWHERE)
                && (word.is(BOARD)
                    || classes & (NAMED_SIDE | CELL) != 0
                    || has(MARK | MOVE | THREAT | OUTCOME)
                    || has(BOARD) && word.is(ORDER))
        }) || has_owner && has(SINGLE | BOARD) && has(CELL)
    };
    // «Нарисуйте поле, где…».
    let is_which =
        |words: &[Token]| words[0].is(BOARD) && words[1].is(COMMA) && classes_of(words) & WHICH != 0;
    let asks_for_board = tokens[0].is(DEED | ORDER) && tokens.windows(4).any(is_which);
    supposes_turn
        || asks_for_board
        || classes & (ELSEWHERE | HAS) != 0 && tokens.split(|token| token.is(COMMA | BUT)).any(is_elsewhere)
}

/// «Вчера победили крестики» tells of another game, and «вчера шёл дождь» does not.
fn goes_back(tokens: &[Token]) -> bool {
    let classes = classes_of(tokens);
    tokens.iter().find(|word| word.is(HERE | LONG_AGO)).is_some_and(|word| word.is(LONG_AGO))
        && classes & PAST != 0
        && classes & (NAMED_SIDE | CELL | LINE | BOARD | PLAYS) != 0
}

/// «Нолик там стоит на C1», «у неё крестик на A3», with nothing on this board for the words to mean.
fn points_away(tokens: &[Token], classes: Classes, before: Classes) -> bool {
    let words = tokens.split(|word| word.is(PLACE | SQUARE | BOARD)).next().unwrap_or_default();
    let meant = if classes & CELL != 0 { LINE } else { PLACE | SQUARE };
    let is_pronoun = |pair: &[Token]| is_preposition(&pair[0]) && pair[1].is(PRONOUN);
    // But not "there is".
    let is_adverb = |pair: &[Token]| pair[0].classes == IS | PRONOUN && pair[1].is(JOINT | NAMED_SIDE);
    let says_there =
        words.iter().any(|word| word.is(THERE) && word.is(ON)) || words.windows(2).any(is_adverb);
    before & meant == 0 && (says_there || before & HERE == 0 && words.windows(2).any(is_pronoun))
}

fn is_preposition(word: &Token) -> bool {
    word.classes == ON || word.classes == HAS
}

/// «В его тетради…», «у второй группы…», "In the companion puzzle…".
fn opens_with_place(tokens: &[Token]) -> bool {
    let tokens = &tokens[tokens.iter().take_while(|word| word.is(JOINT)).count()..];
    let [first, second, ..] = tokens else { return false };
    // «На этом всё».
    if !is_preposition(first) || second.is(THIS) && !second.is(PRONOUN) {
        return false;
    }
    let length = tokens.iter().take_while(|word| !word.is(NAMED_SIDE | PREDICATE | JOINT | IS)).count();
    let (place, rest) = tokens.split_at(length);
    let has = |some: Classes| classes_of(place) & some != 0;
    // «На мой взгляд, …».
    let is_remark = rest.first().is_some_and(|next| next.is(COMMA)) && !has(BOARD | PERSON | AT_HAND);
    let is_unknown = place.iter().any(|word| word.is(UNKNOWN | PERSON) && !word.is(AT_HAND));
    is_unknown && !is_remark && !has(PLACE | SQUARE | MOVE | NEAR | WE | MAKES | REPORT)
}

/// «Здесь…», «на рисунке…», "today".
pub(super) fn turns_here(tokens: &[Token], classes: Classes) -> bool {
    classes & HERE != 0
        || classes & (NOW | THEN) == NOW
        || tokens.windows(2).any(|pair| pair[0].is(ON) && pair[1].classes == BOARD)
}

/// «А здесь…», "on ours": what came before was about another board.
pub(super) fn contrasts(tokens: &[Token], classes: Classes) -> bool {
    classes & BACK != 0 || tokens[0].is(CONTRAST) && tokens.iter().take(3).any(|word| word.is(HERE))
}
