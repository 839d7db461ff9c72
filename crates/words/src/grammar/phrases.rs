//! Settles what a word is from its neighbours, and joins words that act as one.

use engine::Line;

use super::class::*;
use super::tokens::{Token, classes_of};

/// Leaves one token for a run of unknown words, for a side with its preposition, and for a cell with its noun.
pub(super) fn join_words(tokens: &mut Vec<Token>, text: &str) {
    tokens.dedup_by(|token, last| {
        if is_part_of(last, token) {
            (last.classes, last.cells, last.span.end) =
                (last.classes | token.classes, last.cells | token.cells, token.span.end);
            last.classes &= if last.is(CELL) { !(CORNER | EDGE) } else { !0 };
            return true;
        }
        lean_on(last, token, text);
        false
    });
    tokens.retain(|token| token.classes != 0);
    join_best_play(tokens);
    join_sides(tokens);
    join_places(tokens);
}

/// «При самой точной игре соперника» and "if nobody slips" name nobody and rate no move.
fn join_best_play(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some(start) =
        tokens[at..].iter().position(|word| word.is(UNDER | IF | HOWEVER)).map(|found| at + found)
    {
        let is_inside = |word: &&Token| match tokens[start].is(UNDER) {
            true => {
                word.is(CARE | ALL | ADJECTIVE | BOARD | MOVE | OWNER | RIVAL | UNKNOWN | BEST_PLAY)
                    && !word.is(DEED | OUTCOME | THIS | THEY | JOINT)
                    || word.is(BLOCK) && word.is(NOUN)
            }
            false => {
                // «Если играть внимательно и точно»: a plain «и» does not end the condition.
                let is_plain_and = word.span.len() == "и".len();
                !word.is(COMMA | BUT)
                    && (!word.is(AND) || is_plain_and || word.span.start <= tokens[start].span.end + 1)
            }
        };
        let end = start + 1 + tokens[start + 1..].iter().take_while(is_inside).count();
        let inside = classes_of(&tokens[start..end]);
        let has = |some: Classes| inside & some != 0;
        let is_careful = if has(MISTAKE) {
            has(NOT | NOBODY | AGAINST)
        } else {
            has(CARE | BEST_PLAY) && !has(NOT)
                || has(IF) && has(NOBODY) && has(PERSON) && !has(PREDICATE)
                || has(UNDER) && has(ALL) && has(BOARD | MOVE | BLOCK)
        };
        if (is_careful || tokens[start].is(HOWEVER)) && !has(PLACE | OUTCOME | NUMBER | NEAR) {
            tokens[start].classes = BEST_PLAY | if has(UNDER) { 0 } else { IF };
            tokens[start].span.end = tokens[end - 1].span.end;
            tokens.drain(start + 1..end);
        }
        at = start + 1;
    }
}

/// "X and O are on A1 and B2", «ни крестики, ни нолики».
fn join_sides(tokens: &mut Vec<Token>) {
    let mut at = 0;
    while at < tokens.len() {
        let between = tokens[at + 1..]
            .iter()
            .take_while(|word| word.is(JOINT | INSTEAD) || word.classes == NOBODY)
            .count();
        let (joint, next) = (classes_of(&tokens[at + 1..=at + between]), at + between + 1);
        let ends_list = tokens.get(next + 1).is_none_or(|word| word.is(JOINT | INSTEAD));
        let is_listed = joint == AND || joint & (NOBODY | INSTEAD) != 0 || joint == COMMA && ends_list;
        match tokens.get(next).cloned() {
            Some(other) if is_listed && tokens[at].is(NAMED_SIDE) && other.is(NAMED_SIDE) => {
                (tokens[at].classes, tokens[at].span.end) = (tokens[at].classes | NAMED_SIDE, other.span.end);
                tokens.drain(at + 1..=next);
            }
            _ => at += 1,
        }
    }
}

