//! Sentences that set out a position in words of their own: "Sketch crosses on A1 and C3, then a nought on B2".
//!
//! They are known by their shape: a side with a list of cells, and the other side with its own, and no word of
//! judgement among them. That is too little to call them false, but enough to go on from.

use super::class::*;
use super::tokens::{Token, classes_of};

/// These end the marks, and must not come before them either.
const NOT_OF_MARKS: Classes = VERDICT | NOT | HEDGE | OR | TURN | CAN | MUST | SHUNS | ALTERS;
/// With these alone, the rules can read the sentence as it is.
const PLAIN: Classes =
    SIDE | CELL | FILLER | ON | IS | HAS | STANDS | TAKES | TWO | PAUSE | AND | COMMA | SUPPOSE;

/// Rewrites such a sentence in plain words, the first of the class `ORDER`.
pub(super) fn simplify(tokens: &mut Vec<Token>, has_diagram: bool) {
    let Some(start) = tokens.iter().position(|token| token.is(SIDE | CELL)) else { return };
    let length = tokens[start..].iter().take_while(|token| !token.is(NOT_OF_MARKS | MOVE | AFTER)).count();
    let stretch = &tokens[start..start + length];
    let Some(first) = pair(stretch) else { return };
    let second =
        pair(&stretch[first.end..]).filter(|second| second.side.classes & first.side.classes & SIDE == 0);
    let end = start + first.end + second.as_ref().map_or(0, |second| second.end);

    let lead = classes_of(&tokens[..start]);
    let opening = tokens[..start].rsplit(|token| token.is(COMMA | PAUSE)).next().unwrap_or_default();
    let is_command = classes_of(opening) & (PLAYS | PERSON | DONE) == PLAYS;
    let pairs = || [Some(&first), second.as_ref()].into_iter().flatten();
    // One mark each may well be two moves on a board that was shown earlier.
    let is_position = pairs().any(|pair| pair.cell.cells.len() > 1)
        && second.as_ref().map_or(is_command, |second| !second.follows_more)
        && lead & NOT_OF_MARKS == 0
        && !tokens[..end].iter().any(|token| token.is(CUT) && !token.is(LATER));
    let is_plain = opening.iter().chain(&tokens[start..end]).all(|token| token.is(PLAIN) && !token.is(IDIOM))
        && pairs().all(|pair| !pair.is_parted)
        && lead & AFTER == 0
        && !tokens.get(end).is_some_and(|next| next.is(MOVE));
    // Beside a diagram, the parts that can be read are checked against it.
    let is_of_diagram = has_diagram && !is_command && lead & SUPPOSE == 0;
    if !is_position || is_plain || is_of_diagram {
        return;
    }

    let word = |classes: Classes, like: &Token| Token { classes, ..like.clone() };
    let mut plain: Vec<Token> = vec![word(FILLER | ORDER | lead & SUPPOSE, &tokens[0])];
    for Pair { side, cell, .. } in pairs() {
        let mut words = [word(side.classes & SIDE | STANDS, side), word(CELL, cell)];
        words.sort_by_key(|word| word.span.start);
        plain.extend(words.into_iter().chain([word(COMMA, side)]));
    }
    tokens.splice(..end, plain);
}

/// A side and its cells, in either order.
struct Pair<'a> {
    side: &'a Token,
    cell: &'a Token,
    end: usize,
    /// A comma stands between the two: "crosses, on A1 and B1".
    is_parted: bool,
    /// The words before it may have placed more marks: "and in a third corner".
    follows_more: bool,
}

fn pair(tokens: &[Token]) -> Option<Pair<'_>> {
    let mut named = (0..tokens.len()).filter(|&index| tokens[index].is(SIDE | CELL));
    let (first, last) = (named.next()?, named.next()?);
    let [side, cell] =
        [SIDE, CELL].map(|class| [&tokens[first], &tokens[last]].into_iter().find(|token| token.is(class)));
    let (before, between) = (classes_of(&tokens[..first]), classes_of(&tokens[first..last]));
    let follows_more = before & IDIOM != 0 || before & PLACE != 0 && tokens[first].is(SIDE);
    let pair =
        Pair { side: side?, cell: cell?, end: last + 1, is_parted: between & COMMA != 0, follows_more };
    let is_miscounted =
        before & TWO != 0 && before & (AFTER | MOVE | PLACE) == 0 && pair.cell.cells.len() == 1;
    // A list with "or" has the class `CAN`.
    let is_apart = between & (AND | FOR | LINE) != 0 || pair.cell.is(CAN);
    (!is_apart && !is_miscounted).then_some(pair)
}
