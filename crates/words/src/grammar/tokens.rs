//! Text becomes sentences of classed words. A run of unknown words is one token, and so is a list of cells.

use std::ops::Range;

use engine::{Cell, Cells};

use super::class::*;
use super::lexicon::{Meaning, look_up};
use super::{en, ru};

/// Ends a sentence, as the end of a paragraph or list item does.
pub const BREAK: &str = "\u{2029}";
/// Starts a list item.
pub const ITEM: &str = "\u{2028}";
/// Starts an item with a box to tick, which states nothing.
pub const OPTION: &str = "\u{2610}";
/// Stands for what a sentence shows but does not say: struck words, a picture, a formula.
pub const ASIDE: &str = "\u{fffc}";

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) classes: Classes,
    /// Those of a cell, a list of cells or a named line. "The diagonal" has those of both.
    pub(super) cells: Cells,
    pub(super) number: u8,
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }
}

/// Every class that some token has.
pub(super) fn classes_of(tokens: &[Token]) -> Classes {
    tokens.iter().fold(0, |all, token| all | token.classes)
}

pub(super) fn column(letter: char) -> Option<usize> {
    match letter {
        'A' | 'a' | 'А' | 'а' => Some(0),
        'B' | 'b' | 'В' | 'в' => Some(1),
        'C' | 'c' | 'С' | 'с' => Some(2),
        _ => None,
    }
}

fn cell_named(word: &str) -> Option<Cell> {
    let row = usize::from(word.as_bytes().last()?.checked_sub(b'1').filter(|&row| row < 3)?);
    let mut letters = word[..word.len() - 1].chars();
    Cell::at(column(letters.next().filter(|_| letters.as_str().is_empty())?)?, row)
}

pub(super) struct Sentences<'a> {
    text: &'a str,
    pub(super) at: usize,
    is_quoting: bool,
    /// The sign that ended the last sentence.
    pub(super) last_sign: char,
}

