//! What every live board is: `state + event -> state + effect`, and a scene for each state.

use alloc::string::String;

use engine::{Cell, Dice};
use view::{Action, Phrases, Setting};

use crate::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    /// The page was loaded, or shown again by the Back button.
    Open,
    Press(Cell),
    /// A radio button was chosen. A tool ignores the settings and actions that are not its own.
    Setting(Setting),
    Action(Action),
    /// The wait asked for by [`Effect::Wait`] is over.
    Waited,
    /// The address has this fragment, which names no part of the page.
    Fragment(&'a str),
    /// The address now names a part of the page, such as a heading.
    Anchor,
    /// Back or Forward led to an address that this same game had earlier.
    Revisit,
    /// The reader came back to the page, and this is what [`Tool::memory`] last gave.
    Recall(&'a str),
    /// A move in the list was pressed: the count of moves to show.
    Step(usize),
    /// Whether the clipboard took the text of [`Effect::Copy`].
    Copied(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The event meant nothing here: leave the page as it is.
    Ignore,
    /// Show the new scene and cancel any wait, as every effect below but `Copy` also does.
    Show,
    Wait {
        milliseconds: i32,
    },
    FocusBoard,
    SetFragment(String),
    Copy(String),
    /// Select the text that could not be copied.
    SelectText,
}

pub trait Tool {
    fn handle(&mut self, event: Event, dice: Dice) -> Effect;
    fn scene(&self, phrases: &Phrases) -> Scene;

    /// What must outlast a visit to another page.
    fn memory(&self) -> Option<String> {
        None
    }
}
