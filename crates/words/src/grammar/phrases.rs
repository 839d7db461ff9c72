//! Words that belong together are joined, and those that part clauses are marked so.

use super::class::*;
use super::tokens::{Token, classes_of};

pub(super) fn join(tokens: &mut Vec<Token>) {
    let classes = classes_of(tokens);
    if classes & CELL != 0 {
        join_lists(tokens);
    }
    if classes & REGARDLESS != 0 {
        join_concessions(tokens);
    }
    if classes & COMMA != 0 {
        join_insertions(tokens);
        join_dependents(tokens);
    }
    join_sides(tokens);
}

/// "X and O are on A1 and B2" is one clause, and so is "the row is filled: X, O, X".
fn join_sides(tokens: &mut [Token]) {
    const JOINT: Classes = COMMA | AND | PAUSE;
    for first in 0..tokens.len() {
        if !tokens[first].is(SIDE) {
            continue;
        }
        let rest = &mut tokens[first + 1..];
        let gap = rest.iter().take_while(|token| token.is(JOINT | FILLER | TWO | THEN)).count();
        let (between, after) = rest.split_at_mut(gap);
        let [second, after @ ..] = after else { continue };
        let is_item = after.first().is_none_or(|next| next.is(JOINT));
        if second.is(SIDE) && (is_item || classes_of(between) & (COMMA | PAUSE | BUT | SO) == 0) {
            between.iter_mut().filter(|token| token.is(JOINT)).for_each(|joint| joint.classes = FILLER);
        }
    }
}

/// "A1, B2 and C3", «на A2 и на B3». A list ends with the cell after its "and".
fn join_lists(tokens: &mut Vec<Token>) {
    let (mut read, mut kept): (usize, usize) = (0, 0);
    while read < tokens.len() {
        let mut token = tokens[read].clone();
        read += 1;
        while token.is(CELL) {
            let gap =
                tokens[read..].iter().take_while(|next| next.is(COMMA | AND | OR | ON | FILLER)).count();
            let Some(next) = tokens.get(read + gap).filter(|next| next.is(CELL)) else { break };
            let between = &tokens[read..read + gap];
            let joint: Classes = classes_of(between);
            let is_new_clause = joint & (COMMA | AND) == COMMA | AND && token.cells.len() == 1
                || joint & COMMA != 0
                    && tokens.get(read + gap + 1).is_some_and(is_verb)
                    && joint & (AND | OR) == 0;
            let is_same = next.cells == token.cells;
            if !is_same && (joint & (COMMA | AND | OR) == 0 || is_new_clause) {
                break;
            }
            token = Token { cells: token.cells | next.cells, span: token.span.start..next.span.end, ..token };
            read += gap + 1;
            // "The centre, B2, is taken".
            if is_same && joint & COMMA != 0 && closes_insertion(&tokens[read..]) {
                read += 1;
            }
            if joint & (AND | OR) != 0 {
                token.classes |= if joint & OR != 0 { CAN } else { 0 };
                break;
            }
        }
        tokens[kept] = token;
        kept += 1;
    }
    tokens.truncate(kept);
}

/// Drops the commas of "the corner, C1, loses" and «крестики, конечно, выигрывают».
fn join_insertions(tokens: &mut [Token]) {
    let mut start: usize = 0;
    for open in 0..tokens.len() {
        if tokens[open].classes == COMMA {
            let (before, rest) = (&tokens[start..open], &tokens[open + 1..]);
            let length = rest.iter().take_while(|token| token.is(FILLER | ON | CELL)).count();
            let has_cell = |tokens: &[Token]| tokens.iter().any(|token| token.is(CELL));
            let is_open = before.last().is_some_and(|last| last.is(PLACE | MOVE))
                || before.iter().all(|token| token.is(FILLER));
            let names_place = has_cell(&rest[..length]) && !has_cell(before) && is_open;
            let awaits_word = length > 0 && !has_cell(before) && before.last().is_some_and(is_verb);
            match &rest[length..] {
                [close, verb, ..]
                    if close.classes == COMMA
                        && (is_verb(verb) || verb.is(STANDS | TURN | PAUSE) || awaits_word)
                        && (names_place || !has_cell(&rest[..length])) =>
                {
                    tokens[open].classes = FILLER;
                    tokens[open + length + 1].classes = FILLER;
                }
                after if names_place && after.first().is_none_or(|next| next.is(COMMA | AND)) => {
                    tokens[open].classes = FILLER;
                }
                _ => {}
            }
        }
        if tokens[open].is(COMMA | AND) {
            start = open + 1;
        }
    }
}

/// Drops the commas of «ход, который спасает, — B2», «нолики выигрывают, сыграв C3» and "to win, play C3".
fn join_dependents(tokens: &mut [Token]) {
    let is_joint = |token: &Token| token.is(AND | COMMA);
    for comma in 1..tokens.len() - 1 {
        if tokens[comma].classes != COMMA {
            continue;
        }
        let before = tokens[..comma].rsplit(is_joint).next().unwrap_or_default();
        let after = tokens[comma + 1..].split(is_joint).next().unwrap_or_default();
        let [left, right] = [before, after].map(classes_of);
        let opens_with =
            |clause: &[Token], class: Classes| clause.first().is_some_and(|first| first.is(class));
        // One clause has the cell, and the other says what it is worth.
        let completes = |with_cell: Classes, other: Classes| {
            with_cell & (CELL | WHOLE) != 0 && other & VERDICT != 0 && other & (CELL | UNKNOWN | CUT) == 0
        };
        let is_relative = opens_with(after, RELATIVE) && !opens_with(after, UNKNOWN);
        let is_dependent = is_relative && left & CELL == 0 && tokens[comma - 1].is(MOVE | PLACE)
            || opens_with(after, PAUSE) && left & RELATIVE != 0 && completes(right, left)
            || opens_with(after, BY)
                && (completes(right, left) || left & MAKES != 0 && completes(left, right))
            || opens_with(before, BY) && (completes(left, right) || completes(right, left));
        let has_two_sides = (left | right) & SIDE == SIDE;
        if is_dependent && !has_two_sides {
            tokens[comma].classes = FILLER;
        }
    }
}

/// "Whatever O does" and «как бы они ни старались» become one word.
fn join_concessions(tokens: &mut Vec<Token>) {
    let Some(start) = tokens.iter().position(|token| token.is(REGARDLESS)) else { return };
    let end = start + tokens[start..].iter().take_while(|token| !token.is(COMMA | PAUSE | QUESTION)).count();
    if classes_of(&tokens[start..end]) & (CELL | AFTER | WINS | LOSES | DRAW) == 0 {
        let span = tokens[start].span.start..tokens[end - 1].span.end;
        let whole = Token { classes: IS | PERFECT | REGARDLESS, span, ..tokens[start].clone() };
        tokens.splice(start..end, [whole]);
    }
}

fn closes_insertion(rest: &[Token]) -> bool {
    matches!(rest, [comma, verb, ..] if comma.classes == COMMA && (is_verb(verb) || verb.is(STANDS | PAUSE)))
}

fn is_verb(token: &Token) -> bool {
    token.is(IS | WAS | MAKES | WINS | LOSES | DRAW | FORK | BLOCK | SAVES | COMPLETES | THREAT)
}
