//! Which part of a sentence is said in earnest, of the board as it stands.

use std::ops::Range;

use engine::Cell;

use super::class::*;
use super::tokens::{Token, classes_of};

/// What stands before this range may be ignored, and what stands after it is hedged.
pub(super) fn stated(tokens: &[Token]) -> Range<usize> {
    if classes_of(tokens) & ALTERS != 0 {
        return 0..0;
    }
    if let Some(start) = after_seeming(tokens) {
        return start..tokens.len();
    }
    let end = before_hedge(tokens).unwrap_or(0);
    lead_in(&tokens[..end])..end
}

/// "It may seem calm, but X wins" and "in theory it is a draw, but O has erred" state their ends.
fn after_seeming(tokens: &[Token]) -> Option<usize> {
    let but = tokens.iter().position(|token| token.is(BUT))?;
    let (before, after) = tokens.split_at(but);
    let is_conceded =
        classes_of(before) & SEEMS != 0 || classes_of(before) & (PERFECT | DRAW) == PERFECT | DRAW;
    let only_seems = is_conceded && before.iter().all(|token| token.is(SEEMS) || !token.is(HEDGE));
    (only_seems && classes_of(after) & HEDGE == 0).then_some(but + 1)
}

/// "X threatens C1, and if…", "O is to move, so think" and "O to move: where?" state their beginnings.
fn before_hedge(tokens: &[Token]) -> Option<usize> {
    let opening = |joint: Classes, word: Classes| {
        tokens.windows(2).position(|pair| pair[0].is(joint) && pair[1].is(word))
    };
    let Some(hedge) = tokens.iter().position(|token| token.is(HEDGE)) else { return Some(tokens.len()) };
    if tokens[hedge].is(QUESTION) {
        // "Is A3 a fork, why?" asks from its first word.
        let is_inverted = tokens[0].is(IS | WAS | CAN | MUST | HAS | ASKS);
        return opening(PAUSE | COMMA, ASKS).filter(|_| !is_inverted);
    }
    let condition = opening(AND | COLON, IF).filter(|&joint| joint + 1 == hedge);
    let afterthought = opening(COMMA, SO).filter(|&joint| {
        // "X wins, so they think" is not stated.
        joint < hedge && !tokens[hedge].is(IF) && classes_of(&tokens[..joint]) & (WINS | LOSES | DRAW) == 0
    });
    condition.or(afterthought).filter(|_| !tokens[tokens.len() - 1].is(QUESTION))
}

/// The words up to the first joint, and its classes. A colon is one only after a negation.
pub(super) fn first_clause(tokens: &[Token]) -> (&[Token], Classes) {
    let mut is_negated = false;
    let end = tokens.iter().position(|token| {
        is_negated |= token.is(NOT);
        token.is(AND | COMMA) || is_negated && token.is(COLON)
    });
    let Some(end) = end else { return (tokens, 0) };
    let length = if tokens.get(end + 1).is_some_and(|next| next.is(AND)) { 2 } else { 1 };
    (&tokens[..end], classes_of(&tokens[end..end + length]))
}

/// Whether the cut in `clause` ends with it, so that what follows `joint` is said in earnest.
pub(super) fn ends_cut(clause: &[Token], joint: Classes) -> bool {
    let classes = classes_of(clause);
    let is_negation = clause.iter().all(|token| token.is(NOT) || !token.is(CUT | OR));
    // "O does not block, so…" leads to another board.
    let may_be_move = classes & ACTION != 0 && classes & (CAN | MUST) == 0 && described(clause).is_none();
    is_negation
        && !may_be_move
        && (joint & (BUT | SO | COLON) != 0 || classes & (SIDE | CELL | VERDICT | ACTION) == 0)
}

/// The move that words not understood only describe: "B1 looks natural", «ход B1 никуда не годится».
pub(super) fn described(clause: &[Token]) -> Option<Cell> {
    let subject = clause.iter().position(|token| !token.is(FILLER | MOVE | ON))?;
    let rest = &clause[subject + 1..];
    let is_description = classes_of(rest) & (IS | NOT | SEEMS) != 0 && brings_nothing_new(rest);
    clause[subject].cells.only().filter(|_| is_description && !clause[0].is(ON))
}

/// "Block the row", "take a corner".
pub(super) fn orders_move(clause: &[Token]) -> bool {
    let classes = classes_of(clause);
    let is_move = |verb: &Token| {
        verb.is(BLOCK) && classes & (LINE | THREAT | THIS | PLACE) != 0
            || verb.is(PLAYS | TAKES) && classes & PLACE != 0
    };
    classes & (CELL | SIDE) == 0 && clause.iter().find(|token| !token.is(FILLER)).is_some_and(is_move)
}

/// Whether "it" still means the same move after words not understood: "This is a trap", "a fine move".
pub(super) fn keeps_subject(clause: &[Token]) -> bool {
    let is_praise = classes_of(clause) & !(FILLER | ARTICLE) == EPITHET | MOVE;
    is_praise || clause[0].is(THIS) && classes_of(clause) & MAKES == 0 && brings_nothing_new(clause)
}

fn brings_nothing_new(words: &[Token]) -> bool {
    classes_of(words) & (SIDE | RIVAL | CELL | PLACE | FORK | THREAT | ACTION | IF | IDIOM) == 0
}

/// The length of a "Do not hurry:" that has nothing to do with the game.
fn lead_in(tokens: &[Token]) -> usize {
    const IDLE: Classes = UNKNOWN | CUT | FILLER | IS | ON | THIS | ONLY | AND | COMMA | CAN | MUST | PERSON;
    let length = tokens.iter().take_while(|token| token.is(IDLE) && !token.is(ACTION | PLACE)).count();
    let is_unread = tokens[..length].iter().any(|token| token.is(UNKNOWN | CUT));
    if is_unread && tokens.get(length).is_some_and(|token| token.is(COLON)) { length + 1 } else { 0 }
}

/// Whether a pause comes after a whole statement, and a side after that: "A3 loses: X gets there first".
pub(super) fn is_two_clauses(tokens: &[Token]) -> bool {
    let Some(pause) = tokens.iter().rposition(|token| token.is(PAUSE)) else { return false };
    let [before, after] = [&tokens[..pause], &tokens[pause..]].map(classes_of);
    before & CELL != 0 && before & VERDICT != 0 && after & SIDE != 0
}

/// "Threat: C1 wins" may tell what the threat is, or that the mover need not mind it.
pub(super) fn has_two_readings(tokens: &[Token]) -> bool {
    let Some(colon) = tokens.iter().position(|token| token.is(COLON)) else { return false };
    let [before, after] = [&tokens[..colon], &tokens[colon..]].map(classes_of);
    before & THREAT != 0 && before & CELL == 0 && after & (CELL | WINS) == CELL | WINS
}
