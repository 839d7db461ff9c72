//! Words whose sense depends on their neighbours, and unknown words that their neighbours show to be harmless.

use super::class::*;
use super::tokens::{Token, classes_of};
use super::{en, ru};

/// The classes that `of_known` looks at.
const UNSETTLED: Classes =
    RELATIVE | SUPPOSE | INTENDS | SKETCHES | THREE | SOLE | RIVAL | ASKS | CENTRE | SCENE | GETS;

pub(super) fn settle(text: &str, tokens: &mut [Token]) {
    // Backwards, as a word is mostly told by the sense of the next.
    for index in (0..tokens.len()).rev() {
        let (token, after) = (&tokens[index], &tokens[index + 1..]);
        let previous = tokens[..index].last().map_or(0, |previous| previous.classes);
        let sense = if token.classes & !NAME == UNKNOWN {
            let next = after.first().map_or(0, |next| next.classes);
            of_unknown(&text[token.span.clone()], token.is(NAME), previous, next)
        } else if token.is(UNSETTLED) {
            of_known(token, &tokens[..index], after)
        } else {
            None
        };
        if let Some(classes) = sense {
            tokens[index].classes = classes;
        }
    }
}

/// `previous` is empty at a sentence's start.
fn of_unknown(word: &str, is_capital: bool, previous: Classes, next: Classes) -> Option<Classes> {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    // Whatever kind of move or corner it is, the cell says which. Not so "a missed win" or "a real game".
    let is_before_noun = next & CELL != 0 && previous & ARTICLE != 0
        || next & (MOVE | PLACE | MISTAKE) != 0
        || next & SCENE != 0 && previous & (THIS | HERE) != 0;
    let is_name = match previous == 0 || previous & PAUSE != 0 {
        true => next & (PLAYS | TAKES) != 0 && next & (MOVE | TURN) == 0,
        false => previous & (ON | IS) == 0,
    };
    if is_before_noun && (previous & (ARTICLE | THIS | OWNER) != 0 || ends_in(ru::ADJECTIVE_ENDINGS)) {
        Some(FILLER | EPITHET)
    } else if is_capital && is_name {
        Some(PERSON)
    } else {
        (word.is_ascii() && ends_in(en::ADVERB_ENDINGS)).then_some(FILLER)
    }
}

fn of_known(token: &Token, before: &[Token], after: &[Token]) -> Option<Classes> {
    let previous = before.last().map_or(0, |previous| previous.classes);
    let follows = |class: Classes| {
        before.iter().rfind(|word| !word.is(FILLER | COMMA)).is_some_and(|word| word.is(class))
    };
    let next_but =
        |skipped: Classes| after.iter().find(|next| !next.is(skipped)).map_or(0, |next| next.classes);
    if token.is(RELATIVE) && previous & CELL != 0 {
        // "B2 which wins".
        Some(COMMA)
    } else if token.is(RELATIVE) && previous & (SIDE | MOVE | PLACE) != 0 {
        // "The move that wins", "it is X who moves".
        Some(FILLER)
    } else if token.is(EXAMPLE) && previous != 0 {
        Some(FILLER)
    } else if token.is(SUPPOSE) && previous == 0 {
        // "Say X is on A1".
        Some(SUPPOSE)
    } else if token.classes == CUT | ASKS && follows(SUPPOSE) || token.is(RIVAL) && follows(PERFECT) {
        // «Допустим, что», «при любом ответе соперника».
        Some(FILLER)
    } else if token.is(INTENDS) && next_but(FILLER) & COMPLETES != 0 && classes_of(after) & CELL != 0 {
        // "X wants to complete the row at C1".
        Some(THREAT)
    } else if token.is(SKETCHES) && previous & ARTICLE == 0 && next_but(ARTICLE | TWO | THREE) & SIDE != 0 {
        // "Draw a cross on B2".
        Some(PLAYS)
    } else if token.is(GETS) {
        ((classes_of(before) | classes_of(after)) & (FORK | NOUN) != 0).then_some(IDIOM)
    } else if token.is(CENTRE) {
        // "X wins the centre" is no move that wins.
        let verb = before.iter().rfind(|word| !word.is(ARTICLE | FOR | SCENE));
        let is_prize =
            verb.is_some_and(|verb| verb.is(WINS | LOSES) && !verb.is(BY)) && classes_of(before) & SIDE != 0;
        is_prize.then_some(IDIOM)
    } else if token.is(SCENE) {
        // "In a quick game" is not in this one.
        let opening = before.iter().rfind(|word| !word.is(ARTICLE | EPITHET));
        (previous & EPITHET != 0 && opening.is_some_and(|word| word.is(ON))).then_some(IDIOM)
    } else if token.is(THREE) {
        // «Три крестика в ряд», "three across the top row".
        let mut words = after.iter().skip_while(|next| next.is(SIDE | STANDS | FILLER) && !next.is(FREE));
        let is_line = words.next().is_some_and(|next| next.is(ON))
            && words.find(|next| !next.is(FILLER)).is_some_and(|next| next.is(LINE));
        is_line.then_some(THREE | COMPLETES | WHOLE)
    } else {
        // "The only nought" is no only move.
        (token.is(SOLE) && matches!(next_but(0), CROSSES | NOUGHTS)).then_some(FILLER)
    }
}
