//! Cells and lines that are named by where they are: "the top left corner", «в середине нижней строки».

use engine::{Cell, Cells};

use super::class::*;
use super::tokens::{Token, classes_of};

/// Makes each such name one token.
pub(super) fn join(tokens: &mut Vec<Token>) {
    let mut start: usize = 0;
    while let Some(skipped) = tokens[start..].iter().position(|token| token.is(DIRECTION | CENTRE)) {
        start += skipped;
        let length = name_length(&tokens[start..]);
        let (name, next) = (&tokens[start..start + length], tokens.get(start + length));
        let span = name[0].span.start..name[length - 1].span.end;
        if let Some(cells) = cells_named(name, next) {
            let classes = if cells.len() == 1 { CELL } else { LINE } | classes_of(name) & (PLACE | WHOLE);
            tokens.splice(start..start + length, [Token { classes, cells, span }]);
            start += 1;
        } else {
            let is_of_line =
                classes_of(name) & (LINE | DIRECTION) != 0 || next.is_some_and(|next| next.is(LINE));
            // "The centre of the diagonal" need not be B2.
            for token in
                tokens[start..start + length].iter_mut().filter(|token| is_of_line && token.is(CENTRE))
            {
                (token.classes, token.cells) = (FILLER | EPITHET, Cells::NONE);
            }
            start += length;
        }
    }
}

fn name_length(tokens: &[Token]) -> usize {
    const MEANINGFUL: Classes = DIRECTION | CENTRE | PLACE | ROW | COLUMN;
    let is_inside = |token: &&Token| token.is(MEANINGFUL | ARTICLE | OF | WHOLE) && !token.is(MANY);
    let run = &tokens[..tokens.iter().take_while(is_inside).count()];
    run.iter().rposition(|token| token.is(MEANINGFUL)).map_or(1, |last| last + 1)
}

/// One cell, or the three of a row or column.
fn cells_named(name: &[Token], next: Option<&Token>) -> Option<Cells> {
    let (mut column, mut row, mut has_middle): (Option<usize>, Option<usize>, bool) = (None, None, false);
    for (index, token) in name.iter().enumerate() {
        let noun = name.get(index + 1).map_or(0, |noun| noun.classes);
        let middle = token.is(MIDDLE | CENTRE).then_some(1);
        let side = |low: Classes, high: Classes| token.is(low).then_some(0).or(token.is(high).then_some(2));
        for (known, told) in [
            (&mut column, side(LEFTMOST, RIGHTMOST).or(middle.filter(|_| noun & COLUMN != 0))),
            (&mut row, side(TOP, BOTTOM).or(middle.filter(|_| noun & ROW != 0))),
        ] {
            if told.is_some() && std::mem::replace(known, told).is_some() {
                return None;
            }
        }
        has_middle |= middle.is_some() && noun & (ROW | COLUMN) == 0;
    }
    let classes = classes_of(name);
    // "The top left to bottom right diagonal", "the top left squares".
    if classes & (PLACE | LINE) == 0 && next.is_some_and(|next| next.is(LINE | MANY | UNKNOWN)) {
        return None;
    }
    match (column, row) {
        (None, None) => None,
        (Some(column), Some(row)) => Cell::at(column, row).map(Cells::from),
        _ if has_middle => Cell::at(column.unwrap_or(1), row.unwrap_or(1)).map(Cells::from),
        _ => (classes & LINE != 0 && classes & PLACE == 0)
            .then(|| Cells::ALL.such_that(|cell| column == Some(cell.column()) || row == Some(cell.row()))),
    }
}
