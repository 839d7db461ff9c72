//! Tells what the author says in earnest, of this board, from guesses, conditions, rules and other boards.

use super::class::*;
use super::clause::Clause;
use super::options;
use super::tokens::{Token, classes_of};

/// The voice of one sentence, clause by clause.
pub(super) struct Voice {
    is_earnest: bool,
    /// Whether the words since the last "but" are only imagined.
    is_unreal: bool,
    /// Whether they tell what happens if a threat is left alone: «иначе…».
    pub(super) is_otherwise: bool,
    /// Where the sentence starts to ask, and where it stops telling a guess that it refutes.
    asks_from: usize,
    guesses_until: usize,
}

impl Voice {
    pub(super) fn of(tokens: &[Token], clauses: &[Clause], is_question: bool, is_reported: bool) -> Voice {
        let classes = classes_of(tokens);
        let start_of =
            |class: Classes| tokens.iter().find(|token| token.is(class)).map_or(0, |word| word.span.start);
        // "X wins, says Tom".
        let tail = tokens.rsplit(|token| token.is(COMMA)).next().map_or(0, classes_of);
        let ends_in_report = tail & REPORT != 0
            && tail & (PERSON | SIDE | UNKNOWN) != 0
            && tail & ORDER == 0
            && (tail & AND == 0 || tail & PERSON != 0)
            && tail & (ANCHOR & !(THEY | WE) | NOT | NOBODY | AFFIRMS) == 0
            && classes & THAT == 0;
        // Of "X threatens C1, so where does O go?" only the end is asked.
        let asks_from = match is_question {
            true if tokens[0].is(IS | CAN | MUST) || classes & HEDGE != 0 => 0,
            true if classes & ASKS == 0 => tokens
                .iter()
                .rfind(|word| word.is(DASH))
                .filter(|_| classes & CAN != 0)
                .map_or(0, |dash| dash.span.end),
            true => start_of(ASKS),
            false => usize::MAX,
        };
        // «Угроз нет, думает Артём и берёт мел», «Проиграли, — вздохнула Катя».
        let is_inverted = |words: &&[Token]| {
            let is_speech =
                words[2].is(REPORT) || words[0].is(COMMA) && words[1].is(DASH) && words[2].is(DEED);
            words[1].is(COMMA) && is_speech && words[3].is(PERSON)
        };
        let reported_until = tokens.windows(4).find(is_inverted).map_or(0, |words| words[2].span.start);
        let is_earnest = !(is_reported || ends_in_report || is_general(tokens, clauses));
        Voice {
            is_earnest,
            is_unreal: false,
            is_otherwise: false,
            asks_from,
            guesses_until: start_of(REFUTES).max(reported_until),
        }
    }

    /// Whether the next clause is a plain statement. `plays` if it names a move.
    pub(super) fn is_earnest(&mut self, clause: &Clause, plays: bool) -> bool {
        let is_open_condition = (clause.has(IF) || clause.has(AFTER) && !clause.has_pair(AFTER, NUMBER))
            && !plays
            && !clause.has(AFFIRMS)
            && (!clause.has(BEST_PLAY) || clause.has(MISTAKE));
        let is_named = clause.find(PERSON).is_some_and(|word| !word.is(THIS | NOBODY | ASKS | AFFIRMS));
        let is_guess = clause.has(REPORT)
            || is_named
                && (clause.has_pair(PERSON, DEED | MAKES | WANTS)
                    || clause.has_pair(HAS, PERSON) && clause.has(NUMBER))
                && !plays;
        let is_asked = clause.span.end >= self.asks_from;
        let is_lapse = clause.has_word(UNREAL, INSTEAD)
            || clause.has_all(UNREAL | INSTEAD)
            || clause.has(IF) && clause.has(NOT | MISTAKE) && !clause.has(UNREAL);
        self.is_otherwise = (self.is_otherwise || is_lapse && self.is_earnest)
            && !(plays || is_guess || is_asked || clause.has(HEDGE | QUOTED));
        self.is_earnest &= !(is_open_condition || is_guess || is_asked);
        // «Чтобы не проиграть» casts no doubt on the rest, and «кажется» none on what follows «но».
        let is_aim = clause.has(INFINITIVE) && clause.has(OUTCOME | SAVES) && !clause.has(CELL | LINE | SIDE);

        // «Кажется хорошим, но проигрывает»: what is only imagined ends at «но».
        let is_unreal = clause.has(UNREAL) && (!clause.has(BUT) || clause.find(UNREAL).is_some());
        // "Draw a board where X wins", "O would take C1 and win".
        let is_imagined = clause.has_word(HEDGE, FUTURE) && !clause.has(VERDICT)
            || clause.has(OR) && !clause.has(PLACE)
            || clause.has(OR) && clause.has(OUTCOME)
            || is_unreal && !is_aim
            || clause.has(GENERAL) && !names_this(clause)
            || clause.precedes(BOARD, WHICH) && !clause.has(CELL);
        self.is_unreal = self.is_unreal && !clause.has(BUT | HERE | INSTEAD) || is_imagined;
        self.is_earnest
            && !self.is_unreal
            && !is_unreal
            && clause.span.start >= self.guesses_until
            && !is_hedged(clause)
    }
}

