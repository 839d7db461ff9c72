//! What a word can mean. A word has any number of classes, and one that no list holds is [`UNKNOWN`].

pub(super) type Classes = u128;

/// Words with their classes. A space parts entries, `_` the words of a phrase, and `|` the choices for one word.
/// `*` stands for any ending. The longest match wins.
pub(super) type Words = &'static [(Classes, &'static str)];
/// Names of cells and lines, in the notation of [`Words`], each with its cells.
pub(super) type Places = &'static [(&'static str, &'static str)];

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name,)* }
        $($(#[$doc])* pub(super) const $name: Classes = 1 << Bit::$name as u32;)*
    };
}

classes! {
    UNKNOWN,
    /// An unknown word with the ending of a verb. It may change what the known ones say, as other unknown words seldom do.
    DEED,
    /// Known only so that its parts mislead nobody: «если честно», "no doubt". It is dropped.
    IDIOM,

    // Who.
    CROSSES, NOUGHTS, THEY, WE, RIVAL,
    /// Somebody who may be playing either side, or only guessing.
    PERSON,
    /// «Крестиков», "X's".
    OWNER,
    /// «Крестикам», "for X".
    RECEIVER,
    /// «У крестиков», "X has".
    HAS, AGAINST,
    /// «Крестик»: one mark rather than a player.
    SINGLE,
    /// «Мы играем за…».
    PLAYS_AS,

    // Where, and how many.
    CELL, LINE, SQUARE, CORNER, EDGE, ON, THROUGH, BOARD, EMPTY_BOARD, MARK, NUMBER, ORDINAL, FIRST, ALL, OTHER,
    /// "B2", as against "the centre".
    COORDINATE,
    /// Cells with only spaces between them, which may be moves in turn: "B2 C1 B1".
    RUN,
    /// A place told by another, or by half of its name: "next to", «сверху».
    NEAR,
    /// It is `NEAR` only before a place.
    FROM,
    /// «Из шести», "of the four": the whole that a count is taken from.
    OUT_OF,
    /// That whole is the free cells.
    LEFT,
    /// «По три».
    EACH,

    // What is said.
    STANDS, TAKES, PLAYS, ANSWERS, STARTS, MOVE, TURN, FREE, FULL, THREAT, NEEDS, FORK, BLOCK, SAVES, WIN, LOSS, DRAW,
    MISTAKE, GOOD, COMPLETES, ENDS, MISSES, MAKES, IS,

    /// «Метят», "aims": a threat, or only a plan.
    AIMS,

    // Forms.
    NOUN, ADJECTIVE, INFINITIVE, PAST, FUTURE, ORDER,
    /// «Ходы», "forks": several, so not the move that was named last.
    MANY,
    /// «Ход», "move": it may mean the turn, as "choice" may not.
    OWN_MOVE,
    /// «Ходом», «поставив».
    BY,

    // What changes a meaning.
    NOT, NOBODY, ONLY, CAN, MUST, WANTS, AT_ONCE, YET, NOW, SO_FAR, TOO, BEST_PLAY, THEN, HERE, IF, AFTER, SUPPOSE,
    /// Another choice for the same move: "or", «вместо», «зато».
    INSTEAD, OR,
    /// The clause is no plain statement: "almost", "looks like".
    HEDGE,
    /// Nor is the rest of the sentence: "otherwise", «чтобы».
    UNREAL,
    /// The sentence is about games at large.
    GENERAL,
    /// Somebody else says or thinks it.
    REPORT,
    /// Another board, and another time.
    ELSEWHERE, LONG_AGO,
    /// The board is turned, copied or told of as it once stood.
    AWAY,
    /// «На картинке», "at the moment": a place or time that is this board's.
    AT_HAND,
    /// «Здесь же», "on ours": so what came before was about another board.
    BACK,
    /// «При», "with", and «точной», "perfect", which together are `BEST_PLAY`. So is «как бы ни…», "whatever…".
    UNDER, CARE, HOWEVER,
    /// Options or a task follow.
    CHOOSE,
    /// «Ложь», «тест», "quiz": a list after it holds options.
    QUIZ,
    /// What was just said is wrong.
    REFUTES,
    /// Opens a remark that changes nothing: «как часто бывает», "as I said".
    AS,
    /// Said under a condition that names nothing on the board.
    PROVIDED,
    /// «Что»: what follows is stated only after a word that `AFFIRMS` it, such as «видно».
    THAT, AFFIRMS, ASKS, YES, QUOTED,

    // What points back.
    THIS,
    /// «В ней», «так», "there": it may point back at another board, or at a guess.
    PRONOUN,
    /// The cell that was named last.
    THERE,
    /// The diagram's move, as one that is marked out to be played.
    HIGHLIGHTED,
    /// «Так вот»: the words go back to the move that they had left.
    RESUMES,
    /// "One of them".
    AMONG,

    // What parts clauses. An aside is what is left of words that named nothing on the board.
    COMMA, DASH, AND, CONTRAST, BUT, WHICH, ASIDE,
}

pub(super) const NAMED_SIDE: Classes = CROSSES | NOUGHTS;
pub(super) const SIDE: Classes = NAMED_SIDE | THEY | WE | RIVAL;
pub(super) const ROLE: Classes = OWNER | RECEIVER | HAS | AGAINST;
pub(super) const MODAL: Classes = CAN | MUST | WANTS | NEEDS;
pub(super) const MOVING: Classes = TAKES | PLAYS | ANSWERS | STARTS;
pub(super) const OUTCOME: Classes = WIN | LOSS | DRAW;
pub(super) const VERDICT: Classes = OUTCOME | FORK | BLOCK | SAVES | MISTAKE | GOOD | COMPLETES | MISSES;
pub(super) const PREDICATE: Classes =
    MOVING | VERDICT | STANDS | TURN | FREE | FULL | THREAT | NEEDS | ENDS | THROUGH;
pub(super) const PLACE: Classes = CELL | LINE | CORNER | EDGE;
pub(super) const JOINT: Classes = COMMA | AND | BUT;
/// Words with none of these say nothing about a board.
pub(super) const ANCHOR: Classes = SIDE | PREDICATE | PLACE | MOVE | NUMBER | MARK | SQUARE | EMPTY_BOARD;
