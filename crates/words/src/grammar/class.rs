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
    /// Words that mislead if taken one by one or as epithets: "a false fork", "any other".
    IDIOM
    /// Fillers that tell something of their neighbours. A place is a noun for a cell, or for a mark in one.
    ARTICLE EPITHET PLACE FOR RELATIVE
    CROSSES NOUGHTS
    /// The side is the one that suffers or receives: «крестикам», "threatened".
    OBJECT
    /// "The opponent", whose win is not the mover's.
    RIVAL
    CELL
    /// Names B2.
    CENTRE
    /// "Was", "will": a move or result may be told so, but marks and threats may differ by then.
    WAS
    /// A verb in the past whose effect is on the board: "took", «создали».
    DONE
    IS ON STANDS
    /// A mark is there, or is put there.
    HAS TAKES
    PLAYS MOVE TURN STARTS THIS MAKES CAN MUST AFTER
    WINS LOSES DRAW FORK MISTAKE RIGHT BLOCK SAVES COMPLETES LINE THREAT TWO
    /// "Only": the same as `SOLE` before a cell, and a filler elsewhere.
    ONLY
    SOLE
    /// Between clauses, or cells.
    AND OR COMMA
    /// A dash, colon or bracket, which may stand for "is" or part two clauses.
    PAUSE
    COLON
    /// The rest of the sentence is left alone: a negation, a next step, reported words.
    CUT
    /// The cuts that move on to another board: "then", "otherwise".
    LATER
    /// The whole sentence is left alone: a condition, a doubt, another time or board.
    HEDGE
    /// The hedges that need not reach back to the sentence's start.
    IF QUESTION
    /// Opens a question or a task: "where", "find".
    ASKS
    SUPPOSE
    /// The rest of the paragraph is about a board that is not drawn.
    ALTERS
}

pub(super) const SIDE: Classes = CROSSES | NOUGHTS;
