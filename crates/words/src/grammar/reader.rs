//! Goes through a paragraph, sentence by sentence and clause by clause.

use std::ops::Range;

use super::class::*;
use super::clause::Clause;
use super::context::Context;
use super::tokens::{ITEM, Sentences, Token, classes_of, label};
use super::voice::{self, Voice};
use super::{Setting, asides, doubts, ellipsis, forms, links, phrases, rules, splitting};
use crate::statement::{Said, Sentence, Statement};

/// A longer sentence is not followed. Some steps look over the whole sentence at each word.
const MOST_TOKENS: usize = 200;

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    is_skimming: bool,
    context: Context,
    sentences: Vec<Sentence>,
    /// A question that the next words may answer.
    question: Option<Clause>,
    /// The last clause, which a fragment may borrow from.
    earlier: Option<Clause>,
    /// What "it" or "the second" may mean, and for how many more sentences.
    topic: Option<(Clause, u8)>,
    /// Whether the words are telling of another day.
    is_long_ago: bool,
    /// Whether a list that comes now holds options.
    expects_options: bool,
    /// Whether the last sentence is the last of `sentences`.
    has_just_stated: bool,
    /// Whether the last sentence passed the word to somebody else, or set a task.
    is_reporting: bool,
}

pub(crate) enum Pace {
    /// Only these bytes are read, and of them only the sentences that seem to be about a board.
    Skimming(Range<usize>),
    Careful,
}

pub(crate) fn read(text: &str, pace: Pace, setting: Setting) -> Vec<Sentence> {
    let (part, is_skimming) = match pace {
        Pace::Skimming(part) => (part, true),
        Pace::Careful => (0..text.len(), false),
    };
    let text = &text[..part.end];
    let mut reader = Reader { text, is_skimming, context: Context::new(setting), ..Reader::default() };
    let (mut sentences, mut tokens) = (Sentences::of(text, part.start), Vec::with_capacity(32));
    let (mut is_in_item, mut is_labelled) = (false, false);
    while sentences.at < text.len() {
        let start = sentences.at;
        let last_sign = sentences.read(&mut tokens);
        let words = text[start..sentences.at].trim_end_matches(ITEM);
        if tokens.len() > MOST_TOKENS {
            tokens.truncate(1);
            tokens[0].classes = ELSEWHERE | BOARD;
        }
        let label = label(words);
        if label.is_some_and(char::is_alphabetic)
            || reader.expects_options && (is_in_item || is_labelled || label.is_some())
        {
            reader.question = None;
        } else if let Some(span) = tokens.first().map(|first| first.span.start..start + words.len()) {
            reader.sentence(&mut tokens, span, last_sign == '?');
        }
        // "A. X wins": the full stop has cut the label off its option.
        is_labelled = label.is_some_and(char::is_alphanumeric) && words.trim().chars().count() == 2;
        is_in_item = last_sign == '\u{2028}' || is_in_item && last_sign != '\u{2029}';
    }
    reader.sentences
}

