//! The texts of boards and blocks. Each is a key that a strings file must have.

use crate::Bundle;

/// Each placeholder that names a side, with its phrase in a sentence about X and in one about O.
pub(crate) const SIDE_FORMS: [(&str, Phrase, Phrase); 8] = [
    ("side", Phrase::XSide, Phrase::OSide),
    ("Side", Phrase::XSideTitle, Phrase::OSideTitle),
    ("side_of", Phrase::XSideOf, Phrase::OSideOf),
    ("mark", Phrase::XMark, Phrase::OMark),
    ("Mark", Phrase::XMarkTitle, Phrase::OMarkTitle),
    ("other", Phrase::OSide, Phrase::XSide),
    ("Other", Phrase::OSideTitle, Phrase::XSideTitle),
    ("other_of", Phrase::OSideOf, Phrase::XSideOf),
];

/// Placeholders that any sentence may use. They name the side that it is about, and its opponent.
pub const SIDE_PLACEHOLDERS: [&str; SIDE_FORMS.len()] = {
    let (mut names, mut index) = ([""; SIDE_FORMS.len()], 0);
    while index < names.len() {
        names[index] = SIDE_FORMS[index].0;
        index += 1;
    }
    names
};

macro_rules! phrases {
    ($($name:ident $key:literal $([$($placeholder:literal),*])? $(in $bundle:ident)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Phrase] = &[$(Phrase::$name),*];

            /// Each row's [`Phrase::bundle`]. The wasm takes this without [`Phrase::ALL`], which does not compress.
            pub(crate) const BUNDLES: &[Option<Bundle>] = &[$(Phrase::$name.bundle()),*];

            /// Its name in a strings file.
            pub fn key(self) -> &'static str {
                match self { $(Phrase::$name => $key),* }
            }

            /// For a sentence, the placeholders that it may use besides [`SIDE_PLACEHOLDERS`].
            /// `None` for a label, which is shown as it stands.
            pub fn placeholders(self) -> Option<&'static [&'static str]> {
                match self { $(Phrase::$name => None$(.or(Some(&[$($placeholder),*][..])))?),* }
            }

            /// The smallest bundle that says it in the browser. `None` if only the build does.
            pub const fn bundle(self) -> Option<Bundle> {
                match self { $(Phrase::$name => [$(Bundle::$bundle)?].first().copied()),* }
            }
        }
    };
}

