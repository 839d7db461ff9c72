//! Every kind of problem, in a table for each thing that can be wrong.

mod annotation;
mod answer;
mod block;
mod claim;
mod command;
mod comment;
mod delivery;
mod dialect;
mod export;
mod file;
mod folder;
mod goal;
mod hiding;
mod homework;
mod import;
mod key;
mod limit;
mod link;
mod loss;
mod markdown;
mod opening;
mod output;
mod picture;
mod privacy;
mod question;
mod replay;
mod setting;
mod theme;
mod tree;
mod words;
mod worksheet;

pub use annotation::{Annotation, Truth};
pub use answer::Answer;
pub use block::{Block, Need};
pub use claim::{Claim, NoFork, Remedy};
pub use command::Command;
pub use comment::Comment;
pub use delivery::Delivery;
pub use dialect::Dialect;
pub use export::Export;
pub use file::File;
pub use folder::{Folder, Forbidden};
pub use goal::Goal;
pub use hiding::Hiding;
pub use homework::Homework;
pub use import::Import;
pub use key::{Key, Subject};
pub use limit::Limit;
pub use link::{AnchorMend, Link};
pub use loss::{Loss, Lost, Whereabouts};
pub use markdown::Markdown;
pub use opening::Opening;
pub use output::{Clash, Output, Rival};
pub use picture::Picture;
pub use privacy::{Counted, KeptBack, Privacy, Published, Release};
pub use question::Question;
pub use replay::Replay;
pub use setting::{BaseUrlForm, Setting};
pub use theme::Theme;
pub use tree::Tree;
pub use words::{Refutation, Words};
pub use worksheet::Worksheet;

use crate::Lang;

macro_rules! tables {
    ($($table:ident,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind {
            $($table($table)),+
        }

        $(impl From<$table> for Kind {
            fn from(kind: $table) -> Kind {
                Kind::$table(kind)
            }
        })+

        impl Kind {
            /// The name of its table and row, the same whatever its arguments.
            pub(crate) fn row(&self) -> &'static str {
                match self {
                    $(Kind::$table(kind) => kind.row()),+
                }
            }

            pub fn cause_and_mend(&self, lang: Lang) -> (String, String) {
                match self {
                    $(Kind::$table(kind) => kind.cause_and_mend(lang)),+
                }
            }
        }
    };
}

tables! {
    Annotation,
    Answer,
    Block,
    Claim,
    Command,
    Delivery,
    Export,
    File,
    Folder,
    Goal,
    Dialect,
    Comment,
    Hiding,
    Homework,
    Import,
    Key,
    Limit,
    Link,
    Lost,
    Markdown,
    Opening,
    Output,
    Picture,
    Privacy,
    Question,
    Replay,
    Setting,
    Theme,
    Tree,
    Worksheet,
    Words,
}

impl Kind {
    pub fn cause(&self, lang: Lang) -> String {
        self.cause_and_mend(lang).0
    }
}
