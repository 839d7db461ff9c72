//! An author's own options, of which one or several are right.

use std::collections::BTreeSet;

use problem::kinds::Question;
use problem::{Name, Place};

use crate::notation::{Notation, single_spaced};

/// A question with one of these words may ask which option is false.
const DENIALS: [&str; 6] = ["не", "нет", "нельзя", "not", "cannot", "never"];
const FALSEHOOD_STEMS: [&str; 10] =
    ["невер", "неправ", "лож", "ошиб", "миф", "fals", "wrong", "untrue", "incorrect", "mistake"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub(super) text: String,
    pub(super) is_right: bool,
}

pub(super) fn check(notation: &mut Notation, question: &str) -> Option<Vec<Choice>> {
    let options = notation.options.clone();
    let mut choices: Vec<Choice> = Vec::new();
    let mut seen: BTreeSet<String> = BTreeSet::new();
    for &(is_right, words) in &options {
        match single_spaced(words.value) {
            None => notation.error(words.place, Question::BlankOption),
            Some(text) if !seen.insert(text.clone()) => {
                notation.error(words.place, Question::RepeatedOption { text });
            }
            Some(text) => choices.push(Choice { text, is_right }),
        }
    }
    let right = options.iter().filter(|(is_right, _)| *is_right).map(|&(_, words)| words);
    if options.len() == 1 {
        notation.error(options[0].1.place, Question::OneOption);
    } else if right.clone().next().is_none() {
        notation.error(Place::Whole, Question::NoRightOption);
    }
    if !may_ask_for_falsehood(question) {
        notation.statements.extend(right);
    }
    Some(choices).filter(|choices| choices.len() == options.len())
}

/// `None` if there are options, although `key` already says how the question is answered.
pub(super) fn forbid_beside(notation: &mut Notation, key: Name) -> Option<()> {
    if notation.options.is_empty() {
        return Some(());
    }
    notation.error(notation.key_place(key)?, Question::OptionsBeside { key: notation.spelled(key) });
    None
}

fn may_ask_for_falsehood(question: &str) -> bool {
    let question = question.to_lowercase();
    let mut words = question.split(|sign: char| !sign.is_alphabetic());
    words.any(|word| DENIALS.contains(&word) || FALSEHOOD_STEMS.iter().any(|stem| word.starts_with(stem)))
}
