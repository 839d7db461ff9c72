//! From the text of a block of any kind to what it shows.

use engine::{Board, Level, Mark};
use problem::{Fault, Name, kinds};
use view::{Bundle, Drill, Hook, Record};

use crate::content::Content;
use crate::exercise::Exercise;
use crate::figure::{self, Figure, Situation};
use crate::kind::{Fence, Kind};
use crate::names::{self, FIRST, LEVEL, MODE, THEME, TURN};
use crate::notation::{self, Notation};
use crate::passage::Wordage;
use crate::replay::Replay;
use crate::tree::Tree;
use crate::worksheet::{Deal, Worksheet};

/// A block that has passed every check.
#[derive(Clone, Debug, Eq)]
pub struct Block(pub(crate) Content, Wordage);

/// By what they show, whichever lines it was typed on.
impl PartialEq for Block {
    fn eq(&self, other: &Block) -> bool {
        self.0 == other.0
    }
}

impl Block {
    /// The author's words that a reader sees at once: never a hint or an answer.
    pub fn caption(&self) -> Option<&str> {
        match &self.0 {
            Content::Position(figure) => figure.caption.as_deref(),
            Content::Exercise(exercise) => exercise.question.as_deref(),
            Content::Replay(replay) => replay.caption.as_deref(),
            Content::Tree(tree) => tree.caption.as_deref(),
            _ => None,
        }
    }

    /// Reads the text between the fences. Gives every fault, and the block if none is an error.
    pub fn parse(fence: impl Into<Fence>, text: &str) -> (Option<Block>, Vec<Fault>) {
        let fence @ Fence { kind, .. } = fence.into();
        let mut notation = Notation::read(text, fence);
        if let (false, Some(line)) = (kind.takes_grid(), notation.first_row_line()) {
            notation.error(line, kinds::Block::NeedsNoGrid { name: fence.name(), keys: fence.keys() });
        }
        let content = match kind {
            Kind::Position => Figure::check(&mut notation).map(Content::Position),
            Kind::Exercise => Exercise::check(&mut notation).map(Content::Exercise),
            Kind::Game => Some(game(&mut notation)),
            Kind::Practice => Some(practice(&mut notation)),
            Kind::Analysis => analysis(&mut notation),
            Kind::Replay => Replay::check(&mut notation).map(Content::Replay),
            Kind::Tree => Tree::check(&mut notation).map(Content::Tree),
            Kind::Worksheet => Worksheet::check(&mut notation).map(Content::Worksheet),
        };
        let block = content.map(|content| {
            let wordage = Wordage::of(&content, &mut notation);
            Block(content, wordage)
        });
        (block.filter(|_| !notation.faults.has_errors()), notation.faults.into_iter().collect())
    }

    pub fn wordage(&self) -> &Wordage {
        &self.1
    }

    /// The warning for a text that must stay code: older pages may have used a new name for anything.
    pub fn stays_code(fence: Fence, text: &str) -> Option<kinds::Block> {
        let is_code =
            fence.is_new() && !notation::resembles(text, fence) && Block::parse(fence, text).0.is_none();
        is_code.then(|| kinds::Block::StaysCode { name: fence.name(), keys: fence.keys() })
    }

    /// What tells an exercise from another, whatever its words: its position, and whether it is played out.
    pub fn task(&self) -> Option<String> {
        let Content::Exercise(Exercise { position, has_goal, .. }) = &self.0 else { return None };
        Some(Record::new(position.board(), position.turn()).text() + if *has_goal { "+" } else { "" })
    }

    /// The tasks that it deals, if it is a worksheet.
    pub fn deal(&self) -> Option<Deal> {
        let Content::Worksheet(worksheet) = &self.0 else { return None };
        Some(Deal::of(worksheet))
    }

    /// The bundle that its content needs, where that is more than its kind's.
    pub fn greater_bundle(&self) -> Option<Bundle> {
        matches!(&self.0, Content::Exercise(exercise) if exercise.has_goal).then(|| Hook::PlayOut.bundle())
    }
}

fn game(notation: &mut Notation) -> Content {
    let modes = [(Name::new("computer", "компьютер"), false), (Name::new("friend", "друг"), true)];
    let mode = notation.choice(MODE, &modes);
    let level = notation.choice(LEVEL, &Level::ALL.map(|level| (names::of_level(level), level)));
    Content::Game {
        with_friend: mode.is_some_and(|mode| mode.value),
        level: level.map_or(Level::Normal, |level| level.value),
        first: notation.mark(FIRST).map_or(Mark::X, |first| first.value),
    }
}

fn practice(notation: &mut Notation) -> Content {
    let drill = notation.choice(THEME, &Drill::ALL.map(|drill| (names::of_drill(drill), drill)));
    Content::Practice(drill.map_or(Drill::Mixed, |drill| drill.value))
}

fn analysis(notation: &mut Notation) -> Option<Content> {
    let (board, turn) = if notation.first_row_line().is_none() {
        (Board::EMPTY, notation.mark(TURN).map_or(Mark::X, |turn| turn.value))
    } else {
        match figure::settle(notation)? {
            (board, Situation::Playing(position, _)) => (board.value, position.turn()),
            (board, _) => (board.value, Mark::X),
        }
    };
    Some(Content::Analysis(Record::new(board, turn)))
}
