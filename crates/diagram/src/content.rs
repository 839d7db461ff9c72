//! What a block of each kind shows.

use engine::{Level, Mark};
use view::{Drill, Record};

use crate::exercise::Exercise;
use crate::figure::Figure;
use crate::replay::Replay;
use crate::tree::Tree;
use crate::worksheet::Worksheet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Position(Figure),
    Exercise(Exercise),
    Game { with_friend: bool, level: Level, first: Mark },
    Practice(Drill),
    Analysis(Record),
    Replay(Replay),
    Tree(Tree),
    Worksheet(Worksheet),
}
