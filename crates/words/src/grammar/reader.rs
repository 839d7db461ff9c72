//! Goes through a paragraph, and tells what is said in earnest, of this board, from all else.

use std::ops::Range;

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use super::tokens::{self, ITEM, Sentences, Token, classes_of};
use super::{Setting, answers, rules, splitting};
use crate::statement::{Rating, Said, Sentence, Statement, Worth};

/// A longer sentence is not followed. Some steps look over the whole sentence at each word.
const MOST_TOKENS: usize = 200;

#[derive(Default)]
struct Reader {
    context: Context,
    sentences: Vec<Sentence>,
    /// A question that the next words may answer.
    question: Option<Clause>,
    /// Words that want a cell, which the next ones may give.
    topic: Option<Clause>,
    /// Whether a list that comes now holds options.
    expects_options: bool,
    /// Whether the last sentence is the last of `sentences`.
    has_just_stated: bool,
    /// Whether the last sentence passed the word to somebody else, or set a task.
    is_reporting: bool,
}

pub(crate) fn read(text: &str, setting: Setting) -> Vec<Sentence> {
    let mut reader = Reader { context: Context::new(setting), ..Reader::default() };
    let (mut sentences, mut tokens) = (Sentences::of(text), Vec::with_capacity(32));
    let mut is_in_item = false;
    while sentences.at < text.len() {
        let start = sentences.at;
        sentences.read(&mut tokens);
        let words = text[start..sentences.at].trim_end_matches(ITEM);
        if tokens.len() > MOST_TOKENS {
            tokens.truncate(1);
            tokens[0].classes = ELSEWHERE | BOARD;
        }
        if reader.expects_options && (is_in_item || has_label(words)) {
            reader.question = None;
        } else if let Some(span) = tokens.first().map(|first| first.span.start..start + words.len()) {
            let is_whole = start == 0 && text[sentences.at..].trim().is_empty();
            reader.context.is_alone = is_whole && classes_of(&tokens) & (COMMA | AND | BUT) == 0;
            reader.sentence(&mut tokens, span, sentences.last_sign == '?');
        }
        is_in_item = sentences.last_sign == '\u{2028}' || is_in_item && sentences.last_sign != '\u{2029}';
    }
    reader.sentences
}

/// Whether the words start as an option does: «а)», "2)", "B.", a dash.
fn has_label(words: &str) -> bool {
    let mut signs = words.trim_start().trim_start_matches('(').chars();
    matches!((signs.next(), signs.next()), (Some('—' | '–' | '•'), _) | (Some(_), Some(')' | '.')))
}

impl Reader {
    fn sentence(&mut self, tokens: &mut Vec<Token>, mut span: Range<usize>, is_question: bool) {
        tokens::settle_remarks(tokens);
        let classes = classes_of(tokens);
        let has = |some: Classes| classes & some != 0;
        let (question, topic) = (self.question.take(), self.topic.take());
        let is_reported = self.is_reporting && !has(REFUTES | BUT | HERE);
        self.is_reporting = has(CHOOSE | REPORT) && !has(ANCHOR & !NUMBER | QUOTED | REFUTES | GENERAL);
        self.expects_options = is_question || has(CHOOSE | REPORT);
        // «Неверно!», «Так думает Петя»: what came before was somebody's guess.
        let mut own_words = tokens.iter().take_while(|word| !word.is(REFUTES));
        let is_faulted = classes & (ANCHOR | THIS | NOT) == MISTAKE | THIS && !self.context.has_move_in_mind;
        let refutes = has(REFUTES) && !own_words.any(|word| word.is(CELL | NAMED_SIDE));
        let takes_back = is_faulted || refutes || answers::is_reply(tokens) && tokens[0].is(NOT);
        if std::mem::take(&mut self.has_just_stated) && takes_back && question.is_none() {
            self.sentences.last_mut().into_iter().for_each(|sentence| withdraw(&mut sentence.said));
        }
        self.context.start_sentence(classes);
        if !has(ANCHOR | ELSEWHERE | IF | HERE) && question.is_none() {
            return;
        }
        tokens::join_places(tokens);
        let mut clauses = splitting::split(tokens);
        if let Some(question) = question.filter(|_| !is_question) {
            answers::join_to_question(question, tokens, &mut clauses);
        } else if let (Some(topic), Some(first)) = (topic, clauses.first_mut()) {
            answers::join_to_topic(topic, first);
        }
        let leaves = leaves_board(tokens, classes);
        let signposts = [
            (has(HIGHLIGHTED), Statement::PointsAtDrawnMove),
            (leaves, Statement::Leaves),
            (has(HERE) && !has(ELSEWHERE) && !leaves && !is_question, Statement::Returns),
        ];
        let signposts = signposts.into_iter().filter(|&(is_there, _)| is_there);
        let mut said: Vec<Said> = signposts.map(|(_, sign)| Said::unlinked(span.clone(), sign)).collect();
        // "X wins, says Tom".
        let ends_in_report =
            clauses.last().is_some_and(|last| last.has(REPORT) && last.find(REPORT).is_none());
        // All three outcomes are options, and "with best play it is a draw, but here…" is about games at large.
        let is_exception =
            |clause: &Clause| clause.has(BUT) && clause.has(HERE | MISTAKE) && !clause.has(BEST_PLAY);
        let is_general = classes & OUTCOME == OUTCOME || has(BEST_PLAY) && clauses.iter().any(is_exception);
        let is_earnest =
            !(is_reported || ends_in_report || has(GENERAL | CHOOSE) || is_general && !has(CELL));
        self.clauses(&clauses, tokens, is_earnest, is_question, &mut said);
        // «Вчера было так, а сегодня…».
        if has(ELSEWHERE)
            && tokens.iter().rfind(|word| word.is(HERE | ELSEWHERE)).is_some_and(|it| it.is(HERE))
        {
            said.push(Said::unlinked(span.clone(), Statement::Returns));
        }
        let is_simple = clauses.len() == 1 || !has(CELL | NAMED_SIDE);
        if is_question && is_simple && is_earnest && !has(IF | REPORT | QUOTED | AFTER | MISTAKE) {
            self.question = clauses.pop();
        } else if is_earnest && !is_question && !has(REPORT | IF) {
            self.topic = clauses.pop();
        }
        self.has_just_stated = !said.is_empty();
        if self.has_just_stated {
            span.start = said.iter().map(|said| said.span.start).fold(span.start, usize::min);
            self.sentences.push(Sentence { span, said, is_supposed: leaves || has(SUPPOSE) });
        }
    }

