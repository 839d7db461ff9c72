//! Words that belong together are joined, and those that part clauses are marked so.

use engine::Cells;

use super::class::*;
use super::ru;
use super::tokens::Token;

pub(super) fn join(text: &str, tokens: &mut Vec<Token>) {
    if tokens.iter().any(|token| token.is(CELL)) {
        read_by_neighbours(text, tokens);
        join_lists(tokens);
    }
    join_insertions(tokens);
    // "X and O are on A1 and B2" is one clause.
    for index in 2..tokens.len() {
        if tokens[index - 1].classes == AND && tokens[index - 2].is(SIDE) && tokens[index].is(SIDE) {
            tokens[index - 1].classes = FILLER;
        }
    }
}

fn read_by_neighbours(text: &str, tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let (token, next) = (&tokens[index], tokens.get(index + 1).map_or(0, |next| next.classes));
        let previous = tokens[..index].last().map_or(0, |previous| previous.classes);
        let is_adjective = || {
            previous & ARTICLE != 0
                || ru::ADJECTIVE_ENDINGS.split(' ').any(|ending| text[token.span.clone()].ends_with(ending))
        };
        if token.classes == UNKNOWN && next & (MOVE | PLACE | MISTAKE) != 0 && is_adjective() {
            // Whatever kind of move or corner it is, the cell says which. Not so "a missed win".
            tokens[index].classes = FILLER | EPITHET;
        } else if token.is(CENTRE) && next & LINE != 0 {
            // "The centre column".
            tokens[index] = Token { classes: FILLER, cells: Cells::NONE, ..token.clone() };
        } else if token.is(RELATIVE) && previous & CELL != 0 {
            tokens[index].classes = COMMA;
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
            let joint: Classes = between.iter().fold(0, |all, token| all | token.classes);
            let is_new_clause = joint & (COMMA | AND) == COMMA | AND && token.cells.len() == 1
                || joint & COMMA != 0
                    && tokens.get(read + gap + 1).is_some_and(is_verb)
                    && joint & (AND | OR) == 0;
            if next.cells != token.cells && (joint & (COMMA | AND | OR) == 0 || is_new_clause) {
                break;
            }
            token = Token { cells: token.cells | next.cells, span: token.span.start..next.span.end, ..token };
            read += gap + 1;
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
            match &rest[length..] {
                [close, verb, ..]
                    if close.classes == COMMA
                        && (is_verb(verb) || verb.is(STANDS | TURN | PAUSE))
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

fn is_verb(token: &Token) -> bool {
    token.is(IS | WAS | MAKES | WINS | LOSES | DRAW | FORK | BLOCK | SAVES | COMPLETES | THREAT)
}