/// «Такой ход называется вилкой» is about this one.
fn names_this(clause: &Clause) -> bool {
    clause.has_word(GENERAL, IS) && clause.has(THIS) && !clause.has(WHICH | NUMBER)
}

fn is_general(tokens: &[Token], clauses: &[Clause]) -> bool {
    let classes = classes_of(tokens);
    let has = |some: Classes| classes & some != 0;
    // «Вилка — это две угрозы» and «спешить — это ошибка» are about no board.
    let dash =
        tokens.windows(2).position(|pair| pair[0].is(DASH) && pair[1].is(THIS) && pair[0].span.len() > 1);
    let defines =
        dash.is_some_and(|dash| classes_of(&tokens[..dash]) & (CELL | MOVE | THIS | HERE | SIDE) == 0);
    // "X wins, but only if O forgets", «крестики выигрывают, как правило».
    let is_limited = clauses.last().is_some_and(|last| {
        last.has(GENERAL) && (last.find(GENERAL).is_none() || !has(CELL) && !names_this(last))
            || last.has_all(BUT | ONLY | IF)
    });
    // All three outcomes are options, and "with best play it is a draw, but here…" is about games at large.
    let is_exception =
        |clause: &Clause| clause.has(BUT) && clause.has(HERE | MISTAKE) && !clause.has(BEST_PLAY);
    let is_survey = classes & OUTCOME == OUTCOME
        || clauses.iter().any(|clause| clause.has(BEST_PLAY)) && clauses.iter().any(is_exception);
    has(CHOOSE)
        || options::are_inline(tokens)
        || defines
        || is_limited
        || is_survey && !has(CELL | RESUMES | NUMBER)
}

fn is_hedged(clause: &Clause) -> bool {
    // "B1 would be a mistake" is as good as "is", and "two squares where…" asks nothing.
    let rates_move = clause.has_word(HEDGE, FUTURE)
        && (clause.has(CELL) && !clause.has(THERE) && clause.has(OUTCOME | MISTAKE | FORK | GOOD)
            || clause.has_all(COMPLETES | NUMBER));
    let is_relative = clause.has_word(ASKS, WHICH)
        && (clause.has(NUMBER) || clause.has(CELL) && clause.has(SIDE))
        || clause.has_pair(NAMED_SIDE, ASKS) && !clause.has(OUTCOME)
        || clause.precedes(ASKS, IS) && clause.precedes(IS, CELL);
    let asks = clause.find(ASKS).is_some() && !is_relative;
    let allows = clause.has_word(HEDGE, MAKES)
        && clause.has(CELL | THIS)
        && clause.has(OUTCOME | SAVES)
        && !clause.has(AT_ONCE);
    clause.has(QUOTED | HOWEVER)
        || clause.has(HEDGE)
            && (clause.find(HEDGE).is_some() || !clause.has(INSTEAD | BUT))
            && !rates_move
            && !allows
        || asks
}

/// Whether a sentence calls the one before it wrong: «Неверно!», «Нет, Петя», «Так думает Петя».
pub(super) fn takes_back(tokens: &[Token], classes: Classes) -> bool {
    let mut own_words = tokens.iter().take_while(|word| !word.is(REFUTES));
    let is_denied = tokens.windows(2).any(|pair| pair[0].classes == NOT && pair[1].is(REFUTES));
    let refutes = classes & (REFUTES | IF) == REFUTES
        && !is_denied
        && !own_words.any(|word| word.is(CELL | NAMED_SIDE));
    let names_speaker =
        tokens[0].is(THIS | PRONOUN) && classes & REPORT != 0 && classes & (CELL | THAT | NOT) == 0;
    refutes
        || names_speaker
        || tokens[0].is(YES)
            && tokens[0].is(NOT)
            && tokens.get(1).is_none_or(|next| next.is(COMMA))
            && classes & (CELL | WE | GOOD) == 0
}
