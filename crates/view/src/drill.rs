//! What the practice page can set: a topic, all of them, or games to play out.

use engine::{Outcome, Position, Topic};

use crate::Phrase;

/// With fewer free cells the reader would make two moves at most.
const ROOM_TO_PLAY: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    Topic(Topic),
    #[default]
    Mixed,
    PlayOut,
}

impl Drill {
    pub const ALL: [Drill; 6] = [
        Drill::Topic(Topic::Win),
        Drill::Topic(Topic::Block),
        Drill::Topic(Topic::Fork),
        Drill::Topic(Topic::PreventFork),
        Drill::Mixed,
        Drill::PlayOut,
    ];

    /// Its word in a `practice` block, and its radio button's value.
    pub fn name(self) -> &'static str {
        match self {
            Drill::Topic(topic) => topic.name(),
            Drill::Mixed => "mixed",
            Drill::PlayOut => "play-out",
        }
    }

    pub fn deals(self, position: Position) -> bool {
        match self {
            Drill::Topic(topic) => topic.deals(position),
            Drill::Mixed => Topic::ALL.iter().any(|topic| topic.deals(position)),
            Drill::PlayOut => {
                position.moves().len() >= ROOM_TO_PLAY
                    && position.wins().is_empty()
                    && position.outcome() != Outcome::Loss
                    && position.right_moves() != position.moves()
            }
        }
    }
}

impl Phrase {
    /// What a reader is asked to do in a task on this topic, or on any.
    pub fn task(topic: Option<Topic>) -> Phrase {
        match topic {
            Some(Topic::Win) => Phrase::TaskWin,
            Some(Topic::Block) => Phrase::TaskBlock,
            Some(Topic::Fork) => Phrase::TaskFork,
            Some(Topic::PreventFork) => Phrase::TaskPrevent,
            None => Phrase::TaskAny,
        }
    }
}
