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
    /// Known only so that its parts mislead nobody: «если честно», "no doubt". It is dropped.
    IDIOM,

    // Who.
    CROSSES, NOUGHTS, THEY, WE, RIVAL,
    /// A person, who may be playing either side.
    SOMEONE,
    /// «Крестиков», "X's".
    OWNER,
    /// «Крестикам», "for X".
    RECEIVER,
    /// «У крестиков», "X has".
    HAS,
    AGAINST,
    /// «Крестик»: one mark rather than a player.
    SINGLE,
    /// «Мы играем за…».
    PLAYS_AS,

    // Where, and how many.
    CELL, LINE, SQUARE, CORNER, EDGE, ON, THROUGH, BOARD, MARK, NUMBER, ORDINAL, FIRST, ALL,
    /// "B2", as against "the centre".
    COORDINATE,
    /// «Пустое поле».
    EMPTY_BOARD,
    /// A place told by another, or by half of its name: "next to", «сверху».
    NEAR,

    // What is said.
    STANDS, TAKES, PLAYS, ANSWERS, STARTS, MOVE, TURN, FREE, FULL, THREAT, NEEDS, FORK, BLOCK, SAVES, WIN, LOSS, DRAW,
    MISTAKE, GOOD, COMPLETES, ENDS, MISSES, MAKES, IS,

    // Forms.
    /// «Ход», "move": it may mean the turn, as "choice" may not.
    OWN_MOVE,
    /// «Ходом», «поставив».
    BY,
    NOUN, ADJECTIVE, INFINITIVE, PAST, FUTURE,

    // What changes a meaning.
    NOT, NOBODY, ONLY, CAN, MUST, WANTS, AT_ONCE, YET, NOW, SO_FAR, BEST_PLAY, THIS, THEN, HERE, IF, AFTER, SUPPOSE, ORDER,
    /// Another choice for the same move: "or", «вместо», «зато».
    INSTEAD,
    /// The clause is no plain statement: "almost", "looks like".
    HEDGE,
    /// Nor is the rest of the sentence: "otherwise", «чтобы».
    UNREAL,
    /// The sentence is about games at large.
    GENERAL,
    /// Somebody else says or thinks it.
    REPORT,
    /// Another board or another time.
    ELSEWHERE,
    /// Options or a task follow.
    CHOOSE,
    /// What was just said is wrong.
    REFUTES,
    /// Said under a condition that names nothing on the board.
    PROVIDED,
    /// Opens a remark that changes nothing: «как часто бывает», "as I said".
    AS,
    /// The cell that was named last.
    THERE,
    /// «Что»: what follows is stated only after a word that `AFFIRMS` it, such as «видно».
    THAT, AFFIRMS,
    /// The diagram's move, as one that is marked out to be played.
    HIGHLIGHTED,
    /// «Так вот»: the words go back to the move that they had left.
    RESUMES,
    /// "One of them".
    AMONG,
    ASKS, YES, QUOTED,

    // What parts clauses.
    COMMA, DASH, AND, BUT, WHICH,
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
/// Words with none of these say nothing about a board.
pub(super) const ANCHOR: Classes =
    SIDE | PREDICATE | CELL | LINE | MOVE | NUMBER | MARK | SQUARE | CORNER | EDGE | EMPTY_BOARD;
