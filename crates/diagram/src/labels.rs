//! An author's own short text in each cell.

use engine::{Cell, Mark};
use problem::Name;
use problem::kinds::Annotation;
use view::{Canvas, Phrase, Speech};

use crate::grid::is_blank;
use crate::markup::{Html, escape};
use crate::notation::Notation;

pub(crate) const LABELS: Name = Name::new("labels", "метки");

/// In reading order, without the cells that have none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Labels(Vec<(Cell, String)>);

impl Labels {
    pub(crate) fn read(notation: &mut Notation) -> Labels {
        let Some(entry) = notation.entry(LABELS) else { return Labels::default() };
        let labels =
            parse(entry.value).map_err(|(words, slip)| notation.error(entry.part(words).place, slip));
        Labels(labels.unwrap_or_default())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&str> {
        self.0.iter().find(|(labelled, _)| *labelled == cell).map(|(_, label)| label.as_str())
    }

    pub(crate) fn describe(&self, speech: &mut Speech) {
        if self.is_empty() {
            return;
        }
        let labels: Vec<String> =
            self.0.iter().map(|(cell, label)| format!("{} — {label}", cell.name())).collect();
        speech.say_with(Phrase::Labels, Mark::X, &[("labels", &labels.join(", "))]);
    }

    /// Gives `draw` each label's cell and markup, and the length of the longest.
    pub(crate) fn draw(&self, mut draw: impl FnMut(Cell, &str, usize)) {
        let longest = self.0.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        for (cell, label) in &self.0 {
            let mut markup = String::new();
            escape(&mut markup, label);
            draw(*cell, &markup, longest);
        }
    }
}

impl Html<'_> {
    /// The inside of a picture whose marks may change. The widget redraws all that follows the grid in its group, so
    /// the labels stand outside that.
    pub(crate) fn labelled(&mut self, labels: &Labels, draw: impl FnOnce(&mut Canvas)) {
        if labels.is_empty() {
            return draw(&mut Canvas::new(self.out));
        }
        self.raw("<g>");
        draw(&mut Canvas::new(self.out));
        self.raw("</g>");
        let mut canvas = Canvas::overlay(self.out);
        labels.draw(|cell, markup, longest| canvas.low_label(cell, markup, longest));
    }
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