impl Reader<'_> {
    fn sentence(&mut self, tokens: &mut Vec<Token>, mut span: Range<usize>, is_question: bool) {
        asides::mute_remarks(tokens);
        let classes = classes_of(tokens);
        let has = |some: Classes| classes & some != 0;
        let question = self.question.take();
        let is_reported = self.is_reporting && !has(REFUTES | BUT | HERE);
        let leads_on = tokens.last().is_some_and(|last| last.is(DASH));
        self.is_reporting = (has(CHOOSE) && !has(ANCHOR & !NUMBER)
            || has(REPORT) && !has(ANCHOR | THAT) && (has(THIS) || leads_on))
            && !has(QUOTED | REFUTES | GENERAL);
        self.expects_options = is_question
            || has(CHOOSE | REPORT)
            || leads_on && has(ANSWERS | REFUTES | MISTAKE | GOOD | ORDER)
            || self.expects_options && leads_on && tokens.len() < 4;
        self.context.start_sentence(classes);
        let is_worth_reading = question.is_some() || self.is_worth_reading(classes, is_question);
        if std::mem::take(&mut self.has_just_stated) && question.is_none() && voice::takes_back(tokens) {
            let guess = self.sentences.last_mut().into_iter().flat_map(|sentence| &mut sentence.said);
            guess.for_each(|said| said.is_earnest = false);
        }
        self.topic = self.topic.take().and_then(|(topic, age)| Some((topic, age.checked_sub(1)?)));
        if !is_worth_reading {
            self.earlier = None;
            return;
        }
        forms::add(tokens, self.text);
        self.context.sentence = classes_of(tokens);
        let is_past = self.context.sentence & PAST != 0;
        let goes_back = has(LONG_AGO)
            && is_past
            && has(NAMED_SIDE | CELL | BOARD | PLAYS)
            && tokens.iter().find(|word| word.is(HERE | LONG_AGO)).is_some_and(|word| word.is(LONG_AGO));
        let leaves = goes_back || voice::leaves_board(tokens, classes);
        let ends_here = tokens
            .iter()
            .rfind(|word| word.is(HERE | ELSEWHERE | LONG_AGO))
            .is_some_and(|word| word.is(HERE));
        let is_back = std::mem::replace(&mut self.is_long_ago, false) && !leaves;
        self.is_long_ago = goes_back || is_back && is_past;
        let reply = tokens[0].is(YES) && tokens.get(1).is_none_or(|next| next.is(COMMA));
        let reply = question
            .as_ref()
            .filter(|_| reply)
            .and_then(|it| ellipsis::answer(it, &Clause::new(&tokens[..1], 0)));
        let words = tokens.clone();
        if tokens[0].is(YES) && tokens.get(1).is_some_and(|next| next.is(COMMA)) {
            tokens.remove(0);
        }
        asides::drop(tokens);
        phrases::join_words(tokens, self.text);
        self.context.sentence = classes_of(tokens) | self.context.sentence & (GENERAL | REPORT | PERSON);
        let mut clauses = splitting::split(tokens);
        clauses.splice(..0, reply);
        let mut voice = Voice::of(&words, &clauses, is_question, is_reported);

        let mut said: Vec<Said> = Vec::new();
        let signpost = |is_there: bool, sign: Statement| is_there.then(|| Said::unlinked(span.clone(), sign));
        said.extend(signpost(has(HIGHLIGHTED), Statement::PointsAtDrawnMove));
        said.extend(signpost(leaves, Statement::Leaves));
        said.extend(signpost(
            (ends_here || is_back && !is_past) && !leaves && !is_question,
            Statement::Returns,
        ));
        let mut question = question.filter(|_| !is_question);
        for clause in clauses {
            let asked = question.take_if(|_| clause.has(SIDE | PLACE | NUMBER));
            self.clause(clause, asked.as_ref(), &mut voice, &mut said);
        }
        // «Вчера было так, а сегодня…».
        said.extend(signpost(ends_here && leaves, Statement::Returns));

        if is_question && !is_reported && !has(IF | REPORT | QUOTED | AFTER | MISTAKE | GENERAL | CHOOSE) {
            self.question = self.earlier.take();
        } else if is_question || is_reported || has(REPORT | IF | GENERAL | CHOOSE) {
            self.earlier = None;
        }
        self.has_just_stated = !said.is_empty();
        if self.has_just_stated {
            span.start = said.iter().map(|said| said.span.start).fold(span.start, usize::min);
            self.sentences.push(Sentence { span, said, is_supposed: leaves || has(SUPPOSE) });
        }
    }

    /// Most of a lesson is advice, whose words could not be false of a board.
    fn is_worth_reading(&self, classes: Classes, is_question: bool) -> bool {
        let has = |some: Classes| classes & some != 0;
        if !self.is_skimming || is_question || self.context.is_caption {
            return has(ANCHOR | ELSEWHERE | LONG_AGO | IF | HERE | SUPPOSE);
        }
        let is_under_way = self.topic.is_some() || self.context.has_named_move || self.has_just_stated;
        let is_of_board = has(THREAT | FORK | FREE | FULL)
            && has(NUMBER | NOT | THIS | HERE | YET | LINE | CORNER | ALL)
            || has(VERDICT | ENDS)
                && has(THIS | HERE | BEST_PLAY | CARE | BOARD | NUMBER | NOT | MAKES | ONLY | ENDS)
            || has(NUMBER) && has(MARK | THROUGH | YET);
        let is_rule = has(GENERAL) && !(is_under_way && has(THIS));
        let is_plain = !has(IF | UNREAL | CAN | QUOTED | ORDER | MUST);
        has(COORDINATE)
            || !is_rule
                && (has(NAMED_SIDE | CELL | EMPTY_BOARD)
                    || is_under_way && has(ANCHOR)
                    || is_of_board && is_plain)
    }

    fn clause(
        &mut self,
        mut own: Clause,
        question: Option<&Clause>,
        voice: &mut Voice,
        said: &mut Vec<Said>,
    ) {
        self.context.place_between(&mut own);
        let earlier = self.earlier.as_ref();
        let completed = question
            .and_then(|question| ellipsis::answer(question, &own))
            .or_else(|| {
                ellipsis::on_topic(
                    &self
                        .topic
                        .as_ref()
                        .filter(|(topic, _)| !(topic.has(SINGLE) && self.context.has_moved))?
                        .0,
                    &own,
                )
            })
            .or_else(|| ellipsis::parallel(earlier?, &own))
            .or_else(|| ellipsis::shared_owner(earlier?, &own));
        let mut claims = rules::read(completed.as_ref().unwrap_or(&own), &self.context);
        if let Some(record) = rules::record(&own, &self.context, self.text) {
            claims = record;
        }
        // A fragment may also mean what it says by itself.
        if completed.is_some() && own.has(SIDE) {
            let alone = rules::read(&own, &self.context).into_iter().map(|claim| claim.statement);
            let alone: Vec<Statement> =
                alone.filter(|statement| statement.can_be_false()).map(Statement::standing).collect();
            let is_new = |claim: &&mut rules::Claim| !matches!(claim.statement, Statement::Marks { .. });
            claims.iter_mut().filter(is_new).for_each(|claim| claim.others.extend(&alone));
        }
        let clause = completed.unwrap_or(own);
        let plays = claims.iter().any(|claim| matches!(claim.statement, Statement::Plays { .. }));
        let is_earnest = voice.is_earnest(&clause, plays);
        let from = said.len();
        let is_plain = self.context.so_far == 0
            && !clause.has(UNKNOWN | THEY | THEN | FUTURE | SINGLE | MAKES)
            && clause.count(CELL) < 2;
        let named = clause
            .tokens
            .iter()
            .filter(|word| word.is(CELL))
            .fold(engine::Cells::NONE, |all, word| all | word.cells);
        for claim in claims {
            let link = links::link(claim.statement, &clause, &self.context, said.len() > from);
            let threat = claim.statement.as_threat().filter(|_| voice.is_otherwise);
            said.push(match threat {
                Some(threat) => Said::unlinked(clause.span.clone(), threat),
                None => Said {
                    span: clause.span.clone(),
                    statement: claim.statement,
                    others: claim.others,
                    link,
                    named,
                    is_earnest,
                    is_plain,
                    is_sure: claim.is_sure && doubts::is_sure(claim.statement, &clause, &self.context),
                },
            });
        }
        self.context.note(&clause, said[from..].iter().map(|said| said.statement));
        self.context.turn = self.context.turn.filter(|_| is_earnest);
        match ellipsis::topic_of(&clause) {
            Some(topic) => self.topic = Some((topic, 2)),
            None if clause.has(SQUARE | MARK | MOVE | CORNER | SINGLE | PERSON | MOVING | THREAT | FORK) => {
                self.topic = None
            }
            None => {}
        }
        self.earlier = Some(clause);
    }
}
