//! An author's own short text in each cell.

use engine::Cell;
use problem::kinds::Annotation;
use view::Canvas;

use super::LABELS;
use crate::grid::is_blank;
use crate::notation::Notation;

/// In reading order, without the cells that have none.
pub(super) fn read(notation: &mut Notation) -> Vec<(Cell, String)> {
    let Some(entry) = notation.entry(LABELS) else { return Vec::new() };
    parse(entry.value)
        .map_err(|(words, slip)| notation.error(entry.part(words).place, slip))
        .unwrap_or_default()
}

/// A slip comes with the part of `text` that has it.
fn parse(text: &str) -> Result<Vec<(Cell, String)>, (&str, Annotation)> {
    let rows = text.split('/').count();
    if rows != 3 {
        return Err((text, Annotation::LabelRows { rows }));
    }
    let mut labels: Vec<(Cell, String)> = Vec::new();
    for ((row, text), cells) in (1..).zip(text.split('/')).zip(Cell::ALL.chunks(3)) {
        let words = || text.split(is_blank).filter(|word| !word.is_empty());
        if words().count() != 3 {
            return Err((
                text.trim_matches(is_blank),
                Annotation::LabelCount { row, labels: words().count() },
            ));
        }
        if let Some(long) = words().find(|word| word.chars().count() > Canvas::LONGEST_LABEL) {
            return Err((long, Annotation::LongLabel { text: long.to_owned(), most: Canvas::LONGEST_LABEL }));
        }
        let labelled = cells.iter().zip(words()).filter(|&(_, word)| word != ".");
        labels.extend(labelled.map(|(&cell, word)| (cell, word.to_owned())));
    }
    Ok(labels)
}
