//! The keys and values that blocks share, in both languages, and how loosely they may be typed.

use engine::{Cell, Mark, Topic};
use problem::{Lang, Name};

use crate::grid::{is_blank, is_variation_selector};

pub(crate) const TURN: Name = Name::new("turn", "очередь");
pub(crate) const CAPTION: Name = Name::new("caption", "подпись");
pub(crate) const TEXT: Name = Name::new("text", "текст");
pub(crate) const HINT: Name = Name::new("hint", "подсказка");
pub(crate) const ANSWER: Name = Name::new("answer", "ответ");
pub(crate) const RESULT: Name = Name::new("result", "итог");
pub(crate) const MOVES: Name = Name::new("moves", "ходы");
pub(crate) const WORDS: Name = Name::new("words", "слова");
pub(crate) const THEME: Name = Name::new("theme", "тема");

pub(crate) const WIN: Name = Name::new("win", "победа");
pub(crate) const DRAW: Name = Name::new("draw", "ничья");
pub(crate) const BLOCK: Name = Name::new("block", "защита");
pub(crate) const FORK: Name = Name::new("fork", "вилка");
pub(crate) const MIXED: Name = Name::new("mixed", "вперемешку");
pub(crate) const UNCHECKED: Name = Name::new("unchecked", "без проверки");

/// As a key, it takes a comment on the move to that cell.
pub(crate) fn of_cell(cell: Cell) -> Name {
    Name::new(cell.name(), cell.name())
}

pub(crate) fn of_mark(mark: Mark) -> Name {
    let russian = match mark {
        Mark::X => "крестики",
        Mark::O => "нолики",
    };
    Name::new(mark.name(), russian)
}

pub(crate) fn of_topic(topic: Topic) -> Name {
    match topic {
        Topic::Win => WIN,
        Topic::Block => BLOCK,
        Topic::Fork => FORK,
        Topic::PreventFork => Name::new(topic.name(), "против вилки"),
    }
}

/// The first of `options` whose name `typed` is, and in which language.
pub(crate) fn find<T: Copy>(typed: &str, options: &[T], name: impl Fn(T) -> Name) -> Option<(T, Lang)> {
    let find_by = |is_same: fn(&str, &str) -> bool| {
        let mut spellings = options.iter().flat_map(|&option| Lang::ALL.map(|lang| (option, lang)));
        spellings.find(|&(option, lang)| is_same(typed, name(option).spelled(lang)))
    };
    // Most names are typed exactly, and folding is slow.
    find_by(|typed, word| typed == word).or_else(|| find_by(reads_as))
}

pub(crate) fn means(typed: &str, name: Name) -> bool {
    find(typed, &[name], |name| name).is_some()
}

/// Whether `typed` is `word`, whatever the case, the spaces and the keyboard layout of look-alike letters.
pub(crate) fn reads_as(typed: &str, word: &str) -> bool {
    folded(typed).eq(folded(word))
}

pub(crate) fn folded(text: &str) -> impl Iterator<Item = char> {
    let signs = text.chars().filter(|&sign| !is_blank(sign) && !is_variation_selector(sign));
    signs.flat_map(char::to_lowercase).map(|sign| match sign {
        'а' => 'a',
        'в' => 'b',
        'с' => 'c',
        'е' | 'ё' => 'e',
        'о' | '0' | '⭕' => 'o',
        'р' => 'p',
        'х' | '×' | '❌' => 'x',
        _ => sign,
    })
}
