//! The radio buttons of live boards, as the build writes them and the widget reads them.

use engine::{Level, Mark, Topic};

use crate::Phrase;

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
    ($($group:ident($type:ty) $name:literal $legend:ident {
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
    Opponent(Opponent) "mode" Mode {
        "computer" Computer => Opponent::Computer,
        "friend" Friend => Opponent::Friend,
    }
    First(Mark) "first" First {
        "X" XSide => Mark::X,
        "O" OSide => Mark::O,
    }
    Level(Level) "level" Level {
        "easy" Easy => Level::Easy,
        "normal" Normal => Level::Normal,
        "strong" Strong => Level::Strong,
    }
    Topic(Option<Topic>) "theme" Topic {
        "win" TopicWin => Some(Topic::Win),
        "block" TopicBlock => Some(Topic::Block),
        "fork" TopicFork => Some(Topic::Fork),
        "prevent" TopicPrevent => Some(Topic::PreventFork),
        "mixed" TopicMixed => None,
    }
    Press(Press) "press" Tool {
        "play" Play => Press::Play,
        "set-up" SetUp => Press::SetUp,
    }
    Turn(Mark) "turn" ToMove {
        "X" XSide => Mark::X,
        "O" OSide => Mark::O,
    }
}

impl Setting {
    /// What the radio button with this `name` and `value` chooses.
    pub fn named(name: &str, value: &str) -> Option<Setting> {
        let is_it = |radio: &&Radio| radio.value == value && radio.setting.group().name() == name;
        Radio::ALL.iter().find(is_it).map(|radio| radio.setting)
    }
}
