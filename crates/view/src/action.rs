//! The buttons of live boards, as the build writes them and the widget reads them.

use crate::{Bundle, Phrase};

macro_rules! actions {
    ($($action:ident $name:literal $label:ident in $bundle:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action),* }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action),*];

            /// The action with this name, if `bundle` has it. Inlined, so that the wasm holds only its own words.
            #[inline(always)]
            pub fn named(name: &str, bundle: Bundle) -> Option<Action> {
                match name {
                    $($name if Bundle::$bundle <= bundle => Some(Action::$action),)*
                    _ => None,
                }
            }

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
    NewGame "new-game" NewGame in Play,
    Hint "hint" Hint in Play,
    Retry "retry" Retry in Play,
    Next "next" Next in Study,
    Back "back" Back in Study,
    Forward "forward" Forward in Study,
    Whole "whole" WholeGame in Study,
    Clear "clear" Clear in Study,
    Restore "restore" Restore in Study,
    Copy "copy" Copy in Study,
}
