//! The texts that a strings file must supply.

use alloc::{string::String, vec::Vec};

/// Placeholders that any sentence may use. They name the side that it is about, and its opponent.
pub const SIDE_PLACEHOLDERS: [&str; 8] =
    ["side", "Side", "side_of", "mark", "Mark", "other", "Other", "other_of"];

macro_rules! phrases {
    ($($name:ident $key:literal $([$($placeholder:literal),*])?,)*) => {
        /// Ordered so that each widget bundle needs only a prefix of the list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Phrase] = &[$(Phrase::$name),*];

            /// Its name in a strings file.
            pub fn key(self) -> &'static str {
                match self { $(Phrase::$name => $key),* }
            }

            /// For a sentence, the placeholders that it may use besides [`SIDE_PLACEHOLDERS`].
            /// `None` for a label, which is shown as it stands.
            pub fn placeholders(self) -> Option<&'static [&'static str]> {
                match self { $(Phrase::$name => None$(.or(Some(&[$($placeholder),*][..])))?),* }
            }
        }
    };
}

phrases! {
    // Five forms for each side, in the order of SIDE_PLACEHOLDERS.
    XSide "x.side",
    XSideTitle "x.side_title",
    XSideOf "x.side_of",
    XMark "x.mark",
    XMarkTitle "x.mark_title",
    OSide "o.side",
    OSideTitle "o.side_title",
    OSideOf "o.side_of",
    OMark "o.mark",
    OMarkTitle "o.mark_title",

    // In the order of `Line::ALL`.
    TopRow "line.top_row",
    MiddleRow "line.middle_row",
    BottomRow "line.bottom_row",
    LeftColumn "line.left_column",
    MiddleColumn "line.middle_column",
    RightColumn "line.right_column",
    FallingDiagonal "line.a1_c3",
    RisingDiagonal "line.c1_a3",

    Empty "board.empty",
    And "board.and",
    Or "board.or",
    Turn "board.turn" [],
    Won "board.won" ["line"],
    Drawn "board.drawn" [],
    Step "board.step" ["cell"],
    Moved "board.moved" ["cell"],
    WinsWithBestPlay "board.wins_with_best_play" [],
    DrawWithBestPlay "board.draw_with_best_play" [],

    Restarted "game.restarted" [],
    YourFirstTurn "game.your_first_turn" [],
    YourTurn "game.your_turn" [],
    Thinking "game.thinking" [],
    ComputerMoved "game.computer_moved" ["cell"],

    Right "verdict.right" [],
    Almost "verdict.almost" [],
    Wrong "verdict.wrong" [],
    Retrying "verdict.retrying" [],

    Wins "reason.wins" ["cell", "line"],
    Forks "reason.forks" ["cell", "cells"],
    Blocks "reason.blocks" ["cell", "line"],
    ForcesWin "reason.forces_win" ["cell", "moves"],
    PreventsFork "reason.prevents_fork" ["cell", "cells"],
    FillsBoard "reason.fills_board" ["cell"],
    HoldsDraw "reason.holds_draw" ["cell", "moves"],
    CannotBlockAll "reason.cannot_block_all" ["cell", "cells"],
    LostAnyway "reason.lost_anyway" ["cell", "moves"],
    WinsLater "reason.wins_later" ["cell", "key", "line"],
    MissesWin "reason.misses_win" ["cell", "key", "line"],
    AllowsWin "reason.allows_win" ["cell", "key", "line"],
    AllowsFork "reason.allows_fork" ["cell", "key", "cells"],
    AllowsForcedWin "reason.allows_forced_win" ["cell", "moves"],
    MissesFork "reason.misses_fork" ["cell", "key", "cells"],
    MissesForcedWin "reason.misses_forced_win" ["cell", "key", "moves"],

    HintWin "hint.win" [],
    HintBlock "hint.block" [],
    HintFork "hint.fork" [],
    HintForce "hint.force" [],
    HintPrevent "hint.prevent" [],
    HintHold "hint.hold" [],
    HintAny "hint.any" [],

    Blank "describe.blank" [],
    Marks "describe.marks" ["cells"],
    Threats "describe.threats" ["cells"],
    ResultWin "result.win",
    ResultDraw "result.draw",
    ResultLoss "result.loss",
    TooMany "impossible.too_many" ["count", "other_count"],
    BothWon "impossible.both_won" [],
    PlayedAfterWin "impossible.played_after_win" [],

    TaskWin "task.win" [],
    TaskBlock "task.block" [],
    TaskFork "task.fork" [],
    TaskPrevent "task.prevent" [],
    TaskAny "task.any" [],
    Score "practice.score" ["solved", "tried"],

    Mistake "analysis.mistake" [],
    Damaged "analysis.damaged" [],
    Copied "analysis.copied" [],
    CopyByHand "analysis.copy_by_hand" [],

    // The rest is used only by the build.
    EitherTurn "describe.either_turn" [],
    MarkedMove "describe.move" ["cell"],
    MarkedMistake "describe.mistake" ["cell"],
    NoThreats "describe.no_threats" [],
    AllLines "describe.lines" [],
    Counts "describe.counts" ["counts"],
    Results "describe.results" [],
    ThreatKey "describe.threat_key",

    BoardName "board.name",
    NeedsScript "notice.needs_script",
    NoWasm "notice.no_wasm",
    WasmRefused "notice.wasm_refused",

    GameName "game.name",
    Mode "game.mode",
    Computer "game.computer",
    Friend "game.friend",
    Level "game.level",
    Easy "game.easy",
    Normal "game.normal",
    Strong "game.strong",
    First "game.first",
    NewGame "game.new_game",

    Hint "exercise.hint",
    Retry "exercise.retry",
    Answer "exercise.answer",
    Answers "exercise.answers" ["cells"],

    PracticeName "practice.name",
    Topic "practice.theme",
    TopicWin "practice.win",
    TopicBlock "practice.block",
    TopicFork "practice.fork",
    TopicPrevent "practice.prevent",
    TopicMixed "practice.mixed",
    Next "practice.next",

    AnalysisName "analysis.name",
    Tool "analysis.tool",
    Play "analysis.play",
    SetUp "analysis.set_up",
    ToMove "analysis.to_move",
    Back "analysis.back",
    Forward "analysis.forward",
    Clear "analysis.clear",
    Copy "analysis.copy",
    MoveList "analysis.moves",
    BlockText "analysis.block",
}

