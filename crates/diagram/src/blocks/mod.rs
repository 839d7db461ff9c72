//! The kinds of block. Each is a module that implements [`Content`], and a row of the table below.

mod analysis;
mod exercise;
mod game;
mod homework;
mod position;
mod practice;
pub(crate) mod question;
mod replay;
mod tree;
mod worksheet;

use problem::Name;
use view::Hook;

use crate::content::Content;
use crate::kind::{Role, Row};
use crate::notation::Notation;

pub use worksheet::Deal;

macro_rules! kinds {
    ($($kind:ident $name:literal $russian:literal $content:ty { $($field:ident: $value:expr),* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Kind; [$($name),*].len()] = [$(Kind::$kind),*];

            pub(crate) fn row(self) -> Row {
                match self {
                    $(Kind::$kind => Row {
                        name: Name::new($name, $russian),
                        keys: <$content>::keys(),
                        claim_keys: <$content>::claim_keys(),
                        role: Role { $($field: $value,)* ..Role::default() },
                    }),*
                }
            }

            pub(crate) fn values(self) -> Vec<Name> {
                match self { $(Kind::$kind => <$content>::values()),* }
            }

            pub(crate) fn check(self, notation: &mut Notation) -> Option<AnyContent> {
                match self { $(Kind::$kind => <$content>::check(notation).map(AnyContent::$kind)),* }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum AnyContent { $($kind($content)),* }

        impl AnyContent {
            pub(crate) fn get(&self) -> &dyn Content {
                match self { $(AnyContent::$kind(content) => content),* }
            }
        }
    };
}

// The names, the content, and those fields of `Role` that are set.
kinds! {
    Position "position" "позиция" position::Figure { is_figure: true }
    Exercise "exercise" "задача" exercise::Exercise { hook: Some(Hook::Exercise), is_figure: true, is_task: true }
    Question "question" "вопрос" question::Question { is_figure: true, is_task: true, takes_options: true }
    Game "game" "игра" game::Game { hook: Some(Hook::Game) }
    Practice "practice" "тренировка" practice::Practice { hook: Some(Hook::Practice), is_tool: true }
    Analysis "analysis" "разбор" analysis::Analysis { hook: Some(Hook::Analysis), is_tool: true, reads_fragment: true }
    Replay "replay" "партия" replay::Replay { hook: Some(Hook::Replay), takes_commentary: true }
    Tree "game-tree" "дерево" tree::Tree { takes_commentary: true }
    Worksheet "worksheet" "листок" worksheet::Worksheet {}
    Homework "homework" "домашка" homework::Homework {}
}
