//! What a word's spelling tells: that it is a name, or a verb, and of which form.

use std::sync::LazyLock;

use super::class::*;
use super::tokens::Token;
use super::{en, ru};

/// The endings of both languages, by their last byte.
static ENDINGS: LazyLock<[Vec<(&str, Classes)>; 256]> = LazyLock::new(|| {
    let mut table: [Vec<(&str, Classes)>; 256] = std::array::from_fn(|_| Vec::new());
    for &(classes, endings) in ru::ENDINGS.iter().chain(en::ENDINGS) {
        endings.iter().for_each(|ending| table[last_byte(ending)].push((ending, classes)));
    }
    table
});

fn last_byte(word: &str) -> usize {
    word.bytes().next_back().map_or(0, usize::from)
}

pub(super) fn add(tokens: &mut [Token], text: &str) {
    for at in 0..tokens.len() {
        tokens[at].classes |= form(&tokens[at], &text[tokens[at].span.clone()], tokens[..at].last());
    }
    // Beside a known verb, an unknown one is likelier a noun: «такой приём называется вилкой».
    let is_verb =
        |word: &Token| word.is(PREDICATE | MAKES | GENERAL) && !word.is(NOUN | ADJECTIVE | INFINITIVE);
    for words in tokens.split_mut(|word| word.is(JOINT)).filter(|words| words.iter().any(is_verb)) {
        words.iter_mut().filter(|word| word.is(DEED)).for_each(|word| word.classes &= !(DEED | PAST));
    }
}

fn form(token: &Token, words: &str, last: Option<&Token>) -> Classes {
    let is_unknown = token.classes & !QUOTED == UNKNOWN;
    if !is_unknown && (!token.is(PREDICATE | MAKES | WANTS | CAN) || token.is(NOUN | ADJECTIVE)) {
        return 0;
    }
    let is_inside = last.is_some_and(|last| !last.is(DASH)) && !token.is(QUOTED);
    if is_unknown && is_inside && words.starts_with(char::is_uppercase) && words.ends_with(char::is_lowercase)
    {
        return PERSON;
    }
    let word = if is_unknown { words } else { words.split(' ').next().unwrap_or(words) };
    let ends_in = |ending: &str| {
        word.len() >= ending.len() && word.bytes().rev().zip(ending.bytes().rev()).all(|(a, b)| a == b)
    };
    let form =
        ENDINGS[last_byte(word)].iter().find(|(ending, _)| ends_in(ending)).map_or(0, |&(_, form)| form);
    let follows_subject = last.is_some_and(|last| last.is(SIDE | THIS | CELL | MOVE | PERSON | AND));
    match form {
        // "Lessons" is no verb, and "X misses" is.
        DEED if is_unknown && word.is_ascii() && !follows_subject => 0,
        _ if is_unknown => form & (DEED | PAST | ADJECTIVE),
        ADJECTIVE => 0,
        _ => form & !DEED,
    }
}
