//! Text becomes statements. A sentence's words are classed (`tokens`, `senses`), joined (`places`, `phrases`,
//! `orders`) and tied to earlier ones (`references`). Then the `reader` finds the clauses that are said in earnest
//! (`scope`), and which of the `rules` each one fits. A language's words are in `ru` or `en`; `tokens` knows the few
//! that a list cannot hold.

mod answers;
mod bag;
mod class;
mod context;
mod cues;
mod en;
mod lexicon;
mod orders;
mod phrases;
mod places;
mod reader;
mod references;
mod ru;
mod rules;
mod scope;
mod senses;
mod tokens;

use engine::Cell;

use crate::statement::{Mood, Sentence};
use class::*;
use reader::Reader;
use references::Antecedents;
use tokens::{Token, classes_of};

pub(crate) use cues::{candidates, may_set_up};
pub use tokens::count_cells;

/// A longer sentence is not followed. Some steps look over the whole sentence at each word.
const MOST_WORDS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Prose,
    /// Prose next to a game or a tree, which is free to set up a position of its own.
    Commentary,
    /// A caption, hint or comment, where a lone «Ничья» is a statement and not a topic.
    Block,
}

/// `played` is the move that the diagram shows.
pub(crate) fn read(
    text: &str,
    setting: Setting,
    has_diagram: bool,
    played: Option<Cell>,
    each: impl FnMut(Sentence),
) {
    read_after(text, has_diagram, Reader::new(setting, played), Antecedents::default(), each);
}

/// Reads words torn from their paragraph, as if there were something for each "this" and "they" to mean.
pub(crate) fn read_alone(text: &str, has_diagram: bool, each: impl FnMut(Sentence)) {
    read_after(text, has_diagram, Reader::in_mid_paragraph(), Antecedents::in_mid_paragraph(), each);
}

fn read_after(
    text: &str,
    has_diagram: bool,
    mut reader: Reader,
    mut antecedents: Antecedents,
    mut each: impl FnMut(Sentence),
) {
    let mut tokens: Vec<Token> = Vec::with_capacity(48);
    let mut start: usize = 0;
    while start < text.len() {
        let end = tokens::sentence(text, start, &mut tokens);
        if let Some(span) = tokens.first().map(|first| first.span.start..end) {
            if tokens.len() > MOST_WORDS {
                tokens.truncate(1);
                tokens[0].classes = ALTERS;
            }
            senses::settle(text, &mut tokens);
            places::join(&mut tokens);
            phrases::join(&mut tokens);
            orders::simplify(&mut tokens, has_diagram);
            antecedents.resolve(&mut tokens);
            let mood = match classes_of(&tokens) {
                classes if classes & SUPPOSE != 0 => Mood::Supposed,
                classes if classes & ORDER != 0 => Mood::Ordered,
                _ => Mood::Stated,
            };
            each(Sentence { span, clauses: reader.sentence(&tokens), mood });
        }
        start = end;
    }
}