fn is_part_of(last: &Token, token: &Token) -> bool {
    let is_plain = |token: &Token| token.classes & !(DEED | PAST | ADJECTIVE | QUOTED) == UNKNOWN;
    is_plain(last) && is_plain(token) && !last.is(ADJECTIVE)
        || last.is(EDGE) && token.is(SQUARE) && !token.is(CELL)
        || last.is(CORNER | SQUARE | EDGE) && token.is(CELL) && last.span.end + 1 == token.span.start
        || last.is(CELL) && token.is(CORNER | SQUARE | EDGE) && last.span.end + 1 == token.span.start
}

/// Lets two neighbours tell each other's part. A word that is used up is left with no class.
fn lean_on(last: &mut Token, token: &mut Token, text: &str) {
    let is_preposition = last.is(ROLE) && !last.is(SIDE | IS | PREDICATE | MAKES);
    let is_english_object =
        last.is(SAVES | BLOCK | MAKES | THREAT) && !last.is(NOUN) && text[token.span.clone()].is_ascii();
    if token.is(SIDE) && is_preposition {
        // "For X", «у ноликов».
        token.classes = token.classes & !OWNER | last.classes & ROLE;
        (token.span.start, last.classes) = (last.span.start, 0);
    } else if token.is(SIDE) && is_english_object && !token.is(SINGLE | ROLE) {
        token.classes |= RECEIVER;
    } else if token.is(RIVAL) && last.is(SIDE) && last.is(OWNER) {
        // "Their opponent".
        last.classes = 0;
    } else if last.is(BLOCK) && !last.is(NOUN) && token.is(THREAT) && !token.is(NOUN | INFINITIVE) {
        // "That block threatens A3".
        last.classes = MOVE | NOUN;
    } else if last.is(TURN) && last.is(IS) && token.is(VERDICT) && !token.is(NOUN | INFINITIVE) {
        // «Твой ход проигрывает».
        last.classes = THIS | MOVE | NOUN;
    } else if token.is(COORDINATE) && last.classes & !(DEED | PAST) == CARE | UNKNOWN {
        // «Правильно B2».
        last.classes = GOOD | ADJECTIVE;
    } else if token.is(CELL) && last.is(ENDS) && last.is(NOT) {
        // "The cross goes on C3".
        last.classes = PLAYS;
    } else if token.is(NUMBER | YET | MAKES) && !token.is(IS) && last.classes == THEY | OWNER {
        // «Их три» counts what was just named.
        last.classes = IS;
    } else if token.is(NUMBER) && last.is(AMONG) && !last.is(MANY) {
        // "One of the six".
        (last.classes, last.number, token.classes) = (NUMBER | AMONG, 1, OUT_OF);
    } else if token.is(NUMBER) && last.is(OUT_OF) {
        (last.classes, token.classes) = (0, OUT_OF);
    } else if last.is(OUT_OF) && last.number > 0 && token.is(FREE | SQUARE | MOVE) {
        // «Из шести свободных клеток».
        (token.number, token.span.start) = (last.number, last.span.start);
        (token.classes, last.classes) =
            (last.classes | token.classes & (SQUARE | MOVE) | if token.is(FREE) { LEFT } else { 0 }, 0);
    } else if last.is(GOOD | MISTAKE) && last.is(ADJECTIVE) && !last.is(MOVE) && token.classes == UNKNOWN {
        // «Плохая новость», "good habit".
        last.classes = UNKNOWN | last.classes & CARE;
    } else if last.is(AFTER) && token.is(SAVES) && token.is(NOUN) {
        // «После защиты».
        token.classes = BLOCK | NOUN;
    } else if token.is(NUMBER) && last.is(EACH) {
        (last.classes, token.classes) = (0, token.classes | EACH);
    } else if token.is(PREDICATE) && !token.is(NOUN | ADJECTIVE) && last.classes == RECEIVER | ON {
        // "To block".
        (last.classes, token.classes) = (0, token.classes | INFINITIVE);
    } else if last.is(FROM) && !token.is(PLACE | SIDE) {
        // «Из рук», "from now on".
        last.classes = if last.is(OUT_OF) { 0 } else { UNKNOWN };
    } else if last.classes == OWNER | OUT_OF {
        last.classes = 0;
    }
}

