//! Which part of a sentence is said in earnest, of the board as it stands.

use std::ops::Range;

use super::class::*;
use super::tokens::Token;

/// Words that may tell of a move, even where they are not understood.
pub(super) const ACTION: Classes = PLAYS | TAKES | MOVE | TURN | BLOCK | MISTAKE | AFTER | LATER;

/// What stands before this range may be ignored, and what stands after it is hedged.
pub(super) fn stated(tokens: &[Token]) -> Range<usize> {
    let end = before_hedge(tokens).filter(|_| !tokens.iter().any(|token| token.is(ALTERS))).unwrap_or(0);
    lead_in(&tokens[..end])..end
}

/// "X threatens C1, and if…" and "O to move: where?" state their beginnings.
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
    opening(AND | COLON, IF).filter(|&joint| joint + 1 == hedge && !tokens[tokens.len() - 1].is(QUESTION))
}

/// The length of a "Do not hurry:" that has nothing to do with the game.
fn lead_in(tokens: &[Token]) -> usize {
    const IDLE: Classes = UNKNOWN | CUT | FILLER | IS | ON | THIS | ONLY | AND | COMMA | CAN | MUST;
    let length = tokens.iter().take_while(|token| token.is(IDLE) && !token.is(ACTION | PLACE)).count();
    let is_unread = tokens[..length].iter().any(|token| token.is(UNKNOWN | CUT));
    if is_unread && tokens.get(length).is_some_and(|token| token.is(COLON)) { length + 1 } else { 0 }
}
