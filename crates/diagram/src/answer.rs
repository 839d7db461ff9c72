//! An author's own `answer` in cells, and how it differs from the solver's.

use engine::{Cell, Cells};
use problem::kinds::Answer;
use problem::{AllOf, Lang, Name};

use crate::names::{ANSWER, means};
use crate::notation::{At, Notation, items};

const NONE: Name = Name::new("none", "нет");
const CONJUNCTIONS: [Name; 2] = [Name::new("and", "и"), Name::new("or", "или")];

/// `None` if there is no answer, or it cannot be read.
pub(crate) fn read_cells(notation: &mut Notation) -> Option<At<Cells>> {
    let entry = notation.entry(ANSWER)?;
    let text = entry.value.trim_end_matches('.');
    if means(text, NONE) {
        return Some(At { place: entry.place, value: Cells::NONE });
    }
    let mut words = items(text).filter(|word| !CONJUNCTIONS.iter().any(|&name| means(word, name)));
    let words = [words.next().unwrap_or_default()].into_iter().chain(words);
    let cells: Option<Cells> = words.map(|word| Some(notation.cell_named(entry.part(word))?.value)).collect();
    Some(At { place: entry.place, value: cells? })
}

/// `None` if the two agree.
pub(crate) fn refute(stated: Cells, right: Cells, lang: Lang) -> Option<Answer> {
    let names: Vec<&str> = right.iter().map(Cell::name).collect();
    let value = if right.is_empty() { NONE.spelled(lang).to_owned() } else { names.join(", ") };
    let line = format!("{}: {value}", ANSWER.spelled(lang));
    let (extra, missing) = (stated & !right, right & !stated);
    if !extra.is_empty() {
        Some(Answer::WrongCells { cells: AllOf(extra), line })
    } else if !missing.is_empty() {
        Some(Answer::MissingCells { cells: AllOf(missing), line })
    } else {
        None
    }
}