// A row may stand anywhere: its name, its key, a sentence's placeholders, and its bundle if it has one.
phrases! {
    XSide "x.side" in Play,
    XSideTitle "x.side_title" in Play,
    XSideOf "x.side_of" in Play,
    XMark "x.mark" in Play,
    XMarkTitle "x.mark_title" in Play,
    OSide "o.side" in Play,
    OSideTitle "o.side_title" in Play,
    OSideOf "o.side_of" in Play,
    OMark "o.mark" in Play,
    OMarkTitle "o.mark_title" in Play,

    CalloutNote "callout.note",
    CalloutSummary "callout.summary",
    CalloutTodo "callout.todo",
    CalloutExample "callout.example",
    CalloutQuote "callout.quote",
    CalloutTip "callout.tip",
    CalloutSuccess "callout.success",
    CalloutQuestion "callout.question",
    CalloutImportant "callout.important",
    CalloutWarning "callout.warning",
    CalloutCaution "callout.caution",
    CalloutFailure "callout.failure",
    Done "checklist.done",
    NotDone "checklist.not_done",

    TopRow "line.top_row" in Play,
    MiddleRow "line.middle_row" in Play,
    BottomRow "line.bottom_row" in Play,
    LeftColumn "line.left_column" in Play,
    MiddleColumn "line.middle_column" in Play,
    RightColumn "line.right_column" in Play,
    FallingDiagonal "line.a1_c3" in Play,
    RisingDiagonal "line.c1_a3" in Play,

    Empty "board.empty" in Play,
    And "board.and" in Play,
    Or "board.or" in Study,
    Turn "board.turn" [] in Play,
    Won "board.won" ["line"] in Play,
    Drawn "board.drawn" [] in Play,
    Step "board.step" ["cell"] in Study,
    Moved "board.moved" ["cell"] in Play,
    WinsWithBestPlay "board.wins_with_best_play" [] in Study,
    DrawWithBestPlay "board.draw_with_best_play" [] in Study,

    Restarted "game.restarted" [] in Play,
    YourFirstTurn "game.your_first_turn" [] in Play,
    YourTurn "game.your_turn" [] in Play,
    Thinking "game.thinking" [] in Play,
    ComputerMoved "game.computer_moved" ["cell"] in Play,

    Right "verdict.right" [] in Study,
    Almost "verdict.almost" [] in Study,
    Wrong "verdict.wrong" [] in Study,
    Retrying "verdict.retrying" [] in Play,

    Wins "reason.wins" ["cell", "line"] in Study,
    Forks "reason.forks" ["cell", "cells"] in Study,
    Blocks "reason.blocks" ["cell", "line"] in Study,
    ForcesWin "reason.forces_win" ["cell", "moves"] in Study,
    PreventsFork "reason.prevents_fork" ["cell", "cells"] in Study,
    FillsBoard "reason.fills_board" ["cell"] in Study,
    HoldsDraw "reason.holds_draw" ["cell", "moves"] in Study,
    CannotBlockAll "reason.cannot_block_all" ["cell", "cells"] in Study,
    LostAnyway "reason.lost_anyway" ["cell", "moves"] in Study,
    WinsLater "reason.wins_later" ["cell", "key", "line"] in Study,
    MissesWin "reason.misses_win" ["cell", "key", "line"] in Study,
    AllowsWin "reason.allows_win" ["cell", "key", "line"] in Study,
    AllowsFork "reason.allows_fork" ["cell", "key", "cells"] in Study,
    AllowsForcedWin "reason.allows_forced_win" ["cell", "moves"] in Study,
    MissesFork "reason.misses_fork" ["cell", "key", "cells"] in Study,
    MissesForcedWin "reason.misses_forced_win" ["cell", "key", "moves"] in Study,

    SlipWinsLater "slip.wins_later" ["cell"] in Study,
    SlipMissesWin "slip.misses_win" ["cell"] in Study,
    SlipAllowsWin "slip.allows_win" ["cell"] in Study,
    SlipAllowsFork "slip.allows_fork" ["cell"] in Study,
    SlipLoses "slip.loses" ["cell"] in Study,

    MistakeKey "key.mistake" in Play,
    OrderKey "key.order" in Play,
    DottedKey "key.dotted" in Play,
    MoveKey "key.move",
    LinesKey "key.lines",
    CountsKey "key.counts",

    GoalWin "play_out.win" [] in Study,
    GoalDraw "play_out.draw" [] in Study,
    GoalReached "play_out.reached" [] in Study,
    SampleGame "play_out.sample" ["moves"] in Study,

    HintWin "hint.win" [] in Study,
    HintBlock "hint.block" [] in Study,
    HintFork "hint.fork" [] in Study,
    HintForce "hint.force" [] in Study,
    HintPrevent "hint.prevent" [] in Study,
    HintHold "hint.hold" [] in Study,
    HintAny "hint.any" [] in Study,

    Blank "describe.blank" [] in Study,
    Marks "describe.marks" ["cells"] in Study,
    Threats "describe.threats" ["cells"] in Study,
    ResultWin "result.win" in Study,
    ResultDraw "result.draw" in Study,
    ResultLoss "result.loss" in Study,
    TooMany "impossible.too_many" ["count", "other_count"] in Study,
    BothWon "impossible.both_won" [] in Study,
    PlayedAfterWin "impossible.played_after_win" [] in Study,

    TaskWin "task.win" [] in Study,
    TaskBlock "task.block" [] in Study,
    TaskFork "task.fork" [] in Study,
    TaskPrevent "task.prevent" [] in Study,
    TaskAny "task.any" [] in Study,
    Score "practice.score" ["solved", "tried"] in Study,

    Mistake "analysis.mistake" [] in Study,
    Damaged "analysis.damaged" [] in Study,
    Copied "analysis.copied" [] in Study,
    CopyByHand "analysis.copy_by_hand" [] in Study,

    EitherTurn "describe.either_turn" [],
    MarkedMove "describe.move" ["cell"],
    MarkedMistake "describe.mistake" ["cell"],
    NoThreats "describe.no_threats" [],
    AllLines "describe.lines" [],
    Counts "describe.counts" ["counts"],
    Results "describe.results" [],
    ThreatKey "describe.threat_key" in Play,

    BoardName "board.name",
    NeedsScript "notice.needs_script",
    HomeworkNeedsScript "notice.homework",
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
    Answers "exercise.answers" ["cells"] in Study,

    OtherKind "exercise.other_kind" ["cell"],

    Check "question.check",
    YourAnswer "question.your_answer",
    Yes "question.yes",
    No "question.no",
    AskMoves "question.moves" [],
    AskThreats "question.threats" [],
    AskForks "question.forks" [],
    AskResult "question.result" [],
    AskWinner "question.winner" [],
    AskPossible "question.possible" [],
    AskSeveral "question.several" [],
    MarkCells "question.mark_cells" [],
    Choose "question.choose" [],
    TypeNumber "question.type_number" [],
    NotAllCells "question.not_all_cells" [],
    NotAllOptions "question.not_all_options" [],
    ExtraOption "question.extra_option" [],
    OpenAnswer "question.open_answer" [],
    NoCells "question.no_cells" [],
    IsThreat "question.threat" ["cell", "line"],
    IsNoThreat "question.no_threat" ["cell"],
    ForkEndsGame "question.fork_ends_game" ["cell"],
    ForkHasOneThreat "question.fork_has_one_threat" ["cell"],
    ForkHasNoThreat "question.fork_has_no_threat" ["cell"],
    DoesNotWin "question.does_not_win" [],
    IsNoDraw "question.no_draw" [],
    LookForLine "question.look_for_line" [],
    IsPossible "question.is_possible" [],
    CountMarks "question.count_marks" [],

    Framed "annotation.framed" ["cells"],
    Labels "annotation.labels" ["labels"],
    FrameKey "annotation.frame_key",

    ReplayName "replay.name",
    ReplayStart "replay.start" [],
    WholeGame "replay.whole",
    StrongMove "replay.strong" [],
    NumberedMoves "replay.moves" ["moves"],
    NumberKey "replay.number_key",
    SmallNumberKey "replay.small_number_key",
    StrongKey "replay.strong_key",

    TreeName "tree.name",
    RightMove "tree.right" [],
    Twins "tree.twins" ["cells"],
    TreeResultKey "tree.result_key",
    TreeWinnerKey "tree.winner_key" [],
    TreeRightKey "tree.right_key",
    TreeMistakeKey "tree.mistake_key",
    TwinsKey "tree.twins_key",

    Variant "worksheet.variant" ["number"],
    PupilName "worksheet.name",
    AnswerKey "worksheet.answers",
    AnswerKeyNote "worksheet.answers_note",

    PracticeName "practice.name",
    Topic "practice.theme",
    TopicWin "practice.win",
    TopicBlock "practice.block",
    TopicFork "practice.fork",
    TopicPrevent "practice.prevent",
    TopicMixed "practice.mixed",
    TopicPlayOut "practice.play_out",
    Next "practice.next",

    AnalysisName "analysis.name",
    Tool "analysis.tool",
    Play "analysis.play",
    SetUp "analysis.set_up",
    ToMove "analysis.to_move",
    Back "analysis.back",
    Forward "analysis.forward",
    Clear "analysis.clear",
    Restore "analysis.restore",
    Copy "analysis.copy",
    MoveList "analysis.moves",
    BlockText "analysis.block",
}
