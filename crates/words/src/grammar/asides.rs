//! Takes out what stands between commas and names nothing on the board: «как вы видите», "by the way".

use super::class::*;
use super::tokens::{Token, classes_of};

/// What an aside hands on to the clause after it.
const CARRIED: Classes = THEN | SUPPOSE | INSTEAD | UNREAL | HEDGE | HERE | REPORT | PROVIDED | RESUMES;
/// A clause cannot end in such a word.
const OPEN: Classes = ON | UNDER | IF | AFTER | NEAR | THROUGH | OUT_OF | ORDINAL | CARE | ALL | AMONG;

/// Makes unknown the words of «как я уже говорила» and "if you look closely", which report and suppose nothing.
pub(super) fn mute_remarks(tokens: &mut [Token]) {
    for words in tokens.split_mut(|token| token.is(COMMA | BUT)).filter(|words| is_remark(words)) {
        words.iter_mut().for_each(|word| word.classes = UNKNOWN | AFFIRMS);
    }
    tokens.iter_mut().filter(|word| word.classes == AS).for_each(|word| word.classes = UNKNOWN);
}

fn is_remark(words: &[Token]) -> bool {
    let Some(first) = words.first().filter(|first| first.is(AS | WE | AFFIRMS | IF)) else { return false };
    let classes = classes_of(words);
    let has = |some: Classes| classes & some != 0;
    let opens =
        first.is(AS | WE | AFFIRMS) && !first.is(PREDICATE | RECEIVER) || first.is(IF) && has(AFFIRMS);
    let is_of_game = has(NAMED_SIDE | THEY | PLACE | NUMBER | PREDICATE | BEST_PLAY | MOVE);
    // «Я была уверена, что…» does report.
    let reports = has(THAT | ORDER | CHOOSE | REFUTES) || has(REPORT) && has(PAST) && !has(AS);
    opens && !is_of_game && !reports && (!has(NOT) || has(IF | AS))
}

/// Leaves out what comes before a colon, unless it names a side or a cell: «Загадка для смелых: крестики на…».
pub(super) fn without_lead_in(tokens: &mut [Token]) -> &mut [Token] {
    let lead_in =
        tokens.iter().take_while(|word| !word.is(NAMED_SIDE | CELL | EMPTY_BOARD | STARTS | FIRST)).count();
    let start = tokens[..lead_in].iter().rposition(|word| word.is(DASH)).map_or(0, |colon| colon + 1);
    &mut tokens[start..]
}

/// Leaves one comma in place of each run of asides, or none if the clause plainly goes on.
pub(super) fn drop(tokens: &mut Vec<Token>) {
    settle_that(tokens);
    let mut kept: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut chunks = tokens.chunk_by(|_, next| !next.is(COMMA | BUT)).peekable();
    while let Some(words) = chunks.next() {
        let mut first = words[0].clone();
        let is_aside = is_aside(words);
        if is_aside {
            first.classes = remains(words, kept.is_empty(), chunks.peek().map(|next| &next[0]));
        }
        if let Some(comma) = kept.pop_if(|last| last.is(COMMA) && first.is(JOINT)) {
            first.classes |= comma.classes;
        }
        let is_inside =
            first.classes == COMMA | ASIDE && !is_aside && kept.last().is_some_and(|last| last.is(OPEN));
        kept.extend((!is_inside).then_some(first));
        kept.extend_from_slice(if is_aside { &[] } else { &words[1..] });
    }
    *tokens = kept;
}

fn is_aside(words: &[Token]) -> bool {
    let classes = classes_of(words);
    let has = |some: Classes| classes & some != 0;
    // «Сами понимаете», "you know".
    let is_address = classes & ANCHOR == WE && (has(UNKNOWN | AFFIRMS) || !has(MODAL | IS));
    // An earlier aside may have cut «не могут» or «если» off its clause.
    let is_cut_off = has(MODAL | MAKES | ONLY | NOBODY | NOT | IS | AT_ONCE | ORDINAL | OTHER | CARE | UNDER)
        && !has(UNKNOWN | AFFIRMS)
        || has(AMONG | HOWEVER)
        || has(CARE) && has(IF | UNDER)
        || has(IF) && has(NOBODY)
        || classes & !JOINT == THIS
        || words.iter().rev().find(|word| !word.is(THIS | THEN)).is_some_and(|last| last.is(IF | AFTER));
    is_address || !(has(ANCHOR | BEST_PLAY) || is_cut_off)
}

/// The classes of the comma that stands for an aside.
fn remains(words: &[Token], is_first: bool, next: Option<&Token>) -> Classes {
    let classes = classes_of(words);
    let has = |some: Classes| classes & some != 0;
    let joint = classes_of(&words[..words.iter().take_while(|word| word.is(JOINT)).count()]);
    if words.iter().all(|word| word.is(JOINT)) {
        // The comma before «но» is no trace of an aside, and the one before another comma is.
        return joint | COMMA | if next.is_some_and(|next| next.is(AND | BUT)) { 0 } else { ASIDE };
    }
    // «Без спешки» hedges nothing.
    let mut carried = classes & CARRIED & !if has(AGAINST) { HEDGE } else { 0 };
    carried |= if has(IF | AFTER) || has(WHICH) && has(NOT) { PROVIDED } else { 0 };
    // «Рита вздыхает: …».
    let is_speaker = words.iter().any(|word| word.is(PERSON) && !word.is(AFFIRMS | THIS)) && has(DEED);
    carried |= if is_speaker && next.is_some_and(|next| next.is(DASH)) { REPORT } else { 0 };
    // «Как правило, …» is about what follows, and «…, который обычно хвалят, …» is not.
    carried |= if is_first || !has(WHICH | AND) { classes & GENERAL } else { 0 };
    // «…, и это важно, …» may stand in the middle of a clause.
    COMMA | ASIDE | joint & !AND | carried
}

/// «Видно, что…» states what follows, «Лена ответила, что…» only reports it, and "…, which loses" points back.
fn settle_that(tokens: &mut Vec<Token>) {
    for at in 0..tokens.len() {
        if !tokens[at].is(THAT) {
            continue;
        }
        let before = classes_of(&tokens[..at]);
        let clause = tokens[at + 1..].split(|token| token.is(COMMA | BUT)).next().map_or(0, classes_of);
        let lead =
            tokens[..at.saturating_sub(1)].rsplit(|token| token.is(JOINT)).next().map_or(0, classes_of)
                | tokens[at.saturating_sub(1)].classes;
        let is_anothers = tokens[..at].iter().any(|word| word.is(PERSON) && !word.is(AFFIRMS | THIS));
        let is_affirmed = before & (AFFIRMS | MAKES | SUPPOSE) != 0
            && lead & (NOT | MUST | WANTS | REPORT | UNREAL) == 0
            && !is_anothers
            || before & !JOINT == 0
            || lead & ON != 0 && lead & !(ON | JOINT | THAT) == 0;
        let opens_clause = tokens.get(at + 1).is_some_and(|next| !next.is(THIS));
        let is_english = tokens[at].is(THIS);
        tokens[at].classes = match clause & (SIDE | CELL | NUMBER) != 0 {
            _ if is_english && at > 0 && tokens[at - 1].is(NOUN | CELL | LINE | SQUARE) => THIS | WHICH,
            _ if is_english && (!opens_clause || at == 0 || tokens[at - 1].is(JOINT | THEN)) => THIS,
            true if is_affirmed => IDIOM,
            true => REPORT,
            false if clause & VERDICT != 0 && at > 0 => THIS,
            false => UNKNOWN,
        };
    }
    tokens.retain(|token| token.classes != IDIOM);
}
