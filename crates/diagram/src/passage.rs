//! A block's own texts, and the boards that they and its prose could be about.

use engine::Position;
use problem::Name;
use words::Boards;

use crate::block::Content;
use crate::figure::Situation;
use crate::names::{CAPTION, HINT, UNCHECKED, WORDS, of_cell};
use crate::notation::Notation;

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
    /// Counted from the opening fence.
    pub line: usize,
    pub text: String,
    pub boards: Boards,
}

impl Wordage {
    /// There is no catch-all here, so that a new kind of block has to say what its words are about.
    pub(crate) fn of(content: &Content, notation: &mut Notation) -> Wordage {
        let mut passages: Vec<Passage> = Vec::new();
        let boards: Boards = match content {
            Content::Position(figure) => match figure.situation {
                Situation::Playing(position, Some(cell)) => Boards::of_move(position, cell),
                Situation::Playing(position, None) => [position].into_iter().collect(),
                _ => Boards::of_marks(figure.board),
            },
            Content::Exercise(exercise) => [exercise.position].into_iter().collect(),
            Content::Replay(replay) => {
                let moves = replay.record.moves();
                passages.extend(moves.filter_map(|(before, cell)| {
                    passage(notation, of_cell(cell), &Boards::of_move(before, cell))
                }));
                [replay.end].into_iter().chain(replay.record.moves().map(|(before, _)| before)).collect()
            }
            Content::Tree(tree) => {
                let replies = children(tree.root).filter(|_| tree.depth > 1).flat_map(children);
                [tree.root].into_iter().chain(children(tree.root)).chain(replies).collect()
            }
            Content::Worksheet(_) | Content::Game { .. } | Content::Practice(_) | Content::Analysis(_) => {
                Boards::default()
            }
        };
        passages.extend([CAPTION, HINT].into_iter().filter_map(|key| passage(notation, key, &boards)));
        Wordage { boards, passages, is_exempt: notation.choice(WORDS, &[(UNCHECKED, ())]).is_some() }
    }
}

fn passage(notation: &Notation, key: Name, boards: &Boards) -> Option<Passage> {
    let entry = notation.entry(key)?;
    Some(Passage { line: entry.line, text: entry.value.to_owned(), boards: boards.clone() })
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().iter().filter_map(move |cell| position.play(cell))
}
