//! The classes of words. A language is a list of its words in each.

/// A set of classes.
pub(super) type Classes = u128;

/// Words are parted by spaces. `*` ends a stem, and `_` joins the words of a phrase. The longest match counts.
pub(super) type Lexicon = &'static [(Classes, &'static str)];

/// Parts of words, parted by spaces. One of two bytes or fewer must end its word, as the letter of a side does.
/// A language's cues share 128 bits, about one to a byte; a test fails if they need more.
pub(super) struct Cues {
    pub(super) crosses: &'static str,
    pub(super) noughts: &'static str,
    /// What a statement has if it has no cell and no side: a draw, the centre, a corner, a pronoun.
    pub(super) others: &'static str,
}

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
    /// Unknown, and written with a capital.
    NAME
    /// Fillers that tell something of their neighbours. A place is a noun for a cell, or for a mark in one.
    ARTICLE EPITHET PLACE FOR OF WITH HERE RELATIVE FREE WHOLE THREE
    /// A plural, which a later "they" may mean.
    MANY
    /// Where a cell or a line is.
    TOP BOTTOM LEFTMOST RIGHTMOST MIDDLE ROW COLUMN
    CROSSES NOUGHTS
    /// The side is not the one that acts: «крестиков», "X's".
    OWNER
    /// The side is the one that suffers or receives: «крестикам», "threatened".
    OBJECT
    /// "The opponent", whose win is not the mover's.
    RIVAL
    /// Someone who plays for a side not told: "you", "Sam".
    PERSON
    /// A pronoun that may stand for a side.
    THEY
    CELL
    /// Names B2.
    CENTRE
    /// "The game", "the position".
    SCENE
    /// "With best play".
    PERFECT
    /// Opens a clause such as "whatever O does".
    REGARDLESS
    /// "Was", "will": a move or result may be told so, but marks and threats may differ by then.
    WAS
    /// A verb in the past whose effect is on the board: "took", «создали».
    DONE
    IS ON STANDS
    /// A mark is there, or is put there.
    HAS TAKES
    PLAYS MOVE TURN STARTS THIS MAKES CAN MUST AFTER
    WINS LOSES DRAW FORK MISTAKE RIGHT BLOCK SAVES COMPLETES LINE THREAT TWO
    /// "A threat", as against "threatens".
    NOUN
    /// "Wants to", which is a threat if a line is to be completed, and a hedge otherwise.
    INTENDS
    /// Opens a clause that tells how or why a neighbouring one is done: «сыграв C3», "to win".
    BY
    /// "About to", which is a threat only if it is to win.
    NEARS
    /// "Avoid", "do not play": a move is named and not made.
    SHUNS
    /// Makes a verb of a draw, before a mark: "draw a cross".
    SKETCHES
    /// "Gets": a fork or a threat may be the side's own, or made against it.
    GETS
    /// "Only": the same as `SOLE` before a cell, and a filler elsewhere.
    ONLY
    SOLE
    /// Between clauses, or cells.
    AND OR COMMA
    /// The ands that begin a thought of its own.
    BUT SO
    /// A dash, colon or bracket, which may stand for "is" or part two clauses.
    PAUSE
    COLON
    /// The rest of the sentence is left alone: a negation, a next step, reported words.
    CUT
    /// The cuts that may end with their clause.
    NOT
    /// The cuts that move on to another board: "then", "otherwise".
    LATER
    /// The cut that only goes on, after a supposition.
    THEN
    /// The whole sentence is left alone: a condition, a doubt, another time or board.
    HEDGE
    /// The hedges that need not reach back to the sentence's start.
    IF QUESTION
    /// The hedges that a "but" ends: "It may seem calm, but…".
    SEEMS
    /// Opens a question or a task: "where", "find".
    ASKS
    /// An example is a supposition at a sentence's start, and a filler elsewhere.
    SUPPOSE EXAMPLE
    /// Words that have the reader draw a position.
    ORDER
    /// The rest of the paragraph is about a board that is not drawn.
    ALTERS
}

pub(super) const SIDE: Classes = CROSSES | NOUGHTS;
pub(super) const DIRECTION: Classes = TOP | BOTTOM | LEFTMOST | RIGHTMOST | MIDDLE;
/// Words that judge a move or a board.
pub(super) const VERDICT: Classes =
    WINS | LOSES | DRAW | FORK | MISTAKE | RIGHT | BLOCK | SAVES | COMPLETES | THREAT;
/// Words that may tell of a move, even where they are not understood.
pub(super) const ACTION: Classes = PLAYS | TAKES | MOVE | TURN | BLOCK | MISTAKE | AFTER | LATER;