impl<'a> Sentences<'a> {
    pub(super) fn of(text: &'a str) -> Sentences<'a> {
        Sentences { text, at: 0, is_quoting: false, last_sign: '.' }
    }

    /// Fills `tokens` with the next sentence.
    pub(super) fn read(&mut self, tokens: &mut Vec<Token>) {
        tokens.clear();
        self.last_sign = '.';
        while let Some(sign) = self.text[self.at..].chars().next() {
            let (start, rest) = (self.at, &self.text[self.at..]);
            if sign == ' ' {
                self.at += 1;
                continue;
            }
            let (meaning, length) = match look_up(rest) {
                Some((meaning, length)) => (word(meaning, &rest[..length], &rest[length..]), length),
                None if matches!(sign, '.' | '!' | '?' | '…' | '\u{2028}' | '\u{2029}') => {
                    self.at += sign.len_utf8();
                    self.is_quoting &= sign < '\u{2028}';
                    self.last_sign = if rest.starts_with("!?") { '?' } else { sign };
                    return;
                }
                None => (Meaning::of(self.punctuation(sign, rest, tokens.last())), sign.len_utf8()),
            };
            self.at += length;
            if meaning.classes & !IDIOM != 0 {
                let classes = meaning.classes | if self.is_quoting { QUOTED } else { 0 };
                let Meaning { cells, number, .. } = meaning;
                push(tokens, Token { classes, cells, number, span: start..self.at });
            }
        }
    }

    fn punctuation(&mut self, sign: char, rest: &str, last: Option<&Token>) -> Classes {
        match sign {
            '«' | '„' => self.is_quoting = true,
            '»' | '”' => self.is_quoting = false,
            '"' | '“' => self.is_quoting = !self.is_quoting,
            _ => {}
        }
        let is_joined =
            last.is_some_and(|last| last.span.end == self.at) && !rest[sign.len_utf8()..].starts_with(' ');
        match sign {
            '-' | '–' | '—' if is_joined => 0,
            ',' | '(' | ')' => COMMA,
            '—' | '–' | '-' => COMMA | IS | DASH,
            ':' | '→' => COMMA | IS,
            ';' => BUT,
            '×' | '✕' => CROSSES,
            '○' => NOUGHTS,
            '\u{fffc}' | '\u{2610}' => GENERAL,
            _ => 0,
        }
    }
}

/// Adds what the spelling tells: a coordinate, a figure, or the form of a verb.
fn word(mut meaning: Meaning, word: &str, rest: &str) -> Meaning {
    // The lexicon cannot tell «В1» from «вы».
    if let Some(cell) = cell_named(word) {
        return Meaning { cells: cell.into(), ..Meaning::of(CELL | COORDINATE) };
    }
    if meaning.classes == UNKNOWN && word.len() <= 3 {
        // As a small letter, or before a word in the prepositional case, it is a preposition.
        let next = || rest.trim_start().split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
        if word == "О" && !next().ends_with(['е', 'х', 'м', 'й']) {
            return Meaning::of(NOUGHTS);
        }
        if let Ok(number) = word.parse::<u8>() {
            let is_figure = number <= 9 && !rest.starts_with([')', '×']);
            return if is_figure { Meaning { number, ..Meaning::of(NUMBER) } } else { meaning };
        }
    }
    // "Crosses' turn".
    if meaning.classes & NAMED_SIDE != 0 && rest.starts_with(['\'', '’']) {
        meaning.classes |= OWNER;
    }
    if meaning.classes & (PREDICATE | MAKES) != 0 && meaning.classes & (NOUN | ADJECTIVE) == 0 {
        let verb = word.split(' ').next().unwrap_or(word);
        let endings = if verb.is_ascii() { en::ENDINGS } else { ru::ENDINGS };
        let last = verb.as_bytes().last();
        let form =
            endings.iter().find(|(ending, _)| ending.as_bytes().last() == last && verb.ends_with(ending));
        meaning.classes |= form.map_or(0, |&(_, classes)| classes);
    }
    meaning
}

fn push(tokens: &mut Vec<Token>, mut token: Token) {
    if let Some(last) = tokens.last_mut() {
        if token.is(UNKNOWN) && last.classes == token.classes
            || token.is(CORNER | SQUARE | EDGE) && last.is(CELL) && last.span.end + 1 == token.span.start
        {
            last.span.end = token.span.end;
            return;
        }
        // What a pupil does in unknown words may be to guess: «Юля насчитала…».
        token.classes |= if last.classes == SOMEONE && token.is(UNKNOWN) { HEDGE } else { 0 };
        // «При точной защите ноликов» names nobody else in the clause.
        if last.is(BEST_PLAY) && !last.is(OUTCOME) && token.is(SIDE) && token.is(OWNER) {
            return;
        }
        // «Их три» counts what was just named.
        if last.classes == THEY | OWNER && token.is(NUMBER) {
            last.classes = IS;
        }
        // "For X", «у ноликов».
        let role = last.classes & ROLE;
        if last.classes == OWNER && !token.is(SIDE) {
            tokens.pop();
        } else if token.is(SIDE) && role != 0 && !last.is(SIDE | IS) {
            token.classes = token.classes & !OWNER | role;
            token.span.start = last.span.start;
            tokens.pop();
        }
    }
    // "To block".
    let is_verb = token.is(PREDICATE) && !token.is(NOUN | ADJECTIVE);
    if is_verb && tokens.last().is_some_and(|last| last.classes == RECEIVER | ON) {
        token.classes |= INFINITIVE;
    }
    tokens.push(token);
}

/// Settles what depends on the rest of the sentence: whether words are a remark, a report or a rule.
pub(super) fn settle_remarks(tokens: &mut [Token]) {
    let all = classes_of(tokens);
    // «Такой ход называется вилкой» is about this one.
    if all & (GENERAL | THIS | WHICH | NUMBER) == GENERAL | THIS {
        tokens.iter_mut().filter(|token| token.is(IS)).for_each(|token| token.classes &= !GENERAL);
    }
    // «Вилка — это две угрозы» and «спешить — это ошибка» are about no board.
    if let Some(dash) = tokens.windows(2).position(|pair| pair[0].is(DASH) && pair[1].is(THIS))
        && classes_of(&tokens[..dash]) & (CELL | MOVE | THIS | HERE) == 0
    {
        tokens[dash + 1].classes |= GENERAL;
    }
    if all & (AS | WE | THAT) == 0 {
        return;
    }
    // "That" may point, open a relative clause, or bring in what is said.
    for at in 0..tokens.len() {
        let (before, next) = (classes_of(&tokens[..at]), tokens.get(at + 1).map_or(0, |next| next.classes));
        tokens[at].classes = match tokens[at].classes {
            that if that & (THIS | THAT) != THIS | THAT => that,
            that if at > 0 && tokens[at - 1].is(NOUN | CELL) => that & !THAT | WHICH,
            _ if next & (SIDE | CELL) != 0 && before & (AFFIRMS | SUPPOSE) == 0 => REPORT,
            that => that & !THAT,
        };
    }
    // The classes of the words so far, and whether they affirm something in the negative.
    let (mut before, mut is_doubted): (Classes, bool) = (0, false);
    for words in tokens.split_mut(|token| token.is(COMMA | BUT)) {
        let classes = classes_of(words);
        let has = |some: Classes| classes & some != 0;
        // «Как часто бывает», "you know".
        let is_remark = words.first().is_some_and(|first| first.is(AS | WE));
        if is_remark && !has(NAMED_SIDE | CELL | NUMBER | PREDICATE | BEST_PLAY) {
            words.iter_mut().for_each(|word| word.classes = UNKNOWN);
        }
        // «Видно, что…» states what follows, and «Лена ответила, что…» or «не думайте, что…» only reports it.
        let is_affirmed = before & (AFFIRMS | MAKES | SUPPOSE) != 0 && !is_doubted || before == 0;
        if let Some(that) = words.first_mut().filter(|first| first.is(THAT)) {
            that.classes = match has(SIDE | CELL | NUMBER) {
                true if is_affirmed => 0,
                true => REPORT,
                false if has(VERDICT) => THIS,
                false => UNKNOWN,
            };
        }
        is_doubted |= has(AFFIRMS) && has(NOT);
        before |= classes;
    }
}

/// Joins each list of cells into one token, and a line to the cells that name it.
pub(super) fn join_places(tokens: &mut Vec<Token>) {
    let (mut index, mut clause): (usize, Classes) = (0, 0);
    while index < tokens.len() {
        if tokens[index].is(CELL) {
            while let Some(next) = next_in_list(tokens, index, clause) {
                tokens[index].cells = tokens[index].cells | tokens[next].cells;
                tokens[index].span.end = tokens[next].span.end;
                tokens[index].classes |= classes_of(&tokens[index..=next]) & (INSTEAD | COORDINATE);
                tokens.drain(index + 1..=next);
            }
            let word = tokens[..index].iter().rposition(|token| !token.is(COMMA) || !token.is(IS));
            let cells = tokens[index].cells;
            let line = engine::Line::ALL.into_iter().find(|line| line.cells() & cells == cells);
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
        clause = if token.is(BUT | AND) || token.classes == COMMA { 0 } else { clause | token.classes };
        index += 1;
    }
}

/// The next cell of the list at `index`, unless it opens a clause of its own: "X is on A1, B2 is free".
fn next_in_list(tokens: &[Token], index: usize, clause: Classes) -> Option<usize> {
    let is_filler = |token: &&Token| {
        (token.is(COMMA | AND | ON | SQUARE | CORNER | INSTEAD) || token.classes == NOBODY) && !token.is(CELL)
    };
    let next = index + 1 + tokens[index + 1..].iter().take_while(is_filler).count();
    tokens.get(next).filter(|token| token.is(CELL))?;
    let between = classes_of(&tokens[index + 1..next]);
    let mut rest = tokens[next + 1..].iter().take_while(|word| !word.is(COMMA | AND | BUT) || word.is(IS));
    let following = rest.find(|token| !token.is(UNKNOWN | IS | NOT | YET | AT_ONCE | ONLY));
    let opens_clause = following.is_some_and(|token| token.is(PREDICATE | SIDE))
        && clause & (PREDICATE | SIDE) != 0
        && (between & AND == 0 || between & COMMA != 0 || clause & (OUTCOME | AFTER | MOVING | STANDS) != 0);
    let is_unjoined = between & (AND | COMMA | INSTEAD) == 0 && between & (ON | SQUARE) != 0;
    let is_two_moves = is_unjoined && tokens[index].cells != tokens[next].cells;
    (!opens_clause && !is_two_moves).then_some(next)
}
