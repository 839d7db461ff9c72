//! What others may ask of a kind of block. The answers are its row in `blocks`.

use problem::{Lang, Name, Quoted};
use view::{Bundle, Hook};

use crate::notation::Notation;
use crate::{Kind, names};

pub(crate) struct Row {
    pub(crate) name: Name,
    pub(crate) keys: &'static [Name],
    pub(crate) claim_keys: &'static [Name],
    pub(crate) role: Role,
}

/// The part that a block plays in its page. The methods of [`Kind`] explain each field.
#[derive(Default)]
pub(crate) struct Role {
    pub(crate) hook: Option<Hook>,
    pub(crate) is_figure: bool,
    pub(crate) is_task: bool,
    pub(crate) is_tool: bool,
    pub(crate) reads_fragment: bool,
    pub(crate) takes_commentary: bool,
    pub(crate) takes_options: bool,
}

impl Kind {
    /// The word after the opening fence.
    pub fn name(self) -> Name {
        self.row().name
    }

    pub fn named(word: &str) -> Option<Kind> {
        Fence::named(word).map(|fence| fence.kind)
    }

    /// The smallest bundle that a page with this block must load. `None` if the block is not live.
    pub fn bundle(self) -> Option<Bundle> {
        self.row().role.hook.map(Hook::bundle)
    }

    /// Whether it shows one position, for prose to stand beside.
    pub fn is_figure(self) -> bool {
        self.row().role.is_figure
    }

    /// [`Kind::is_figure`] for the block with this text. One that takes options may have no board.
    pub fn is_figure_with(self, text: &str) -> bool {
        self.is_figure()
            && (!self.takes_options() || Notation::read(text, self.into()).grid_place().is_some())
    }

    /// Whether solving it counts for the reader's progress.
    pub fn is_task(self) -> bool {
        self.row().role.is_task
    }

    /// Whether readers come to its page to use it, so that the page is no lesson to resume unless it has tasks.
    pub fn is_tool(self) -> bool {
        self.row().role.is_tool
    }

    /// Whether the fragment of its page's address may be a position.
    pub fn reads_fragment(self) -> bool {
        self.row().role.reads_fragment
    }

    /// Whether the prose that touches it comments on a game, and so may be about any of its boards.
    pub fn takes_commentary(self) -> bool {
        self.row().role.takes_commentary
    }

    pub(crate) fn keys(self) -> &'static [Name] {
        self.row().keys
    }

    /// Whether a cell is a key too, for a comment on the move made there.
    pub(crate) fn takes_comments(self) -> bool {
        self.keys().contains(&names::MOVES)
    }

    /// Whether it may have the lines of a task list.
    pub(crate) fn takes_options(self) -> bool {
        self.row().role.takes_options
    }

    /// A grid and the side to move go together.
    pub(crate) fn takes_grid(self) -> bool {
        self.keys().contains(&names::TURN)
    }
}

/// A kind, and the language in which its author named it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fence {
    pub kind: Kind,
    pub lang: Lang,
}

impl From<Kind> for Fence {
    fn from(kind: Kind) -> Fence {
        Fence { kind, lang: Lang::English }
    }
}

impl Fence {
    pub fn named(word: &str) -> Option<Fence> {
        names::find(word, &Kind::ALL, Kind::name).map(|(kind, lang)| Fence { kind, lang })
    }

    pub(crate) fn name(self) -> &'static str {
        self.kind.name().spelled(self.lang)
    }

    pub(crate) fn keys(self) -> Quoted {
        self.kind.keys().iter().map(|key| key.spelled(self.lang)).collect()
    }
}
