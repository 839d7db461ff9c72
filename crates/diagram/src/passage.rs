//! A block's own texts, and the boards that they and its prose could be about.

use engine::Position;
use problem::Name;
use words::Boards;

use crate::content::Content;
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
                Boards::of_game(replay.end, replay.record.moves().map(|(before, _)| before).collect())
            }
            Content::Tree(tree) => descendants(tree.root, tree.depth).into_iter().collect(),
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

/// `root`, and each position within `depth` moves of it, once.
fn descendants(root: Position, depth: usize) -> Vec<Position> {
    let (mut all, mut start): (Vec<Position>, usize) = (vec![root], 0);
    for _ in 0..depth {
        for index in std::mem::replace(&mut start, all.len())..all.len() {
            let parent = all[index];
            for child in parent.moves().iter().filter_map(|cell| parent.play(cell)) {
                if !all[start..].contains(&child) {
                    all.push(child);
                }
            }
        }
    }
    all
}
