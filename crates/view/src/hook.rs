//! The live boards: how the widget knows each in a page, and which build of it has the code.

/// A build of the widget. Each has all that the ones before it have, so a page loads only its greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bundle {
    Play,
    Study,
}

macro_rules! hooks {
    ($($name:ident $attribute:literal $bundle:ident,)*) => {
        /// The attribute on a live board's root. Its value, if any, is what the board starts from.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { $($name),* }

        impl Hook {
            pub const ALL: &[Hook] = &[$(Hook::$name),*];

            /// Finds the root of every live board.
            pub const SELECTOR: &str = concat!($(",[", $attribute, "]"),*).split_at(1).1;

            pub fn attribute(self) -> &'static str {
                match self { $(Hook::$name => $attribute),* }
            }

            /// The smallest bundle that brings this board to life.
            pub fn bundle(self) -> Bundle {
                match self { $(Hook::$name => Bundle::$bundle),* }
            }
        }
    };
}

hooks! {
    Game "data-game" Play,
    // Its root is an exercise's too, and the first hook that a root has counts.
    PlayOut "data-play-out" Study,
    Exercise "data-exercise" Play,
    Practice "data-practice" Study,
    Analysis "data-analysis" Study,
    Replay "data-replay" Study,
}
