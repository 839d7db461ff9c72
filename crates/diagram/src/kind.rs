//! The kinds of block, one to a row.

use problem::{Lang, Name, Quoted};
use view::{Bundle, Hook};

use crate::names;

/// After a fence, any other name was plain code in the first release.
const FIRST_NAMES: [&str; 5] = ["position", "exercise", "game", "practice", "analysis"];

struct Row {
    name: Name,
    keys: &'static [Name],
    hook: Option<Hook>,
    is_figure: bool,
}

macro_rules! kinds {
    ($($kind:ident $name:literal $russian:literal [$($key:ident),*] hook: $hook:expr, is_figure: $is_figure:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Kind; [$($name),*].len()] = [$(Kind::$kind),*];

            fn row(self) -> Row {
                match self {
                    $(Kind::$kind => Row {
                        name: Name::new($name, $russian),
                        keys: &[$(names::$key),*],
                        hook: $hook,
                        is_figure: $is_figure,
                    }),*
                }
            }
        }
    };
}

kinds! {
    Position "position" "позиция" [TURN, MOVE, CLAIM, SHOW, RESULT, HIGHLIGHT, LABELS, CAPTION, WORDS] hook: None, is_figure: true;
    Exercise "exercise" "задача" [TURN, CAPTION, GOAL, HINT, WORDS] hook: Some(Hook::Exercise), is_figure: true;
    Game "game" "игра" [MODE, LEVEL, FIRST] hook: Some(Hook::Game), is_figure: false;
    Practice "practice" "тренировка" [THEME] hook: Some(Hook::Practice), is_figure: false;
    Analysis "analysis" "разбор" [TURN] hook: Some(Hook::Analysis), is_figure: false;
    Replay "replay" "партия" [TURN, MOVES, RESULT, CAPTION, WORDS] hook: Some(Hook::Replay), is_figure: false;
    Tree "game-tree" "дерево" [TURN, DEPTH, CAPTION, WORDS] hook: None, is_figure: false;
    Worksheet "worksheet" "листок" [TASKS, VARIANTS, SEED, ANSWERS] hook: None, is_figure: false;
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
        self.row().hook.map(Hook::bundle)
    }

    /// Whether it shows one position, for prose to stand beside.
    pub fn is_figure(self) -> bool {
        self.row().is_figure
    }

    pub(crate) fn keys(self) -> &'static [Name] {
        self.row().keys
    }

    /// Whether a cell is a key too, for a comment on the move made there.
    pub(crate) fn takes_comments(self) -> bool {
        self.keys().contains(&names::MOVES)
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

    pub(crate) fn is_new(self) -> bool {
        !FIRST_NAMES.contains(&self.name())
    }
}
