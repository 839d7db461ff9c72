//! Goes through a paragraph, sentence by sentence and clause by clause.

use std::ops::Range;

use engine::Cells;

use super::away::{self, Away, Whereabouts};
use super::class::*;
use super::clause::Clause;
use super::context::Context;
use super::framing::Framing;
use super::options::Options;
use super::rules::Claim;
use super::skimming::{self, Pace};
use super::tokens::{ITEM, Sentences, Token, classes_of};
use super::topic::Topic;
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
    framing: Framing,
    away: Away,
    sentences: Vec<Sentence>,
    /// How many of the first sentences are withdrawn already.
    withdrawn: usize,
    /// And of how many the past is doubted.
    doubted: usize,
    /// A question that the next words may answer.
    question: Option<Clause>,
    /// The last clause, which a fragment may borrow from.
    earlier: Option<Clause>,
    topic: Option<Topic>,
    /// Whether the last sentence is the last of `sentences`.
    has_just_stated: bool,
}

pub(crate) fn read(text: &str, pace: Pace, setting: Setting, has_diagram: bool) -> Vec<Sentence> {
    let (part, is_skimming) = match pace {
        Pace::Skimming(part) => (part, true),
        Pace::Careful => (0..text.len(), false),
    };
    let text = &text[..part.end];
    let (context, away) = (Context::new(setting), Away::new(has_diagram));
    let mut reader = Reader { text, is_skimming, context, away, ..Reader::default() };
    let (mut sentences, mut tokens) = (Sentences::of(text, part.start), Vec::with_capacity(32));
    let mut options = Options::default();
    while sentences.at < text.len() {
        let start = sentences.at;
        let last_sign = sentences.read(&mut tokens);
        let words = &text[start..sentences.at];
        let words = words.strip_suffix(ITEM).unwrap_or(words);
        if tokens.len() > MOST_TOKENS {
            tokens.truncate(1);
            tokens[0].classes = ELSEWHERE | BOARD;
        }
        asides::mute_remarks(&mut tokens);
        let classes = classes_of(&tokens);
        if options.take(words, &tokens, classes, last_sign) {
            reader.question = None;
        } else if let Some(span) = tokens.first().map(|first| first.span.start..start + words.len()) {
            reader.sentence(&mut tokens, classes, span, last_sign == '?');
        }
    }
    reader.sentences
}