    fn clauses(
        &mut self,
        clauses: &[Clause],
        tokens: &[Token],
        mut is_earnest: bool,
        is_question: bool,
        said: &mut Vec<Said>,
    ) {
        let start_of =
            |class: Classes| tokens.iter().find(|token| token.is(class)).map_or(0, |word| word.span.start);
        // Of "X threatens C1, so where does O go?" only the end is asked.
        let is_all_asked = tokens[0].is(IS | CAN | MUST) || classes_of(tokens) & HEDGE != 0;
        let (asked, refuted) = (if is_all_asked { 0 } else { start_of(ASKS) }, start_of(REFUTES));
        let is_own_voice = is_earnest && !is_question && classes_of(tokens) & (REPORT | QUOTED) == 0;
        let (mut is_unreal, mut is_otherwise) = (false, false);
        self.context.look_ahead(clauses);
        for clause in clauses {
            let (has, span, from) = (|classes| clause.has(classes), clause.span(), said.len());
            let is_read = rules::read(clause, &mut self.context, said);
            self.context.note(clause, is_read);
            let plays = said[from..].iter().any(|said| matches!(said.statement, Statement::Plays { .. }));
            let is_open_condition = has(IF | AFTER) && !plays && (!has(BEST_PLAY) || has(MISTAKE));
            is_earnest &= !(is_open_condition || has(REPORT) || is_question && span.end >= asked);
            // «Чтобы не проиграть» casts no doubt on the rest, and «кажется» none on what follows «но».
            let is_aim = has(INFINITIVE) && has(OUTCOME | SAVES) && !has(CELL | LINE | SIDE);
            is_unreal = is_unreal && !has(BUT) || has(UNREAL) && !is_aim;
            // "Draw a board where X wins".
            is_unreal |=
                has(WHICH) && has(SIDE) && !has(CELL) && (1..start_of(WHICH)).contains(&start_of(BOARD));
            if !is_earnest || is_unreal || span.start < refuted || is_hedged(clause) || has(IF) && !plays {
                withdraw(&mut said[from..]);
                self.context.turn = None;
            }
            // «Иначе крестики выиграют на C1» tells of a threat.
            is_otherwise |= clause.has_word(UNREAL, INSTEAD) || has(IF) && has(NOT | MISTAKE) && !has(UNREAL);
            is_otherwise &= is_own_voice && !plays && !has(HEDGE);
            if let ([only], true) = (&mut said[from..], is_otherwise)
                && let Statement::Worth(Rating { side: Some(side), cells, worth, is_denied: false }) =
                    only.statement
                && let (Some(cell), Worth::WinsBy | Worth::Completes(_)) = (cells.only(), worth)
            {
                *only = Said::unlinked(span, Statement::WouldWin { side, cell });
            } else if is_open_condition && is_question {
                said.push(Said::unlinked(span, Statement::MovesSomewhere { side: None, blocks: false }));
            }
        }
    }
}

fn withdraw(said: &mut [Said]) {
    said.iter_mut().for_each(|said| said.is_earnest = false);
}

fn is_hedged(clause: &Clause) -> bool {
    let has = |classes| clause.has(classes);
    // "B1 would be a mistake" is as good as "is", and "two squares where…" asks nothing.
    let rates_move = clause.has_word(HEDGE, FUTURE) && has(CELL) && has(OUTCOME | MISTAKE | FORK | GOOD);
    let asks = clause.find(ASKS).is_some() && !(clause.has_word(ASKS, WHICH) && has(NUMBER));
    let allows = clause.has_word(HEDGE, MAKES) && has(CELL | THIS) && has(OUTCOME | SAVES) && !has(AT_ONCE);
    has(UNREAL | QUOTED) || has(HEDGE) && !rates_move && !allows || asks || clause.precedes(CELL, AS)
}

/// «Вчера победили крестики» does, and «как и вчера» or «вчера шёл дождь» does not.
fn leaves_board(tokens: &[Token], classes: Classes) -> bool {
    let supposes_turn = classes & (SUPPOSE | TURN | CELL | VERDICT) == SUPPOSE | TURN;
    let is_elsewhere = |words: &[Token]| {
        let has = |some: Classes| classes_of(words) & some != 0;
        // «У Пети крестик стоит в центре».
        let has_owner = || words.windows(2).any(|pair| pair[0].classes == HAS && pair[1].is(UNKNOWN));
        has(ELSEWHERE) && has(ANCHOR | BOARD | HERE)
            || (has(SINGLE | BOARD) && has(CELL) || has(NUMBER) && has(MAKES | AFFIRMS)) && has_owner()
    };
    supposes_turn
        || tokens[0].is(ELSEWHERE) && classes & PAST != 0
        || classes & (ELSEWHERE | HAS) != 0 && tokens.split(|token| token.is(COMMA | BUT)).any(is_elsewhere)
}
