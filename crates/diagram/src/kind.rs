//! The kinds of block, one to a row.

use view::{Bundle, Hook};

use crate::notation::reads_as;

struct Row {
    name: &'static str,
    keys: &'static [&'static str],
    hook: Option<Hook>,
    is_figure: bool,
}

macro_rules! kinds {
    ($($kind:ident $name:literal $keys:tt hook: $hook:expr, is_figure: $is_figure:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Kind; [$($name),*].len()] = [$(Kind::$kind),*];

            fn row(self) -> Row {
                match self {
                    $(Kind::$kind => Row { name: $name, keys: &$keys, hook: $hook, is_figure: $is_figure }),*
                }
            }
        }
    };
}

kinds! {
    Position "position" ["turn", "move", "claim", "show", "caption"] hook: None, is_figure: true;
    Exercise "exercise" ["turn", "caption"] hook: Some(Hook::Exercise), is_figure: true;
    Game "game" ["mode", "level", "first"] hook: Some(Hook::Game), is_figure: false;
    Practice "practice" ["theme"] hook: Some(Hook::Practice), is_figure: false;
    Analysis "analysis" ["turn"] hook: Some(Hook::Analysis), is_figure: false;
}

impl Kind {
    /// The word after the opening fence.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn named(word: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| reads_as(word, kind.name()))
    }

    /// The smallest bundle that a page with this block must load. `None` if the block is not live.
    pub fn bundle(self) -> Option<Bundle> {
        self.row().hook.map(Hook::bundle)
    }

    /// Whether it shows one position, for prose to stand beside.
    pub fn is_figure(self) -> bool {
        self.row().is_figure
    }

    pub(crate) fn keys(self) -> &'static [&'static str] {
        self.row().keys
    }
}
