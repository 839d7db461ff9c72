//! A block's own texts, and the boards that they and its prose could be about.

use words::Boards;

use crate::content::Content;
use crate::names::{CAPTION, HINT, UNCHECKED, WORDS};
use crate::notation::{At, Notation};

/// What a block offers for the checking of sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wordage {
    /// What the prose beside the block could be about.
    pub boards: Boards,
    pub passages: Vec<Passage>,
    /// `words: unchecked`.
    pub is_exempt: bool,
}

/// A caption, hint or comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Where `text` starts in the text of the block. It stands there byte for byte.
    pub start: usize,
    pub text: String,
    pub boards: Boards,
}

impl Wordage {
    pub(crate) fn of(content: &dyn Content, notation: &mut Notation) -> Wordage {
        let (boards, own) = (content.boards(), content.worded_keys());
        let mut passages: Vec<Passage> =
            own.iter().filter_map(|(key, boards)| passage(notation.entry(*key)?, boards)).collect();
        passages.extend([CAPTION, HINT].into_iter().filter_map(|key| passage(notation.entry(key)?, &boards)));
        passages.extend(notation.statements.iter().filter_map(|&words| passage(words, &boards)));
        Wordage { boards, passages, is_exempt: notation.choice(WORDS, &[(UNCHECKED, ())]).is_some() }
    }
}

fn passage(entry: At<&str>, boards: &Boards) -> Option<Passage> {
    Some(Passage { start: entry.place.span()?.start, text: entry.value.to_owned(), boards: boards.clone() })
}
