//! The buttons of live boards, as the build writes them and the widget reads them.

use crate::Phrase;

macro_rules! actions {
    ($($action:ident $name:literal $label:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action),* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action),*];

            /// Its button's `data-action`.
            pub fn name(self) -> &'static str {
                match self { $(Action::$action => $name),* }
            }

            pub fn label(self) -> Phrase {
                match self { $(Action::$action => Phrase::$label),* }
            }

            /// Finds its button. Inlined, so that the wasm holds only the selectors that it uses.
            #[inline(always)]
            pub fn selector(self) -> &'static str {
                match self { $(Action::$action => concat!("[data-action=", $name, "]")),* }
            }
        }
    };
}

actions! {
    NewGame "new-game" NewGame,
    Hint "hint" Hint,
    Retry "retry" Retry,
    Next "next" Next,
    Back "back" Back,
    Forward "forward" Forward,
    Clear "clear" Clear,
    Copy "copy" Copy,
}

impl Action {
    pub fn named(name: &str) -> Option<Action> {
        Action::ALL.iter().copied().find(|action| action.name() == name)
    }
}