impl Phrase {
    /// The last phrase that games and exercises say in the browser.
    pub const LAST_FOR_PLAY: Phrase = Phrase::HintAny;
    /// The last phrase that practice and analysis say in the browser.
    pub const LAST_FOR_STUDY: Phrase = Phrase::CopyByHand;
}

/// One language's texts, in the order of [`Phrase::ALL`].
#[derive(Clone, Debug)]
pub struct Phrases(Vec<String>);

impl Phrases {
    /// `text` must give a single line.
    pub fn new(text: impl FnMut(Phrase) -> String) -> Phrases {
        Phrases(Phrase::ALL.iter().copied().map(text).collect())
    }

    /// The phrases up to `last`, one to a line, as a page hands them to the widget.
    pub fn pack(&self, last: Phrase) -> String {
        self.0[..=last as usize].join("\n")
    }

    pub fn unpack(mut packed: &str) -> Phrases {
        let mut lines = Vec::new();
        while let Some((line, rest)) = cut(packed, b'\n') {
            lines.push(line.into());
            packed = rest;
        }
        lines.push(packed.into());
        Phrases(lines)
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.nth_after(phrase, 0)
    }

    pub(crate) fn nth_after(&self, phrase: Phrase, offset: usize) -> &str {
        self.0.get(phrase as usize + offset).map_or("", String::as_str)
    }
}

/// `str::split_once` for an ASCII byte, without the searcher that would swell the wasm.
pub(crate) fn cut(text: &str, byte: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|other| other == byte)?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}