/// Joins each list of cells into one token, and a line to the cells that name it.
fn join_places(tokens: &mut Vec<Token>) {
    let (mut index, mut clause): (usize, Classes) = (0, 0);
    while index < tokens.len() {
        if tokens[index].is(CELL) {
            while let Some(next) = next_in_list(tokens, index, clause) {
                tokens[index].cells = tokens[index].cells | tokens[next].cells;
                tokens[index].span.end = tokens[next].span.end;
                tokens[index].classes |= classes_of(&tokens[index..=next]) & (INSTEAD | COORDINATE);
                tokens[index].classes |= if next == index + 1 { RUN } else { 0 };
                tokens.drain(index + 1..=next);
            }
            let cells = tokens[index].cells;
            let word = tokens[..index].iter().rposition(|token| !token.is(DASH));
            let line = Line::ALL.into_iter().find(|line| line.cells() & cells == cells);
            if let (Some(word), Some(line)) = (word, line)
                && tokens[word].is(LINE)
                && (cells.len() == 3 || cells.len() == 2 && word + 1 == index)
            {
                (tokens[word].cells, tokens[word].span.end) = (line.cells(), tokens[index].span.end);
                tokens.drain(word + 1..=index);
                index = word;
            }
        }
        let token = &tokens[index];
        clause = if token.is(JOINT) && !token.is(DASH | ASIDE) { 0 } else { clause | token.classes };
        index += 1;
    }
}

/// The next cell of the list at `index`, unless it opens a clause of its own: "X is on A1, B2 is free".
fn next_in_list(tokens: &[Token], index: usize, clause: Classes) -> Option<usize> {
    let is_filler = |token: &&Token| {
        let is_link = token.is(COMMA | AND | ON | SQUARE | CORNER | OR | SO_FAR)
            && !(token.is(AND) && token.is(COMMA) && clause & NOT != 0);
        // Of its class only «и» and "and" are so short. «Потому что» lists nothing.
        let gives_reason = token.is(AND) && token.span.len() > "and".len();
        (is_link || token.classes == NOBODY)
            && !token.is(CELL | THEN | BUT | WHICH | CONTRAST)
            && !gives_reason
    };
    let next = index + 1 + tokens[index + 1..].iter().take_while(is_filler).count();
    tokens.get(next).filter(|token| token.is(CELL))?;
    let between = classes_of(&tokens[index + 1..next]);
    let mut rest = tokens[next + 1..]
        .iter()
        .take_while(|word| !word.is(JOINT) || word.is(DASH | ASIDE) && !word.is(AND | BUT));
    let following = rest.find(|token| {
        token.is(PREDICATE) || !token.is(UNKNOWN | IS | COMMA | NOT | YET | AT_ONCE | ONLY | TOO)
    });
    let opens_clause = following.is_some_and(|token| token.is(PREDICATE | SIDE | MAKES | NUMBER))
        && (clause & (PREDICATE | SIDE) != 0 || tokens[index].cells.len() > 1 && between & AND == 0)
        && (between & AND == 0 || between & COMMA != 0 || clause & (OUTCOME | AFTER | MOVING | STANDS) != 0);
    // "…on A1 and C3, and B2 is free", «на C1 и C2, причём A2 и A3 пусты».
    let is_listed = tokens[index].cells.len() > 1
        && between & (AND | COMMA) == AND | COMMA
        && between & (ON | SO_FAR) == 0;
    let is_unjoined = between & (AND | COMMA | INSTEAD) == 0 && between & (ON | SQUARE) != 0;
    let is_two_moves = (is_unjoined || between & DASH != 0 && between & ON != 0)
        && tokens[index].cells != tokens[next].cells;
    (!opens_clause && !is_two_moves && (!is_listed || tokens.get(next + 1).is_none())).then_some(next)
}
