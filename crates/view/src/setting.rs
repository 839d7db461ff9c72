//! The radio buttons of live boards, as the build writes them and the widget reads them.

use engine::{Level, Mark, Topic};

use crate::{Bundle, Drill, Phrase};

/// Who the reader plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend,
}

/// What a press on the analysis board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Play,
    SetUp,
}

#[derive(Clone, Copy, Debug)]
pub struct Radio {
    pub setting: Setting,
    pub value: &'static str,
    pub label: Phrase,
}

macro_rules! settings {
    ($($group:ident($type:ty) $name:literal $legend:ident in $bundle:ident {
        $($value:literal $label:ident => $choice:expr,)*
    })*) => {
        /// A group of radio buttons, and the choice made in it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($group($type)),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Group { $($group),* }

        impl Radio {
            /// Each group's buttons come in the order in which a page shows them.
            pub const ALL: &[Radio] =
                &[$($(Radio { setting: Setting::$group($choice), value: $value, label: Phrase::$label },)*)*];
        }

        impl Setting {
            /// What the radio button with this `name` and `value` chooses, if `bundle` has it.
            /// Inlined, so that the wasm holds only its own bundle's words.
            #[inline(always)]
            pub fn named(name: &str, value: &str, bundle: Bundle) -> Option<Setting> {
                match name {
                    $($name if Bundle::$bundle <= bundle => match value {
                        $($value => Some(Setting::$group($choice)),)*
                        _ => None,
                    },)*
                    _ => None,
                }
            }

            pub fn group(self) -> Group {
                match self { $(Setting::$group(_) => Group::$group),* }
            }
        }

        impl Group {
            /// The `name` of its buttons, and the class of their fieldset.
            pub fn name(self) -> &'static str {
                match self { $(Group::$group => $name),* }
            }

            pub fn legend(self) -> Phrase {
                match self { $(Group::$group => Phrase::$legend),* }
            }

            /// Finds its fieldset and buttons. Inlined, so that the wasm holds only the selectors that it uses.
            #[inline(always)]
            pub fn selector(self) -> &'static str {
                match self { $(Group::$group => concat!(".", $name, ",[name=", $name, "]")),* }
            }
        }
    };
}

settings! {
    Opponent(Opponent) "mode" Mode in Play {
        "computer" Computer => Opponent::Computer,
        "friend" Friend => Opponent::Friend,
    }
    First(Mark) "first" First in Play {
        "X" XSide => Mark::X,
        "O" OSide => Mark::O,
    }
    Level(Level) "level" Level in Play {
        "easy" Easy => Level::Easy,
        "normal" Normal => Level::Normal,
        "strong" Strong => Level::Strong,
    }
    Topic(Drill) "theme" Topic in Study {
        "win" TopicWin => Drill::Topic(Topic::Win),
        "block" TopicBlock => Drill::Topic(Topic::Block),
        "fork" TopicFork => Drill::Topic(Topic::Fork),
        "prevent" TopicPrevent => Drill::Topic(Topic::PreventFork),
        "mixed" TopicMixed => Drill::Mixed,
        "play-out" TopicPlayOut => Drill::PlayOut,
    }
    Press(Press) "press" Tool in Study {
        "play" Play => Press::Play,
        "set-up" SetUp => Press::SetUp,
    }
    Turn(Mark) "turn" ToMove in Study {
        "X" XSide => Mark::X,
        "O" OSide => Mark::O,
    }
}
