//! The classes of words. A language is a list of its words in each.

/// A set of classes.
pub(super) type Classes = u64;

/// Words are parted by spaces. `*` ends a stem, and `_` joins the words of a phrase. The longest match counts.
pub(super) type Lexicon = &'static [(Classes, &'static str)];

macro_rules! classes {
    ($bit:expr;) => {};
    ($bit:expr; $(#[$note:meta])* $name:ident $($rest:tt)*) => {
        $(#[$note])*
        pub(super) const $name: Classes = $bit;
        classes!($name << 1; $($rest)*);
    };
}

classes! { 1;
    /// Adds nothing to a statement.
    FILLER
    /// In no lexicon. A clause with such a word is left alone.
    UNKNOWN
    CROSSES NOUGHTS
    /// The side is the one that suffers or receives: «крестикам», "threatened".
    OBJECT
    CELL
    /// Names B2.
    CENTRE
    /// "Was": a move or result may be told so, but marks and threats may have changed since.
    WAS
    IS ON STANDS
    /// "Has", "takes": a mark is there, or is put there.
    TAKES
    PLAYS MOVE TURN THIS MAKES CAN MUST AFTER
    WINS LOSES DRAW FORK MISTAKE RIGHT BLOCK SAVES COMPLETES LINE THREAT TWO
    /// "Only": the same as `SOLE` before a cell, and a filler elsewhere.
    ONLY
    SOLE
    /// Between clauses, or cells.
    AND OR COMMA
    /// A dash, colon or bracket, which may stand for "is" or part two clauses.
    PAUSE
    /// The rest of the sentence is left alone: a negation, a next step, reported words.
    CUT
    /// The whole sentence is left alone: a condition, a doubt, another time or board.
    HEDGE
    SUPPOSE
    /// The rest of the paragraph is about a board that is not drawn.
    ALTERS
}

pub(super) const SIDE: Classes = CROSSES | NOUGHTS;