impl Reader<'_> {
    fn sentence(
        &mut self,
        tokens: &mut [Token],
        classes: Classes,
        mut span: Range<usize>,
        is_question: bool,
    ) {
        let question = self.question.take();
        self.context.sets_up = self.away.is_set_up_by(tokens, classes);
        let tokens = if self.context.sets_up { asides::without_lead_in(tokens) } else { tokens };
        let classes = if self.context.sets_up { classes_of(tokens) } else { classes };
        let has = |some: Classes| classes & some != 0;
        // Tenses may show a sentence to be about another day. A skimmer can do without that.
        if !self.is_skimming {
            forms::add(tokens, self.text);
        }
        if self.away.drops_half_board(tokens, classes) || away::contrasts(tokens, classes) {
            self.sentences[self.withdrawn..].iter_mut().for_each(Sentence::withdraw);
            self.withdrawn = self.sentences.len();
        }
        if self.doubted < self.sentences.len() && away::turns_here(tokens, classes) {
            self.sentences[self.doubted..].iter_mut().for_each(Sentence::doubt_past);
            self.doubted = self.sentences.len();
        }
        let whereabouts = self.away.follow(tokens, classes);
        let is_reported = self.framing.is_reported(tokens, classes) || whereabouts == Whereabouts::Unknown;
        self.context.start_sentence(classes);
        self.topic = self.topic.take().and_then(Topic::a_sentence_later);
        let is_worth_reading = question.is_some() || self.is_worth_reading(classes, is_question);
        if std::mem::take(&mut self.has_just_stated)
            && question.is_none()
            && voice::takes_back(tokens, classes)
        {
            self.sentences.last_mut().into_iter().for_each(Sentence::withdraw);
        }
        if !is_worth_reading {
            self.earlier = None;
            return;
        }

        if self.is_skimming {
            forms::add(tokens, self.text);
        }
        let clauses = self.clauses(tokens.to_vec(), question.as_ref());
        let mut voice = Voice::of(tokens, &clauses, is_question, is_reported);
        let pointer = has(HIGHLIGHTED).then(|| Said::unlinked(span.clone(), Statement::PointsAtDrawnMove));
        let mut said = Vec::from_iter(pointer);
        let mut question = question.filter(|_| !is_question);
        for clause in clauses {
            let asked = question.take_if(|_| clause.has(SIDE | PLACE | NUMBER));
            self.clause(clause, asked.as_ref(), &mut voice, &mut said);
        }

        if is_question && !is_reported && !has(IF | REPORT | QUOTED | AFTER | MISTAKE | GENERAL | CHOOSE) {
            self.question = self.earlier.take();
        } else if is_question || is_reported || has(REPORT | IF | GENERAL | CHOOSE) {
            self.earlier = None;
        }
        self.has_just_stated = !said.is_empty();
        if self.has_just_stated {
            span.start = said.iter().map(|said| said.span.start).fold(span.start, usize::min);
            let is_supposed = has(SUPPOSE) || whereabouts == Whereabouts::Described;
            self.sentences.push(Sentence { span, said, is_supposed });
        }
    }

    fn is_worth_reading(&self, classes: Classes, is_question: bool) -> bool {
        if !self.is_skimming || is_question || self.context.is_caption {
            return classes & (ANCHOR | IF | HERE | SUPPOSE) != 0;
        }
        let is_under_way = self.context.has_named_move
            || self.has_just_stated
            || self.topic.is_some()
            || classes & THEY != 0 && self.context.they.is_some();
        skimming::seems_about_board(classes, is_under_way)
    }

    /// A "yes" or "no" at the start becomes the statement that `question` asked about.
    fn clauses(&mut self, mut tokens: Vec<Token>, question: Option<&Clause>) -> Vec<Clause> {
        let of_asides = classes_of(&tokens) & (GENERAL | REPORT | PERSON);
        let is_reply = tokens[0].is(YES) && tokens.get(1).is_none_or(|next| next.is(COMMA));
        let reply = question
            .filter(|_| is_reply)
            .and_then(|asked| ellipsis::answer(asked, &Clause::new(&tokens[..1], 0)));
        if is_reply && tokens.len() > 1 {
            tokens.remove(0);
        }
        asides::drop(&mut tokens);
        phrases::join_words(&mut tokens, self.text);
        self.context.sentence = classes_of(&tokens) | of_asides;
        let mut clauses = splitting::split(&tokens);
        clauses.splice(..0, reply);
        clauses
    }

    /// The clause with what it leaves out, and what it claims.
    fn claims(&self, own: Clause, question: Option<&Clause>) -> (Clause, Vec<Claim>) {
        let completed = question
            .and_then(|question| ellipsis::answer(question, &own))
            .or_else(|| self.topic.as_ref()?.complete(&own, self.context.has_moved))
            .or_else(|| ellipsis::parallel(self.earlier.as_ref()?, &own));
        let mut claims = rules::read(completed.as_ref().unwrap_or(&own), &self.context);
        // A fragment may also mean what it says by itself.
        if completed.is_some() && own.has(SIDE) {
            let alone = rules::read(&own, &self.context).into_iter().map(|claim| claim.statement);
            let alone: Vec<Statement> =
                alone.filter(|statement| statement.can_be_false()).map(Statement::standing).collect();
            let is_new = |claim: &&mut Claim| !matches!(claim.statement, Statement::Marks { .. });
            claims.iter_mut().filter(is_new).for_each(|claim| claim.others.extend(&alone));
        }
        // A fragment's unknown words may say something new, and not stand for the earlier ones.
        if completed.is_some() && own.has(UNKNOWN) && !own.has(CELL) {
            claims.iter_mut().for_each(|claim| claim.is_sure = false);
        }
        (completed.unwrap_or(own), claims)
    }

    fn clause(&mut self, own: Clause, question: Option<&Clause>, voice: &mut Voice, said: &mut Vec<Said>) {
        let (clause, claims) = self.claims(own, question);
        let plays = claims.iter().any(|claim| matches!(claim.statement, Statement::Plays { .. }));
        let (is_earnest, from) = (voice.is_earnest(&clause, plays), said.len());
        let is_plain = self.context.so_far == 0
            && !clause.has(UNKNOWN | THEY | THEN | FUTURE | SINGLE)
            && clause.count(CELL) < 2;
        // «Нолики устроились в углу» is how things stand.
        let is_past = (self.context.so_far | clause.classes) & PAST != 0
            && (!clause.has(STANDS | NOW) || clause.has(AWAY));
        let cells = clause.tokens.iter().filter(|word| word.is(CELL));
        let named = cells.fold(Cells::NONE, |all, word| all | word.cells);
        for Claim { statement, others, is_sure } in claims {
            let link = links::link(statement, &clause, &self.context, said.len() > from);
            let is_sure = is_sure && doubts::is_sure(statement, &clause, &self.context);
            let span = clause.span.clone();
            let is_earnest = is_earnest
                || self.context.sets_up && matches!(statement, Statement::Marks { .. } | Statement::Turn(_));
            said.push(match statement.as_threat().filter(|_| voice.is_otherwise) {
                Some(threat) => Said::unlinked(span, threat),
                None => Said { span, statement, others, link, named, is_earnest, is_plain, is_sure, is_past },
            });
        }
        self.context.note(&clause, said[from..].iter().map(|said| said.statement));
        self.context.turn = self.context.turn.filter(|_| is_earnest);
        self.topic = Topic::after(&clause, self.topic.take());
        self.earlier = Some(clause);
    }
}
