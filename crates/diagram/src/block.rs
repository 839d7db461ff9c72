//! From the text of a block of any kind to what it shows.

use engine::{Board, Level, Mark, Position, Topic};
use problem::Fault;
use problem::kinds::{self, Need};
use view::Record;

use crate::figure::{self, Figure, Situation};
use crate::kind::Kind;
use crate::notation::Notation;

/// A block that has passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(pub(crate) Content);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Position(Figure),
    Exercise {
        position: Position,
        question: Option<String>,
    },
    Game {
        with_friend: bool,
        level: Level,
        first: Mark,
    },
    /// No topic means mixed.
    Practice(Option<Topic>),
    Analysis(Record),
}

impl Block {
    /// Reads the text between the fences. Gives every fault, and the block if none is an error.
    pub fn parse(kind: Kind, text: &str) -> (Option<Block>, Vec<Fault>) {
        let mut notation = Notation::read(text, kind.keys());
        if let (Kind::Game | Kind::Practice, Some(line)) = (kind, notation.first_row_line()) {
            let keys = kind.keys().iter().collect();
            notation.error(line, kinds::Block::NeedsNoGrid { name: kind.name(), keys });
        }
        let content = match kind {
            Kind::Position => Figure::check(&mut notation).map(Content::Position),
            Kind::Exercise => exercise(&mut notation),
            Kind::Game => Some(game(&mut notation)),
            Kind::Practice => Some(practice(&mut notation)),
            Kind::Analysis => analysis(&mut notation),
        };
        (content.filter(|_| !notation.faults.has_errors()).map(Block), notation.faults.into_iter().collect())
    }
}

fn exercise(notation: &mut Notation) -> Option<Content> {
    let (board, situation) = figure::settle(notation)?;
    let position = figure::require_position(notation, board.value, situation, board.line, Need::Exercise)?;
    if position.right_moves() == position.moves() {
        notation.faults.push(Fault::warning(board.line, kinds::Block::NothingToFind));
    }
    Some(Content::Exercise { position, question: notation.text("caption") })
}

fn game(notation: &mut Notation) -> Content {
    let mode = notation.choice("mode", &[("computer", false), ("friend", true)]);
    let level = notation.choice("level", &Level::ALL.map(|level| (level.name(), level)));
    Content::Game {
        with_friend: mode.is_some_and(|mode| mode.value),
        level: level.map_or(Level::Normal, |level| level.value),
        first: notation.mark("first").map_or(Mark::X, |first| first.value),
    }
}

fn practice(notation: &mut Notation) -> Content {
    let mut topics: Vec<(&str, Option<Topic>)> = Topic::ALL.map(|topic| (topic.name(), Some(topic))).into();
    topics.push(("mixed", None));
    Content::Practice(notation.choice("theme", &topics).and_then(|topic| topic.value))
}

fn analysis(notation: &mut Notation) -> Option<Content> {
    let (board, turn) = if notation.first_row_line().is_none() {
        (Board::EMPTY, notation.mark("turn").map_or(Mark::X, |turn| turn.value))
    } else {
        match figure::settle(notation)? {
            (board, Situation::Playing(position, _)) => (board.value, position.turn()),
            (board, _) => (board.value, Mark::X),
        }
    };
    Some(Content::Analysis(Record::new(board, turn)))
}
